/** What this hand's points are worth in the game. */

import { leftOf, type Score, type Seat, teamOf } from '../../rules/seats.ts';
import { winChance } from '../chances.ts';
import { outcomePoints } from '../learned/outcomes.ts';
import type { Situation } from '../situation.ts';

/** A point is always worth this much of a win, so that a game long since decided is still played properly. */
const LEAST_POINT_VALUE = 1e-4;
/** The most that `worth` may differ by between a hand's best ending and its worst. */
const MOST_WORTH = 16;

export interface Stakes {
  /** A team's chance to win the game once it has netted these points from the hand. In a game for points, a straight line. */
  readonly win: (points: number) => number;
  /** The same on a scale where an average point is about 1: what the search maximises. */
  readonly worth: (points: number) => number;
  /** The net points, and their `worth`, for each numbered outcome. */
  readonly points: readonly number[];
  readonly outcomes: readonly number[];
  /** The chance to win that one unit of `worth` stands for. */
  readonly unit: number;
}

export function stakesFor(
  at: Pick<Situation, 'position' | 'score' | 'handsPlayed' | 'isForPoints' | 'model'>,
  seat: Seat,
): Stakes {
  const { rules, dealer } = at.position;
  const team = teamOf(seat);
  function chance(points: number): number {
    const scorers = points > 0 ? team : 1 - team;
    const score: Score = [at.score[0] + Math.abs(points) * (1 - scorers), at.score[1] + Math.abs(points) * scorers];
    const deals = points === 0 && rules.redealPassed ? 0 : 1;
    return winChance(
      { rules, score, handsPlayed: at.handsPlayed + deals, dealer: leftOf(dealer, deals) },
      team,
      at.model,
    );
  }
  const points = outcomePoints(rules);
  const swing = (scored: number): number => chance(scored) - chance(-scored);
  // In the last of a fixed number of hands, a loner may matter where two points either way do not.
  const unit = Math.max(swing(2) / 4, swing(Math.max(...points)) / MOST_WORTH) + LEAST_POINT_VALUE;
  const level = chance(0);
  const win = at.isForPoints ? (points: number): number => level + unit * points : chance;
  const least = at.isForPoints ? 0 : LEAST_POINT_VALUE;
  const worth = (points: number): number => (win(points) + least * points) / unit;
  return { win, worth, points, outcomes: points.map(worth), unit };
}
