/** What every part of the review screen is given. */
import type { Decision } from '../../../coach/decisions.ts';
import type { Finding } from '../../../coach/review.ts';
import type { Summary } from '../../../coach/summary.ts';
import type { Note } from '../../../egn/notes.ts';
import { placeText } from '../../../text/coach.ts';
import type { Seating } from '../../table/seating.ts';
import { type Analysis, leadsTo } from './analysis.ts';
import { indexOfStep, type Place, type Step } from './place.ts';
import type { ReviewedGame } from './reviewed-game.ts';

export interface ReviewProps {
  readonly reviewed: ReviewedGame;
  readonly analysis: Analysis;
  readonly steps: readonly Step[];
  readonly place: Place;
  readonly seating: Seating;
  /** Of the findings so far, for the seat that the review is seen from. */
  readonly summary: Summary;
  move(to: Partial<Place>): void;
}

/** The step that shows a decision just after it was taken. */
export function stepAfter({ steps }: ReviewProps, { hand, index }: Decision): number {
  return indexOfStep(steps, hand, index + 1);
}

export function show({ steps, move }: ReviewProps, step: number): void {
  move({ page: 'steps', step: Math.min(Math.max(step, 0), steps.length - 1) });
}

export function placeOf({ analysis, steps, place }: ReviewProps): string {
  const { hand, done } = steps[place.step];
  return placeText(analysis.records[hand], hand, done - 1);
}

/** What the names of a seat's actions depend on. */
export function roleOf(
  { analysis }: ReviewProps,
  { hand, seat }: Pick<Decision, 'hand' | 'seat'>,
): { isDealer: boolean } {
  return { isDealer: analysis.records[hand].dealer === seat };
}

/** The finding on the action that led to a step. Another seat's would give its hand away, unless that is face up. */
export function findingAt({ analysis, place }: ReviewProps, step: Step): Finding | undefined {
  return analysis.findings.value.find((one) => leadsTo(one, step) && (place.faceUp || one.seat === place.seat));
}

/** The file's notes on the action that led to a step. A note beyond the end of its hand goes on the last step. */
export function notesAt({ reviewed, analysis }: ReviewProps, { hand, done }: Step): Note[] {
  const last = analysis.records[hand].actions.length;
  return (reviewed.file?.notes ?? []).filter((note) => note.hand === hand && Math.min(note.action + 1, last) === done);
}

/** The first deal behind this step, or the next ahead of it. After the last deal comes the end of the game. */
export function nearestDeal({ steps, place }: ReviewProps, direction: 1 | -1): number {
  if (direction < 0) return steps.findLastIndex(({ done }, index) => done === 0 && index < place.step);
  const next = steps.findIndex(({ done }, index) => done === 0 && index > place.step);
  return next < 0 ? steps.length - 1 : next;
}

/** The seat's next marked decision, going round from the last to the first. */
export function nextFault(review: ReviewProps): number | undefined {
  const marked = review.summary.faults.map((fault) => stepAfter(review, fault)).sort((a, b) => a - b);
  return marked.find((step) => step > review.place.step) ?? marked.find((step) => step < review.place.step);
}
