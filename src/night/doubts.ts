/** Whether a table's score could have come from a round. Clubs have their own ways, so a doubt is asked, and never enforced. */
import { DEFAULTS, type Rules } from '../rules/options.ts';
import type { Score, Team } from '../rules/seats.ts';
import type { TableScore } from './night.ts';

export type Doubt = 'tooManyLoners' | 'needsLoner' | 'tooHigh' | 'tooLow' | 'noWinner' | 'twoWinners';

const LONE_DEFENCE = 4;

/** The most that a side can score in a hand, other than by a lone march. */
function mostWithoutLoner({ lonerEuchredPoints = DEFAULTS.lonerEuchredPoints, defendAlone }: Rules): number {
  return Math.max(2, lonerEuchredPoints, defendAlone ? LONE_DEFENCE : 0);
}

function inHands(rules: Rules, hands: number, points: Score, loners: Score): Doubt | null {
  const { lonerMarchPoints: forLoner = DEFAULTS.lonerMarchPoints, stickTheDealer, redealPassed } = rules;
  const [rests, most] = [points.map((all, team) => all - forLoner * loners[team]), mostWithoutLoner(rules)];
  const otherHands = hands - loners[0] - loners[1];
  if (otherHands < 0) return 'tooManyLoners';
  if (Math.ceil(rests[0] / most) + Math.ceil(rests[1] / most) > otherHands) {
    const withLoners = points.map((all) => Math.ceil(all / Math.max(forLoner, most)));
    return withLoners[0] + withLoners[1] > hands ? 'tooHigh' : 'needsLoner';
  }
  return (stickTheDealer || redealPassed) && rests[0] + rests[1] < otherHands ? 'tooLow' : null;
}

function inGame(rules: Rules, points: Score, loners: Score): Doubt | null {
  const { pointsToWin = DEFAULTS.pointsToWin, lonerMarchPoints = DEFAULTS.lonerMarchPoints } = rules;
  const winner: Team = points[0] > points[1] ? 0 : 1;
  if (points[winner] < pointsToWin) return 'noWinner';
  if (Math.min(...points) >= pointsToWin) return 'twoWinners';
  const lastHand = points[winner] - (pointsToWin - 1);
  if (lastHand <= mostWithoutLoner(rules)) return null;
  if (lastHand > lonerMarchPoints) return 'tooHigh';
  return loners[winner] === 0 ? 'needsLoner' : null;
}

export function doubtAbout(rules: Rules, { points, loners }: TableScore): Doubt | null {
  const { lonerMarchPoints = DEFAULTS.lonerMarchPoints, handsToPlay } = rules;
  if (points.some((all, team) => all < lonerMarchPoints * loners[team])) return 'tooManyLoners';
  return handsToPlay ? inHands(rules, handsToPlay, points, loners) : inGame(rules, points, loners);
}
