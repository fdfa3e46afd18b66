/**
 * Settle it: the odds of every legal action if everyone plays as the expert does, sharpened one batch of deals at a time.
 *
 *     let verdict = settle(view);
 *     while (verdict.progress < 1) verdict = settle(view, verdict);
 */
import { maxBy } from '../bots/best.ts';
import { valuesOf } from '../bots/evaluate.ts';
import { bestMannered } from '../bots/expert/manners.ts';
import type { Estimate } from '../bots/expert/search.ts';
import { stakesFor } from '../bots/expert/stakes.ts';
import { situationOf } from '../bots/situation.ts';
import type { View } from '../rules/view.ts';
import { seededRandom } from '../search/random.ts';
import { type Advice, adviceFrom, compared, type Option } from './advice.ts';
import { type Batch, batchOf, estimatesIn, pooled } from './batches.ts';

/** How often the makers fare in each way. They add up to 1. */
export interface Outcomes {
  readonly march: number;
  readonly made: number;
  readonly euchred: number;
}

export interface Odds extends Option {
  /** The standard error of `win` itself, where `error` is that of its gap to the best. */
  readonly winError: number;
  /** Null for a pass, a redeal or going under. */
  readonly outcomes: Outcomes | null;
}

/** `deals` is how many each action was played on. */
export interface Verdict extends Advice, Batch {
  readonly options: readonly Odds[];
  /** Whether some other action may be as good as the first, without coming to the same thing. */
  readonly isClose: boolean;
  /** From 0 to 1, at which it is final. */
  readonly progress: number;
}

interface Sampling {
  readonly deals: number;
  readonly seed: number;
}

const FINAL: Sampling = { deals: 10_000, seed: 0 };
/** The first batch is small, so that figures come at once. None is so large that a new question waits long for it. */
const BATCH = { least: 100, most: 500 };

/** The deals so far, and the next batch of them. */
function dealtOn(view: View, { deals, seed }: Sampling, before?: Batch): Batch {
  const done = before?.deals ?? 0;
  const count = Math.min(Math.max(done, BATCH.least), BATCH.most, deals - done);
  const batch = batchOf(view, count, seededRandom(`verdict ${seed} ${done}`));
  return before ? pooled([before, batch]) : batch;
}

function outcomesOf({ action, fates }: Estimate): Outcomes | null {
  if (!fates || action === 'pass') return null;
  const [euchred, made, march] = fates;
  return { march, made, euchred };
}

/** The expert's own choice leads, as it does in a hint, unless the figures clearly favour what its manners forbid. */
function verdictFrom(view: View, batch: Batch, progress: number): Verdict {
  const situation = situationOf(view, 0);
  const estimates = estimatesIn(batch);
  const evaluation = { ...bestMannered(situation, estimates), estimates, stakes: stakesFor(situation, situation.seat) };
  const byFigures = compared(valuesOf(evaluation, maxBy(estimates, ({ worth }) => worth).action));
  const isOverruled = byFigures.some(({ action, isWorse }) => action === evaluation.action && isWorse);
  const { options, reason } = adviceFrom(
    view,
    isOverruled ? byFigures : compared(valuesOf(evaluation, evaluation.action)),
  );
  return {
    ...batch,
    options: options.map((option) => {
      const estimate = estimates.find(({ action }) => action === option.action) as Estimate;
      return { ...option, winError: estimate.error * option.unit, outcomes: outcomesOf(estimate) };
    }),
    reason,
    isClose: options.some(({ isWorse, isSame }) => !isWorse && !isSame),
    progress,
  };
}

/** The first verdict on a view, or one that is sharper than the last. */
export function settle(view: View, before?: Verdict): Verdict {
  const batch = dealtOn(view, FINAL, before);
  return verdictFrom(view, batch, batch.deals / FINAL.deals);
}

/** A final verdict all at once. The same view, deals and seed give the same one. */
export function verdictOn(view: View, sampling: Sampling): Verdict {
  let batch = dealtOn(view, sampling);
  while (batch.deals < sampling.deals) batch = dealtOn(view, sampling, batch);
  return verdictFrom(view, batch, 1);
}
