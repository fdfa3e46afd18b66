import type { Locator, Page } from '@playwright/test';
import { chooseAction } from '../src/bots/choose.ts';
import { currentRecord, withAction } from '../src/rules/game.ts';
import type { Level } from '../src/rules/levels.ts';
import type { Rules } from '../src/rules/options.ts';
import { replay } from '../src/rules/record.ts';
import { viewOf } from '../src/rules/view.ts';
import { botSeed, levelAt, newSoloGame } from '../src/web/data/solo-game.ts';
import { gameAfter } from '../src/web/table/testing.ts';
import { button, expect, expectAccessible, heading, move, moves, test } from './fixtures.ts';
import { savedGame } from './saved-game.ts';
import { openScene, SCENES } from './table-scenes.ts';

const ASK = 'Why did you…?';

/** Opens the end of a hand that the bots have really played. North holds four top hearts, and an ace. */
async function openPlayedHand(page: Page, partner: Level, rules: Rules = {}): Promise<void> {
  let solo = newSoloGame({ rules, partner, opponents: 'medium', seed: 'partner', game: gameAfter('', rules) });
  for (let seat = replay(currentRecord(solo.game)).toAct; seat; seat = replay(currentRecord(solo.game)).toAct) {
    const action = chooseAction(viewOf(currentRecord(solo.game), seat), levelAt(solo, seat), botSeed(solo));
    solo = { ...solo, game: withAction(solo.game, action) };
  }
  const shown = { hand: 0, actions: solo.game.hands[0].actions.length, beat: 'result' };
  await page.goto('./');
  await page.getByRole('button').first().waitFor();
  await savedGame(page, { version: 1, stamp: solo.id, solo: { ...solo, shown } });
  await page.goto('./#/play');
}

function answers(page: Page): Locator {
  return page.getByRole('dialog', { name: ASK });
}

test.describe('asking partner', () => {
  test.use({ settings: { dealNext: false, fourColour: true } });

  test('an expert shows the hand as it was and her own odds, by keyboard and on the smallest screens @main', async ({
    page,
  }) => {
    await openPlayedHand(page, 'expert');
    await button(page, ASK).press('Enter');
    const dialog = answers(page);
    const held = dialog.getByRole('list', { name: 'Ruth held' }).getByRole('img');
    await expect(heading(page, /Why did you (go alone|order it up)/)).toBeVisible();
    await expect(dialog.getByRole('status')).toContainText(
      'With hearts as trump I had 4 trumps, including the right bower, and one side ace.',
    );
    await expect(dialog.getByRole('status')).toContainText('The coach');
    await expect(heading(page, 'Ruth’s own odds')).toBeVisible();
    await expect(held).toHaveCount(5);
    await expectAccessible(page);

    await dialog.getByRole('radio', { checked: true }).press('ArrowLeft');
    await expect(dialog.getByRole('radio', { name: /^Trick 5, Play/ })).toBeChecked();
    await expect(dialog.getByRole('status')).toHaveText('The rules left me no other choice.');
    await expect(held).toHaveCount(1);

    await page.keyboard.press('ArrowRight');
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await expect(dialog).toBeInViewport({ ratio: 1 });
    }
    await page.keyboard.press('Escape');
    await expect(button(page, ASK)).toBeFocused();
  });

  test('the score sheet leads to a medium partner’s rule of thumb, with the coach’s odds', async ({ page }) => {
    await openPlayedHand(page, 'medium', { pointsToWin: 4 });
    await page.getByRole('table').getByRole('button').click();
    await button(page, ASK).click();
    await expect(answers(page).getByRole('status')).toContainText(/tricks of my own, and I go alone on [\d.]+ or more/);
    await expect(heading(page, 'The coach’s odds')).toBeVisible();
  });

  test('in the daily deal, partner answers for what she really did, as if at 0–0', async ({ page }) => {
    await page.clock.setSystemTime(new Date('2027-01-31T12:00'));
    await page.goto('./#/daily/2027-01-31');
    for (let results = 0; results < 2; results += await button(page, 'Next hand').count()) {
      await move(page);
      await moves(page).first().waitFor();
    }
    await button(page, ASK).click();
    await expect(page.getByText('as if a game were starting at 0–0')).toBeVisible();
    for (const choice of await answers(page).getByRole('radio').all()) {
      await choice.check();
      await expect(answers(page).getByRole('status')).not.toContainText('I have changed');
    }
  });

  test('a suit in words has the ink of its cards', async ({ page }) => {
    await openScene(page, SCENES.discard);
    await button(page, 'Hint').click();
    const hint = page.getByRole('region', { name: 'Hint' });
    for (const [words, card] of [
      ['A♦', 'Ace of diamonds'],
      ['9♣', 'Nine of clubs'],
    ]) {
      const ink = await button(page, card)
        .locator('svg')
        .first()
        .evaluate((face) => getComputedStyle(face).color);
      await expect(hint.getByText(words, { exact: true }).last()).toHaveCSS('color', ink);
    }
  });
});

test('a bot’s remark is shown at her seat, told once, and then goes', async ({ page }) => {
  await openScene(page, SCENES.order);
  const shown = page.waitForFunction(() => document.querySelector('.remark')?.textContent, null, { polling: 'raf' });
  await button(page, 'Go alone').click();
  expect(await (await shown).jsonValue()).toBe('Good luck, partner!');
  await expect(page.locator('.remark')).toHaveCount(0);
  await expect(page.getByRole('log').getByText('Ruth says: Good luck, partner!')).toHaveCount(1);
});

test('a setting quiets the bots', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByLabel('Bots’ remarks').uncheck();
  await openScene(page, SCENES.order);
  await button(page, 'Go alone').click();
  await expect(page.getByRole('log')).toContainText('Gloria plays');
  await expect(page.getByRole('log')).not.toContainText('Ruth says');
});
