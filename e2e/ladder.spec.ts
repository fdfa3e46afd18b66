import { readFileSync } from 'node:fs';
import { newSoloGame } from '../src/web/data/solo-game.ts';
import { gameAfter, MARCH } from '../src/web/table/testing.ts';
import { button, cardsAtTurn, expect, expectAccessible, gameOver, test } from './fixtures.ts';
import { savedGame, storeAsVersion1 } from './saved-game.ts';

const sample = (name) => readFileSync(`src/web/data/samples/${name}`, 'utf8');
const { past } = JSON.parse(sample('export-1.jsonl').split('\n')[4]);
const link = (page, name) => page.getByRole('link', { name });
const item = (page, name) => page.getByRole('listitem').filter({ hasText: name });

test('a game from the first release counts, and its milestones lead to where they happened', async ({ page }) => {
  const summary = { ...JSON.parse(sample('summary-1.json')), id: past.id };
  await storeAsVersion1(page, {}, { games: [past], summaries: [summary] });
  await page.goto('./');
  await link(page, 'The ladder Next: Raj & June').click();
  await expect(item(page, 'Otis & Helen')).toContainText('Beaten with help, 10–0');
  await expect(item(page, 'Raj & June')).toContainText('Your next step');
  await expect(item(page, 'A shutout').getByRole('link')).toHaveAttribute('href', `#/review/${past.id}`);
  await expect(item(page, 'A comeback').getByRole('link')).toHaveCount(0);
  const hand = 1 + past.game.hands.findIndex(({ actions }) => actions.some((action) => action.endsWith('alone')));
  await expect(item(page, 'A first loner').getByRole('link')).toHaveAttribute(
    'href',
    `#/review/${past.id}?hand=${hand}`,
  );
  await expectAccessible(page);
});

test('any pair can be played, and a reload brings the same two back', async ({ page }) => {
  await page.goto('./#/ladder');
  await button(page, 'Play Hank and Mei').click();
  await cardsAtTurn(page);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/Hank.*Easy.*Mei.*Medium/);
  await page.goto('./');
  await expect(page.getByRole('main')).toContainText('Hank & Mei Easy and medium bots');
});

test('a step up is told at the end of the game that earned it, and not at the next', async ({ page }) => {
  async function win(actions, startScore) {
    const game = { ...gameAfter(actions), startScore };
    await page.goto('./');
    await button(page, 'Play').waitFor();
    const solo = newSoloGame({ rules: {}, partner: 'easy', opponents: 'mixed', game });
    await savedGame(page, { version: 1, stamp: solo.id, solo });
    await page.goto('./#/play');
    await expect(gameOver(page)).toHaveText(/^You won/);
  }
  await win(MARCH, [8, 9]);
  await link(page, 'You beat').waitFor();
  await expectAccessible(page);
  await link(page, 'You beat Hank and Mei, and move up the ladder.').click();
  await expect(item(page, 'Walt & Gloria')).toContainText('Your next step');

  await win(MARCH.replace('discard KS', 'discard QS').replace('play QS', 'play KS'), [8, 0]);
  await expect(link(page, 'Milestone')).toHaveText('Milestone: A shutout');
});

test.describe('with rules that end a game early', () => {
  test.use({ settings: { rules: { pointsToWin: 5 } } });

  test('the ladder says that it will not count', async ({ page }) => {
    await page.goto('./#/ladder');
    await expect(page.getByText('With your rules, a game can end before 10 points')).toBeVisible();
  });
});
