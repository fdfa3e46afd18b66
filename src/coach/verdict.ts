/**
 * Settle it: the odds of every legal action if everyone plays as the expert does, sharpened one batch of deals at a time.
 *
 *     let verdict = settle(view);
 *     while (verdict.progress < 1) verdict = settle(view, verdict);
 */
import { type ActionValue, evaluate } from '../bots/evaluate.ts';
import type { View } from '../rules/view.ts';
import { type Advice, adviceFrom, compared, type Option } from './advice.ts';

/** How often the makers fare in each way. They add up to 1. */
export interface Outcomes {
  readonly march: number;
  readonly made: number;
  readonly euchred: number;
}

export interface Odds extends Option {
  /** Null where the action leaves it open who makes trump: a pass, a redeal or going under. */
  readonly outcomes: Outcomes | null;
}

export interface Verdict extends Advice {
  readonly options: readonly Odds[];
  /** Whether some other action may be as good as the first, without coming to the same thing. */
  readonly isClose: boolean;
  /** How many deals each action was played on. */
  readonly deals: number;
  /** From 0 to 1, at which it is final. */
  readonly progress: number;
  readonly batches: readonly (readonly ActionValue[])[];
}

const BATCH = 100;
const BATCHES = 20;

export function settle(view: View, before?: Verdict): Verdict {
  const earlier = before?.batches ?? [];
  const batches = [...earlier, evaluate(view, { seed: earlier.length, samples: BATCH })];
  const values = batches[0].map(({ action }) => {
    const each = batches.flat().filter((value) => value.action === action);
    const mean = (key: 'win' | 'points' | 'scores' | 'error' | 'loss'): number =>
      each.reduce((sum, value) => sum + value[key], 0) / each.length;
    const error = mean('error') / Math.sqrt(each.length);
    return { ...each[0], win: mean('win'), points: mean('points'), scores: mean('scores'), loss: mean('loss'), error };
  });
  const advice = adviceFrom(view, compared(values.sort((a, b) => a.loss - b.loss)));
  return {
    ...advice,
    options: advice.options.map((option) => ({ ...option, outcomes: null })),
    isClose: advice.options.slice(1).some(({ isWorse, isSame }) => !isWorse && !isSame),
    deals: batches.length * BATCH,
    progress: batches.length / BATCHES,
    batches,
  };
}
