import { readFileSync } from 'node:fs';
import {
  button,
  cardsAtTurn,
  expect,
  expectAccessible,
  heading,
  PHONE,
  playToEnd,
  presetSettings,
  test,
} from './fixtures.ts';
import { storeAsVersion1 } from './saved-game.ts';

const sample = (name) => readFileSync(`src/web/data/samples/${name}`, 'utf8');
const SAVE = JSON.parse(sample('save-1.json'));
const link = (page, name) => page.getByRole('link', { name });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const faces = (within) => within.locator('img').evaluateAll((all) => all.map(({ src }) => /face-(\w+)/.exec(src)[1]));

function dayOf(date) {
  const points = [1, 1, 1, 1, 1, 1, 1, 1];
  return { date, player: points, expert: points, gameId: date };
}

test('a first visit has one Play button, and fetches only the faces that it shows', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('./');
  await expect(page.getByRole('button', { name: /play|continue/i })).toHaveText(['Play']);
  await expect(page.getByRole('main')).toContainText(/Ruth is a bot.*Walt & Gloria Medium bots/);
  await expect(page.getByRole('list')).toHaveCount(0);
  await button(page, 'Play').click();
  await cardsAtTurn(page);
  expect(new Set(asked.join().match(/(?<=face-)\w+/g))).toEqual(new Set(['1', 'Ruth', 'Walt', 'Gloria']));
  expect(asked.filter((url) => /glance|socket|connection/.test(url))).toEqual([]);
});

test('a saved game is shown with its own bots, and never after a first visit’s layout', async ({ page }) => {
  await storeAsVersion1(page, { solo: { ...SAVE, solo: { ...SAVE.solo, opponents: 'expert' } } }, {});
  // With time standing still, the screen cannot give up on a slow computer's storage.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => {
    window.offered = new Set();
    const note = () => window.offered.add(document.querySelector('.primary')?.firstChild?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./');
  await expect(button(page, 'Continue')).toHaveAccessibleDescription('Us 0, Them 1 Hand 2 · Game to 10');
  await expect(page.getByText('Raj & June Expert bots')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  expect(await page.evaluate(() => [...window.offered].filter(Boolean))).toEqual(['Continue']);
  await page.clock.resume();
  await expectAccessible(page);
});

test('the rating comes without moving anything, and each entry leads to its page', async ({ page }) => {
  const { past } = JSON.parse(sample('export-1.jsonl').split('\n')[4]);
  const summary = { ...JSON.parse(sample('summary-1.json')), id: past.id, usedUndo: false };
  await storeAsVersion1(page, {}, { games: [{ ...past, usedUndo: false }], summaries: [summary] });
  await page.setViewportSize(PHONE.viewport);
  await page.goto('./');
  const before = await link(page, 'Play with friends').boundingBox();
  await expect(link(page, 'Your rating')).toContainText(/\d{3} ±\s\d+.*Provisional after 1 game/);
  expect(await link(page, 'Play with friends').boundingBox()).toEqual(before);
  await expectAccessible(page);
  for (const place of ['Your rating', 'The ladder', 'Puzzles', 'Settle it']) {
    await link(page, place).click();
    await expect(page).toHaveTitle(new RegExp(`^${place}`));
    await page.goBack();
  }
});

test('it all fits one phone screen, at a first visit and with a game and a rating waiting', async ({ page }) => {
  const isWhole = () => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);
  await page.setViewportSize(PHONE.viewport);
  await page.goto('./');
  await expect(link(page, 'New to Euchre')).toBeVisible();
  expect(await isWhole()).toBe(true);
  await button(page, 'Play').click();
  await cardsAtTurn(page);
  await page.goBack();
  await link(page, 'History').click();
  await page.locator('input[type="file"]').setInputFiles('src/web/data/samples/export-1.jsonl');
  await page.locator('.history-imported').waitFor();
  await page.goto('./#/');
  await button(page, 'Skip the lesson').click();
  await expect(link(page, 'New to Euchre')).toHaveCount(0);
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(link(page, 'Your rating')).toBeVisible();
  expect(await isWhole()).toBe(true);
});

test.describe('for someone who plays the game for two', () => {
  test.use({ settings: { rules: { players: 2, pointsToWin: 1 } } });

  test('it promises no partner, and no rating', async ({ page }) => {
    await page.goto('./');
    await expect(heading(page, 'Euchre, in good company')).toBeVisible();
    await expect(link(page, 'Your rating')).toContainText('For four players and 24 cards');
    await button(page, 'Play').click();
    await playToEnd(page);
    await page.goto('./#/');
    await expect(link(page, 'The ladder')).toContainText('Next:');
    await expect(link(page, 'Your rating')).toContainText('For four players and 24 cards');
  });
});

test('a save that has yet to be dealt is offered too', async ({ page }) => {
  await storeAsVersion1(page, { solo: { ...SAVE, solo: { ...SAVE.solo, game: { rules: {}, hands: [] } } } }, {});
  await page.goto('./');
  await expect(button(page, 'Continue')).toHaveAccessibleDescription('Us 0, Them 0 Hand 1 · Game to 10');
});

test('the daily deal says whether it is done, begun or new, with the week and the streak', async ({ page }) => {
  const daily = link(page, 'Daily deal');
  await storeAsVersion1(page, {}, { days: ['2027-01-26', '2027-01-30', '2027-01-31'].map(dayOf) });
  await page.clock.setSystemTime(new Date('2027-01-31T12:00'));
  await page.goto('./');
  await expect(daily).toContainText('Done today · 2 days running');
  const played = page.getByRole('listitem').filter({ hasText: ': played' });
  await expect(played).toHaveText([/Tuesday/, /Saturday/, /Sunday/]);

  await page.clock.setSystemTime(new Date('2027-02-01T12:00'));
  await page.reload();
  await expect(daily).toContainText('8 new hands today · 2 days running');
  await daily.click();
  await button(page, 'Play today’s deal').click();
  await cardsAtTurn(page);
  await page.goBack();
  await expect(daily).toContainText('At hand 1 of 8');

  await page.clock.setSystemTime(new Date('2027-02-02T12:00'));
  await page.reload();
  await expect(daily).toHaveText('Daily deal Yesterday’s is unfinished');
});

test('the name from the first release can be changed, with a portrait, and both travel in an export', async ({
  page,
  browser,
}) => {
  await page.goto('./licences.txt');
  await page.evaluate((tickets) => localStorage.setItem('right-bower.tables', tickets), sample('tables-1.json'));
  await page.goto('./');
  await expect(heading(page, /^Good \w+, 阿嬤$/)).toBeVisible();
  await button(page, 'Choose your portrait and name').click();
  await page.getByRole('textbox').fill('<b>Pat</b>');
  await page.getByRole('textbox').fill('x'.repeat(25));
  await expect(page.getByRole('alert')).toContainText('up to 24 letters');
  await radio(page, 'Braids').check();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(heading(page, /, <b>Pat<\/b>$/)).toBeVisible();
  expect(await faces(page)).toEqual(['10', 'Ruth', 'Walt', 'Gloria']);

  await link(page, 'History').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Export/).click()]);
  const other = await browser.newPage();
  async function importFile(path) {
    await other.goto('./#/history');
    await other.locator('input[type="file"]').setInputFiles(path);
    await other.getByText(/changed to match the file/).waitFor();
  }
  await importFile(await download.path());
  await other.goto('./');
  // A file that has no name takes none away.
  await importFile('src/web/data/samples/export-1.jsonl');
  await other.goto('./#/settings');
  await expect(other.getByRole('textbox')).toHaveValue('<b>Pat</b>');
  await expect(radio(other, 'Braids')).toBeChecked();
  await other.close();
});

test('everyone at a table sees a portrait, and the first screen leads back while it is live', async ({
  page,
  browser,
}) => {
  await page.goto('./#/friends');
  await page.getByLabel('Your name').fill('Ann');
  await radio(page, 'Long curls').check();
  await button(page, 'Make a table').click();
  const invitation = await page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
  const context = await browser.newContext(PHONE);
  await presetSettings(context, { name: 'Bob', portrait: 9 });
  const bob = await context.newPage();
  await bob.goto(invitation);
  await button(bob, 'Join the table').click();
  await expect.poll(() => faces(page)).toEqual(['6', 'Otis', '9', 'Helen']);
  await expect.poll(() => faces(bob)).toEqual(['9', 'Helen', '6', 'Otis']);
  await expect(button(page, /^West:/)).toContainText(/Otis.*Hard bot/);
  await expectAccessible(page);

  await page.goto('about:blank');
  await expect(button(bob, /^South:/)).toContainText('Away');
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await page.goto('./');
  const live = link(page, /^Your table.*Bob.* is there now\. The game has yet to start/);
  await expect(page.getByRole('link').first().and(live)).toBeVisible();
  await expectAccessible(page);
  expect(sockets).toEqual([]);
  await expect(button(bob, /^South:/)).toContainText('Away');

  await context.close();
  await expect(live).toHaveCount(0);
  await expect(heading(page, /, Ann$/)).toBeVisible();
});
