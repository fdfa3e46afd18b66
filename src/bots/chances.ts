/** The chance of winning the game from a score, if hands go on ending as often in each way as they do in self-play. */
import { scoreAfter, sharedByLeaders, winnerAt } from '../rules/game.ts';
import { DEFAULTS, type Rules } from '../rules/options.ts';
import { netPoints } from '../rules/result.ts';
import type { Score, Seat, Team } from '../rules/seats.ts';
import { type Shape, shapeOf } from '../rules/shape.ts';
import { modelNameOf } from './learned/models.ts';
import { outcomeScores, PASSED_OUT } from './learned/outcomes.ts';
import { exp } from './learned/softmax.ts';
import large from './weights/large-outcomes.json' with { type: 'json' };
import standard from './weights/standard-outcomes.json' with { type: 'json' };
import three from './weights/three-outcomes.json' with { type: 'json' };
import two from './weights/two-outcomes.json' with { type: 'json' };

/** A game between two hands. */
export interface BetweenHands {
  readonly rules: Rules;
  readonly score: Score;
  readonly handsPlayed: number;
  /** Who deals next. */
  readonly dealer: Seat;
}

/** With more hands to play than this, their sum is taken to be normal: counting every path would take too long. */
const MOST_HANDS_COUNTED = 12;
/** By the number of teams, for the same reason: a longer race is taken to be this long, and nobody further behind. */
const LONGEST_RACE: Readonly<Record<number, number>> = { 2: 99, 3: 14 };
/** Leaders who are level might stay so for ever, so this far past the target they are given equal shares. */
const LONGEST_OVERTIME = 4;

const sum = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);

/** The chance of each outcome for the dealer's team, before the deal. */
export function outcomeChancesOf(shape: Shape): number[] {
  const counts = { standard, large, three, two }[modelNameOf(shape)];
  return counts.map((count) => count / sum(counts));
}

/** The same list, starting so many places on. */
function rotated(figures: readonly number[], places: number): number[] {
  return figures.map((_, at) => figures[(at + places) % figures.length]);
}

/** Each team's chance, from the score and the hands played. Both lists start with the dealer's team. */
type Table = (score: Score, handsPlayed: number) => readonly number[];

function tableFor(rules: Rules): Table {
  const { handsToPlay, pointsToWin = DEFAULTS.pointsToWin } = rules;
  const { teams } = shapeOf(rules);
  const outcomeChances = outcomeChancesOf(shapeOf(rules));
  const scores = outcomeScores(rules);
  const nets = scores.map((points) => netPoints(points, 0));
  const mean = sum(nets.map((net, at) => outcomeChances[at] * net));
  const gaps = scores.map(([dealers, next]) => dealers - next - mean);
  const variance = sum(gaps.map((gap, at) => outcomeChances[at] * gap * gap));
  // A passed-out hand that uses up no deal is left out, since it leads back to where it began.
  const passCounts = handsToPlay && !rules.redealPassed;
  const outcomes = [...scores.keys()].filter((at) => outcomeChances[at] > 0 && (passCounts || at !== PASSED_OUT));
  const total = passCounts ? 1 : 1 - outcomeChances[PASSED_OUT];
  const known = new Map<number, readonly number[]>();

  function normalChance(score: Score, handsLeft: number, team: Team): number {
    // The first teams to deal may deal once more than the others.
    const extra = (one: Team): number => Number(one < handsLeft % teams.length);
    const leadOver = (other: Team): number => score[team] - score[other] + (extra(team) - extra(other)) * mean;
    return 1 / sum(teams.map((other) => exp((-1.7 * leadOver(other)) / Math.sqrt(handsLeft * variance))));
  }

  function countedChances(score: Score, handsPlayed: number): number[] {
    const next = outcomes.map((at) => chances(rotated(scoreAfter(score, scores[at]), 1), handsPlayed + 1));
    return teams.map((team) =>
      sum(outcomes.map((at, index) => (outcomeChances[at] / total) * (next[index].at(team - 1) as number))),
    );
  }

  function compute(score: Score, handsPlayed: number): readonly number[] {
    const isOver = winnerAt(rules, score, handsPlayed) !== null;
    if (isOver || (!handsToPlay && Math.max(...score) >= pointsToWin + LONGEST_OVERTIME)) return sharedByLeaders(score);
    const handsLeft = handsToPlay ? handsToPlay - handsPlayed : 0;
    const isLong = handsLeft > MOST_HANDS_COUNTED;
    const all = isLong ? teams.map((team) => normalChance(score, handsLeft, team)) : countedChances(score, handsPlayed);
    return [...all.slice(0, -1), 1 - sum(all.slice(0, -1))];
  }

  /** A score that is worth the same, or nearly, so that few need be counted. */
  function simplified(score: Score): Score {
    if (handsToPlay) return score.map((points) => points - Math.min(...score));
    const longest = LONGEST_RACE[teams.length];
    const skipped = Math.max(pointsToWin - longest - Math.max(...score), 0);
    return score.map((points) => Math.max(points + skipped, pointsToWin - 2 * longest));
  }

  function chances(given: Score, handsPlayed: number): readonly number[] {
    const score = simplified(given);
    const key = score.reduce((digits, points) => digits * 2 ** 15 + points, handsToPlay ? handsPlayed : 0);
    const value = known.get(key) ?? compute(score, handsPlayed);
    known.set(key, value);
    return value;
  }
  return chances;
}

/** A server meets many rule sets, so only so many tables are kept. */
const MOST_TABLES = 16;
const tables = new Map<string, Table>();

/** Those who tie share the win. */
export function winChance({ rules, score, handsPlayed, dealer }: BetweenHands, team: Team): number {
  const shape = shapeOf(rules);
  const { pointsToWin, handsToPlay, redealPassed, lonerMarchPoints, lonerEuchredPoints } = rules;
  const key = [modelNameOf(shape), pointsToWin, handsToPlay, redealPassed, lonerMarchPoints, lonerEuchredPoints].join();
  const table = tables.get(key) ?? tableFor(rules);
  if (tables.size === MOST_TABLES && !tables.has(key)) tables.clear();
  tables.set(key, table);
  const dealers = shape.teamOf(dealer);
  return table(rotated(score, dealers), handsPlayed).at(team - dealers) as number;
}
