/** What a search of bids and a search of cards have in common, and when either should stop. */
import type { Action } from '../../rules/actions.ts';
import { exp } from '../learned/softmax.ts';
import type { BotMove } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { bestMannered, secondLook } from './manners.ts';
import type { Mean } from './trials.ts';

/** What a search makes of one action. `worth` is on the scale of `Stakes.worth`. */
export interface Estimate {
  readonly action: Action;
  readonly worth: number;
  /** The standard error of `worth`. */
  readonly error: number;
  readonly points: number;
  /** The chance that the seat's team is the one that scores. */
  readonly scores: number;
  /** The makers' chances of each of the `FATES`. Null where the action leaves trump unmade. */
  readonly fates: readonly number[] | null;
  /** The standard error of the difference in worth between this action and another of the same search. */
  readonly errorAgainst: (other: Action) => number;
}

export interface Search {
  /** The work of trying two actions on one more layout, where that of an opening lead is 1. */
  readonly cost: number;
  /** Tries these actions on about `count` more layouts. */
  readonly deepen: (actions: readonly Action[], count: number) => void;
  /** From the layouts so far. Unless `byPlayoutsAlone`, the nets' own opinions and the solver have a say too. */
  readonly estimates: (byPlayoutsAlone?: boolean) => Estimate[];
  /** How far one action seems ahead of another, and how much more layouts may yet change that. */
  readonly lead: (one: Estimate, other: Estimate) => Mean;
}

/** The work is counted in layouts and not timed, so that a choice is repeatable. */
export interface Effort {
  /** The work spent on every action, on the scale of `Search.cost`. A bid needs none, as its forecast is worth much. */
  readonly least: number;
  /** The most that is spent on any. */
  readonly most: number;
  /** In points: what a unit of work must be expected to gain. */
  readonly price: number;
}

const SMALLEST_BATCH = 24;

/** What is lost on average by settling for the action with this lead, if its error is normal. */
function expectedRegret({ value: lead, variance }: Mean): number {
  if (variance === 0) return 0;
  const doubt = Math.sqrt(variance);
  const errors = Math.abs(lead) / doubt;
  // Up to three errors, this is within a tenth of the normal loss integral.
  return Math.max(-lead, 0) + 0.4 * doubt * exp(-errors * (1.25 + 0.35 * errors));
}

/** Doubles the layouts of the choice and its rivals for as long as that is worth its price. */
export function searchUntilClear(
  situation: Situation,
  search: Search,
  { least, most, price }: Effort,
): BotMove & { estimates: Estimate[] } {
  let layouts = situation.position.contract ? Math.ceil(least / search.cost) : 0;
  if (layouts > 0) search.deepen(situation.legal, layouts);
  for (;;) {
    const estimates = search.estimates();
    const move = bestMannered(situation, estimates);
    const chosen = estimates.find(({ action }) => action === move.action) as Estimate;
    const batch = Math.min(Math.max(layouts, SMALLEST_BATCH), Math.floor(most / search.cost) - layouts);
    const isRival = (other: Estimate): boolean =>
      expectedRegret(search.lead(chosen, other)) > price * batch * search.cost;
    const rivals = batch >= SMALLEST_BATCH ? estimates.filter(isRival) : [];
    if (rivals.length === 0) return { ...secondLook(situation, move, estimates), estimates };
    search.deepen(
      [chosen, ...rivals].map(({ action }) => action),
      batch,
    );
    layouts += batch;
  }
}
