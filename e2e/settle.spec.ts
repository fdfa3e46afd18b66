import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { button, cardsAtTurn, expect, expectAccessible, heading, move, PHONE, test } from './fixtures.ts';

test.use(PHONE);

const TOP_HEARTS = ['Jack of hearts', 'Jack of diamonds', 'Ace of hearts', 'King of hearts', 'Queen of hearts'];

function verdict(page: Page): Locator {
  return page.getByRole('region', { name: 'The verdict' });
}

async function finalFigures(page: Page): Promise<string> {
  await expect(verdict(page).getByRole('status')).toHaveText(/^The verdict/);
  return verdict(page).getByRole('table').innerText();
}

test('a hand is tapped in, settled, and shared as a link and a picture', async ({ page, context }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /Settle it/ }).click();
  for (const card of [...TOP_HEARTS, 'Nine of hearts']) await button(page, card).click();
  await page.getByRole('radio', { name: 'Third' }).check();
  await page.getByRole('combobox', { name: 'Their score' }).selectOption('7');
  await expect(page).toHaveURL(/#\/settle\/JH-JD-AH-KH-QH\?up=9H&seat=3&score=0-7$/);
  const figures = await finalFigures(page);
  await expect(heading(page, 'Order it up alone.')).toBeInViewport();
  await expect(verdict(page)).toContainText('March 100%');
  await expectAccessible(page);

  await button(page, 'Share').click();
  const friend = await context.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(await finalFigures(friend)).toBe(figures);
  await friend.close();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the picture').click()]);
  const png = await readFile(await download.path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await button(page, 'Close').click();

  await page.goBack();
  await expect(button(page, 'Play')).toBeVisible();
});

test('typed cards lead on to a later decision, which can be played out and left for a hint', async ({ page }) => {
  await page.goto('./#/settle');
  const field = page.getByRole('textbox');
  await field.fill('jd, AH 9♥ AC 1S');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('"1S" is not a card');
  await expectAccessible(page);
  for (const text of ['jd, AH 9♥ AC 10S', 'qh']) {
    await field.fill(text);
    await field.press('Enter');
  }
  await page.getByRole('radio', { name: 'Third' }).check();
  await button(page, 'Partner Pass').click();
  await button(page, 'Order it up').click();
  await button(page, 'King of diamonds').click();
  await expect(button(page, 'Queen of hearts')).toHaveCount(0);
  await button(page, 'Nine of clubs').click();
  await button(page, 'Take back').click();
  await button(page, 'Ace of diamonds').click();
  await expect(verdict(page).getByRole('rowheader')).toHaveCount(5);

  await button(page, 'Play it out').click();
  expect(await cardsAtTurn(page)).toContain('Jack of diamonds, left bower');
  await move(page);
  await expect.poll(() => cardsAtTurn(page)).toHaveLength(4);
  const cards = await cardsAtTurn(page);
  await button(page, 'Hint').click();
  await page.getByRole('link', { name: 'Settle it' }).click();
  await expect(verdict(page).getByRole('table')).toBeVisible();
  await page.goBack();
  expect(await cardsAtTurn(page)).toEqual(cards);
  await page.goto('./#/');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a damaged link names its fault, and keeps the rest', async ({ page }) => {
  await page.goto('./#/settle/JH-JD-AH-KH-Q?up=9H&seat=4&score=6-7');
  await expect(page.getByRole('alert')).toContainText('"Q" is not a card');
  await button(page, 'Queen of hearts').click();
  await expect(page).toHaveURL(/JH-JD-AH-KH-QH\?up=9H&seat=4&score=6-7$/);
  await expect(heading(page, /^Pick it up/)).toBeVisible();
});
