/**
 * From the coach's figures to grades and accuracy. A loss is in points at the hand's stakes, so the same slip gets the
 * same grade at 0–7 as at 0–0. This needs none of the thinking, so a page can hold it.
 */
import type { Action } from '../rules/actions.ts';
import type { Option } from './advice.ts';

/** Raise it when the coach's figures improve: reviews that were kept under a lower one are then made again. */
export const COACH_VERSION = 1;

/** Each figure is rounded to so many parts of one, so that a kept review is exactly the one that was first shown. */
export const PARTS = { win: 1e4, points: 1e3, scores: 1e3, error: 1e6, loss: 1e3, unit: 1e6, risk: 1e3 } as const;

export function rounded(figure: keyof typeof PARTS, value: number): number {
  return Math.round(value * PARTS[figure]) / PARTS[figure] || 0;
}

/** `close` is too close to tell from the best, and `worse` is clearly behind it, but by too little to matter. */
export type Grade = 'best' | 'close' | 'worse' | Fault;

/** The grades that are marked, each with its least loss. */
const FAULT_LOSSES = { blunder: 0.7, mistake: 0.3, inaccuracy: 0.1 } as const;
export type Fault = keyof typeof FAULT_LOSSES;
export const FAULTS = Object.keys(FAULT_LOSSES) as Fault[];

export function isFault(grade: Grade): grade is Fault {
  return grade in FAULT_LOSSES;
}

/** Only a loss that clearly exceeds its error is believed. */
function lossOf({ isWorse, loss }: Option): number {
  return isWorse ? loss : 0;
}

/** `options` have the best first. */
export function gradeIn(options: readonly Option[], played: Action): { grade: Grade; loss: number } {
  const chosen = options.slice(1).find(({ action }) => action === played);
  if (!chosen?.isWorse) return { grade: chosen ? 'close' : 'best', loss: 0 };
  return { grade: FAULTS.find((fault) => chosen.loss >= FAULT_LOSSES[fault]) ?? 'worse', loss: chosen.loss };
}

/** No loss counts for more, or one wild bid would outweigh a game, and refusing one would earn as much. */
const MOST_COUNTED = 0.5;

/** How much there was to get wrong: what a choice at random would lose. */
export function riskIn(options: readonly Option[]): number {
  const total = options.reduce((sum, option) => sum + Math.min(lossOf(option), MOST_COUNTED), 0);
  return rounded('risk', total / options.length);
}

/** What some decisions gave away, beside what there was to get wrong in them. */
export interface Tally {
  readonly lost: number;
  readonly risk: number;
}

export function tallyOf(decisions: readonly { readonly loss: number; readonly risk: number }[]): Tally {
  return {
    lost: decisions.reduce((sum, { loss }) => sum + Math.min(loss, MOST_COUNTED), 0),
    risk: decisions.reduce((sum, { risk }) => sum + risk, 0),
  };
}

const RANDOM_ACCURACY = 0.15;

/** 100 where nothing was given away, and 15 for as much as random play gives away. */
export function accuracyOf({ lost, risk }: Tally): number {
  return 100 * RANDOM_ACCURACY ** (risk > 0 ? lost / risk : 0);
}
