import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_TAGS } from '../src/text/languages.ts';
import { PLAIN_HOST } from './browser.ts';
import { test as base, button, expect, gameOver, move, moves, playToEnd } from './fixtures.ts';
import { SITE } from './site.ts';
import { startStaticHost } from './static-host.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
});

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

function publishUpdate(host) {
  const built = (file) => readFileSync(join(SITE, file), 'utf8');
  host.replaced.set('index.html', built('index.html').replace('<body>', '<body data-release="next">'));
  host.replaced.set('sw.js', built('sw.js').replace(/(index\.html",revision:")/, '$1next'));
}

for (const language of LANGUAGE_TAGS)
  test.describe(`in a browser set to ${language}`, () => {
    test.use({ locale: language });

    test('at most 250 kB is fetched before the first deal can be played', async ({ page, host }) => {
      await page.goto(host.url);
      await page.getByRole('button').first().click();
      await page.getByRole('group').getByRole('button', { disabled: false }).first().waitFor();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await page.waitForLoadState('networkidle');
      const files = () => host.sent.map(({ file }) => file).join();
      for (const part of ['bots.worker', 'assets/standard', 'card-courts']) await expect.poll(files).toContain(part);
      // A browser with a window fetches these too, for its tab and its offer to install.
      for (const file of ['icons/icon.svg', 'manifest.webmanifest', 'icons/icon-192.png']) {
        if (!host.sent.some((sent) => sent.file === file)) await fetch(host.url + file);
      }
      const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
      const bill = host.sent.map(({ file, bytes }) => `${bytes} ${file}`).join('\n');
      console.log(`First load in ${language}: ${(total / 1000).toFixed(1)} kB, gzipped, in ${host.sent.length} files`);
      expect(total, bill).toBeLessThanOrEqual(250_000);
    });
  });

test('the game is played over plain HTTP, and saved there', async ({ page, host }) => {
  await page.goto(`${host.url.replace('127.0.0.1', PLAIN_HOST)}#/play?rules={"pointsToWin":1}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playToEnd(page);
  await expect(page.getByRole('link', { name: 'Review the game' })).toBeVisible();
  await page.reload();
  await expect(gameOver(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('once visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('under a sub-path, a whole game and every screen work with the host gone @main', async ({ page, host }) => {
    await page.goto(host.url);
    await isKeptOffline(page);
    const files = host.sent.map(({ file }) => file);
    const beforeOffline = files.slice(0, files.indexOf('sw.js')).join();
    expect(beforeOffline, 'the first deal has the network first').toMatch(/bots\.worker/);
    expect(host.missed).toEqual([]);
    host.stop();

    await page.goto(`${host.url}?from=a-friend`);
    await button(page, 'Play').click();
    for (let turn = 0; turn < 10; turn++) await move(page);
    await page.reload();
    await playToEnd(page);
    await page.getByRole('link', { name: 'Review the game' }).click();
    await expect(page).toHaveTitle(/Review/);
    for (const place of ['Play with friends', 'Daily deal', 'The ladder', 'History', 'How to play', 'Settings']) {
      await page.goto(host.url);
      await page.getByRole('link', { name: place }).click();
      await expect(page).toHaveTitle(new RegExp(`^${place}`));
    }
  });

  test('an update waits for the player, and for every other tab', async ({ page, context, host }) => {
    const table = await context.newPage();
    await table.goto(`${host.url}#/play?seed=update`);
    await isKeptOffline(table);
    await table.evaluate(() => Object.assign(window, { wasNotReloaded: true }));
    publishUpdate(host);

    await page.goto(host.url);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, 'Update to the new version').click();
    await expect(page.getByText(/other tabs and windows first/)).toBeVisible();
    await move(table);
    await moves(table).first().waitFor();
    expect(await table.evaluate(() => 'wasNotReloaded' in window)).toBe(true);
    await expect(page.locator('body')).not.toHaveAttribute('data-release');

    await table.close();
    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    await button(page, 'Update to the new version').click();
    await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
    await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  });

  for (const [when, happen] of Object.entries({
    'within the hour': (page) => page.clock.fastForward('01:00:00'),
    'on being shown again': (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  }))
    test(`an app that is never closed learns of an update ${when}`, async ({ page, host }) => {
      await page.clock.install();
      await page.goto(host.url);
      await isKeptOffline(page);
      publishUpdate(host);
      await happen(page);
      await button(page, 'Update to the new version').click();
      await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
    });

  test('the browser accepts the manifest, and its pictures are the size that it says', async ({ page, context }) => {
    await page.goto('./');
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, screenshots, file_handlers } = JSON.parse(data);
    expect(Object.values(file_handlers[0].accept).flat()).toEqual(['.egn', '.emn']);
    for (const { src, sizes } of [...icons, ...screenshots]) {
      const size = await page.evaluate(async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      }, src);
      expect(size, src).toBe(sizes);
    }
  });
});
