import { button, expect, gameOver, hand, heading, move, moves, playToEnd, test } from './fixtures.ts';
import { playAgain, savedGame } from './saved-game.ts';

const trick = (page) => page.getByRole('group', { name: 'This trick' }).getByRole('img');

test.describe('while the bots are moving', () => {
  test.use({ settings: { pace: 'slow', partner: 'expert' } });

  test('a reload, or Home and Continue, comes back to the scene that was left, even at the end', async ({ page }) => {
    await page.clock.install();
    await page.goto('./#/play?seed=s6457&rules={"pointsToWin":4}');
    await button(page, 'Pass').waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await button(page, 'Pass').click();
    await expect(async () => {
      await page.clock.runFor(200);
      expect(await trick(page).count()).toBe(1);
    }).toPass({ intervals: [0] });
    // The player sits out, and the bots have finished the game long before the screen has.
    await expect(async () => {
      const { game, shown } = (await savedGame(page)).solo;
      expect(game.hands[0].actions.length).toBeGreaterThan(15);
      expect(game.hands[0].actions[shown.actions - 1]).toMatch(/^play/);
    }).toPass({ timeout: 30_000 });
    const led = await trick(page).getAttribute('aria-label');

    await page.reload();
    await expect(trick(page)).toHaveAccessibleName(led);
    await page.goto('./#/');
    await expect(button(page, 'Continue')).toHaveAccessibleDescription(/Us 0, Them 0/);
    await button(page, 'Continue').click();
    await expect(trick(page)).toHaveAccessibleName(led);
    await expect(async () => {
      await page.clock.runFor(5000);
      expect(await gameOver(page).count()).toBe(1);
    }).toPass({ intervals: [0] });
    await page.getByRole('link', { name: 'Review the game' }).waitFor();
    await page.goto('./#/');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(button(page, 'Continue')).toHaveCount(0);
  });
});

test('a game in which nothing has been decided is not replaced unasked', async ({ page }) => {
  await page.goto('./#/play?seed=untouched');
  await moves(page).first().waitFor();
  await page.goto('./#/play?new');
  await expect(heading(page, 'You have a game in progress')).toBeVisible();
  expect((await savedGame(page)).solo.seed).toBe('untouched');
});

test('Play again keeps a shared link’s rules, also after a reload', async ({ page }) => {
  await page.goto('./#/play?seed=again&rules={"pointsToWin":1,"joker":true}');
  await playToEnd(page);
  await page.getByRole('link', { name: 'Review the game' }).waitFor();
  await page.reload();
  await playAgain(page);
  expect((await savedGame(page)).solo.seed).not.toBe('again');
  expect((await savedGame(page)).solo.game.rules).toEqual({ pointsToWin: 1, joker: true });
});

test('the guided game keeps its place, and stays on offer', async ({ page }) => {
  await page.goto('./#/learn/2');
  await button(page, 'Deal hand 2 of 5').click();
  await move(page);
  await moves(page).first().waitFor();
  await expect.poll(async () => (await savedGame(page, undefined, 'lesson')).solo.shown.actions).toBe(6);
  await page.reload();
  await expect(hand(page)).toHaveCount(4);
  await page.goto('./#/');
  await page.getByRole('link', { name: 'Continue the lesson, at hand 2' }).click();
  await expect(hand(page)).toHaveCount(4);
});
