/** Several people at one device. The page itself watches, at every change, for a card that should not be in it. */
import type { Page } from '@playwright/test';
import type { Card } from '../src/rules/cards.ts';
import type { Game } from '../src/rules/game.ts';
import { newSoloGame, type People } from '../src/web/data/solo-game.ts';
import { gameAfter } from '../src/web/table/testing.ts';
import {
  button,
  doubleTap,
  expect,
  expectAccessible,
  hand,
  heading,
  move,
  moves,
  PHONE,
  playToEnd,
  test,
} from './fixtures.ts';
import { savedGame } from './saved-game.ts';

const FOUR: People = { S: 'Ann', W: 'Bob', N: 'Cy', E: 'Di' };

/** As drawn, as a screen reader hears it, and as a sentence has it. */
const SPELLINGS = {
  KS: 'data-card="KS"|king of spades|K♠',
  QS: 'data-card="QS"|queen of spades|Q♠',
  AS: 'data-card="AS"|ace of spades|A♠',
  KD: 'data-card="KD"|king of diamonds|K♦',
  AD: 'data-card="AD"|ace of diamonds|A♦',
} as const satisfies Partial<Record<Card, string>>;

/** Cards of the test deal that nobody plays here, by owner. Bob discards his king. */
const SECRETS = { Ann: SPELLINGS.AD, Bob: `${SPELLINGS.KS}|${SPELLINGS.QS}`, Cy: SPELLINGS.AS, Di: SPELLINGS.KD };

/** Notes each time that the page holds a secret of anyone but the person who last asked for their cards. */
async function watchForLeaks(page: Page): Promise<string[]> {
  const leaks: string[] = [];
  await page.context().exposeFunction('reportLeak', (leak: string) => leaks.push(leak));
  await page.context().addInitScript((secrets) => {
    let holder: string | undefined;
    addEventListener(
      'click',
      ({ target }) => {
        holder = /^Show (\w+)’s cards$/.exec((target as Element).textContent)?.[1] ?? holder;
      },
      { capture: true },
    );
    new MutationObserver(() => {
      const html = document.body?.innerHTML ?? '';
      if (!html.includes('aria-label="Your hand"')) holder = undefined;
      for (const [owner, secret] of Object.entries(secrets)) {
        const found = owner !== holder && new RegExp(secret, 'i').exec(html);
        if (found) (window as unknown as { reportLeak(leak: string): void }).reportLeak(`${found[0]} before ${holder}`);
      }
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }, SECRETS);
  return leaks;
}

async function continueGame(page: Page, game: Game): Promise<void> {
  const solo = newSoloGame({ rules: game.rules, partner: 'medium', opponents: 'medium', people: FOUR, game });
  await page.goto('./');
  await button(page, 'Play').waitFor();
  await savedGame(page, { version: 2, stamp: solo.id, solo });
  await page.reload();
  await button(page, 'Continue').click();
}

/** With no pointer, so that a test's quick presses are not taken for double taps. */
async function press(page: Page, name: string | RegExp): Promise<void> {
  const target = button(page, name).and(page.locator(':not([aria-disabled="true"], :disabled)'));
  await target.dispatchEvent('click');
}

test.describe('at a person’s pace', () => {
  test.use({ ...PHONE, settings: { pace: 'fast', playForced: true } });

  test('no hand is in the page for anyone but its owner', async ({ page, context }) => {
    const leaks = await watchForLeaks(page);
    await continueGame(page, gameAfter(''));
    await press(page, 'Show Cy’s cards');
    await press(page, 'Hint');
    await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/order|alone/i);
    // An address that held Cy's cards would stay in the browser's history.
    await expect(page.getByRole('link', { name: 'Settle it' })).toHaveCount(0);
    await doubleTap(page, button(page, 'Order it up'));
    await expect(page.locator('.hand-over')).toContainText('Pass to Bob');
    await expectAccessible(page);
    await press(page, 'Show Bob’s cards');
    await press(page, 'King of spades');

    await button(page, 'Show Cy’s cards').waitFor();
    await press(page, 'Undo');
    await press(page, 'Show Bob’s cards');
    await expect(hand(page)).toHaveCount(6);
    await page.reload();
    await press(page, 'Show Bob’s cards');

    const other = await context.newPage();
    await other.goto('./#/play');
    await press(other, 'Show Bob’s cards');
    await press(other, 'King of spades');
    await expect(hand(page)).toHaveCount(0);
    await other.close();

    await press(page, 'Show Cy’s cards');
    await press(page, /^Jack of hearts/);
    await press(page, 'Show Di’s cards');
    await press(page, 'Queen of clubs');
    // Her only trump plays itself, but not before she has the device: that would tell everyone that it was her only one.
    await press(page, 'Show Ann’s cards');
    await button(page, 'Show Bob’s cards').waitFor();
    await expect(page.getByRole('group', { name: 'This trick' }).getByRole('img')).toHaveCount(3);
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(/only heart|of spades|ace of|king of/i);
    expect(leaks).toEqual([]);
  });
});

test('two people and a bot play a game that is kept, but counts for nobody', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByRole('group', { name: 'How many are playing?' }).getByLabel('3').check();
  await page.getByRole('group', { name: 'People on this device' }).getByLabel('2').check();
  await page.getByLabel('Player 1').fill('Ann');
  await page.getByLabel('Player 2').fill('ann');
  await expect(page.getByRole('alert')).toHaveText('Someone else has this name.');
  await page.getByLabel('Player 2').fill('<b>Bo</b>');
  await page.getByLabel('Points to win').selectOption('2');
  await expect(page.getByRole('group', { name: /partner/ })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Deal the cards').click();
  await move(page);
  await page.goto('./#/');
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(/^Ann 0, <b>Bo<\/b> 0, Gloria 0/);
  await expect(page.getByText('House rules for three · 2 people on this device')).toBeVisible();
  await button(page, 'Continue').click();
  await playToEnd(page);
  await expect(heading(page, /^(Ann|<b>Bo<\/b>|Gloria) won$/)).toBeVisible();
  const review = await page.getByRole('link', { name: 'Review the game' }).getAttribute('href');

  await button(page, 'Play again').click();
  await expect(button(page, /^Show (Ann|<b>Bo<\/b>)’s cards$/)).toBeVisible();
  await page.goto(`./${review}`);
  await expect(page.getByRole('main')).toContainText('<b>Bo</b>');
  await page.goto('./#/');
  await expect(page.getByText('Five pairs of bots to beat').or(page.getByText('Next: Sam & Dot'))).toBeVisible();
});

test.describe('whatever was last chosen', () => {
  const sharing = { count: 2, names: ['Ann', 'Bob'], arePartners: false };
  test.use({ settings: { sharing, rules: { players: 2, deckSize: 32, stickTheDealer: true } } });

  test('the ladder deals one person a game for four with 24 cards', async ({ page }) => {
    await page.goto('./#/ladder');
    await button(page, 'Play Sam and Dot').click();
    await moves(page).first().waitFor();
    const { solo } = (await savedGame(page)) as { solo: { game: Game; people?: People } };
    expect([solo.game.rules, solo.people]).toEqual([{ stickTheDealer: true }, undefined]);
  });

  test('no conflict can be chosen, and a preset keeps the number of players', async ({ page }) => {
    await page.goto('./#/new');
    await expect(page.getByLabel('Joker')).toBeDisabled();
    await expect(page.getByLabel('Joker')).toHaveAccessibleDescription(/Not with 32 cards/);
    await expect(page.getByLabel('Defend alone')).toHaveCount(0);
    await page.getByLabel('British').check();
    await expect(page.getByLabel('Cards in the deck').getByRole('option')).toHaveText(['24', '28']);
    const players = page.getByRole('group', { name: 'How many are playing?' });
    await expect(players.getByLabel('2')).toBeChecked();
    await players.getByLabel('4').check();
    await expect(page.getByLabel('British')).toBeChecked();
    await expect(page.getByLabel('Defend alone')).toBeChecked();
    await expect(page.getByText('Ann and Ruth (bot) play against Bob and Gloria (bot).')).toBeVisible();
  });
});
