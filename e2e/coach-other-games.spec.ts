/** The coach and the history, for two, for three and with the larger decks. */
import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, heading, move, moves, PHONE, test } from './fixtures.ts';
import { exportData, importData } from './saved-game.ts';

test.use({ ...PHONE, settings: { dealNext: false } });

const LESS_PRACTISED = /The coach has practised this game less/;

test('a hand for three with sevens is tapped into Settle it, shared and played out', async ({ page }) => {
  await page.goto('./#/settle');
  await page.getByRole('button', { name: /^Rules/ }).click();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.getByRole('combobox', { name: 'Cards in the deck' }).selectOption('32');
  await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
  expect((await button(page, 'Seven of hearts').boundingBox())?.width).toBeGreaterThanOrEqual(44);
  const cards = ['Jack of hearts', 'Ace of hearts', 'Seven of hearts', 'Ace of clubs', 'Eight of spades'];
  for (const card of [...cards, 'Eight of hearts']) await button(page, card).click();
  await page.getByRole('combobox', { name: 'Dealer’s' }).selectOption('7');
  await expect(page).toHaveURL(/JH-AH-7H-AC-8S\?up=8H&seat=1&rules=players-3.deckSize-32&score=0-0-7$/);
  const verdict = page.getByRole('region', { name: 'The verdict' });
  await expect(verdict.getByRole('table')).toContainText('±');
  await expect(verdict.getByText(LESS_PRACTISED)).toHaveCount(1);
  await expect(verdict).not.toContainText(/alone|partner/);
  await expectAccessible(page);
  await button(page, 'Play it out').click();
  await expect(button(page, 'Order it up')).toBeVisible();
});

test('in cutthroat a hint gives its margins, and either bot says why', async ({ page }) => {
  await page.goto(`./#/play?seed=coach&rules=${JSON.stringify({ players: 3, stickTheDealer: true })}`);
  await moves(page).first().waitFor();
  await button(page, 'Hint').click();
  await expect(page.getByText(LESS_PRACTISED)).toHaveCount(1);
  const ask = button(page, 'Why did you…?');
  do {
    await move(page);
    await moves(page).first().waitFor();
  } while (!(await ask.isVisible()));
  await ask.click();
  const dialog = page.getByRole('dialog');
  for (const bot of [0, 1]) {
    const whom = dialog.getByRole('group', { name: 'Who do you want to ask?' });
    await whom.getByRole('radio').nth(bot).check();
    await expect(dialog).toContainText(`${await whom.locator('label').nth(bot).innerText()} (bot) shows you the hand`);
    await expect(dialog).not.toContainText(/partner|alone/);
  }
});

test('the history keeps each kind of game apart, reviews one for three, and exports them all', async ({ page }) => {
  await page.goto('./#/history');
  await importData(page, readFileSync('src/web/data/samples/export-1-other-games.jsonl'));
  const games = page.getByRole('listitem').getByRole('link');
  await expect(games).toHaveText([
    /Lost 2–4–6 Hard bots.*Three players/,
    /Lost 0–3 Hard bot .*Two players, 32 cards/,
    /Ann 7 · Cy 6 · Bo 0.*Shared device/,
  ]);
  await expect(page.getByRole('row', { name: /Hard bots/ })).toContainText('0 of 1');
  await page.getByRole('radio', { name: 'Two players, 32 cards' }).check();
  await expect(page.getByRole('row', { name: /^Hard bot 0 of 1/ })).toBeVisible();
  await expect(page.getByText('Went alone')).toHaveCount(0);
  await expectAccessible(page);
  expect(String(await exportData(page)).match(/"type":"game"/g)).toHaveLength(3);

  await games.first().click();
  await expect(heading(page, 'Lost, 2–4–6')).toBeVisible();
  await expect(page.getByText('The review is complete.')).toBeAttached({ timeout: 60_000 });
  await expect(page.getByRole('radio')).toHaveCount(3);
  await expect(page.getByText(LESS_PRACTISED)).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText('partner');
  await button(page, 'Step through the game').click();
  await expect(page.getByRole('columnheader')).toHaveCount(3);
  await button(page, 'Try it again').click();
  await moves(page).first().waitFor();

  await page.goto('./#/history');
  await games.last().click();
  await expect(heading(page, 'Ann won, 7–0–6')).toBeVisible();

  await page.goto('./#/rating');
  await expect(page.getByText('2 games do not count, because of the number of players or the deck.')).toBeVisible();
});
