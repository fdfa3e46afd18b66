/** The ways that a hand can end, numbered as one team sees them. The bidding net predicts these. */

import type { Rules } from '../../rules/options.ts';
import type { Contract, Position } from '../../rules/position.ts';
import { makerPoints, netPoints, pointsOf } from '../../rules/result.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { HAND_SIZE, type Shape, shapeOf, TRICKS_TO_MAKE } from '../../rules/shape.ts';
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

/** A seat's net points for each fate of the makers. */
export function netPointsByFate({ rules, shape }: Position, contract: Contract, seat: Seat): number[] {
  return FATES.map((tricks) =>
    netPoints(pointsOf(shape, contract.maker, makerPoints(rules, contract, tricks)), shape.teamOf(seat)),
  );
}

/** How many outcomes there are for each team that may make trump. Without loners, the last numbers go unused. */
function outcomesPerTeam({ hasPartners }: Shape): number {
  return (hasPartners ? 2 : 1) * FATES.length;
}

/** `makers` is counted from the team that sees it, in the order of a score. */
export function outcomeOf(shape: Shape, makers: number, alone: boolean, fate: Fate): number {
  return makers * outcomesPerTeam(shape) + (alone ? FATES.length : 0) + fate;
}

/** The number by which a team so many places earlier knows the same outcome. */
export function seenFrom(shape: Shape, places: number, outcome: number): number {
  const used = shape.teams.length * outcomesPerTeam(shape);
  return outcome < used ? (outcome + places * outcomesPerTeam(shape)) % used : outcome;
}

export interface Outcome {
  readonly makers: number;
  /** Negative for a euchre, and zero for a hand passed out. */
  readonly makerPoints: number;
}

export function outcomesOf(rules: Rules): Outcome[] {
  const shape = shapeOf(rules);
  const outcomes: Outcome[] = new Array(OUTCOMES).fill({ makers: 0, makerPoints: 0 });
  for (const alone of shape.hasPartners ? [false, true] : [false]) {
    FATES.forEach((tricks, fate) => {
      const points = makerPoints(rules, { alone, loneDefender: null }, tricks);
      for (const makers of shape.teams)
        outcomes[outcomeOf(shape, makers, alone, fate as Fate)] = { makers, makerPoints: points };
    });
  }
  return outcomes;
}

/** Each team's points for each outcome, starting with the team that sees it. */
export function outcomeScores(rules: Rules): Score[] {
  const shape = shapeOf(rules);
  return outcomesOf(rules).map((outcome) => pointsOf(shape, shape.seats[outcome.makers], outcome.makerPoints));
}

/** That team's net points for each. */
export function outcomePoints(rules: Rules): number[] {
  return outcomeScores(rules).map((points) => netPoints(points, 0));
}
