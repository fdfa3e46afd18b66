/** Who scores for a finished hand, and why. */

import { DEFAULTS, type Rules } from './options.ts';
import { type Contract, type Position, tricksLost, tricksWon } from './position.ts';
import type { Score, Seat, Team } from './seats.ts';
import { HAND_SIZE, type Shape, shapeOf, TRICKS_TO_MAKE } from './shape.ts';

export interface HandResult {
  readonly outcome: 'made' | 'march' | 'euchred' | 'passedOut' | 'redeal';
  readonly makerTricks: number;
  readonly points: Score;
}

const LONE_DEFENCE_POINTS = 4;

/** What a number of tricks is worth to the makers: negative where the defenders score. */
export function makerPoints(rules: Rules, contract: Pick<Contract, 'alone' | 'loneDefender'>, tricks: number): number {
  if (tricks === HAND_SIZE)
    return contract.alone ? (rules.lonerMarchPoints ?? DEFAULTS.lonerMarchPoints) : shapeOf(rules).marchPoints;
  if (tricks >= TRICKS_TO_MAKE) return 1;
  if (contract.loneDefender) return -LONE_DEFENCE_POINTS;
  return contract.alone ? -(rules.lonerEuchredPoints ?? DEFAULTS.lonerEuchredPoints) : -2;
}

/** Each team's points, from what the hand was worth to its makers. Every team that defends scores a euchre in full. */
export function pointsOf({ teams, teamOf }: Shape, maker: Seat, worth: number): Score {
  return teams.map((team) => Math.max(team === teamOf(maker) ? worth : -worth, 0));
}

/** A team's points, less the mean of the other teams'. */
export function netPoints(points: Score, team: Team): number {
  const others = points.reduce((sum, each) => sum + each) - points[team];
  return points[team] - others / (points.length - 1);
}

/** Whether the hand scores the same whoever takes the tricks that are left. */
export function isSettled(position: Position): boolean {
  const { contract, rules } = position;
  if (!contract) return false;
  const { maker } = contract;
  const pointsFor = (tricks: number): number => makerPoints(rules, contract, tricks);
  return pointsFor(tricksWon(position, maker)) === pointsFor(HAND_SIZE - tricksLost(position, maker));
}

/** Null until the hand is over. */
export function resultOf(position: Position): HandResult | null {
  const { phase, contract, turns, rules, shape } = position;
  if (phase !== 'over') return null;
  if (!contract) {
    return {
      outcome: turns.at(-1)?.action === 'redeal' ? 'redeal' : 'passedOut',
      makerTricks: 0,
      points: shape.noPoints,
    };
  }
  const makerTricks = tricksWon(position, contract.maker);
  const net = makerPoints(rules, contract, makerTricks);
  return {
    outcome: net < 0 ? 'euchred' : makerTricks === HAND_SIZE ? 'march' : 'made',
    makerTricks,
    points: pointsOf(shape, contract.maker, net),
  };
}
