import { LANGUAGE_TAGS } from '../src/text/languages.ts';
import { button, expect, test } from './fixtures.ts';
import { openScene, SCENES } from './table-scenes.ts';

/** Each is tried upright and on its side. 640 by 400 is a laptop at 200% zoom. */
const SMALL = [
  [320, 568],
  [360, 640],
  [390, 844],
  [400, 640],
  [540, 960],
];
const LARGE = [
  [768, 1024],
  [800, 1280],
  [1440, 2560],
];

/** Runs in the page. Lists what leaves the screen, covers something else, or is too small to tap. */
function faults() {
  const PARTS = `.bar-score, .bar-trump .disc, .plate, .fan.far, .seat-call, .kitty:not([data-aside]) .kitty-pile,
    .trick-card, .moment > b, .prompt-words, .near .card, .button:not(.score-sheet *), .ending h2, .ending-sheet,
    .hint`;
  const parts = [...document.querySelectorAll(PARTS)].map((part) => [part, part.getBoundingClientRect()]);
  const name = (part) => `${part.className} "${part.textContent}"`;
  const found = [];
  for (const box of [document.documentElement, ...document.querySelectorAll('.ending')]) {
    if (box.scrollHeight > box.clientHeight) found.push('the page scrolls');
  }
  for (const label of document.querySelectorAll('.plate-bot')) {
    if (label.offsetWidth < 16) found.push('a bot is not labelled');
  }
  for (const [index, [part, a]] of parts.entries()) {
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) {
      found.push(`${name(part)} leaves the screen`);
    }
    if (part.matches('.button') && Math.min(a.width, a.height) < 43.5) found.push(`${name(part)} is small`);
    if (part.matches('.button') && part.scrollWidth > a.width + 1) found.push(`${name(part)} spills`);
    for (const [other, b] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // The cards of one hand, trick or seat lie over each other on purpose.
      const isOnePile = part.closest('.near, .trick, .seat')?.contains(other);
      if (across > 2 && down > 2 && !isOnePile) found.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return found;
}

/** Lists the faults of the page as it stands, at each size. */
async function faultsAt(page, screens) {
  const found = [];
  for (const [width, height] of screens.flatMap((size) => [size, size.toReversed()])) {
    await page.setViewportSize({ width, height });
    found.push(...(await page.evaluate(faults)).map((fault) => `${width}×${height}: ${fault}`));
  }
  return found;
}

for (const language of LANGUAGE_TAGS)
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test('nothing scrolls or overlaps at any size', async ({ page }) => {
      for (const scene of ['pickUp', 'call', 'noTrump', 'under', 'discard', 'fullTrick', 'defend', 'march', 'won']) {
        await openScene(page, SCENES[scene]);
        // Large screens are slow to draw, and have room for any words.
        const isCrowded = language === 'en' && ['noTrump', 'fullTrick', 'won'].includes(scene);
        expect.soft(await faultsAt(page, isCrowded ? [...SMALL, ...LARGE] : SMALL), scene).toEqual([]);
      }
    });
  });

test('a hint leaves the trick and the hand in sight', async ({ page }) => {
  await openScene(page, SCENES.fullTrick);
  await button(page, 'Hint').click();
  await page.getByRole('region', { name: 'Hint' }).getByRole('heading').waitFor();
  const found = await faultsAt(page, [...SMALL, LARGE[1]]);
  expect(found.filter((fault) => /trick-card|: card |leaves/.test(fault))).toEqual([]);
});

test('on a phone and a laptop, a hint for a bid leaves the up-card and both opponents in sight', async ({ page }) => {
  await openScene(page, SCENES.order);
  await button(page, 'Hint').click();
  await page.getByRole('region', { name: 'Hint' }).getByRole('heading').waitFor();
  const found = await faultsAt(page, [SMALL[2], LARGE[1]]);
  expect(found.filter((fault) => /^(390×844|1280×800).*(kitty|West|East)/.test(fault))).toEqual([]);
});
