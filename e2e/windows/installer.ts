/** The life of the Windows app, from its installer to its uninstaller. Chromium stands in for its windows. */
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { type BrowserContext, type Page, test } from '@playwright/test';
import { deal, egn } from '../../src/egn/testing.ts';
import { button, cardsDealt, expect, gameOver, heading, PHONE, playToEnd, presetSettings } from '../fixtures.ts';
import { Pc, VIRTUALBOX, WIFI } from './pc.ts';

const INSTALLER = join(import.meta.dirname, '../../release/quick.exe');
const SITE = 'http://127.0.0.1:2410/';
const ON_WIFI = `http://${WIFI}:2410/`;
const ON_VIRTUALBOX = `http://${VIRTUALBOX}:2410/`;

let pc: Pc;
/** The PC's browser, which keeps its storage from one window to the next. */
let edge: BrowserContext;

const launcher = (): string => join(pc.program, 'RightBower.exe');
const startsLogged = (): number => pc.log().split('online play is open').length - 1;

function answers(site: string): Promise<boolean> {
  return fetch(`${site}healthz`).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function openWindow(...command: string[]): Promise<Page> {
  const [, address] = (await pc.opens(...command)).split('--app=');
  const page = await edge.newPage();
  await page.goto(address);
  return page;
}

test.describe.configure({ mode: 'serial' });

test.beforeAll(async ({ browser }) => {
  pc = new Pc();
  await pc.boot();
  edge = await browser.newContext();
  await presetSettings(edge, { pace: 'instant', sound: false, partner: 'medium', rules: { handsToPlay: 1 } });
});

test.afterAll(() => pc.discard());

test('it installs, with a shortcut and the licences', async () => {
  expect(await pc.run(INSTALLER, '/S')).toBe(0);
  expect(readdirSync(pc.program).sort()).toEqual(['RightBower.exe', 'Uninstall.exe', 'app', 'licences', 'node.exe']);
  expect(readdirSync(join(pc.program, 'licences'))).toEqual(expect.arrayContaining(['node.txt', 'server.txt']));
  expect(existsSync(pc.shortcut)).toBe(true);
});

test('a taken port gets a message box and a line in the log', async () => {
  const other = createServer().listen(2410, '127.0.0.1');
  await once(other, 'listening');
  const waiting = pc.run(launcher());
  await expect.poll(() => pc.windows()).toContain('"Right Bower"');
  expect(pc.log()).toMatch(/could not start/);
  await pc.switchOff();
  await Promise.all([waiting, once(other.close(), 'close')]);
});

test('with no Edge, the shortcut opens the default browser, and a second click reuses the server', async () => {
  const before = performance.now();
  expect(await pc.opens('start', '/wait', '/unix', pc.shortcut)).toBe(SITE);
  console.log(`The first start took ${Math.round(performance.now() - before)} ms.`);
  expect(await pc.opens(launcher())).toBe(SITE);
  expect([startsLogged(), await answers(SITE), await answers(ON_WIFI)]).toEqual([1, true, false]);
});

test('a solo game is played in Edge’s app window', async () => {
  await pc.installEdge();
  const page = await openWindow(launcher());
  await button(page, 'Play').click();
  await playToEnd(page);
  await expect(gameOver(page)).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
});

test('a double-clicked game file opens in the review', async () => {
  // Wine does not follow one user's file types, so the command is read here, and then run as Windows would.
  expect(pc.registry('HKCU\\Software\\Classes\\.egn')).toContain('RightBower.Game');
  expect(pc.registry('HKCU\\Software\\Classes\\RightBower.Game\\shell\\open\\command')).toContain(
    'RightBower.exe" "%1"',
  );
  const file = join(pc.home, 'Noël & 朋友 100%.egn');
  writeFileSync(file, egn([deal()], { title: 'Friday night' }));
  const page = await openWindow(launcher(), `Z:${file.replaceAll('/', '\\')}`);
  await expect(heading(page, 'Friday night')).toBeVisible();
  await page.close();
});

test('a phone joins by the switch, plays through an upgrade, and keeps the server until it leaves', async ({
  browser,
}) => {
  const host = await openWindow(launcher());
  await host.getByRole('link', { name: 'Play with friends' }).click();
  await host.getByLabel('Your name').fill('Ann');
  await button(host, 'Make a table').click();
  const link = host.getByRole('textbox', { name: 'Link to this table' });
  await host.getByLabel('Let others on my network join').click();
  await expect.poll(() => link.inputValue()).toContain(ON_WIFI);

  await host.getByText('If they cannot connect').click();
  await host.getByLabel('Try another address').selectOption(VIRTUALBOX);
  await expect.poll(() => link.inputValue()).toContain(ON_VIRTUALBOX);
  expect([await answers(ON_WIFI), await answers(ON_VIRTUALBOX)]).toEqual([false, true]);
  await host.getByLabel('Try another address').selectOption(WIFI);
  await expect.poll(() => link.inputValue()).toContain(ON_WIFI);

  const phone = await browser.newContext(PHONE);
  await presetSettings(phone, { pace: 'instant', sound: false });
  const guest = await phone.newPage();
  await guest.goto(await link.inputValue());
  await button(guest, 'Join the table').waitFor();
  await guest.getByLabel('Your name').fill('Bob');
  await button(guest, 'Join the table').click();
  await expect(host.getByRole('button', { name: /: Bob/ })).toBeVisible();
  await expect(guest.getByLabel('Let others on my network join')).toBeHidden();
  await button(host, /^Start/).click();
  const [, dealt] = await Promise.all([host, guest].map(cardsDealt));

  const starts = startsLogged();
  expect(await pc.run(INSTALLER, '/S')).toBe(0);
  expect([startsLogged(), await answers(ON_WIFI)]).toEqual([starts + 1, true]);
  await guest.reload();
  await expect.poll(() => cardsDealt(guest)).toEqual(expect.arrayContaining(dealt));
  await Promise.all([host, guest].map(playToEnd));
  await expect(gameOver(guest)).toBeVisible();

  await host.close();
  // Longer than the server waits for a window alone.
  await guest.waitForTimeout(12_000);
  expect(await answers(SITE)).toBe(true);
  await phone.close();
});

test('a window that opens after an upgrade goes straight to the new version', async () => {
  appendFileSync(join(pc.program, 'app/web/sw.js'), '// a newer version');
  await pc.opens(launcher());
  const page = await edge.newPage();
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(SITE);
  await expect.poll(() => loads).toBe(2);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  await page.close();
});

test('a reload keeps the server, and closing the last window ends it', async () => {
  const [first, second] = [await openWindow(launcher()), await openWindow(launcher())];
  await first.close();
  await second.reload();
  await second.waitForTimeout(12_000);
  expect(await answers(SITE)).toBe(true);
  await second.close();
  await expect.poll(() => pc.log()).toMatch(/"stopped"}\s*$/);
  expect(await answers(SITE)).toBe(false);
});

test('two clicks at once share one server', async () => {
  const starts = startsLogged();
  expect(await Promise.all([pc.run(launcher()), pc.run(launcher())])).toEqual([0, 0]);
  expect([startsLogged(), await answers(SITE)]).toEqual([starts + 1, true]);
});

test('uninstalling stops the server, and leaves the player’s data', async () => {
  await pc.run(join(pc.program, 'Uninstall.exe'), '/S');
  // The uninstaller carries on in a copy of itself.
  await expect.poll(() => existsSync(pc.program)).toBe(false);
  expect([existsSync(pc.shortcut), await answers(SITE)]).toEqual([false, false]);
  expect(() => pc.registry('HKCU\\Software\\Classes\\.egn')).toThrow();
  expect(existsSync(join(pc.data, 'Data/tables.db'))).toBe(true);
});
