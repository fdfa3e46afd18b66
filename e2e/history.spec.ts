import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, gameOver, move, moves, playToEnd, test } from './fixtures.ts';
import { exportData, importData, playAgain, savedGame, storeAsVersion1 } from './saved-game.ts';

const SAMPLE = readFileSync('src/web/data/samples/export-1.jsonl');
const SUMMARY = JSON.parse(readFileSync('src/web/data/samples/summary-1.json', 'utf8'));
const [, , SAVE, DAY, GAME] = String(SAMPLE).trim().split('\n').map(JSON.parse);

const games = (page) => page.getByRole('listitem').getByRole('link');

test('a finished game is kept and marked, and comes back from an export, once @main', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToKeep: true }));
  });
  await page.goto(`./#/play?seed=history&rules=${JSON.stringify({ handsToPlay: 1, stickTheDealer: true })}`);
  await move(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await playToEnd(page);
  await page.getByRole('link', { name: /Review/ }).waitFor();
  expect(await page.evaluate('window.askedToKeep')).toBe(true);
  await page.goto('./#/history');
  await expect(games(page)).toHaveText([/(Won|Lost) \d–\d Medium bots.*Undo/]);

  const exported = await exportData(page);
  await page.getByRole('button', { name: 'Delete history' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('link', { name: 'Play a game' }).click();
  await moves(page).first().waitFor();
  await expect(gameOver(page)).toHaveCount(0);
  await page.goto('./#/history');
  await expect(page.getByText('Every game that you finish is kept here')).toBeVisible();
  await importData(page, exported);
  await expect(page.getByText('1 game was imported.')).toBeVisible();
  await importData(page, exported);
  await expect(page.getByText('No new games were imported; 1 was here already.')).toBeVisible();
  await expect(games(page)).toHaveText([/Undo/]);
});

test('an export brings games, statistics, settings, daily results and the game in progress', async ({ page }) => {
  await page.goto('./#/history');
  await importData(page, SAMPLE);
  await expect(games(page)).toHaveText([/Level with the expert Daily deal/, /Won 10–0 Hard bots/]);
  await expect(page.getByRole('row', { name: 'Hard bots 1 of 1 100%' })).toBeVisible();
  await expect(page.getByRole('img', { name: /chart of your accuracy/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Leave out games with undo or hints' }).check();
  await expect(page.getByRole('row', { name: /Hard bots/ })).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('data-felt', 'blue');
  await page.goto('./#/daily/2026-12-20');
  await expect(page.getByRole('heading', { name: /the expert/i })).toBeVisible();
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
});

test('a file that is foreign, newer or cut short is reported, and what is sound in it is kept', async ({ page }) => {
  await page.goto('./#/history');
  await importData(page, Buffer.from('{"fileType": "Euchre Game Notation"}'));
  await expect(page.getByText(/not exported by Right Bower/)).toBeVisible();
  await importData(page, Buffer.from(String(SAMPLE).replace('"version":1', '"version":2')));
  await expect(page.getByText(/newer version/)).toBeVisible();
  await importData(page, SAMPLE.subarray(0, -100));
  await expect(page.getByText(/1 entry in the file was damaged/)).toBeVisible();
  await expect(games(page)).toHaveCount(1);
});

test('10,000 games of version 1 are counted from their summaries, and listed a few at a time', async ({ page }) => {
  const summaries = Array.from({ length: 10_000 }, (_, index) => ({
    ...SUMMARY,
    id: `${index}`,
    finishedAt: SUMMARY.finishedAt + index * 3_600_000,
    us: index % 4 ? 10 : 0,
  }));
  await storeAsVersion1(page, {}, { summaries });
  await page.goto('./#/history');
  await expect(page.getByRole('definition')).toHaveText(['10,000', '75%', '–']);
  await expect(games(page).first()).toContainText('91% on the old scale');
  await expect(games(page)).toHaveCount(8);
  await page.getByRole('button', { name: 'Show older games' }).click();
  await expect(games(page)).toHaveCount(58);
});

test('the two databases of version 1 open whole, and become one', async ({ page }) => {
  const daily = { ...SAVE.solo, seed: 'daily 2026-12-21' };
  const saves = { solo: { version: 1, stamp: 'a', solo: SAVE.solo }, daily: { version: 1, stamp: 'b', solo: daily } };
  const summaries = [{ ...SUMMARY, id: GAME.past.id }];
  await storeAsVersion1(page, saves, { games: [GAME.past], summaries, days: [DAY.day] });
  const [, , ...entries] = String(await exportData(page))
    .trim()
    .split('\n')
    .map(JSON.parse);
  expect(entries).toMatchObject([SAVE, { slot: 'daily', solo: daily }, DAY, GAME]);
  await expect(games(page)).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'right-bower', version: 3 }]);
});

test('the database of version 2 opens whole', async ({ page }) => {
  await page.goto('./licences.txt');
  await page.evaluate(
    ([solo, game, day]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('right-bower', 2);
        opening.onupgradeneeded = () => {
          const database = opening.result;
          database.createObjectStore('saves').put({ version: 1, stamp: 'a', solo }, 'solo');
          database.createObjectStore('aside', { autoIncrement: true });
          database.createObjectStore('games', { keyPath: 'id' }).put(game);
          database.createObjectStore('summaries', { keyPath: 'id' });
          database.createObjectStore('days', { keyPath: 'date' }).put(day);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [SAVE.solo, GAME.past, DAY.day],
  );
  const [, , ...entries] = String(await exportData(page))
    .trim()
    .split('\n')
    .map(JSON.parse);
  expect(entries).toMatchObject([SAVE, DAY, GAME]);
});

test('an import merges a game by its progress, ends it once, and says what it did', async ({ page, browser }) => {
  await page.goto('./#/play?seed=merge&rules={"pointsToWin":5}');
  await move(page);
  const early = await exportData(page);
  await page.goto('./#/play');
  for (const _ of [1, 2]) await move(page);
  const later = await exportData(page);
  const { game } = (await savedGame(page)).solo;
  await page.goto('./#/play');
  await playToEnd(page);
  await page.getByRole('link', { name: /Review/ }).waitFor();
  await playAgain(page);
  const finished = await exportData(page);

  const other = await browser.newPage({ baseURL: page.url() });
  await other.goto('#/history');
  for (const [file, news] of [
    [early, /Your game in progress was imported.*\d settings were changed to match the file: \S/],
    [later, /had got further in the file/],
    [early, /has got further here/],
  ]) {
    await importData(other, file);
    await expect(other.getByRole('status').getByRole('list')).toContainText(news);
  }
  expect((await savedGame(other)).solo.game).toEqual(game);
  await importData(other, finished);
  await expect(other.getByText(/was finished on another device/)).toBeVisible();
  await importData(other, later);
  await expect(other.getByText(/^No new games/)).toBeVisible();
  expect((await savedGame(other)).solo.seed).not.toBe('merge');
  await expect(games(other)).toHaveCount(1);
  await other.close();
});

test('an import asks before it ends another game, and its settings can be refused', async ({ page }) => {
  await page.goto('./#/play?seed=mine');
  await move(page);
  await page.goto('./#/history');
  await importData(page, SAMPLE);
  await expect(page.getByText(/The file has another game in progress/)).toBeVisible();
  await expectAccessible(page);
  expect((await savedGame(page)).solo.seed).toBe('mine');
  await button(page, 'Keep my own settings').click();
  await expect(page.locator('html')).toHaveAttribute('data-felt', 'green');
  await button(page, 'End mine, and take the file’s').click();
  await expect.poll(async () => (await savedGame(page)).solo.seed).toBe('sample');
});

test('an import’s report ends up in view, below the games that it brought', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./#/history');
  await importData(page, SAMPLE);
  await expect(games(page)).not.toHaveCount(0);
  await expect(page.locator('.history-imported')).toBeInViewport({ ratio: 0.95 });
});

test('a notice that stays leaves the page’s header usable', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/history');
  await importData(page, Buffer.from('Not an export'));
  await expect(page.getByRole('alert')).toBeInViewport();
  for (const control of await page.locator('main > header > .button').all()) await control.click({ trial: true });
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page).not.toHaveURL(/history/);
});
