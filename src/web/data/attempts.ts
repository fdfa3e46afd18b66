/**
 * Every answer that the player has given to a puzzle, or to a mistake of their own. Their level, what they have seen and
 * what is due again are all worked out from this one list, so two devices' progress is merged by joining their lists.
 */
import * as v from 'valibot';
import { isDate } from './day.ts';
import { defineFormat } from './format.ts';
import { Progress } from './progress.ts';

/** Several times the number of puzzles, and still small enough for local storage and one line of an export. */
export const MAX_ATTEMPTS = 5000;

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));

const ATTEMPT = v.looseObject({
  /** The puzzle's, or the mistake's. */
  id: text(250),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9000))),
  action: text(30),
  isRight: v.boolean(),
  /** A mistake has none. It is kept here because a later version may no longer have the puzzle. */
  difficulty: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(10))),
  /** The date on which it was answered as the puzzle of the day. */
  day: v.optional(v.pipe(v.string(), v.check(isDate))),
});

export type Attempt = v.InferOutput<typeof ATTEMPT>;

/** The oldest first. */
function joined(...lists: (readonly Attempt[])[]): Attempt[] {
  const distinct = new Map(lists.flat().map((attempt) => [`${attempt.at} ${attempt.id}`, attempt]));
  return [...distinct.values()].sort((one, other) => one.at - other.at).slice(-MAX_ATTEMPTS);
}

export const puzzleProgress = new Progress<{ readonly attempts: readonly Attempt[] }>({
  name: 'puzzles',
  format: defineFormat(v.looseObject({ attempts: v.array(ATTEMPT) })),
  blank: { attempts: [] },
  merge: (here, other) => ({ ...here, attempts: joined(here.attempts, other.attempts) }),
});

export function addAttempt(attempt: Attempt): void {
  puzzleProgress.change({ attempts: joined(puzzleProgress.read().attempts, [attempt]) });
}

/** The player's first answer to that date's puzzle. A component that asks is redrawn when there is one. */
export function attemptOfDay(date: string): Attempt | undefined {
  return puzzleProgress.current.value.attempts.find(({ day }) => day === date);
}
