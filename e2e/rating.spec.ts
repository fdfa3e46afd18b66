import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, moves, PHONE, playToEnd, test } from './fixtures.ts';
import { exportData, importData, storeAsVersion1 } from './saved-game.ts';

const [, , , , GAME] = readFileSync('src/web/data/samples/export-1.jsonl', 'utf8').trim().split('\n').map(JSON.parse);
const SUMMARY = JSON.parse(readFileSync('src/web/data/samples/summary-1.json', 'utf8'));

const rating = (page) => page.locator('.rating-headline');
const game = (page) => page.locator('a[href*="#/review/"]');

/** Notes the name of every function that the page asks of a worker, from each load on. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.asked.push(message.path?.[0]);
      postMessage.call(this, message, ...rest);
    };
  });
}

const searches = (page) => page.evaluate(() => window.asked.filter((name) => name === 'assess').length);

test.use({ ...PHONE, settings: { rules: { handsToPlay: 2, stickTheDealer: true } } });

test('a game is rated unasked but not at the table, its review is kept, and both survive an export', async ({
  page,
  browser,
}) => {
  await watchWorkers(page);
  await page.goto('./#/play?seed=rated');
  await playToEnd(page);
  await page.getByRole('link', { name: /Review/ }).waitFor();
  expect(await searches(page)).toBe(0);
  await page.goto('./#/history');
  await expect(game(page)).toContainText(/\d+% accuracy/);
  await page.getByRole('link', { name: /Your rating/ }).click();
  await expect(rating(page)).toContainText(/^\d+ ± \d+Provisional, from only 1 rated game/);
  await expect(page.getByText(/^Nothing stands out/)).toBeVisible();
  await expect(page.getByRole('link', { name: /Too few.*Going alone/ })).toHaveAttribute('href', '#/puzzles/alone');
  await expectAccessible(page);
  const earned = await rating(page).textContent();

  await page.goto('./#/history');
  await game(page).click();
  await page.getByText('The review is complete.').waitFor();
  const review = await page.getByRole('main').innerText();
  const exported = await exportData(page);

  const other = await browser.newPage({ ...PHONE, baseURL: page.url() });

  await watchWorkers(other);
  await other.goto('#/history');
  await importData(other, exported);
  await other.getByRole('link', { name: /Your rating/ }).click();
  await expect(rating(other)).toHaveText(earned);
  await other.goBack();
  await game(other).click();
  await expect.poll(() => other.getByRole('main').innerText()).toBe(review);
  expect(await searches(other)).toBe(0);
  await other.close();
});

test('a game with a hint does not count, and the page says why', async ({ page }) => {
  await page.goto('./#/play?seed=rated');
  await moves(page).first().waitFor();
  await button(page, 'Hint').click();
  await page.getByRole('link', { name: 'Settle it' }).click();
  await page.goBack();
  await playToEnd(page);
  await page.getByRole('link', { name: /Review/ }).waitFor();
  await page.goto('./#/history');
  await expect(game(page)).toContainText(/Hints: not rated.*accuracy/);
  await page.getByRole('link', { name: /no rating yet/ }).click();
  await expect(page.getByText('1 game does not count, because a hint was used.')).toBeVisible();
  await expect(rating(page)).toHaveCount(0);
});

test('a game from the first release is reviewed again, on the new scale, and earns a rating', async ({ page }) => {
  const marks = { id: GAME.past.id, usedUndo: false };
  await storeAsVersion1(page, {}, { games: [{ ...GAME.past, ...marks }], summaries: [{ ...SUMMARY, ...marks }] });
  await page.goto('./#/rating');
  await expect(rating(page)).toContainText('1 rated game');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(game(page)).toContainText(/Won 10–0.*% accuracy/);
  await expect(page.getByText(/old/)).toHaveCount(0);
  expect(String(await exportData(page))).toContain('"accuracy":91');
});
