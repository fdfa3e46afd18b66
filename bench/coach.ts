/**
 * How long a review takes, and how many of each level's decisions it marks. The bots play with a seed of their own.
 *
 *     npm run bench:coach -- --games 10 --level expert
 */
import { parseArgs } from 'node:util';
import { decisionsOf } from '../src/coach/decisions.ts';
import { isFault } from '../src/coach/grades.ts';
import { assess, type Finding } from '../src/coach/review.ts';
import { botGame } from '../src/coach/testing/games.ts';
import { type Game, recordsOf } from '../src/rules/game.ts';
import { LEVELS, type Level } from '../src/rules/levels.ts';

const HANDS = 12;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Processor time, which other programs on the machine do not add to. */
function seconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The findings, and the time for 12 hands: for South's decisions, and for everyone's, which the luck split needs. */
function review(game: Game): { findings: Finding[]; own: number; all: number } {
  const [records, decisions] = [recordsOf(game), decisionsOf(game)];
  const findingsOf = (isOwn: boolean): Finding[] =>
    decisions.filter(({ seat }) => (seat === 'S') === isOwn).map((one) => assess(records[one.hand], one));
  const start = seconds();
  const spent = (): number => ((seconds() - start) * HANDS) / records.length;
  const [ownFindings, own] = [findingsOf(true), spent()];
  return { findings: [...ownFindings, ...findingsOf(false)], own, all: spent() };
}

function measure(level: Level, count: number, seed: string): object {
  const games = Array.from({ length: count }, (_, index) => botGame(level, `${seed} ${index}`));
  const reviews = games.map(review);
  const judged = reviews.flatMap(({ findings }) => findings).filter((finding) => finding.kind === 'judged');
  const marked = judged.filter(({ grade }) => isFault(grade));
  const times = (part: 'own' | 'all'): string => {
    const each = reviews.map((one) => one[part]);
    return `${mean(each).toFixed(1)} s, at most ${Math.max(...each).toFixed(1)}`;
  };
  return {
    decisions: judged.length,
    marked: `${((100 * marked.length) / judged.length).toFixed(2)}%`,
    'with a reason': `${marked.filter(({ reason }) => reason).length} of ${marked.length}`,
    'one seat, 12 hands': times('own'),
    'all four': times('all'),
  };
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '10' },
    seed: { type: 'string', default: 'coach' },
    level: { type: 'string', multiple: true, default: [...LEVELS] },
  },
});
const levels = LEVELS.filter((level) => values.level.includes(level));
console.table(Object.fromEntries(levels.map((level) => [level, measure(level, Number(values.games), values.seed)])));
