import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** Reads a save behind the app's back, or replaces it. */
export async function savedGame(page: Page, replacement?: unknown, slot = 'solo'): Promise<unknown> {
  const isOpen = (): Promise<boolean> =>
    page.evaluate(async () => (await indexedDB.databases()).some(({ name }) => name === 'right-bower'));
  // The app must be the one to make its database.
  while (!(await isOpen()));
  return page.evaluate(
    async ({ save, key }) => {
      const opening = indexedDB.open('right-bower');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('saves', 'readwrite');
      if (save) transaction.objectStore('saves').put(save, key);
      const reading = transaction.objectStore('saves').get(key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
      return reading.result;
    },
    { save: replacement, key: slot },
  );
}

/** The next game has no seed, and may be over at once, so only the save can tell that it has begun. */
export async function playAgain(page: Page): Promise<void> {
  const id = async (): Promise<string> => ((await savedGame(page)) as { solo: { id: string } }).solo.id;
  const ended = await id();
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(id).not.toBe(ended);
}

type Stores = Readonly<Record<string, readonly unknown[]>>;

/** Lays out the two databases of version 1, as a browser that last ran that release has them. */
export async function storeAsVersion1(page: Page, saves: Record<string, unknown>, history: Stores): Promise<void> {
  await page.goto('./licences.txt');
  await page.evaluate(
    async ([saves, history]) => {
      async function make(name: string, fill: (database: IDBDatabase) => void): Promise<void> {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => fill(opening.result);
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        opening.result.close();
      }
      await make('right-bower', (database) => {
        const store = database.createObjectStore('saves');
        for (const [slot, save] of Object.entries(saves)) store.put(save, slot);
        database.createObjectStore('aside', { autoIncrement: true });
      });
      await make('right-bower.history', (database) => {
        for (const [name, keyPath] of Object.entries({ games: 'id', summaries: 'id', days: 'date' })) {
          const store = database.createObjectStore(name, { keyPath });
          for (const record of history[name] ?? []) store.put(record);
        }
      });
    },
    [saves, history] as const,
  );
}

export async function importData(page: Page, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import data' }).click();
  await (await chooser).setFiles({ name: 'data.jsonl', mimeType: 'text/plain', buffer });
}

export async function exportData(page: Page): Promise<Buffer> {
  await page.goto('./#/history');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export all data' }).click();
  return readFileSync(await (await download).path());
}
