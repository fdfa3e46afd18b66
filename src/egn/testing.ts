/** Game files of our own making, for tests. */
import type { Rules } from '../rules/options.ts';
import { readMatch } from './match.ts';
import { EgnError } from './problems.ts';
import { type GameFile, readGame } from './read.ts';

/**
 * West deals and turns up the 9♠, and North orders it up. The tricks are led by N, E, S, N and N, and North–South
 * take four. The jacks of spades and clubs and the K♥ are in the kitty, and West discards the J♦.
 */
export const TRICKS = ['9c Ac Tc Qc', 'Ad Ts Td 9d', '9h Ah Qs Th', 'As Qh Jh 9s', 'Ks Kd Kc Qd'];
export const HANDS = ['As Ks Qs 9c 9d', 'Ac Ad Th Kd Qh', 'Tc Kc Ts 9h Jh', 'Qc Td Ah Qd Jd'];

export function cards(groups: readonly string[]): string[][] {
  return groups.map((group) => group.split(' ').filter(Boolean));
}

interface DealParts {
  readonly state?: object;
  readonly bidding?: object;
  readonly tricks?: readonly string[];
  readonly play?: object;
}

export function deal({ state, bidding, tricks = TRICKS, play }: DealParts = {}): object {
  return {
    dealNumber: 0,
    initialState: { dealer: 3, upCard: '9s', ...state },
    phases: [
      { phaseNumber: 0, type: 'EUCHRE_BIDDING', calls: ['Order'], ...bidding },
      { phaseNumber: 1, type: 'TRICK_PLAY', tricks: cards(tricks), ...play },
    ],
  };
}

export function egn(deals: readonly unknown[] = [deal()], metadata: object = {}): string {
  const about = { players: ['Nörth', 'East', 'South', 'West'], initialScore: [0, 0], ...metadata };
  return JSON.stringify({ fileType: 'Euchre Game Notation', version: '1.4', metadata: about, deals }, null, 1);
}

/** Players `a` to `e` are Ann, Bob, Cy, Di and Eve. Each game is its seating, such as 'abcd', and its EGN. */
export function emn(games: readonly (readonly [seating: string, egn: string])[], metadata: object = {}): string {
  const players = ['Ann', 'Bob', 'Cy', 'Di', 'Eve'].map((name) => ({ id: name[0].toLowerCase(), name }));
  return JSON.stringify({
    fileType: 'Euchre Match Notation',
    version: '1.2',
    metadata: { title: 'League night', players, ...metadata },
    games: games.map(([seating, text], gameIndex) => ({
      gameIndex,
      playersOverride: [...seating],
      gameData: JSON.parse(text),
    })),
  });
}

export function readEgn(input: Uint8Array | string, game = 1): GameFile {
  return readGame(readMatch(input), game);
}

export function refusal(input: Uint8Array | string): EgnError {
  try {
    readEgn(input);
  } catch (error) {
    if (error instanceof EgnError) return error;
    throw error;
  }
  throw new Error('the file was read');
}

/** Between them these use every rule that EGN can record. */
export const RULE_SETS: readonly Rules[] = [
  {},
  { stickTheDealer: true, canadianLoner: true, lonerLead: 'leftOfLoner', pointsToWin: 7 },
  { joker: true, defendAlone: true, pointsToWin: 11 },
  { noTrump: true, farmersHand: 'redeal', handsToPlay: 6, lonerMarchPoints: 5, lonerEuchredPoints: 4 },
  { partnersBest: true },
  { farmersHand: 'goUnder' },
  { farmersHand: 'goUnder', partnersBest: true, joker: true, defendAlone: true },
  { deckSize: 32, farmersHand: 'goUnder' },
  { players: 3, deckSize: 28, joker: true, farmersHand: 'redeal' },
  { players: 2, deckSize: 32, farmersHand: 'goUnder', noTrump: true },
];
