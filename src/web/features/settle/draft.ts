/** A position as the player enters it. It may lack cards, and its actions have not been refereed. */

import type { Action } from '../../../rules/actions.ts';
import type { Card } from '../../../rules/cards.ts';
import { DEFAULTS, type Rules } from '../../../rules/options.ts';
import { leftOf, type Score, SEATS, type Seat } from '../../../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../../../rules/shape.ts';

export interface Draft {
  readonly rules: Rules;
  /** As dealt. */
  readonly hand: readonly Card[];
  readonly upCard?: Card;
  /** Counted from the dealer's left, from 1, so the dealer's is the last. */
  readonly seat: number;
  /** Ours first. */
  readonly score: Score;
  readonly handsPlayed: number;
  readonly actions: readonly Action[];
  /** The cards that the player took from the kitty, by going under. */
  readonly taken: readonly Card[];
}

/** Every position is turned so that the player sits here. One position then has one address, and one set of figures. */
export const ME: Seat = 'S';
export const SEAT_NUMBERS = SEATS.map((_, index) => index + 1);
/** A game of fixed hands has no score at which it ends, so this one only bounds the input. */
const MAX_SCORE = 199;

export function blankDraft(rules: Rules): Draft {
  return { rules, hand: [], seat: 1, score: [0, 0], handsPlayed: 0, actions: [], taken: [] };
}

export function dealerOf({ seat }: Draft): Seat {
  return leftOf(ME, SEATS.length - seat);
}

export function hasAllCards({ hand, upCard }: Draft): boolean {
  return hand.length === HAND_SIZE && upCard !== undefined;
}

/** The most that a side can have in a game that is still going on. */
export function highestScore({ handsToPlay, pointsToWin = DEFAULTS.pointsToWin }: Rules): number {
  return handsToPlay ? MAX_SCORE : pointsToWin - 1;
}

/** Drops the cards that the new deck lacks, and brings the score and the hand's number within the game. */
export function withRules(draft: Draft, rules: Rules): Draft {
  const deck = shapeOf(rules).deck;
  const [ours, theirs] = draft.score.map((points) => Math.min(points, highestScore(rules)));
  return {
    ...draft,
    rules,
    hand: draft.hand.filter((card) => deck.includes(card)),
    upCard: deck.find((card) => card === draft.upCard),
    score: [ours, theirs],
    handsPlayed: Math.min(draft.handsPlayed, (rules.handsToPlay ?? 1) - 1),
  };
}

/** Where nobody has done more than pass, the player stays in the same round of the bidding. */
export function withSeat(draft: Draft, seat: number): Draft {
  if (draft.actions.some((action) => action !== 'pass')) return { ...draft, seat };
  const rounds = Math.ceil((draft.actions.length - draft.seat + 1) / SEATS.length);
  const passes = rounds > 0 ? (rounds - 1) * SEATS.length + seat : 0;
  return { ...draft, seat, actions: new Array<Action>(passes).fill('pass') };
}

/** A tap on the deck: it takes a chosen card back, or else fills the hand, and then the up-card. */
export function withCardToggled(draft: Draft, card: Card): Draft {
  const { hand, upCard } = draft;
  if (card === upCard) return { ...draft, upCard: undefined };
  if (hand.includes(card)) return { ...draft, hand: hand.filter((held) => held !== card) };
  return hand.length < HAND_SIZE ? { ...draft, hand: [...hand, card] } : { ...draft, upCard: card };
}

/** If both are chosen already, they change places. Otherwise a card that was discarded is discarded still. */
export function withCardReplaced(draft: Draft, old: Card, card: Card): Draft {
  const swap = (one: Card): Card => (one === old ? card : one === card ? old : one);
  const isNew = card !== draft.upCard && !draft.hand.includes(card);
  const actions = draft.actions.map(
    (action): Action => (isNew && action === `discard ${old}` ? `discard ${card}` : action),
  );
  return { ...draft, hand: draft.hand.map(swap), upCard: draft.upCard && swap(draft.upCard), actions };
}

/** The first five are the hand, and a sixth is the up-card. Without one, the up-card stays if it can. */
export function withCards(draft: Draft, cards: readonly Card[]): Draft {
  const kept = cards.some((card) => card === draft.upCard) ? undefined : draft.upCard;
  return { ...draft, hand: cards.slice(0, HAND_SIZE), upCard: cards.at(HAND_SIZE) ?? kept };
}
