/**
 * What the expert makes of every legal action, for the coach.
 *
 *     const [best, ...others] = evaluate(viewOf(record, 'S'));
 */
import type { Action } from '../rules/actions.ts';
import type { View } from '../rules/view.ts';
import { type Evaluation, EXPERT, evaluationOf, searchOf } from './expert/levels.ts';
import type { Estimate } from './expert/search.ts';
import { stakesFor } from './expert/stakes.ts';
import { type Situation, situationOf } from './situation.ts';

/** The layouts on which every opening lead is tried. Later cards are tried on more, and close bids on more still. */
export const DEFAULT_SAMPLES = 120;

export interface ActionValue {
  readonly action: Action;
  /** The chance that the seat's team wins the game after this action. */
  readonly win: number;
  /** The team's expected net points from this hand. */
  readonly points: number;
  /** The chance that the team is the one that scores this hand. */
  readonly scores: number;
  /** The standard error of the difference between this `win` and the first action's. */
  readonly error: number;
  /** How far it is behind the first action, in points at this hand's stakes, which stay whole in a game as good as over. */
  readonly loss: number;
  /** The chance to win that one such point stands for. */
  readonly unit: number;
}

export interface EvaluateOptions {
  readonly seed?: number;
  readonly samples?: number;
}

/** `first` comes first, and then the others, best first. None is valued above it. */
export function valuesOf({ estimates, stakes }: Evaluation, first: Action): ActionValue[] {
  const ranked = [...estimates].sort(
    (a, b) => Number(b.action === first) - Number(a.action === first) || b.worth - a.worth,
  );
  return ranked.map(({ action, worth, points, scores, errorAgainst }) => ({
    action,
    win: Math.min(Math.max(Math.min(worth, ranked[0].worth) * stakes.unit, 0), 1),
    points,
    scores,
    error: action === first ? 0 : errorAgainst(first) * stakes.unit,
    loss: Math.max(ranked[0].worth - worth, 0),
    unit: stakes.unit,
  }));
}

/** The expert's choice comes first. */
export function evaluate(view: View, { seed = 0, samples = DEFAULT_SAMPLES }: EvaluateOptions = {}): ActionValue[] {
  const situation = situationOf(view, seed);
  const most = situation.position.contract ? samples : 2 * samples;
  const evaluation = evaluationOf(situation, { least: samples, most, price: EXPERT.price / 4 });
  return valuesOf(evaluation, evaluation.action);
}

/** Every action played on about so many layouts, with no opinion of the nets' mixed in, so that batches can be pooled. */
export function thoroughEstimates(situation: Situation, layouts: number): Estimate[] {
  const search = searchOf(situation, stakesFor(situation, situation.seat));
  search.deepen(situation.legal, layouts);
  return search.estimates(true);
}
