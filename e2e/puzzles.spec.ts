/** The file of puzzles can be mined again, so each is looked up by its address, and none is named here. */
import '../src/text/testing.ts';
import { PUZZLES } from '../src/coach/puzzles/all.ts';
import { partsOf } from '../src/rules/actions.ts';
import { replay } from '../src/rules/record.ts';
import { cardName } from '../src/text/words.ts';
import { moveShortcut } from '../src/web/table/shortcuts.ts';
import { button, choices, expect, expectAccessible, hand, heading, moves, PHONE, playToEnd, test } from './fixtures.ts';
import { faultsAt } from './layout.ts';
import { exportData } from './saved-game.ts';
import { openScene, SCENES } from './table-scenes.ts';

test.use(PHONE);

const link = (page, name) => page.getByRole('link', { name });

async function shownPuzzle(page) {
  await moves(page).first().waitFor();
  return PUZZLES.find(({ id }) => page.url().endsWith(`/${id}`));
}

async function choose(page, { view }, action) {
  const [card] = partsOf(action).cards;
  if (card) await button(page, cardName(card, replay(view).contract?.trump)).tap({ position: { x: 15, y: 30 } });
  else
    await choices(page)
      .and(page.locator(`[aria-keyshortcuts="${moveShortcut(action)}"]`))
      .tap();
}

test.describe('once visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the puzzle of the day is solved offline, and stays solved', async ({ page, context }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('./#/puzzles');
    await link(page, 'Puzzle of the day').click();
    const puzzle = await shownPuzzle(page);
    await expect(page.locator('[data-marked], .primary')).toHaveCount(0);
    await choose(page, puzzle, puzzle.answer);
    await expect(heading(page, 'That’s right')).toBeFocused();
    await expect(page.getByRole('columnheader', { name: 'Chance to win the game' })).toBeVisible();

    await link(page, 'Open in Settle it').click();
    await expect(page).toHaveURL(/#\/settle/);
    await heading(page, 'Settle it').waitFor();
    await page.goBack();
    await heading(page, 'That’s right').waitFor();
    await page.reload();
    await expect(heading(page, 'That’s right')).toBeVisible();
    await button(page, 'Next').click();
    expect(await shownPuzzle(page)).not.toBe(puzzle);
    await button(page, 'Back').click();
    await expect(link(page, 'Puzzle of the day')).toContainText('Solved today');
    await expect(link(page, 'Puzzles at your level')).toContainText('1 solved');
    await expectAccessible(page);
  });
});

test('a theme has a lesson, and a wrong answer is shown the right one', async ({ page }) => {
  await page.goto('./#/puzzles/ending');
  await expect(page.getByText('There are seven trumps')).toBeVisible();
  await button(page, 'Try the puzzles').click();
  const puzzle = await shownPuzzle(page);
  expect(puzzle.theme).toBe('ending');
  await expect(page.getByText('took the trick')).toHaveCount(replay(puzzle.view).tricks.length);
  await expectAccessible(page);
  await choose(page, puzzle, puzzle.rival);
  await expect(heading(page, 'Not this time')).toBeInViewport();
  await expect(button(page, 'Next')).toBeInViewport();
  await expect(page.locator('[data-marked]')).toHaveAccessibleName(
    cardName(partsOf(puzzle.answer).cards[0], replay(puzzle.view).contract.trump),
  );
  await expect(hand(page)).toHaveCount(0);
  await expectAccessible(page);
});

test('a puzzle’s address opens it, on a screen of any size, and a broken one says so', async ({ page }) => {
  for (const theme of ['next', 'ending']) {
    await page.goto(`./#/puzzles/mixed/${PUZZLES.find((puzzle) => puzzle.theme === theme).id}`);
    await moves(page).first().waitFor();
    const sizes = [
      [320, 568],
      [390, 844],
      [844, 390],
      [1280, 800],
    ];
    expect(await faultsAt(page, sizes)).toEqual([]);
  }
  await page.goto('./#/puzzles/mixed/no-such-id');
  await expect(heading(page, 'There is no such puzzle')).toBeVisible();
});

test('a game’s mistakes are asked again, and a missed one comes back the next day', async ({ page }) => {
  await page.goto('./#/puzzles/mistakes');
  await expect(page.getByText('Finish a game, and the coach will look it over.')).toBeVisible();
  // The first move on offer is to turn down four trumps.
  await openScene(page, { ...SCENES.strong, rules: { handsToPlay: 1 } });
  await playToEnd(page);
  await page.goto('./#/puzzles/mistakes');
  await page.getByText('Your game of').waitFor();
  const address = page.url();
  await expect(page.getByText('In the game you chose')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Not this time')).toBeVisible();
  await expect(page.getByText('This one comes back on')).toBeVisible();
  await expect(link(page, 'See it in the review')).toBeVisible();
  await button(page, 'Next').click();
  await expect(page).not.toHaveURL(address);

  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.goto('./#/puzzles');
  await link(page, 'Learn from your mistakes').click();
  await expect(page).toHaveURL(address);
  await expect(moves(page).first()).toBeVisible();
  expect(String(await exportData(page))).toContain('"isRight":false');
});

test.describe('in French, on a phone on its side', () => {
  test.use({ locale: 'fr', viewport: { width: 844, height: 390 } });

  test('the hand so far is shown whole beside the table', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2026-12-31T12:00'));
    await page.goto('./#/puzzles/today');
    await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
  });
});
