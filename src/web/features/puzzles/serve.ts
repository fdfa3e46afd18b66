/** Goes to a puzzle's own address. One that was answered today shows its answer there, unless it has been served again. */
import { signal } from '@preact/signals';
import { type Attempt, puzzleProgress } from '../../data/attempts.ts';
import { dateOf } from '../../data/day.ts';
import { type PuzzleSet, paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';

/** With the answer that it had last, which no longer stands. */
export const served = signal<{ readonly id: string; readonly after: number }>({ id: '', after: 0 });

function lastAttempt(id: string): Attempt | undefined {
  return puzzleProgress.read().attempts.findLast((attempt) => attempt.id === id);
}

/** Back leads to the list, however many have been served. Without an id, this goes to the set's own address. */
export function serve(set: PuzzleSet, id?: string): void {
  if (id) served.value = { id, after: lastAttempt(id)?.at ?? 0 };
  go(paths.puzzles(set, id), { replace: true });
}

export function standingAttempt(id: string): Attempt | undefined {
  const last = lastAttempt(id);
  if (!last || (served.peek().id === id && served.peek().after === last.at)) return undefined;
  return dateOf(new Date(last.at)) === dateOf(new Date()) ? last : undefined;
}
