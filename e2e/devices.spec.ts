import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { button, expect, expectAccessible, gameOver, move, moves, PHONE, playToEnd, test } from './fixtures.ts';
import { playAgain } from './saved-game.ts';

const MAC_SAFARI = devices['Desktop Safari'].userAgent;
const IPHONE = { ...PHONE, userAgent: devices['iPhone 14'].userAgent };
const SHORT_GAME = './#/play?seed=devices&rules={"pointsToWin":1}';

const advice = (page) => button(page, 'How to keep them');

async function setHidden(page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.describe('on an iPhone', () => {
  test.use(IPHONE);

  test('the first game ends with advice on keeping it, and the second does not', async ({ page }) => {
    await page.goto(SHORT_GAME);
    await moves(page).first().waitFor();
    await expect(advice(page)).toHaveCount(0);
    await playToEnd(page);
    await expect(gameOver(page)).toBeInViewport({ ratio: 1 });
    await advice(page).click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export all data').click()]);
    expect(await readFile(await file.path(), 'utf8')).toContain('"type":"game"');
    await button(page, 'Close').click();

    await playAgain(page);
    await playToEnd(page);
    await expect(advice(page)).toHaveCount(0);
  });

  test('the app on the Home Screen gives no such advice', async ({ page }) => {
    await page.addInitScript(() => {
      const ask = matchMedia;
      window.matchMedia = (query) => ask(query.replace('standalone', 'browser'));
    });
    await page.goto('./#/history');
    await expect(button(page, /export/i)).toBeVisible();
    await expect(advice(page)).toHaveCount(0);
  });
});

for (const [device, use, step] of [
  ['an iPad, which poses as a Mac', { userAgent: MAC_SAFARI, hasTouch: true }, 'Add to Home Screen'],
  ['Safari on a Mac', { userAgent: MAC_SAFARI }, 'Add to Dock'],
  ['Chrome on a Mac', { userAgent: MAC_SAFARI.replace(/Version\/\S+/, 'Chrome/140.0.0.0') }, null],
  ['Android', { ...PHONE, userAgent: devices['Pixel 7'].userAgent }, null],
] as const)
  test.describe(device, () => {
    test.use(use);

    test(`History ${step ? `says "${step}"` : 'has no advice on Safari'}`, async ({ page }) => {
      await page.goto('./#/history');
      await expect(button(page, /export/i)).toBeVisible();
      if (!step) return expect(advice(page)).toHaveCount(0);
      await advice(page).click();
      await expect(page.getByRole('dialog')).toContainText(step);
    });
  });

for (const [held, viewport, insets] of [
  ['upright', { width: 390, height: 844 }, { top: 59, right: 0, bottom: 34, left: 0 }],
  ['on its side', { width: 740, height: 360 }, { top: 0, right: 59, bottom: 21, left: 59 }],
] as const)
  test.describe(`a phone with a notch, ${held}`, () => {
    test.use({ ...PHONE, viewport });

    test('keeps a dialog and a notice within the safe area', async ({ page, context }) => {
      await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.addInitScript('delete window.indexedDB');
      await page.goto(SHORT_GAME);
      async function expectSafe(part): Promise<void> {
        const { x, y, width, height } = await part.boundingBox();
        const gaps = { top: y, right: viewport.width - x - width, bottom: viewport.height - y - height, left: x };
        for (const [side, inset] of Object.entries(insets)) expect(gaps[side], side).toBeGreaterThanOrEqual(inset);
      }
      await expectSafe(page.getByRole('alert'));
      await button(page, 'Dismiss').click();
      await button(page, 'Menu').click();
      await button(page, 'Settings').click();
      const settings = page.getByRole('dialog', { name: 'Settings' });
      await expect(settings.getByText('Pace')).toBeVisible();
      await expectSafe(settings);
    });
  });

test.describe('sound', () => {
  test.use({ settings: { sound: true, pace: 'fast' } });

  test('starts in a tap, is thrown away at an interruption, and starts afresh at the next tap', async ({ page }) => {
    await page.addInitScript(() => {
      const heard = Object.assign(window, { contexts: [], sounds: [] });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          heard.contexts.push(Object.assign(this, { startedBy: window.event?.type }));
        }
      };
      const { connect } = GainNode.prototype;
      GainNode.prototype.connect = function (to) {
        heard.sounds.push(this.context.state);
        return connect.call(this, to);
      };
    });
    const contexts = () => page.evaluate('contexts.map(({ startedBy, state }) => startedBy + " " + state)');
    async function soundsOfPlay(): Promise<string[]> {
      await page.evaluate('sounds.length = 0');
      // A pass makes no sound.
      while ((await page.evaluate('sounds.length')) === 0) await move(page);
      return page.evaluate('[...new Set(sounds)]');
    }
    await page.goto('./#/play?seed=devices');
    await moves(page).first().waitFor();
    expect(await contexts()).toEqual([]);
    await page.keyboard.press('x');
    await expect.poll(contexts).toEqual(['keydown running']);
    expect(await soundsOfPlay()).toEqual(['running']);

    await page.evaluate('contexts[0].suspend()');
    await expect.poll(contexts).toEqual(['keydown closed']);
    await button(page, 'Menu').click();
    await button(page, 'Close').click();
    await expect.poll(contexts).toEqual(['keydown closed', 'click running']);
    expect(await soundsOfPlay()).toEqual(['running']);
  });
});

test('the screen stays awake at a table, until it is hidden, abandoned or left', async ({ page }) => {
  await page.clock.install();
  // A browser with no screen refuses every lock.
  await page.addInitScript(() => {
    const screen = Object.assign(window, { locks: 0 });
    navigator.wakeLock.request = async () => {
      screen.locks++;
      return { release: async () => void screen.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate('locks')).toBe(count);
  await page.goto('./');
  await expectLocks(0);
  await button(page, 'Play').click();
  await moves(page).first().waitFor();
  await expectLocks(1);
  await setHidden(page, true);
  await expectLocks(0);
  await setHidden(page, false);
  await expectLocks(1);
  await page.clock.fastForward('11:00');
  await expectLocks(0);
  await page.keyboard.press('x');
  await expectLocks(1);
  await page.goto('./#/history');
  await expectLocks(0);
});

test.describe('in Britain', () => {
  test.use({ locale: 'en-GB', timezoneId: 'Europe/London' });

  test('the day comes before the month, and the clock has 24 hours', async ({ page }) => {
    await page.clock.setFixedTime('2027-01-31T15:04Z');
    await page.goto(SHORT_GAME);
    await playToEnd(page);
    await page.getByRole('link', { name: /Review/ }).waitFor();
    await page.goto('./#/history');
    await expect(page.getByText('31 Jan 2027, 15:04')).toBeVisible();
    await page.goto('./#/daily');
    await expect(page.getByText(/Sunday,? 31 January 2027/)).toBeVisible();
  });
});
