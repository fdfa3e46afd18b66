/**
 * Whether the rating works. Each player sits South among three medium bots for two runs of games on different deals,
 * and only South's decisions are reviewed.
 *
 *     npm run bench:rating -- --games 20 --player medium
 */
import { parseArgs } from 'node:util';
import { chooseAction } from '../src/bots/choose.ts';
import { accuracyOf, type Tally, tallyOf } from '../src/coach/grades.ts';
import { ratingFrom } from '../src/coach/rating.ts';
import { dealtOf } from '../src/coach/summary.ts';
import { botGame, type Chooser, southsFindings, thoughtless } from '../src/coach/testing/games.ts';
import { standingOf } from '../src/rules/game.ts';
import { LEVELS } from '../src/rules/levels.ts';
import type { Score } from '../src/rules/seats.ts';

interface Played extends Tally {
  /** For each hand, how many more jacks and aces South's side was dealt, and how many more points it scored. */
  readonly cards: number;
  readonly result: number;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function play(south: Chooser, seed: string): Played {
  const game = botGame('medium', seed, {}, south);
  const lead = (score: Score | null): number => (score ? (score[0] - score[1]) / game.hands.length : 0);
  return {
    ...tallyOf(southsFindings(game).filter((finding) => finding.kind === 'judged')),
    cards: lead(dealtOf(game, 'J')) + lead(dealtOf(game, 'A')),
    result: lead(standingOf(game).score),
  };
}

function standardised(values: readonly number[]): number[] {
  const centre = mean(values);
  const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1;
  return values.map((value) => (value - centre) / spread);
}

/** Within each player's own games, so that the gaps between players count for nothing. */
function correlation(byPlayer: readonly Played[][], one: (game: Played) => number, other: typeof one): string {
  const products = byPlayer.flatMap((games) => {
    const others = standardised(games.map(other));
    return standardised(games.map(one)).map((value, index) => value * others[index]);
  });
  return `${mean(products).toFixed(2)} ± ${(2 / Math.sqrt(products.length)).toFixed(2)}`;
}

function rowOf(runs: readonly Played[][]): object {
  const [first, second] = runs.flatMap((games) => ratingFrom(games) ?? []);
  return {
    accuracy: Math.round(mean(runs.flat().map(accuracyOf))),
    'first run': `${first.value} ± ${first.margin}`,
    'second run': `${second.value} ± ${second.margin}`,
    agree: Math.abs(first.value - second.value) <= Math.hypot(first.margin, second.margin),
  };
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '20' },
    seed: { type: 'string', default: 'rating' },
    player: { type: 'string', multiple: true, default: ['random', 'leftmost', ...LEVELS] },
  },
});
const players: Record<string, Chooser> = thoughtless(values.seed);
for (const level of LEVELS) players[level] = (view) => chooseAction(view, level);

const results = Object.entries(players)
  .filter(([name]) => values.player.includes(name))
  .map(([name, south]) => {
    const run = (number: number): Played[] =>
      Array.from({ length: Number(values.games) }, (_, game) =>
        play(south, `${values.seed} ${name} ${number} ${game}`),
      );
    return { name, runs: [run(1), run(2)] };
  });
console.table(Object.fromEntries(results.map(({ name, runs }) => [name, rowOf(runs)])));

const byPlayer = results.map(({ runs }) => runs.flat());
console.table({
  'accuracy and the cards dealt': correlation(byPlayer, accuracyOf, ({ cards }) => cards),
  'accuracy and the result': correlation(byPlayer, accuracyOf, ({ result }) => result),
  'the result and the cards dealt': correlation(
    byPlayer,
    ({ result }) => result,
    ({ cards }) => cards,
  ),
});
