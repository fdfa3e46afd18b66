/** When a mistake of the player's is asked again. */
import type { Attempt } from '../../data/attempts.ts';
import { dateOf, daysAfter, isDate } from '../../data/day.ts';

/** The days to wait after a miss, and after each right answer that follows it. */
const GAPS = [1, 3, 7];

/** The date from which it is due, or `new`, or `learned`. A right answer given before it was due changes nothing. */
export function dueDate(id: string, attempts: readonly Attempt[]): string {
  let [due, gap] = ['new', GAPS.length];
  for (const { at, isRight } of attempts.filter((attempt) => attempt.id === id)) {
    const date = dateOf(new Date(at));
    if (isRight && (due === 'learned' || (due !== 'new' && date < due))) continue;
    gap = isRight ? gap + 1 : 0;
    due = gap < GAPS.length ? daysAfter(date, GAPS[gap]) : 'learned';
  }
  return due;
}

export interface Queue<T> {
  /** Those that have come round again, and then the new ones. */
  readonly waiting: readonly T[];
  /** The first date on which another comes round. */
  readonly nextDate: string | undefined;
}

export function queueOf<T extends { readonly id: string }>(
  mistakes: readonly T[],
  attempts: readonly Attempt[],
  today: string,
): Queue<T> {
  const dates = mistakes.map(({ id }) => dueDate(id, attempts));
  const again = mistakes.filter((_, index) => isDate(dates[index]) && dates[index] <= today);
  const fresh = mistakes.filter((_, index) => dates[index] === 'new');
  return { waiting: [...again, ...fresh], nextDate: dates.filter((date) => isDate(date) && date > today).sort()[0] };
}
