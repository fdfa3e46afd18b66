import { PLAIN_HOST } from './browser.ts';
import { cardsAtTurn, expect, expectAccessible, move, playToEnd, test } from './fixtures.ts';
import { PORT } from './site.ts';

test.use({ timezoneId: 'America/Detroit' });

test('a daily deal is resumed past midnight, scored, shared over plain HTTP, and played only once @main', async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date('2027-01-31T23:00-05:00'));
  await page.goto(`http://${PLAIN_HOST}:${PORT}/`);
  await page.getByRole('link', { name: 'Daily deal' }).click();
  await expect(page.getByText('Sunday, January 31, 2027')).toBeVisible();
  await page.getByRole('button', { name: 'Play today’s deal' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play today’s deal' }).click();
  for (let turn = 0; turn < 3; turn++) await move(page);
  const held = await cardsAtTurn(page);
  await expect(page.getByRole('button', { name: /^(Undo|Hint)$/ })).toHaveCount(0);

  await page.clock.setSystemTime(new Date('2027-02-01T00:30-05:00'));
  await page.evaluate(() => location.assign('#/daily'));
  await page.getByRole('button', { name: 'Finish yesterday’s deal' }).waitFor();
  await page.getByRole('button', { name: 'Play today’s deal' }).click();
  await move(page);
  await page.evaluate(() => location.assign('#/daily'));
  await page.getByRole('button', { name: 'Continue: hand 1 of 8' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Finish yesterday’s deal' }).click();
  expect(await cardsAtTurn(page)).toEqual(held);
  await playToEnd(page);
  const lead = page.getByRole('heading', { level: 2 }).first();
  await expect(lead).toHaveText(/^(You (beat|matched) the|The) expert/, { timeout: 120_000 });
  await page.getByRole('button', { name: 'Compare with the expert' }).click();
  await page.getByRole('link', { name: 'Review your game' }).waitFor();

  const verdict = page.getByRole('heading', { name: /the expert/i });
  await verdict.waitFor({ timeout: 120_000 });
  await expect(page.getByRole('row')).toHaveCount(10);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Copy result' }).click();
  await expect(page.getByText('Your result is copied.')).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toMatch(
    /^Right Bower daily deal, Jan 31, 2027\n[▲●▼]{8}\n.* the expert\nhttp.*#\/daily\s*$/u,
  );

  await page.reload();
  await expect(verdict).toBeVisible();
  await page.getByRole('link', { name: 'Go to today’s deal' }).click();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '1']);
  await page.evaluate(() => location.assign('#/history'));
  await expect(page.getByRole('link', { name: /Daily deal/ })).toHaveCount(1);
});

test('another day’s deal cannot be had from its address', async ({ page }) => {
  await page.goto('./#/daily/2999-01-01');
  await expect(page.getByRole('button', { name: 'Play today’s deal' })).toBeVisible();
});

test('a page that is left open turns to the new day', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-31T23:58-05:00') });
  await page.goto('./#/daily');
  await expect(page.getByText('Sunday, January 31, 2027')).toBeVisible();
  await page.clock.fastForward('04:00');
  await expect(page.getByText('Monday, February 1, 2027')).toBeVisible();
});
