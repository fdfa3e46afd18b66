/** Leaving an online table and coming back. Bob is the browser, and Ann, the host, is a client that plays by itself. */
import type { Page } from '@playwright/test';
import type { Player } from '../src/server/testing/players.ts';
import { button, expect, gameOver, hand, heading, move, moves, playToEnd } from './fixtures.ts';
import { begin, bobAt, giveName, test } from './online-fixtures.ts';

const games = (page: Page) => page.locator('a[href^="#/review/"]');

async function rematch(ann: Player): Promise<void> {
  await ann.send({ type: 'ready', step: ann.known.step });
  await ann.until(() => !ann.isOver);
  await ann.share();
}

test('one connection serves the code, the table, the review and Settle it, and closes when the player goes elsewhere', async ({
  page,
  host: { ann, link },
}) => {
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.goto('./#/friends');
  await page.getByLabel('Table code').fill(link);
  await button(page, 'Join').click();
  await button(page, 'Join the table').waitFor();
  await giveName(page);
  await ann.send({ type: 'start' });
  await Promise.all([ann.playUntil(), playToEnd(page)]);
  await page.clock.install();
  await page.getByRole('link', { name: 'Review the game' }).click();
  await expect(page.getByRole('heading', { name: 'Review', exact: true })).toBeVisible();
  await page.clock.runFor(5000);
  await page.goto('./#/settle');
  await expect(page.getByRole('heading', { name: 'Settle it' })).toBeVisible();
  await page.clock.runFor(5000);
  await ann.send({ type: 'ready', step: ann.known.step });
  await button(page, 'Back to the table').click();
  await expect(page.getByText('Ann wants a rematch.')).toBeVisible();
  expect(sockets).toBe(1);

  await page.goto('./#/history');
  await ann.until(() => bobAt(ann).away);
  await expect(games(page)).toHaveCount(1);
});

test('two tabs are one player, and both verify the deal', async ({ page, context, host: { ann, link } }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(link);
    await button(tab, 'Join the table').waitFor();
  }
  for (const tab of [page, other]) await giveName(tab);
  await ann.send({ type: 'start' });
  for (const isLast of [false, true]) {
    await Promise.all([ann.playUntil(), playToEnd(other)]);
    for (const tab of [page, other]) await expect(button(tab, 'The deal is verified')).toBeVisible();
    if (isLast) break;
    await Promise.all([rematch(ann), button(other, 'Rematch').click()]);
    await expect(gameOver(other)).toBeHidden();
  }
  expect(ann.known.room.people).toHaveLength(2);
});

test.describe('at a slow pace', () => {
  test.use({ settings: { pace: 'slow' } });

  test('a reload, or Home and back, returns to the scene that was left', async ({ page, host }) => {
    const { ann, link } = host;
    await begin(page, host);
    await expect(hand(page)).not.toHaveCount(0);
    await page.goto('./');
    await ann.until(() => bobAt(ann).away);
    await ann.send({ type: 'wait', person: 1, longer: false });
    await ann.playUntil(undefined, () => 0);
    // The game is over, and he has seen none of it.
    for (const comeBack of [() => page.goto(link), () => page.reload()]) {
      await comeBack();
      await expect(hand(page)).not.toHaveCount(0);
      await expect(gameOver(page)).toHaveCount(0);
    }
  });
});

test.describe('in a game of two hands', () => {
  test.use({ hands: 2 });

  test('a touch holds a result and says for how long, and the one who is not ready is named', async ({
    page,
    host,
  }) => {
    const { ann } = host;
    await begin(page, host);
    const playing = ann.playUntil(
      () => ann.position?.phase === 'over',
      () => 0,
    );
    const plays = moves(page).filter({ hasNotText: 'Next hand' });
    await expect(async () => {
      await plays.evaluateAll(([first]: HTMLElement[]) => first?.click());
      expect(await button(page, 'Next hand').count()).toBe(1);
    }).toPass({ intervals: [50] });
    await playing;
    await page.locator('.prompt-line').click();
    await expect(page.getByText('Paused. Others wait up to 15 seconds.')).toBeVisible();
    await button(page, 'Next hand').click();
    await expect(page.getByText('Waiting for Ann…')).toBeVisible();
  });

  test('History gets the game that a player left, not the rematch, and never one that they deleted', async ({
    page,
    host,
  }) => {
    test.slow();
    const { ann, link } = host;
    await begin(page, host);
    // She takes the first action on offer, so never goes alone, and Bob's seat plays every hand.
    const playing = ann.playUntil(undefined, () => 0);
    await move(page);
    await ann.until(() => ann.position?.turns.some(({ seat }) => seat === 'N'));
    await page.goto('./#/history');
    await ann.until(() => bobAt(ann).away);
    await ann.send({ type: 'wait', person: 1, longer: false });
    await playing;
    const { own: first } = ann.known;
    await rematch(ann);
    await ann.playUntil();

    await page.goto(link);
    await expect(button(page, /^Deals partly checked/)).toBeVisible();
    await page.goto('./#/history');
    await expect(games(page)).toHaveText([/With Ann.*Partly played for you/]);

    const download = page.waitForEvent('download');
    await button(page, 'Export all data').click();
    const exported = await (await download).path();
    await button(page, 'Delete history').click();
    await button(page, 'Delete').click();
    await expect(games(page)).toHaveCount(0);
    await page.goto(link);
    await page.reload();
    await expect(button(page, /^Deals partly checked/)).toBeVisible();
    await page.goto('./#/history');
    await expect(page.getByText('Every game that you finish is kept here')).toBeVisible();

    await page.locator('input[type="file"]').setInputFiles(exported);
    await games(page).click();
    await expect(heading(page, /accuracy/i)).toBeVisible();
    await expect(page.getByText(new RegExp(`took ${first?.standIns.flat().length} turns? in this seat`))).toBeVisible();
  });
});
