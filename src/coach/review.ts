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
import type { HandRecord } from '../rules/record.ts';
import type { View } from '../rules/view.ts';
import { type Advice, adviceFrom, LOOKS, optionsAt } from './advice.ts';
import { type Decision, type Grade, gradeOf, isFault } from './decisions.ts';
import { type Hindsight, hindsightAt } from './hindsight.ts';
import { faceUp, possibleViews } from './known.ts';
import { figureAgainst, noChoice, type Reason, reasonAgainst, reasonsFor } from './reasons/reason.ts';

/** What the coach makes of one decision, from the view of the seat that took it. */
export interface Judgement extends Advice {
  readonly grade: Grade;
  /** The chance of winning the game that was thrown away: 0 unless the loss clearly exceeds its error. */
  readonly cost: number;
}

/**
 * The worst of many quick estimates is usually too bad to be true, so any disagreement is measured again, on
 * more and other samples. That second look is the hint's own, so following a hint is never marked.
 */
function judgementOf(view: View, played: Action): Judgement {
  const quick = optionsAt(view, LOOKS.quick);
  const options = quick[0].action === played ? quick : optionsAt(view, LOOKS.careful);
  const chosen = options.find(({ action }) => action === played) ?? options[0];
  // Of cards that come to the same thing in every layout, none is more the best than another. Nor can any do better
  // than a card that is sure of all the tricks, however the playouts go on from it.
  if (chosen.isSame || played === claimingAction(view)) {
    return { ...adviceFrom(view, [chosen, ...options.filter((option) => option !== chosen)]), grade: 'best', cost: 0 };
  }
  if (!chosen.isWorse) return { options, reason: null, grade: 'close', cost: 0 };
  const cost = options[0].win - chosen.win;
  return { options, reason: reasonAgainst(view, options[0], chosen), grade: gradeOf(cost), cost };
}

/**
 * Judges `played` at a decision. Where a file leaves it open which of several views the seat had, a mark or a
 * certain reason must hold in them all.
 */
export function judge([first, ...others]: readonly View[], played: Action): Judgement {
  const judgement = others.reduce(
    (kindest, view) => {
      const next = isFault(kindest.grade) ? judgementOf(view, played) : kindest;
      return next.cost < kindest.cost ? next : kindest;
    },
    judgementOf(first, played),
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

export function assess(record: HandRecord, decision: Decision): Finding {
  const views = possibleViews(record, decision.index);
  if (views.length === 0) return { ...decision, kind: 'unknown' };
  const [reason, ...others] = views.map(noChoice);
  if (reason && !others.includes(null)) return { ...decision, kind: 'forced', reason };
  return {
    ...decision,
    kind: 'judged',
    ...judge(views, decision.played),
    isDiscardUnknown: views.length > 1,
    hindsight: hindsightAt(faceUp(record, decision.index)),
  };
}
