import { LANGUAGE_TAGS } from '../src/text/languages.ts';
import { expect, test } from './fixtures.ts';
import { faultsAt } from './layout.ts';
import { OTHER_SCENES, openScene, SCENES } from './table-scenes.ts';

const bothWays = (...sizes) => sizes.flatMap((size) => [size, size.toReversed()]);

/** 640 by 400 is a laptop at 200% zoom, and 802 by 293 a phone on its side with the browser's bars showing. */
const SMALL = [...bothWays([320, 568], [360, 640], [390, 844]), [390, 664], [640, 400], [802, 293]];
const LARGE = [...bothWays([768, 1024]), [1366, 650], [1280, 800], [2560, 1440]];
const COMMON = [...bothWays([390, 844]), [1280, 800]];

// A remark comes and goes by the clock, so one test puts its own in place.
test.use({ settings: { remarks: false } });

/** With larger text the table may scroll, but nothing may be covered or cut off. */
async function faultsInLargerText(page) {
  const found = [];
  for (const text of [1.3, 2]) found.push(...(await faultsAt(page, COMMON, { text, mayScroll: true })));
  return found;
}

for (const language of LANGUAGE_TAGS)
  test.describe(`in ${language}`, () => {
    test.use({ locale: language, settings: { remarks: false, largeIndex: language === 'fr' } });

    test('nothing scrolls or overlaps at any size, and nothing overlaps at any text size', async ({ page }) => {
      for (const scene of ['pickUp', 'noTrump', 'under', 'discard', 'fullTrick', 'settled', 'defend', 'march', 'won']) {
        await openScene(page, SCENES[scene]);
        // Large screens are slow to draw, and have room for any words.
        const sizes = ['noTrump', 'fullTrick', 'won'].includes(scene) ? [...SMALL, ...LARGE] : SMALL;
        expect.soft([...(await faultsAt(page, sizes)), ...(await faultsInLargerText(page))], scene).toEqual([]);
      }
    });

    test('a hint covers nothing, and needs no scrolling on a phone or a laptop', async ({ page }) => {
      for (const scene of ['strong', 'noTrump', 'fullTrick']) {
        await openScene(page, SCENES[scene]);
        await page.locator('.tool[aria-expanded]').click();
        await page.locator('.hint').getByRole('heading').waitFor();
        const found = [...(await faultsAt(page, COMMON)), ...(await faultsAt(page, SMALL, { mayScroll: true }))];
        expect.soft([...found, ...(await faultsInLargerText(page))], scene).toEqual([]);
      }
    });
  });

test('larger text does not shrink the cards on a phone, and leaves the hand in sight', async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openScene(page, SCENES.fullTrick);
  const browser = await context.newCDPSession(page);
  const widths = async () => [
    (await page.locator('.trick-card').first().boundingBox()).width,
    (await page.locator('.near .spot').first().boundingBox()).width,
  ];
  const usual = await widths();
  for (const standard of [21, 32]) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
    for (const [index, width] of (await widths()).entries()) expect(width).toBeGreaterThan(usual[index] * 0.85);
    await expect(page.locator('.fan.near')).toBeInViewport({ ratio: 1 });
  }
});

test('a remark covers nothing, at any bot’s seat', async ({ page }) => {
  await openScene(page, SCENES.follow);
  for (const side of ['left', 'top', 'right']) {
    await page.locator(`.seat[data-side="${side}"] .marks`).evaluate((marks) => {
      document.querySelector('.remark')?.remove();
      marks.append(
        Object.assign(document.createElement('span'), {
          className: 'bubble remark',
          textContent: 'Good luck, partner!',
        }),
      );
    });
    expect
      .soft([...(await faultsAt(page, COMMON)), ...(await faultsAt(page, SMALL, { mayScroll: true }))], side)
      .toEqual([]);
  }
});

test('the longest names are shown whole', async ({ page }) => {
  await openScene(page, SCENES.fullTrick);
  await page.locator('.plate-name').evaluateAll((names) => {
    for (const name of names) name.textContent = 'Wilhelmina Featherstone';
  });
  expect([...(await faultsAt(page, COMMON)), ...(await faultsAt(page, SMALL, { mayScroll: true }))]).toEqual([]);
});

test('three long names leave room for a euchre, and for the score sheet’s results', async ({ page }) => {
  const people = { S: 'Margaret', W: 'Bartholomew', E: 'Christine' };
  await openScene(page, OTHER_SCENES.levelOfThree, people);
  await expect(page.locator('.piles p')).toHaveText(['Defenders’ tricks: 5', 'Christine’s tricks: 0']);
  expect(await faultsAt(page, [...COMMON, [320, 568]])).toEqual([]);
  // Here the names over the scores are shortened, to stay in one row.
  expect((await faultsAt(page, [[568, 320]])).filter((fault) => !/"\w+" spills$/.test(fault))).toEqual([]);
  await openScene(page, OTHER_SCENES.tiedOfThree, people);
  for (const [width, height] of [...COMMON, [320, 568]]) {
    await page.setViewportSize({ width, height });
    expect((await page.locator('.score-result').boundingBox()).height, `${width} wide`).toBeLessThan(80);
  }
});

test('the score sheet names both partners', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openScene(page, SCENES.won, { S: 'Ann', W: 'Bob', N: 'Cynthia', E: 'Dorothy' });
  const names = page.locator('.score-sheet thead span');
  await expect(names).toHaveText(['Ann & Cynthia', 'Bob & Dorothy']);
  expect(await names.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length)).toBe(0);
});

/** French has the longest words. */
test.describe('for two and for three', () => {
  test.use({ locale: 'fr' });

  test('nothing scrolls or overlaps at any size, and nothing overlaps at any text size', async ({ page }) => {
    for (const scene of ['callOfTwo', 'trickOfTwo', 'trickOfThree', 'levelOfThree', 'tiedOfThree']) {
      await openScene(page, OTHER_SCENES[scene]);
      const sizes = scene.startsWith('trick') ? [...SMALL, ...LARGE] : SMALL;
      expect.soft([...(await faultsAt(page, sizes)), ...(await faultsInLargerText(page))], scene).toEqual([]);
    }
  });
});

for (const [players, game] of [
  [4, SCENES.won],
  [3, OTHER_SCENES.tiedOfThree],
  [2, OTHER_SCENES.lostOfTwo],
])
  test(`the review shows the same table, with all ${players} hands face up`, async ({ page }) => {
    await openScene(page, game);
    await page.getByRole('link', { name: 'Review the game' }).click();
    await page.getByRole('button', { name: /Step through/ }).waitFor();
    for (const step of [0, game.hands[0].actions.findIndex((action) => action.startsWith('play')) + players]) {
      await page.goto(`${page.url().split('?')[0]}?hand=1&step=${step}`);
      await page.locator('.board').waitFor();
      await expect(page.locator('.trick-card')).toHaveCount(step && players);
      const found = [
        ...(await faultsAt(page, [...COMMON, ...LARGE])),
        ...(await faultsAt(page, SMALL, { mayScroll: true })),
      ];
      expect.soft(found).toEqual([]);
    }
  });
