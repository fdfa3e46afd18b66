/** The chance of winning the game from a score, if hands go on ending as often in each way as they do in self-play. */
import { winnerAt } from '../rules/game.ts';
import type { Rules } from '../rules/options.ts';
import { type Score, type Seat, type Team, teamOf } from '../rules/seats.ts';
import type { Model } from './learned/model.ts';
import { outcomePoints, PASSED_OUT } from './learned/outcomes.ts';
import { exp } from './learned/softmax.ts';
import { TRAINED } from './learned/trained.ts';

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

/** The dealer's team's chance, from its points, the other team's, and the hands played. */
type Table = (ours: number, theirs: number, handsPlayed: number) => number;

function tableFor(rules: Rules, { outcomeChances }: Model): Table {
  const { handsToPlay } = rules;
  const points = outcomePoints(rules);
  const mean = points.reduce((sum, net, at) => sum + outcomeChances[at] * net, 0);
  const variance = points.reduce((sum, net, at) => sum + outcomeChances[at] * (net - mean) * (net - mean), 0);
  // A passed-out hand that uses up no deal is left out, since it leads back to where it began.
  const passCounts = handsToPlay && !rules.redealPassed;
  const outcomes = [...points.keys()].filter((outcome) => passCounts || outcome !== PASSED_OUT);
  const total = passCounts ? 1 : 1 - outcomeChances[PASSED_OUT];
  const known = new Map<number, number>();

  function compute(ours: number, theirs: number, handsPlayed: number): number {
    const winner = winnerAt(rules, [ours, theirs], handsPlayed);
    if (winner !== null) return winner === 'tie' ? 0.5 : 1 - winner;
    const handsLeft = handsToPlay ? handsToPlay - handsPlayed : 0;
    if (handsLeft > MOST_HANDS_COUNTED) {
      const lead = ours - theirs + (handsLeft % 2) * mean;
      return 1 / (1 + exp((-1.7 * lead) / Math.sqrt(handsLeft * variance)));
    }
    return outcomes.reduce((sum, outcome) => {
      const net = points[outcome];
      const theirChance = chance(theirs + Math.max(-net, 0), ours + Math.max(net, 0), handsPlayed + 1);
      return sum + (outcomeChances[outcome] / total) * (1 - theirChance);
    }, 0);
  }

  function chance(ours: number, theirs: number, handsPlayed: number): number {
    const key = handsToPlay ? (ours - theirs) * 2 ** 20 + handsPlayed : ours * 2 ** 20 + theirs;
    const value = known.get(key) ?? compute(ours, theirs, handsPlayed);
    known.set(key, value);
    return value;
  }
  return chance;
}

/** A server meets many rule sets, so only so many tables are kept. */
const MOST_TABLES = 16;
const tablesByModel = new WeakMap<Model, Map<string, Table>>();

/** A tie counts as half a win. */
export function winChance({ rules, score, handsPlayed, dealer }: BetweenHands, team: Team, model = TRAINED): number {
  const tables = tablesByModel.get(model) ?? new Map<string, Table>();
  tablesByModel.set(model, tables);
  const { pointsToWin, handsToPlay, redealPassed, lonerMarchPoints, lonerEuchredPoints } = rules;
  const key = [pointsToWin, handsToPlay, redealPassed, lonerMarchPoints, lonerEuchredPoints].join();
  const table = tables.get(key) ?? tableFor(rules, model);
  if (tables.size === MOST_TABLES && !tables.has(key)) tables.clear();
  tables.set(key, table);
  const dealers = teamOf(dealer);
  const chance = table(score[dealers], score[1 - dealers], handsPlayed);
  return team === dealers ? chance : 1 - chance;
}
