/** The expert's estimates from one batch of deals, as plain data that can leave a worker, and several batches pooled. */

import { chooseAction } from '../bots/choose.ts';
import { thoroughEstimates } from '../bots/evaluate.ts';
import type { Estimate } from '../bots/expert/search.ts';
import { situationOf } from '../bots/situation.ts';
import type { Action } from '../rules/actions.ts';
import { replay } from '../rules/record.ts';
import { HAND_SIZE } from '../rules/shape.ts';
import type { View } from '../rules/view.ts';
import { unseenCards } from '../rules/whereabouts.ts';
import { draw, type Random } from '../search/random.ts';

interface Figures extends Omit<Estimate, 'errorAgainst'> {
  /** `errorAgainst` each action of the batch, in their order. */
  readonly gapErrors: readonly number[];
}

export interface Batch {
  readonly deals: number;
  /** In the same order in every batch of a view. */
  readonly actions: readonly Figures[];
}

function playedBatch(view: View, deals: number, random: Random): Batch {
  const estimates = thoroughEstimates({ ...situationOf(view, 0), random }, deals);
  const actions = estimates.map(({ errorAgainst, ...figures }) => ({
    ...figures,
    gapErrors: estimates.map(({ action }) => errorAgainst(action)),
  }));
  return { deals, actions };
}

/** One batch that stands for them all. Each is independent of the others, and counts for as many deals as it played. */
export function pooled(batches: readonly Batch[]): Batch {
  const deals = batches.reduce((sum, batch) => sum + batch.deals, 0);
  const actions = batches[0].actions.map(({ action, fates, gapErrors }, at): Figures => {
    const shares = (figure: (figures: Figures) => number): number[] =>
      batches.map((batch) => (figure(batch.actions[at]) * batch.deals) / deals);
    const mean = (figure: (figures: Figures) => number): number => shares(figure).reduce((sum, share) => sum + share);
    return {
      action,
      worth: mean(({ worth }) => worth),
      points: mean(({ points }) => points),
      scores: mean(({ scores }) => scores),
      fates: fates?.map((_, fate) => mean((one) => one.fates?.[fate] ?? 0)) ?? null,
      error: Math.hypot(...shares(({ error }) => error)),
      gapErrors: gapErrors.map((_, other) => Math.hypot(...shares((one) => one.gapErrors[other]))),
    };
  });
  return { deals, actions };
}

/** A dealer who names trump over the joker has seen no hand, so each deal gives them one. All suits are alike. */
function blindBatch(view: View, deals: number, random: Random): Batch {
  const { position, seat, legal } = situationOf(view, 0);
  const results = Array.from({ length: deals }, () => {
    const unseen = unseenCards(position);
    const hand = Array.from({ length: HAND_SIZE }, () => draw(unseen, random));
    const looked = { ...view, hands: { [seat]: hand }, actions: [legal[0]] };
    const order = chooseAction(looked, 'hard');
    return { deals: 1, actions: playedBatch(looked, 1, random).actions.filter(({ action }) => action === order) };
  });
  const [mean] = pooled(results).actions;
  const error = Math.hypot(...results.map(({ actions: [{ worth }] }) => worth - mean.worth)) / deals;
  return { deals, actions: legal.map((action) => ({ ...mean, action, error, gapErrors: legal.map(() => 0) })) };
}

export function batchOf(view: View, deals: number, random: Random): Batch {
  const isBlind = replay(view).phase === 'jokerCall';
  return (isBlind ? blindBatch : playedBatch)(view, deals, random);
}

/** In points: a smaller gap may be only a quirk of the nets' play, however many deals show it. */
const QUIRK = 0.01;
/** In points: about the most by which two actions differ on one deal. */
const SWING = 4;
/** Two actions that ended alike on fewer deals than this are not yet taken for equals. */
const ENOUGH_ALIKE = 50;

/** A few deals may all agree by luck, so no error is less than one more deal could change, but between equals. */
export function estimatesIn({ deals, actions }: Batch): Estimate[] {
  return actions.map(({ gapErrors, ...figures }) => ({
    ...figures,
    error: Math.hypot(figures.error, 1 / deals),
    errorAgainst(other: Action): number {
      const at = actions.findIndex(({ action }) => action === other);
      const isAlike = gapErrors[at] === 0 && actions[at].worth === figures.worth;
      const isEqual = other === figures.action || (isAlike && deals >= ENOUGH_ALIKE);
      return isEqual ? 0 : Math.hypot(gapErrors[at], QUIRK, SWING / deals);
    },
  }));
}
