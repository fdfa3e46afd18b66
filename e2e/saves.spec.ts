import { readFileSync } from 'node:fs';
import { button, expect, gameOver, hand, move, moves, playToEnd, test } from './fixtures.ts';
import { playAgain, savedGame, storeAsVersion1 } from './saved-game.ts';

const SAMPLE = JSON.parse(readFileSync('src/web/data/samples/save-1.json', 'utf8'));
const SHORT_GAME = './#/play?seed=saves&rules={"pointsToWin":1}';

async function openWith(page, save) {
  await storeAsVersion1(page, { solo: save }, {});
  await page.goto('./');
}

/** The player's cards and moves, once the table is waiting for them. */
async function tableAtRest(page) {
  await moves(page).or(gameOver(page)).first().waitFor();
  const names = (buttons) => buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
  return { cards: await names(hand(page)), moves: await names(moves(page)) };
}

const playCard = (page) => hand(page).and(moves(page)).first().click();

test('a reload after any action resumes at the same point, and the game is kept once @main', async ({ page }) => {
  await page.goto(SHORT_GAME);
  let solo = null;
  do {
    const before = await tableAtRest(page);
    // The table does not wait for the save.
    await expect.poll(async () => (await savedGame(page))?.solo.game).not.toEqual(solo?.game);
    ({ solo } = await savedGame(page));
    await page.reload();
    expect(await tableAtRest(page)).toEqual(before);
    expect((await savedGame(page)).solo.id).toBe(solo.id);
  } while (await move(page));
  const review = page.getByRole('link', { name: 'Review the game' });
  const address = await review.getAttribute('href');
  await page.reload();
  await expect(review).toHaveAttribute('href', address);
  await playAgain(page);
  await expect(moves(page).first()).toBeVisible();
});

test('a save from version 1 continues, and Play asks before ending it', async ({ page }) => {
  await openWith(page, SAMPLE);
  await expect(button(page, 'Continue')).toContainText('Us 0, Them 1');
  await button(page, 'Play').click();
  await button(page, 'Continue this game').click();
  await expect(hand(page)).toHaveCount(4);
  expect(await savedGame(page)).toMatchObject(SAMPLE);

  await page.goto('./#/play?seed=from-a-friend');
  await button(page, 'Start a new game').click();
  await expect.poll(async () => (await savedGame(page)).solo.seed).toBe('from-a-friend');
});

test('a damaged save is reported and kept aside', async ({ page }) => {
  const save = { ...SAMPLE, solo: { ...SAMPLE.solo, game: { hands: 'lost' } } };
  await openWith(page, save);
  await expect(page.getByRole('alert')).toContainText(/damaged/);
  await button(page, 'Play').click();
  await move(page);
  await page.goto('./#/settings');
  await page.reload();
  const download = page.waitForEvent('download');
  await button(page, 'Download 1 save that was kept aside').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))[0].save).toEqual(save);
});

test('a newer version’s save stays where it is, and a game played meanwhile is saved beside it', async ({ page }) => {
  const newer = { version: 3, anything: 'else' };
  await openWith(page, newer);
  await expect(page.getByRole('alert')).toContainText(/newer version/);
  await page.goto(SHORT_GAME);
  await move(page);
  const before = await tableAtRest(page);
  expect(await savedGame(page)).toEqual(newer);
  await page.reload();
  expect(await tableAtRest(page)).toEqual(before);
});

test('a second tab follows the first, and says so', async ({ page, context }) => {
  await openWith(page, SAMPLE);
  await button(page, 'Continue').click();
  const other = await context.newPage();
  await other.goto('./#/play');
  await expect(hand(other)).toHaveCount(4);
  await playCard(page);
  await expect(other.getByText('Your game has moved on in another tab')).toBeVisible();
  await expect(hand(other)).toHaveCount(3);
  await playCard(other);
  await expect(hand(page)).toHaveCount(2);
});

test('a tab that missed the news cannot overwrite a later save', async ({ page }) => {
  await openWith(page, SAMPLE);
  await button(page, 'Continue').click();
  await moves(page).first().waitFor();
  const [first, second] = SAMPLE.solo.game.hands;
  const hands = [first, { ...second, actions: second.actions.slice(0, 3) }];
  const elsewhere = { ...SAMPLE, stamp: 'another tab', solo: { ...SAMPLE.solo, game: { ...SAMPLE.solo.game, hands } } };
  await savedGame(page, elsewhere);
  await move(page);
  await expect(page.getByText('Your game has moved on in another tab')).toBeVisible();
  await expect(hand(page)).toHaveCount(5);
  expect(await savedGame(page)).toMatchObject(elsewhere);
});

test('storage that stalls catches up at once, and not card by card', async ({ page }) => {
  await page.goto('./#/play?seed=stalled');
  await moves(page).first().waitFor();
  await page.evaluate(async () => {
    const opening = indexedDB.open('right-bower');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const stall = () => window.isFreed || saves.count().addEventListener('success', stall);
    stall();
    const { transaction } = IDBDatabase.prototype;
    window.transactions = 0;
    IDBDatabase.prototype.transaction = function (...options) {
      window.transactions++;
      return transaction.apply(this, options);
    };
  });
  for (let turn = 0; turn < 5; turn++) await move(page);
  const before = await tableAtRest(page);
  await page.evaluate('window.isFreed = true');
  await page.goto('./#/play?new');
  await button(page, 'Continue this game').waitFor();
  expect(await page.evaluate('window.transactions')).toBeLessThan(5);
  await page.goto('./');
  await button(page, 'Continue').click();
  expect(await tableAtRest(page)).toEqual(before);
});

test('with storage blocked, that is reported and play goes on', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect(page.getByRole('alert')).toContainText('not letting your settings be saved');
  await button(page, 'Dismiss').click();
  await page.goto(SHORT_GAME);
  await expect(page.getByRole('alert')).toContainText('not letting your game be saved');
  await move(page);
  await page.goto('./#/');
  await button(page, 'Continue').click();
  await playToEnd(page);
  await expect(page.getByText('could not be added to your history')).toBeVisible();
});

test('with storage full, that is reported once, and saving resumes when there is room', async ({ page, context }) => {
  await page.goto('./#/credits');
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('./#/play?seed=full');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Dismiss').click();
  for (let turn = 0; turn < 3; turn++) await move(page);
  await moves(page).first().waitFor();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await move(page);
  await expect.poll(async () => (await savedGame(page))?.solo.seed).toBe('full');
});

for (const [fate, harm] of [
  ['dies', () => setTimeout(() => self.close())],
  ['crashes', () => setTimeout(() => self.reportError(new Error('on purpose')))],
]) {
  test(`a worker that ${fate} is replaced, and the game goes on`, async ({ page }) => {
    await page.goto(SHORT_GAME);
    await moves(page).first().waitFor();
    await expect.poll(() => page.workers().length).toBe(1);
    const [worker] = page.workers();
    await worker.evaluate(harm);
    await playToEnd(page);
    expect(page.workers()).not.toContain(worker);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
