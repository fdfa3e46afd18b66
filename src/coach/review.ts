/**
 * A review is a finding for each decision. They are independent, so they can be made in any order, shown as they come,
 * and left off at any time.
 *
 *     const records = recordsOf(game);
 *     const findings = decisionsOf(game).map((decision) => assess(records[decision.hand], decision));
 *     summarise(game, findings, 'S').accuracy;
 */

import type { Action } from '../rules/actions.ts';
import { claimingAction } from '../rules/finish.ts';
import { type Game, recordsOf } from '../rules/game.ts';
import { legalActions } from '../rules/legal.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import type { View } from '../rules/view.ts';
import { type Advice, adviceFrom, LOOKS, type Option, optionsAt } from './advice.ts';
import type { Decision } from './decisions.ts';
import { type Grade, gradeIn, isFault, riskIn } from './grades.ts';
import { type Hindsight, hindsightAt } from './hindsight.ts';
import { faceUp, possibleViews } from './known.ts';
import { figureAgainst, noChoice, type Reason, reasonAgainst, reasonsFor } from './reasons/reason.ts';

/** What the coach makes of one decision, from the view of the seat that took it. */
export interface Judgement extends Advice {
  readonly grade: Grade;
  /** What was thrown away, in points at the hand's stakes: 0 unless it clearly exceeds its error. */
  readonly loss: number;
  /** The same, as a chance of winning the game. */
  readonly cost: number;
  /** The loss of a choice made at random. */
  readonly risk: number;
}

/**
 * The worst of many quick estimates is usually too bad to be true, so any disagreement is measured again, on
 * more and other samples. That second look is the hint's own, so following a hint is never marked.
 */
function optionsFor(view: View, played: Action): Option[] {
  const quick = optionsAt(view, LOOKS.quick);
  return quick[0].action === played ? quick : optionsAt(view, LOOKS.careful);
}

/** Options that were kept may have come from a file. */
function areAllOf(view: View, options: readonly Option[]): boolean {
  const legal = legalActions(replay(view));
  return legal.length === options.length && legal.every((one) => options.some(({ action }) => action === one));
}

function judgementOf(view: View, played: Action, kept?: readonly Option[]): Judgement {
  const found = kept && areAllOf(view, kept) ? kept : optionsFor(view, played);
  const chosen = found.find(({ action }) => action === played) ?? found[0];
  // Of cards that come to the same thing in every layout, none is more the best than another. Nor can any do better
  // than a card that is sure of all the tricks, however the playouts go on from it.
  const isClaim = played === claimingAction(view);
  const options = chosen.isSame || isClaim ? [chosen, ...found.filter((option) => option !== chosen)] : found;
  const { grade, loss } = gradeIn(options, played);
  // The table offers to play a claim's cards, so they earn no credit.
  const figures = {
    grade,
    loss,
    cost: Math.min(loss * chosen.unit, options[0].win),
    risk: isClaim ? 0 : riskIn(options),
  };
  if (grade === 'best') return { ...adviceFrom(view, options), ...figures };
  return { options, reason: grade === 'close' ? null : reasonAgainst(view, options[0], chosen), ...figures };
}

/**
 * Judges `played` at a decision. Where a file leaves it open which of several views the seat had, a mark or a
 * certain reason must hold in them all.
 */
export function judge([first, ...others]: readonly View[], played: Action, kept?: readonly Option[]): Judgement {
  const judgement = others.reduce(
    (kindest, view) => {
      const next = isFault(kindest.grade) ? judgementOf(view, played) : kindest;
      return next.loss < kindest.loss ? next : kindest;
    },
    judgementOf(first, played, kept),
  );
  const isSame = (reason: unknown): boolean => JSON.stringify(reason) === JSON.stringify(judgement.reason);
  const [best, ...rivals] = judgement.options.map(({ action }) => action);
  const holdsIn = (view: View): boolean => rivals.some((rival) => reasonsFor(view, best, rival).some(isSame));
  if (others.length === 0 || [first, ...others].every(holdsIn)) return judgement;
  const worse = judgement.options.find(({ action, isWorse }) => action === played && isWorse);
  return { ...judgement, reason: worse ? figureAgainst(first, judgement.options[0], worse) : null };
}

export interface Judged extends Decision, Judgement {
  readonly kind: 'judged';
  /** The record lacks the seat's discard, so it is marked only if it would be after any discard. */
  readonly isDiscardUnknown: boolean;
  readonly hindsight: Hindsight;
}

/** There was nothing to choose between the actions. */
interface Forced extends Decision {
  readonly kind: 'forced';
  readonly reason: Reason;
}

/** The record does not give the cards that the seat held. */
interface Unknown extends Decision {
  readonly kind: 'unknown';
}

export type Finding = Judged | Forced | Unknown;

/** With the options of an earlier finding, it needs no search. */
export function assess(record: HandRecord, decision: Decision, kept?: readonly Option[]): Finding {
  const views = possibleViews(record, decision.index);
  if (views.length === 0) return { ...decision, kind: 'unknown' };
  const [reason, ...others] = views.map(noChoice);
  if (reason && !others.includes(null)) return { ...decision, kind: 'forced', reason };
  return {
    ...decision,
    kind: 'judged',
    ...judge(views, decision.played, kept),
    isDiscardUnknown: views.length > 1,
    hindsight: hindsightAt(faceUp(record, decision.index)),
  };
}

export function reassess(game: Game, kept: readonly { decision: Decision; options?: readonly Option[] }[]): Finding[] {
  const records = recordsOf(game);
  return kept.map(({ decision, options }) => assess(records[decision.hand], decision, options));
}
