/** What tests of the rules share: a deal to reason about, and random legal rules, hands and games. */

import fc from 'fast-check';
import type { Action } from './actions.ts';
import { apply } from './apply.ts';
import { dealCards } from './deal.ts';
import { type ErrorCode, EuchreError } from './error.ts';
import { currentRecord, type Game, standingOf, withDeal } from './game.ts';
import { legalActions } from './legal.ts';
import { parseRecord } from './notation.ts';
import { conflictsIn, DECK_SIZES, PLAYER_COUNTS, type Rules } from './options.ts';
import type { Position } from './position.ts';
import { type HandRecord, replay } from './record.ts';
import { shapeOf } from './shape.ts';

/** The parts of a record, with each hand and the kitty as one string. */
export interface Sketch extends Partial<Record<'N' | 'E' | 'S' | 'W' | 'dealer' | 'upCard' | 'kitty', string>> {
  readonly rules?: Rules;
}

/** West deals. North holds the top five hearts, and South only nines and tens. The 9H, KD and AS lie in the kitty. */
const DEAL = {
  dealer: 'W',
  upCard: 'TH',
  N: 'JH JD AH KH QH',
  E: 'AC KC QC AD QD',
  S: '9C TC 9D TD 9S',
  W: 'JC JS KS QS TS',
};

export const ALL_PASS = 'pass, pass, pass, pass';

/** `actions` are parted by commas, and a bare card is a play: `recordOf('order, discard TH, JH, AC')`. */
export function recordOf(actions = '', sketch: Sketch = {}): HandRecord {
  const { rules, dealer, upCard, kitty, ...hands } = { ...DEAL, ...sketch };
  return parseRecord({
    rules,
    dealer,
    upCard,
    kitty: kitty?.split(' '),
    hands: Object.fromEntries(shapeOf(rules).seats.map((seat) => [seat, hands[seat].split(' ')])),
    actions: (actions ? actions.split(', ') : []).map((action) => (action.length === 2 ? `play ${action}` : action)),
  });
}

export function after(actions = '', sketch: Sketch = {}): Position {
  return replay(recordOf(actions, sketch));
}

export function legalAfter(actions = '', sketch: Sketch = {}): Action[] {
  return legalActions(after(actions, sketch));
}

/** The code of the error that `attempt` throws, or null if it throws none. */
export function refusalOf(attempt: () => unknown): ErrorCode | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof EuchreError) return error.code;
    throw error;
  }
}

export function brokenBy(actions: string, sketch: Sketch = {}): ErrorCode | null {
  return refusalOf(() => after(actions, sketch));
}

/** Plays a hand to its end, by default with the first legal action each time. */
export function playOut(record: HandRecord, choose = (legal: Action[]): Action => legal[0]): HandRecord {
  const actions = [...record.actions];
  for (let position = replay(record); position.toAct; ) {
    const action = choose(legalActions(position));
    position = apply(position, action);
    actions.push(action);
  }
  return { ...record, actions };
}

/** Of two rules that conflict, one is dropped, so that every game comes up often. */
function withoutConflicts(rules: Rules, keepsFirst: boolean): Rules {
  const dropped = conflictsIn(rules).map(([first, second]) => (keepsFirst || first === 'players' ? second : first));
  return Object.fromEntries(Object.entries(rules).filter(([key]) => !dropped.some((each) => each === key)));
}

const anyMix = fc.record(
  {
    stickTheDealer: fc.boolean(),
    pointsToWin: fc.integer({ min: 1, max: 12 }),
    handsToPlay: fc.integer({ min: 1, max: 8 }),
    canadianLoner: fc.boolean(),
    lonerLead: fc.constantFrom('eldest', 'leftOfLoner'),
    mustHoldTrump: fc.boolean(),
    redealPassed: fc.boolean(),
    lonerMarchPoints: fc.integer({ min: 1, max: 9 }),
    lonerEuchredPoints: fc.integer({ min: 1, max: 9 }),
    defendAlone: fc.boolean(),
    farmersHand: fc.constantFrom('redeal', 'goUnder'),
    partnersBest: fc.boolean(),
    joker: fc.boolean(),
    noTrump: fc.boolean(),
    aceNoFace: fc.boolean(),
    deckSize: fc.constantFrom(...DECK_SIZES),
    players: fc.constantFrom(...PLAYER_COUNTS, 4),
  } satisfies Record<keyof Rules, unknown>,
  { requiredKeys: [], noNullPrototype: true },
);

/** Every game, under every legal mix of rules. */
export const anyRules: fc.Arbitrary<Rules> = fc.tuple(anyMix, fc.boolean()).map((both) => withoutConflicts(...both));

const mixes = fc.sample(anyRules, { seed: 1, numRuns: 400, unbiased: true });

/** A mix of rules for each number of players with each deck. */
export const EVERY_SHAPE: readonly Rules[] = [...new Map(mixes.map((rules) => [shapeOf(rules), rules])).values()];

/** A whole game of random actions. Passes are favoured, or few hands would see round two. */
export function randomGame(rules: Rules, seed: number, random: () => number): Game {
  const choose = (legal: Action[]): Action =>
    legal.includes('pass') && random() < 0.6 ? 'pass' : legal[Math.floor(random() * legal.length)];
  const { seats } = shapeOf(rules);
  let game: Game = { rules, hands: [] };
  for (let dealer = seats.at(seed % seats.length) ?? null; dealer; dealer = standingOf(game).nextDealer) {
    const deal = dealCards(`${seed} ${game.hands.length}`, dealer, rules);
    const { actions } = playOut(currentRecord(withDeal(game, deal)), choose);
    game = { rules, hands: [...game.hands, { ...deal, actions }] };
  }
  return game;
}

/** The number of different legal ways to finish a hand. Between tricks, it depends only on the hands and the leader. */
export function perft(position: Position, known = new Map<string, number>()): number {
  if (!position.toAct) return 1;
  const count = (): number =>
    legalActions(position).reduce((lines, action) => lines + perft(apply(position, action), known), 0);
  if (position.trick.length > 0) return count();
  const key = position.toAct + Object.values(position.hands).join();
  const lines = known.get(key) ?? count();
  known.set(key, lines);
  return lines;
}
