/**
 * Why an action is right, as a code and the facts that its sentence needs. Whatever a reason states is certain from
 * the seat's view, and it is given only if it tells the action from a rival.
 *
 *     reasonFor(view, 'play AS', ['play 9C']);  // { code: 'safeWinner', card: 'AS' }
 *
 * Where none holds, `figureAgainst` compares the two by their estimates.
 */
import { sparesMaker } from '../../bots/cutthroat.ts';
import { type Action, partsOf } from '../../rules/actions.ts';
import { isLow, isSeen } from '../../rules/cards.ts';
import { legalActions } from '../../rules/legal.ts';
import { isIdleDiscard } from '../../rules/position.ts';
import { replay } from '../../rules/record.ts';
import { isSettled } from '../../rules/result.ts';
import type { View } from '../../rules/view.ts';
import { type Ally, allyIn } from '../ally.ts';
import { bidOf, CALLS, DEFENCES, PASSES } from './bid.ts';
import { areEquals, cardChoice, DISCARDS, GIFTS } from './card.ts';
import { type Comparison, type FigureCode, figureFor, type Valued } from './figures.ts';
import { FOLLOWS, followOf } from './follow.ts';
import { LEADS } from './lead.ts';
import type { Facts, Maxims, Sight } from './sight.ts';

export type ReasonCode =
  | keyof (typeof CALLS & typeof PASSES & typeof DEFENCES)
  | keyof (typeof DISCARDS & typeof GIFTS & typeof LEADS & typeof FOLLOWS)
  | ('onlyChoice' | 'blindCall' | 'sittingOut' | 'decided' | 'equals')
  | FigureCode
  | ('redeal' | 'aceNoFace' | 'goUnder');

export interface Reason extends Facts, Comparison {
  readonly code: ReasonCode;
  /** Left out for a partner. */
  readonly ally?: Ally;
}

function toldTo({ position, seat }: Sight, reason: Reason): Reason {
  const ally = allyIn(position, seat);
  return ally === 'partner' ? reason : { ...reason, ally };
}

function holdingOf<Choice>(maxims: Maxims<Choice>, choice: Choice, common: Facts = {}): Reason[] {
  return Object.entries(maxims).flatMap(([code, holds]) => {
    const facts = holds(choice);
    return facts ? [{ code: code as ReasonCode, ...common, ...facts }] : [];
  });
}

function sightOf(view: View): Sight {
  const position = replay(view);
  const seat = position.toAct ?? position.dealer;
  const { score = position.shape.noPoints, handsPlayed = 0, isForPoints } = view;
  return { position, seat, hand: position.hands[seat].filter(isSeen), score, handsPlayed, isForPoints };
}

function reasonsIn(sight: Sight, action: Action, rival: Action): Reason[] {
  const { contract, phase, trick } = sight.position;
  const parts = partsOf(action);
  const [card] = parts.cards.filter(isSeen);
  if (parts.verb === 'redeal') return [{ code: sight.hand.every(isLow) ? 'redeal' : 'aceNoFace' }];
  if (parts.verb === 'under') return [{ code: 'goUnder' }];
  if (phase === 'defend') return holdingOf(DEFENCES, bidOf(sight, parts, partsOf(rival)));
  if (!contract || !card) return holdingOf(action === 'pass' ? PASSES : CALLS, bidOf(sight, parts, partsOf(rival)));
  const choice = cardChoice(sight, contract, card, partsOf(rival).cards.find(isSeen) ?? card);
  // Every maxim of defence is a way to win tricks, and so beside the point for a seat that wants no euchre.
  if (phase === 'play' && sparesMaker(sight)) return [];
  if (trick.length > 0) return holdingOf(FOLLOWS, followOf(choice), { card });
  return holdingOf(phase === 'play' ? LEADS : phase === 'give' ? GIFTS : DISCARDS, choice, { card });
}

function noChoiceIn(sight: Sight): Reason | null {
  const { position, hand } = sight;
  const { phase, contract } = position;
  const legal = legalActions(position);
  if (legal.length === 1) return { code: 'onlyChoice' };
  if (phase === 'jokerCall') return { code: 'blindCall' };
  if (isIdleDiscard(position)) return { code: 'sittingOut' };
  const card = hand.find((held) => legal.includes(`play ${held}`));
  if (!contract || !card) return null;
  const choice = cardChoice(sight, contract, card, card);
  if (isSettled(position)) return { code: 'decided' };
  return areEquals(choice) ? { code: 'equals' } : null;
}

/** Why it makes no difference what the seat to act does; null where it has a real decision. */
export function noChoice(view: View): Reason | null {
  return noChoiceIn(sightOf(view));
}

/** Every reason that holds of `action` and not of its rival, the most telling first. */
export function reasonsFor(view: View, action: Action, rival: Action): Reason[] {
  const sight = sightOf(view);
  const shared = reasonsIn(sight, rival, action).map(({ code }) => code);
  return reasonsIn(sight, action, rival).flatMap((reason) =>
    shared.includes(reason.code) ? [] : toldTo(sight, reason),
  );
}

/** The most telling reason against the first rival for which there is one. */
export function reasonFor(view: View, action: Action, rivals: readonly Action[]): Reason | null {
  return rivals.flatMap((rival) => reasonsFor(view, action, rival))[0] ?? null;
}

/** The figure in which the better action is furthest ahead of its rival. */
export function figureAgainst(view: View, best: Valued, rival: Valued): Reason {
  const sight = sightOf(view);
  return toldTo(sight, figureFor(sight, best, rival));
}

/** Why an action beats one that is known to be worse: a certain reason where one holds, and otherwise a figure. */
export function reasonAgainst(view: View, best: Valued, worse: Valued): Reason {
  return reasonFor(view, best.action, [worse.action]) ?? figureAgainst(view, best, worse);
}
