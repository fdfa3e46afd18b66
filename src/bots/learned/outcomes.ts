/** The ways that a hand can end, numbered as one team sees them. The bidding net predicts these. */

import type { Rules } from '../../rules/options.ts';
import { makerPoints } from '../../rules/result.ts';
import { HAND_SIZE, TRICKS_TO_MAKE } from '../../rules/shape.ts';
import type { PlayState } from '../../search/play-state.ts';
import { makersReach } from '../../search/solver.ts';

/** How the makers fare: euchred, a point, or a march. Each is named by the fewest tricks that earn it. */
export const FATES = [0, TRICKS_TO_MAKE, HAND_SIZE] as const;
export type Fate = 0 | 1 | 2;

export const PASSED_OUT = 12;
export const OUTCOMES = 13;
/** The bidding net's outputs are three groups: the outcomes of a pass, the fates of a bid, and those of a lone bid. */
export const FORECAST_OUTPUTS = OUTCOMES + 2 * FATES.length;

export function fateOf(makerTricks: number): Fate {
  return makerTricks === HAND_SIZE ? 2 : makerTricks >= TRICKS_TO_MAKE ? 1 : 0;
}

/** The makers' fate if everyone sees everything and plays perfectly. */
export function solvedFate(state: PlayState): Fate {
  if (!makersReach(state, TRICKS_TO_MAKE)) return 0;
  return makersReach(state, HAND_SIZE) ? 2 : 1;
}

export function outcomeOf(weMake: boolean, alone: boolean, fate: Fate): number {
  return (weMake ? 0 : 6) + (alone ? 3 : 0) + fate;
}

/** The team's net points for each outcome. */
export function outcomePoints(rules: Rules): number[] {
  const ours = [false, true].flatMap((alone) =>
    FATES.map((tricks) => makerPoints(rules, { alone, loneDefender: null }, tricks)),
  );
  return [...ours, ...ours.map((points) => -points), 0];
}
