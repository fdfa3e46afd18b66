/** Which puzzle comes next. A level is on the scale of the puzzles' difficulty, with all the fractions between. */
import { DIFFICULTIES, type Puzzle } from '../../../coach/puzzles/puzzle.ts';
import { pick, type Random } from '../../../search/random.ts';
import type { Attempt } from '../../data/attempts.ts';
import { dayNumber } from '../../data/day.ts';

const [LOWEST, HIGHEST] = [Math.min(...DIFFICULTIES), Math.max(...DIFFICULTIES)];
/** The rating at which a player starts on the easiest puzzles, and what each harder kind takes. */
const LOWEST_RATING = 1000;
const RATING_PER_LEVEL = 300;
/** The odds of solving a puzzle of one's own level, which is where the level settles: seven right to three wrong. */
const ODDS_AT_LEVEL = 7 / 3;
/** How much each level of advantage multiplies those odds by. */
const ODDS_PER_LEVEL = 3;
/** The most that one answer can move the level. */
const STEP = 0.4;

function onScale(level: number): number {
  return Math.min(HIGHEST, Math.max(LOWEST, level));
}

/** As in an Elo rating, each first answer moves it by how surprising it was. A puzzle seen before proves nothing. */
export function levelOf(attempts: readonly Attempt[], rating = LOWEST_RATING, margin = 0): number {
  const seen = new Set<string>();
  // From the least that the rating may be, so that one lucky game does not start a beginner on hard puzzles.
  let level = onScale(LOWEST + (rating - margin - LOWEST_RATING) / RATING_PER_LEVEL);
  for (const { id, difficulty, isRight } of attempts) {
    if (difficulty === undefined || seen.has(id)) continue;
    seen.add(id);
    const odds = ODDS_AT_LEVEL * ODDS_PER_LEVEL ** (level - difficulty);
    level = onScale(level + STEP * (Number(isRight) - odds / (1 + odds)));
  }
  return level;
}

function least<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const lowest = Math.min(...items.map(measure));
  return items.filter((item) => measure(item) === lowest);
}

/** A new one near the level. Once there are none, the one missed longest ago, and failing that, the one seen longest ago. */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  attempts: readonly Attempt[],
  level: number,
  random: Random,
): Puzzle {
  const latest = new Map(attempts.map((attempt) => [attempt.id, attempt]));
  const fresh = puzzles.filter(({ id }) => !latest.has(id));
  const target = level + random() - 0.5;
  const nearest = least(fresh, ({ difficulty }) => Math.abs(difficulty - target));
  if (nearest.length > 0) return pick(nearest, random);
  const missed = puzzles.filter(({ id }) => !latest.get(id)?.isRight && id !== attempts.at(-1)?.id);
  return least(missed.length > 0 ? missed : puzzles, ({ id }) => latest.get(id)?.at ?? 0)[0];
}

/** All but the easiest take their turns, in the order of their ids, which are as good as shuffled. */
export function puzzleOfDay(puzzles: readonly Puzzle[], date: string): Puzzle {
  const inTurn = puzzles.filter(({ difficulty }) => difficulty > LOWEST).sort((a, b) => (a.id < b.id ? -1 : 1));
  return inTurn[Math.abs(dayNumber(date)) % inTurn.length];
}

export function countSolved(puzzles: readonly Puzzle[], attempts: readonly Attempt[]): number {
  const solved = new Set(attempts.filter(({ isRight }) => isRight).map(({ id }) => id));
  return puzzles.filter(({ id }) => solved.has(id)).length;
}
