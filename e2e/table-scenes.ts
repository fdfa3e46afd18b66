/** Moments of a game, each reached by opening a save. The player sits South. */
import type { Page } from '@playwright/test';
import type { Game } from '../src/rules/game.ts';
import { newSoloGame, type People } from '../src/web/data/solo-game.ts';
import { DEAL, EUCHRE_OF_THREE, gameAfter, MARCH, MARCH_OF_TWO, otherGameAfter } from '../src/web/table/testing.ts';
import { savedGame } from './saved-game.ts';

const FARMER = { hands: { ...DEAL.hands, S: ['TC', '9D', 'TD', '9C', 'TS'] }, kitty: ['JD', 'AD', '9S'] } as const;
/** Too good to pass and nearly a loner, which makes for the longest hint. */
const STRONG = {
  hands: { ...DEAL.hands, S: ['JH', 'KH', 'QH', '9C', 'TS'], N: ['AH', 'JD', 'AD', 'AS', '9S'] },
} as const;
const ALL_PASS = 'pass, pass, pass, pass, pass, pass';

export const SCENES = {
  order: gameAfter('pass, pass'),
  pickUp: gameAfter('pass, pass, pass', {}, { dealer: 'S' }),
  strong: gameAfter('pass, pass, pass', {}, { dealer: 'S', ...STRONG }),
  discard: gameAfter('pass, pass, order', {}, { dealer: 'S' }),
  call: gameAfter(ALL_PASS),
  noTrump: gameAfter(ALL_PASS, { noTrump: true, handsToPlay: 8 }),
  stuck: gameAfter(`${ALL_PASS}, pass`, { stickTheDealer: true }, { dealer: 'S' }),
  lastPass: gameAfter(`${ALL_PASS}, pass`, { handsToPlay: 1 }, { dealer: 'S' }),
  follow: gameAfter('order, discard KS, play JH, play QC'),
  fullTrick: gameAfter('pass, pass, pass, order, discard 9H, play KS, play AS, play QC', {}, { dealer: 'S' }),
  settled: gameAfter(`pass, order, discard KS, play JH, play QC, play JD, play 9H, play AH, play KC, play 9C, play TH,
    play KH, play AC, play 9S, play JC, play QH, play QD`),
  canadian: gameAfter('pass', { canadianLoner: true }, { dealer: 'N' }),
  defend: gameAfter('pass, order alone, discard KS, pass', { defendAlone: true }),
  give: gameAfter('order alone, discard KS', { partnersBest: true }),
  redeal: gameAfter('pass, pass', { farmersHand: 'redeal' }, FARMER),
  under: gameAfter('pass, pass', { farmersHand: 'goUnder', pointsToWin: 99 }, FARMER),
  joker: gameAfter('', { joker: true }, { dealer: 'S', upCard: 'JK', kitty: ['9H', 'TC', '9D', 'TD'] }),
  march: gameAfter(MARCH),
  won: gameAfter(MARCH, { pointsToWin: 2 }),
};

const [TWO, THREE] = [{ players: 2, deckSize: 32 }, { players: 3 }] as const;

/** With two players, and with three. */
export const OTHER_SCENES = {
  callOfTwo: otherGameAfter('pass, pass, pass', { ...TWO, noTrump: true }),
  trickOfTwo: otherGameAfter('order, discard 9S, play AS', TWO),
  lostOfTwo: otherGameAfter(MARCH_OF_TWO, { ...TWO, pointsToWin: 2 }),
  trickOfThree: otherGameAfter('order, discard 9S, play AS, play KS', THREE),
  levelOfThree: otherGameAfter(EUCHRE_OF_THREE, { ...THREE, pointsToWin: 2 }),
  tiedOfThree: otherGameAfter(EUCHRE_OF_THREE, { ...THREE, handsToPlay: 1 }),
  lastOfThree: otherGameAfter(`pass, ${EUCHRE_OF_THREE}`, { ...THREE, handsToPlay: 1 }),
};

/** Finds nothing by name, so as to work in every language. */
export async function openScene(page: Page, game: Game, people?: People): Promise<void> {
  const solo = newSoloGame({ rules: game.rules, partner: 'medium', opponents: 'medium', seed: 'scene', game, people });
  await page.goto('./');
  await page.getByRole('button').first().waitFor();
  await savedGame(page, { version: people ? 2 : 1, stamp: solo.id, solo });
  await page.goto('./#/play');
  const moves = page.getByRole('group').getByRole('button', { disabled: false });
  await moves.or(page.locator('.ending')).first().waitFor();
}

/** The actions of the first hand, as saved. */
export async function savedActions(page: Page): Promise<string[]> {
  return ((await savedGame(page)) as { solo: { game: Game } }).solo.game.hands[0].actions.slice();
}
