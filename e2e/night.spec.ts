import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, heading, PHONE, test } from './fixtures.ts';
import { enterScore, NAMES, namesAt, startNight, startRound, tab, tile, typeScore } from './night.ts';
import { exportData, importData } from './saved-game.ts';

const row = (page, name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) });

test('a night runs from a pasted list to final standings, through a reload and a correction @main', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: /Euchre night/ }).click();
  await page.getByLabel('Who is playing?').fill(NAMES.join('\n'));
  await expect(page.getByText('14 players at 3 tables, with 2 sitting out each round')).toBeVisible();
  await page.getByLabel('Rounds').selectOption('2');
  await startRound(page, 1);
  await expect(page.getByText('Sitting out: Joan and Ed')).toBeVisible();
  const [one, other] = await namesAt(page, 1);

  await typeScore(page, 1, 91, 3);
  await expect(page.getByRole('alert')).toContainText('8 hands cannot give so many points');
  await page.keyboard.press('Enter');
  await button(page, 'Keep 91–3 anyway').click();
  await enterScore(page, 2, 7, 5);
  await page.reload();
  await button(page, 'Start round 2').click();
  await expect(page.getByRole('dialog')).toContainText('Table 3 has no score yet');
  await page.getByRole('dialog').getByRole('button', { name: 'Start round 2' }).click();
  await expect(heading(page, 'Round 2 of 2')).toBeVisible();
  for (const table of [1, 2, 3]) await enterScore(page, table, 6, 6);

  await button(page, 'Show round 1').click();
  await enterScore(page, 3, 4, 8);
  await tile(page, 1).click();
  await page.getByRole('textbox', { name: `Points for ${one}` }).fill('18');
  await button(page, `Loners made by ${one} & ${other}: one more`).click({ clickCount: 3 });
  await button(page, 'Save the score, 18–3').click();
  await button(page, 'Finish the night').click();
  await expect(heading(page, 'Final standings')).toBeVisible();
  await expect(page.getByText('Most loners, with 3')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(15);
  expect(lines[1]).toMatch(new RegExp(`^1,"(${one}|${other})",.*,1,3,18,`));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('people come, go and keep a table, and a played round is never touched', async ({ page }) => {
    await page.goto('./#/nights');
    const upload = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'list', mimeType: 'text/csv', buffer });
    await upload(Buffer.from('PK\u0003\u0004\0\0'));
    await expect(page.getByRole('alert')).toContainText('Save the spreadsheet as CSV');
    const rows = ['Sign-up;', 'Paid;NAME', ...['Zoé', ...NAMES.slice(0, 7)].map((name) => `2,50;${name}`), ';'];
    await upload(Buffer.from(rows.join('\r\n'), 'latin1'));
    await expect(page.getByText('8 players at 2 tables')).toBeVisible();
    await expectAccessible(page);
    await startRound(page, 1);

    const [stays] = await namesAt(page, 1);
    await tab(page, 'People');
    await button(page, `Change ${stays}`).click();
    await page.getByLabel('Stays at one table').selectOption('Table 2');
    await button(page, 'Save').click();
    await expectAccessible(page);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(button(page, 'Seat round 1 again')).toBeInViewport({ ratio: 1 });
    await button(page, 'Seat round 1 again').click();
    await tab(page, 'Round');
    await expect(tile(page, 2)).toContainText(stays);
    const first = await namesAt(page, 1);
    await enterScore(page, 1, 8, 4);
    await enterScore(page, 2, 5, 7);

    await tab(page, 'People');
    await page.getByLabel(`${first[0]} is here`).click();
    await page.getByLabel('Late arrivals').fill('zoé');
    await expect(page.getByRole('alert')).toContainText('“zoé” is there twice');
    await page.getByLabel('Late arrivals').fill('<b>Sue');
    await button(page, 'Add 1 player').click();
    await page.getByLabel('<b>Sue is here').waitFor();
    await tab(page, 'Round');
    await startRound(page, 2);
    const second = [...(await namesAt(page, 1)), ...(await namesAt(page, 2))];
    expect(second).toContain('<b>Sue');
    expect(second).not.toContain(first[0]);
    expect(second.slice(4)).toContain(stays);
    await button(page, 'Earlier round').click();
    await expect(heading(page, 'Round 1 of')).toBeVisible();
    expect(await namesAt(page, 1)).toEqual(first);
    await expectAccessible(page);
  });
});

test('a printed tally card holds for the rounds that follow', async ({ page }) => {
  await startNight(page, NAMES.slice(0, 8));
  await tab(page, 'Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('table')).toHaveCount(8);
  const card = page.getByRole('table', { name: /^Marge/ });
  const [table, partner] = await card.getByRole('row').nth(2).getByRole('cell').allTextContents();
  await page.emulateMedia({ media: 'screen' });
  await tab(page, 'Round');
  for (const each of [1, 2]) await enterScore(page, each, 8, 4);
  await startRound(page, 2);
  await expect(tile(page, table)).toContainText(new RegExp(`Marge & ${partner}|${partner} & Marge`));
});

test('a projector in a second window follows the night, and pages through 200 people', async ({ page, context }) => {
  const names = Array.from({ length: 200 }, (_, at) => `Guest ${at + 1}`);
  await startNight(page, names, 2);
  const wall = await context.newPage();
  await wall.clock.install();
  await wall.goto(`${page.url()}/projector`);
  await expect(wall.getByRole('listitem')).toHaveCount(24);
  // The clock also runs by itself, so no page is counted on to come at a given turn.
  await expect(async () => {
    await wall.clock.fastForward(10_000);
    expect(await wall.getByRole('listitem').first().textContent()).toMatch(/^\d+Guest 25with Guest \d+$/);
  }).toPass({ intervals: [100] });
  await button(wall, 'Hold this page').click();
  await button(wall, 'By table').click();
  const shown = wall.getByRole('group').first();
  await enterScore(page, /\d+/.exec(await shown.getAttribute('aria-label'))[0], 8, 4);
  await expect(shown).toContainText('Score in');
  await expectAccessible(wall);
});

test('the projector shows long names whole, and hides its controls in full screen', async ({ page }) => {
  await page.clock.install();
  await startNight(page, ['Margaret Vanderhoeven', 'MARY-ELIZABETH WOODWARD', '歐陽美玲的阿嬤和她的朋友', 'Ed'], 2);
  await enterScore(page, 1, 9, 4);
  await page.getByRole('link', { name: 'Projector' }).click();
  await button(page, 'By name').click();
  const names = page.getByRole('listitem').locator('bdi');
  await expect(names).toHaveCount(12);
  const cut = await names.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  expect(cut).toBe(0);

  const controls = page.getByRole('navigation');
  await button(page, 'Full screen').click();
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(controls).toHaveCSS('opacity', '0', { timeout: 500 });
  }).toPass();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.mouse.move(100, 100);
  await page.clock.runFor(200);
  await expect(controls).toHaveCSS('opacity', '1');
});

test('a night is exported, imported once, repeated, and added to the season', async ({ page, browser }) => {
  await startNight(page, NAMES.slice(0, 4), 1);
  const [winner, , loser] = await namesAt(page, 1);
  await enterScore(page, 1, 9, 4);
  const exported = await exportData(page);

  const other = await browser.newPage({ baseURL: page.url(), locale: 'en-US' });
  await other.goto('#/history');
  await importData(other, exported);
  await expect(other.getByText('1 Euchre night was imported.')).toBeVisible();
  await importData(other, exported);
  await expect(other.getByText('Euchre night was imported')).toHaveCount(0);
  await other.goto('#/nights');
  await expect(other.getByRole('listitem')).toHaveCount(1);
  await other.getByRole('link', { name: 'Repeat the last night' }).click();
  await other.getByLabel(loser).uncheck();
  await other.getByLabel('Anyone new?').fill('Sue');
  await startRound(other, 1);
  await enterScore(other, 1, 6, 6);
  await other.goto('#/nights/season');
  await expect(row(other, winner).getByRole('cell')).toHaveText(['1', '15', '1', '0']);
  await expect(row(other, loser).getByRole('cell')).toHaveText(['5', '4', '0', '0']);
  await other.getByRole('checkbox').last().click();
  await expect(row(other, loser)).toHaveCount(0);
  await other.close();
});

test('where storage is blocked, a night goes on and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await startNight(page, NAMES.slice(0, 8), 3, 'Winners move up');
  await expect(page.getByText('the night is not being saved')).toBeVisible();
  const [top, bottom] = [await namesAt(page, 1), await namesAt(page, 2)];
  await enterScore(page, 1, 9, 4);
  await enterScore(page, 2, 4, 9);
  await startRound(page, 2);
  expect((await namesAt(page, 1)).sort()).toEqual([...top.slice(0, 2), ...bottom.slice(2)].sort());
});
