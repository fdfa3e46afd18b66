/** What every browser test shares. A test fails if its page throws, or asks anything of another site. */
import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import type { Settings } from '../src/web/data/settings.ts';
import { PLAIN_HOST } from './browser.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Settings for a browser's first visit. What the player then changes survives a reload. */
export async function presetSettings(context: BrowserContext, settings: Partial<Settings>): Promise<void> {
  await context.addInitScript(
    (json) => {
      try {
        if (!localStorage.getItem('right-bower.settings')) localStorage.setItem('right-bower.settings', json);
      } catch {
        // A blank page has no storage.
      }
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

const QUICK: Partial<Settings> = { pace: 'instant', playForced: false, sound: false, partner: 'medium' };

/** `test.use({ settings: { rules: { joker: true } } })` adds to settings that make games quick, and leave forced cards to the test. */
export const test = base.extend<{ settings: Partial<Settings> }>({
  settings: [{}, { option: true }],
  context: async ({ context, settings }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    context.on('request', (request) => {
      const { protocol, hostname, href } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', PLAIN_HOST].includes(hostname)) faults.push(`asked ${href}`);
    });
    await presetSettings(context, { ...QUICK, ...settings });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  // The legacy mode saves opening a second page, which only frames from other sites need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name });
}

export function hand(page: Page): Locator {
  return page.getByRole('group', { name: 'Your hand' }).getByRole('button');
}

export function choices(page: Page): Locator {
  return page.getByRole('group', { name: 'Your choice' }).getByRole('button');
}

export function gameOver(page: Page): Locator {
  return page.getByRole('heading', { name: /^You (won|lost|tied)/ });
}

/** What the player could press now. */
export function moves(page: Page): Locator {
  return choices(page).or(hand(page)).and(page.locator(':not([aria-disabled="true"], :disabled)'));
}

/** The names of the player's cards, as they are now. */
export function cardsOf(page: Page): Promise<(string | null)[]> {
  return hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
}

/** Five cards, or six for a dealer who is ordered up, without the part that a bid may give them in the trump suit. */
export async function cardsDealt(page: Page): Promise<(string | undefined)[]> {
  await expect.poll(async () => [5, 6].includes(await hand(page).count())).toBe(true);
  return (await cardsOf(page)).map((name) => name?.split(',')[0]);
}

export async function cardsAtTurn(page: Page): Promise<(string | null)[]> {
  await moves(page).first().waitFor();
  return cardsOf(page);
}

/** Its halves are stamped as a tenth of a second apart, however long `between` and a busy machine make them. */
export async function doubleTap(page: Page, target: Locator, between?: () => Promise<void>): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`Not drawn: ${target}`);
  const input = await page.context().newCDPSession(page);
  const at = { x: box.x + 10, y: box.y + box.height / 2, button: 'left', clickCount: 1 } as const;
  async function tap(timestamp: number): Promise<void> {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await input.send('Input.dispatchMouseEvent', { ...at, type, timestamp });
    }
  }
  const now = Date.now() / 1000;
  await tap(now);
  await between?.();
  await tap(now + 0.1);
}

/** Runs in the page, so that the button cannot go between being found and being pressed. */
export function pressFirstMove(): 'moved' | 'over' | null {
  const headings = [...document.querySelectorAll('h1, h2')];
  if (headings.some(({ textContent }) => /^You (won|lost|tied)| won$/.test(textContent))) return 'over';
  const groups = '[role="group"]:is([aria-label="Your choice"], [aria-label="Your hand"])';
  const first = document.querySelector<HTMLElement>(`${groups} button:not([aria-disabled="true"], :disabled)`);
  first?.click();
  return first && 'moved';
}

/** Waits for the player's turn and makes the first move on offer. Returns false once the game is over. */
export async function move(page: Page): Promise<boolean> {
  const outcome = await page.waitForFunction(pressFirstMove, null, { polling: 10 });
  return (await outcome.jsonValue()) === 'moved';
}

/** For a deal with no seed, in which a partner who goes alone may leave the player nothing to do but go on. */
export async function reachDecision(page: Page): Promise<void> {
  do await moves(page).first().waitFor();
  while ((await button(page, 'Next hand').isVisible()) && (await move(page)));
}

export async function playToEnd(page: Page): Promise<void> {
  while (await move(page));
}

/** Presses whatever is on offer, with real input, until the game is over. */
export async function playWith(page: Page, press: (x: number, y: number) => Promise<void>): Promise<void> {
  for (let turn = 0; ; turn++) {
    await moves(page).or(gameOver(page)).first().waitFor();
    const next = await moves(page).evaluateAll((all, turn) => {
      const move = all[turn % all.length];
      if (!move || move.closest('.ending')) return null;
      const { x, y, width, height } = move.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, turn);
    if (!next) return;
    await press(next[0], next[1]);
  }
}
