/** What this hand's points are worth in the game. */

import { scoreAfter } from '../../rules/game.ts';
import { netPoints, pointsOf } from '../../rules/result.ts';
import type { Seat } from '../../rules/seats.ts';
import { winChance } from '../chances.ts';
import { outcomesOf } from '../learned/outcomes.ts';
import type { Situation } from '../situation.ts';

/** A point is always worth this much of a win, so that a game long since decided is still played properly. */
const LEAST_POINT_VALUE = 1e-4;
/** The most that `worth` may differ by between a hand's best ending and its worst. */
const MOST_WORTH = 16;

export interface Stakes {
  /**
   * The seat's chance to win the game after a hand that is worth these points to its maker, who is the seat itself unless
   * another is named. In a game for points, a straight line.
   */
  readonly win: (makerPoints: number, maker?: Seat) => number;
  /** The same on a scale where an average point is about 1: what the search maximises. */
  readonly worth: (makerPoints: number, maker?: Seat) => number;
  /** The seat's net points, and their `worth`, for each numbered outcome. */
  readonly points: readonly number[];
  readonly outcomes: readonly number[];
  /** The chance to win that one unit of `worth` stands for. */
  readonly unit: number;
}

export function stakesFor(
  at: Pick<Situation, 'position' | 'score' | 'handsPlayed' | 'isForPoints'>,
  seat: Seat,
): Stakes {
  const { rules, shape, dealer } = at.position;
  const team = shape.teamOf(seat);
  const net = (makerPoints: number, maker = seat): number => netPoints(pointsOf(shape, maker, makerPoints), team);
  function chance(makerPoints: number, maker = seat): number {
    const score = scoreAfter(at.score, pointsOf(shape, maker, makerPoints));
    const deals = makerPoints === 0 && rules.redealPassed ? 0 : 1;
    return winChance({ rules, score, handsPlayed: at.handsPlayed + deals, dealer: shape.leftOf(dealer, deals) }, team);
  }
  const outcomes = outcomesOf(rules);
  const byOutcome = (figure: Stakes['win']): number[] =>
    outcomes.map(({ makers, makerPoints }) => figure(makerPoints, shape.leftOf(seat, makers)));
  const points = byOutcome(net);
  const swing = (scored: number): number => chance(scored) - chance(-scored);
  // In the last of a fixed number of hands, a loner may matter where two points either way do not.
  const unit = Math.max(swing(2) / 4, swing(Math.max(...points)) / MOST_WORTH) + LEAST_POINT_VALUE;
  const level = chance(0);
  const win: Stakes['win'] = at.isForPoints ? (...hand) => level + unit * net(...hand) : chance;
  const least = at.isForPoints ? 0 : LEAST_POINT_VALUE;
  const worth: Stakes['worth'] = (...hand) => (win(...hand) + least * net(...hand)) / unit;
  return { win, worth, points, outcomes: byOutcome(worth), unit };
}
