/** What an organiser does. */
import type { Locator, Page } from '@playwright/test';
import { button, expect, heading } from './fixtures.ts';

export const NAMES = 'Marge Lou Anita Tom Carol Dave Rosa Jim Ken Nora Phil Bev Joan Ed'.split(' ');

export function tile(page: Page, table: number | ''): Locator {
  return page.getByRole('button', { name: new RegExp(`^Table ${table || '\\d+'} `) });
}

export function tab(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation').getByRole('button', { name }).click();
}

/** North and South, then East and West. */
export async function namesAt(page: Page, table: number): Promise<string[]> {
  await tile(page, table).waitFor();
  const pairs = await tile(page, table).getByText(' & ').allTextContents();
  return pairs.flatMap((pair) => pair.split(' & '));
}

export async function startRound(page: Page, round: number): Promise<void> {
  await button(page, `Start round ${round}`).click();
  await expect(heading(page, `Round ${round} of`)).toBeVisible();
}

export async function startNight(
  page: Page,
  names: readonly string[],
  rounds = 7,
  moving = 'By a chart',
): Promise<void> {
  await page.goto('./#/nights/new');
  await page.getByLabel('Who is playing?').fill(names.join('\n'));
  await page.getByLabel('Rounds').selectOption(String(rounds));
  await page.getByLabel(moving).check();
  await startRound(page, 1);
}

/** By the keyboard alone, once the table is open. */
export async function typeScore(page: Page, table: number, one: number, other: number): Promise<void> {
  await tile(page, table).click();
  await page.keyboard.type(`${one}\n${other}\n`);
}

export async function enterScore(...[page, ...score]: Parameters<typeof typeScore>): Promise<void> {
  await typeScore(page, ...score);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
