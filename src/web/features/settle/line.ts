/**
 * Referees a draft: as many of its actions as some deal allows, and after them those that go without saying.
 *
 *     const line = lineOf(draft);  // null until the cards are chosen
 *     stepsAfter(line.view);       // all that could happen next
 */

import { type Action, partsOf } from '../../../rules/actions.ts';
import { apply } from '../../../rules/apply.ts';
import { type Card, JOKER, printedSuit, strength, UNSEEN } from '../../../rules/cards.ts';
import { legalActions, objectionTo } from '../../../rules/legal.ts';
import { isIdleDiscard, type Position, sitsOut } from '../../../rules/position.ts';
import { replay, unseen } from '../../../rules/record.ts';
import { HAND_SIZE, shapeOf } from '../../../rules/shape.ts';
import type { View } from '../../../rules/view.ts';
import { possibleCards } from '../../../rules/whereabouts.ts';
import { dealsFitting } from '../../../search/deals.ts';
import { seededRandom } from '../../../search/random.ts';
import { type Draft, dealerOf, hasAllCards, ME, scoreByTeam } from './draft.ts';

export interface Line {
  readonly view: View;
  readonly position: Position;
  /** How many of the view's actions had to be given. The rest are implied. */
  readonly given: number;
  /** The draft's actions from the first one that is not possible. */
  readonly dropped: readonly Action[];
  /** `taken` waits for the cards that the player got by going under, and `step` for another seat's action. */
  readonly state: 'decision' | 'step' | 'taken' | 'sittingOut' | 'over';
}

const UNDER: Action = 'under ? ? ?';
export const TAKEN_COUNT = partsOf(UNDER).cards.length;

/** A dealer who turns up the joker names trump before looking, so that one decision needs no hand. */
export function isBlind(draft: Draft, actions = draft.actions): boolean {
  return draft.upCard === JOKER && dealerOf(draft) === ME && actions.length === 0;
}

/** All but the hand and the up-card. */
export function cardsLeft({ rules, hand, upCard }: Draft): Card[] {
  return shapeOf(rules).deck.filter((card) => !hand.includes(card) && card !== upCard);
}

export function takenIn(draft: Draft): Card[] {
  return cardsLeft(draft).filter((card) => draft.taken.includes(card));
}

function isOwnUnder(action: Action): boolean {
  return partsOf(action).verb === 'under' && action !== UNDER;
}

function viewAfter(draft: Draft, upCard: Card, actions: readonly Action[]): View {
  const { rules, handsPlayed } = draft;
  const hand = isBlind(draft, actions)
    ? unseen(HAND_SIZE)
    : shapeOf(rules).deck.filter((card) => draft.hand.includes(card));
  const taken = takenIn(draft).slice(0, TAKEN_COUNT);
  const kitty = actions.some(isOwnUnder) && { kitty: [...taken, ...unseen(shapeOf(rules).kittySize - taken.length)] };
  return {
    rules,
    score: scoreByTeam(draft),
    handsPlayed,
    seat: ME,
    dealer: dealerOf(draft),
    upCard,
    hands: { [ME]: hand },
    ...kitty,
    actions,
  };
}

function lacksTaken({ kitty }: View): boolean {
  return kitty?.[TAKEN_COUNT - 1] === UNSEEN;
}

/** What the rules allow the seat to act, as the player would see it done. */
function allowedAt(position: Position): Action[] {
  const { toAct, phase, shape } = position;
  if (!toAct || toAct === ME) return legalActions(position);
  if (phase === 'play' || (phase === 'give' && shape.partnerOf(toAct) === ME)) {
    return possibleCards(position, toAct).map((card): Action => `${phase} ${card}`);
  }
  if (phase === 'discard' || phase === 'give') return [`${phase} ${UNSEEN}`];
  return [...legalActions(position), ...(objectionTo(position, UNDER) ? [] : [UNDER])];
}

function fitsSomeDeal(view: View): boolean {
  return !dealsFitting(view, seededRandom(0)).next().done;
}

/** Every action that the rules allow next, and that some deal fits. */
export function stepsAfter(view: View): Action[] {
  const position = replay(view);
  const allowed = allowedAt(position);
  if (position.toAct === ME) return allowed;
  return allowed.filter((action) => fitsSomeDeal({ ...view, actions: [...view.actions, action] }));
}

/** Another seat's card that moves face down, or its pass, so long as the player still has a turn to come. */
function impliedAt({ toAct, phase, turns, shape }: Position): Action | null {
  if (!toAct || toAct === ME) return null;
  if (phase === 'discard' || (phase === 'give' && shape.partnerOf(toAct) !== ME)) return `${phase} ${UNSEEN}`;
  const isLastRound = turns.some((turn) => turn.seat === ME && turn.phase === 'call');
  return phase === 'order' || phase === 'defend' || (phase === 'call' && !isLastRound) ? 'pass' : null;
}

function stateOf(view: View, position: Position): Line['state'] {
  const { toAct, contract, phase } = position;
  if (!toAct) return 'over';
  if (lacksTaken(view)) return 'taken';
  if (isIdleDiscard(position) && toAct === ME) return 'sittingOut';
  if (toAct === ME) return 'decision';
  return phase === 'play' && sitsOut(contract, ME) ? 'sittingOut' : 'step';
}

export function lineOf(draft: Draft): Line | null {
  const { upCard } = draft;
  if (!upCard || !(hasAllCards(draft) || isBlind(draft))) return null;
  const viewOf = (actions: readonly Action[]): View => viewAfter(draft, upCard, actions);

  const actions: Action[] = [];
  for (const action of draft.actions) {
    const view = viewOf(actions);
    if (lacksTaken(view) || !allowedAt(replay(view)).includes(action)) break;
    actions.push(action);
  }
  while (actions.length > 0 && !fitsSomeDeal(viewOf(actions))) actions.pop();
  const dropped = draft.actions.slice(actions.length);

  let given = actions.length;
  while (given > 0 && impliedAt(replay(viewOf(actions.slice(0, given - 1)))) === actions[given - 1]) given--;

  let position = replay(viewOf(actions));
  for (let action = impliedAt(position); action; action = impliedAt(position)) {
    position = apply(position, action);
    actions.push(action);
  }
  const view = viewOf(actions);
  return { view, position, given, dropped, state: stateOf(view, position) };
}

/** A game file seldom names the dealer's discard, and so gives only four of their cards. A low one that fits stands in. */
export function withStandIn(draft: Draft): Draft | null {
  const { hand, upCard, actions } = draft;
  const discard = actions.indexOf(`discard ${UNSEEN}`);
  if (!upCard || discard < 0 || hand.length !== HAND_SIZE - 1 || dealerOf(draft) !== ME) return null;
  const trump = printedSuit(upCard) ?? 'NT';
  for (const card of cardsLeft(draft).sort((a, b) => strength(a, trump) - strength(b, trump))) {
    const named = actions.map((action, index): Action => (index === discard ? `discard ${card}` : action));
    const filled = { ...draft, hand: [...hand, card], actions: named };
    if (lineOf(filled)?.dropped.length === 0) return filled;
  }
  return null;
}

function withActions(draft: Draft, actions: readonly Action[]): Draft {
  return { ...draft, actions, taken: actions.some(isOwnUnder) ? draft.taken : [] };
}

/** Puts an action at `index`. Those after it are kept for as long as the same seats take them. */
export function withStep(draft: Draft, { view, position, given }: Line, index: number, action: Action): Draft {
  const actions = [...view.actions.slice(0, index), action];
  for (const { seat, phase, action: later } of position.turns.slice(index + 1, given)) {
    const next = replay({ ...view, actions });
    if (next.toAct !== seat || next.phase !== phase || objectionTo(next, later)) break;
    actions.push(later);
  }
  return withActions(isOwnUnder(action) ? { ...draft, taken: [] } : draft, actions);
}

export function withoutLastStep(draft: Draft, { view, given }: Line): Draft {
  return withActions(draft, view.actions.slice(0, given - 1));
}
