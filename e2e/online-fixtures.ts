/** What the tests of online tables share. */
import type { Browser, Page } from '@playwright/test';
import { chooseAction } from '../src/bots/choose.ts';
import { planFor } from '../src/night/seating/plan.ts';
import { makeLog } from '../src/server/log.ts';
import { type Server, type ServerOptions, startServer } from '../src/server/server.ts';
import { gather, Player } from '../src/server/testing/players.ts';
import { test as base, button, expect, PHONE, presetSettings } from './fixtures.ts';
import { PORT, SITE } from './site.ts';

interface Host {
  readonly ann: Player;
  readonly link: string;
}

/** `host` is a table that waits for Bob. Ann, who made it, is a client that plays by itself. */
export const test = base.extend<{ hands: number; host: Host }>({
  hands: [1, { option: true }],
  host: async ({ hands }, use) => {
    const ann = new Player(`http://127.0.0.1:${PORT}/`);
    const bots = { N: 'easy', E: 'easy', S: 'easy', W: 'easy' } as const;
    const { code } = await gather([ann], { rules: { stickTheDealer: true, handsToPlay: hands }, bots });
    await ann.share();
    await use({ ann, link: `./#/table/${code}` });
    ann.close();
  },
});

export const bobAt = ({ known }: Player) => known.room.people[1];

export async function giveName(page: Page): Promise<void> {
  await page.getByLabel('Your name').fill('Bob');
  await button(page, 'Join the table').click();
  await expect(page.getByText(/^Waiting for .* to start/)).toBeVisible();
}

export async function begin(page: Page, { ann, link }: Host): Promise<void> {
  await page.goto(link);
  await giveName(page);
  await ann.send({ type: 'start' });
}

export const seat = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}:`) });

export async function guestIn(browser: Browser): Promise<Page> {
  const context = await browser.newContext(PHONE);
  await presetSettings(context, { pace: 'instant', sound: false });
  return context.newPage();
}

/** Returns the link. */
export async function makeTable(page: Page, site: string, name: string): Promise<string> {
  await page.goto(site);
  await page.getByRole('link', { name: 'Play with friends' }).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Make a table').click();
  return page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
}

/** For a test that needs other options than the shared server's. */
export function ownServer(options: Partial<ServerOptions>): Promise<Server> {
  return startServer({
    ...{ host: '127.0.0.1', port: 0, site: SITE, trustProxy: [], log: makeLog('silent', process.stderr) },
    ...{ seatHold: 60_000, botPause: 0, roundEvery: 3000, keepDays: 1, database: { folder: test.info().outputPath() } },
    // Playwright compiles no TypeScript for the bots' own threads.
    bots: {
      think: async (view) => chooseAction(view, 'easy'),
      plan: async (night) => planFor(night),
      close: async () => {},
    },
    ...options,
  });
}
