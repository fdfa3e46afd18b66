/** A card that might be played, discarded or given, with what is known around it, and why to discard or give it. */

import { partsOf } from '../../rules/actions.ts';
import { beats, type Card, inSuit, isSeen, rankOf, suitOf, type Trump } from '../../rules/cards.ts';
import { legalActions } from '../../rules/legal.ts';
import { allyOf, type Contract, onSameSide, tricksLost, tricksWon } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { TRICKS_TO_MAKE } from '../../rules/shape.ts';
import { isLowest, lowToHigh, type Maxims, mayBeHeld, opponentsOf, type Sight } from './sight.ts';

export interface CardChoice extends Sight {
  readonly contract: Contract;
  readonly trump: Trump;
  readonly card: Card;
  /** The card that it is being compared with. A reason to keep a card must be about this one. */
  readonly rival: Card;
  readonly suit: Trump;
  readonly isTrump: boolean;
  /** The cards that could be chosen, this one among them, low to high. */
  readonly choices: readonly Card[];
  /** The seat's own trumps, low to high. */
  readonly trumps: readonly Card[];
  /** The seat's partner or, in cutthroat, its fellow defender, of whom all that is said of a partner holds. */
  readonly partner: Seat | null;
  /** The cards that the partner might hold, and that the opponents might. */
  readonly partners: readonly Card[];
  readonly theirs: readonly Card[];
  /** The cards that might come from opponents who have yet to play to this trick. */
  readonly toCome: readonly Card[];
  readonly isMaking: boolean;
}

export function cardChoice(sight: Sight, contract: Contract, card: Card, rival: Card): CardChoice {
  const { position, seat, hand } = sight;
  const { trump } = contract;
  const suit = suitOf(card, trump);
  const [partner, opponents] = [allyOf(position, seat), opponentsOf(sight)];
  const waiting = opponents.filter((opponent) => !position.trick.some((play) => play.seat === opponent));
  const choices = legalActions(position).flatMap((action) => partsOf(action).cards.filter(isSeen));
  return {
    ...sight,
    contract,
    trump,
    card,
    rival,
    suit,
    isTrump: suit === trump,
    choices: lowToHigh(choices, trump),
    trumps: lowToHigh(inSuit(hand, trump, trump), trump),
    partner,
    partners: mayBeHeld(sight, [partner]),
    theirs: mayBeHeld(sight, opponents),
    toCome: mayBeHeld(sight, waiting),
    isMaking: onSameSide(position, seat, contract.maker),
  };
}

/** The cards with which an opponent might yet take this trick from `card`. */
export function threatsTo({ toCome, trump }: CardChoice, card: Card): Card[] {
  return toCome.filter((other) => beats(other, card, trump));
}

/** Whether `card` would take the trick so far, and no opponent could take it back. */
export function isSure(choice: CardChoice, card: Card): boolean {
  const { position, trump } = choice;
  const led = position.trick[0]?.card ?? card;
  const best = position.trick.reduce((top, play) => (beats(play.card, top, trump) ? play.card : top), led);
  return (card === best || beats(card, best, trump)) && threatsTo(choice, card).length === 0;
}

export function isLastOfSuit({ hand, suit, trump }: CardChoice): boolean {
  return inSuit(hand, suit, trump).length === 1;
}

export function isLowestOfSuit({ card, hand, suit, trump }: CardChoice): boolean {
  return isLowest(card, inSuit(hand, suit, trump), trump);
}

function needsOneMore({ position, seat }: CardChoice): boolean {
  return tricksWon(position, seat) === TRICKS_TO_MAKE - 1;
}

function marchThreatens({ position, seat, contract, isMaking }: CardChoice): boolean {
  const isNear = contract.alone || tricksLost(position, seat) >= TRICKS_TO_MAKE;
  return !isMaking && isNear && tricksWon(position, seat) === 0;
}

/** The seat is defending against a loner who has won every trick so far. */
export function lonerThreatens(choice: CardChoice): boolean {
  return choice.contract.alone && marchThreatens(choice);
}

/** A sure trick that settles the hand, whether it is led or not. */
export const DECIDERS = {
  makesPoint: (c) => c.isMaking && needsOneMore(c) && isSure(c, c.card) && {},
  euchres: (c) => !c.isMaking && needsOneMore(c) && isSure(c, c.card) && {},
  stopsMarch: (c) => marchThreatens(c) && isSure(c, c.card) && {},
} satisfies Maxims<CardChoice>;

/** Whether the cards are all of one suit, with no card that matters ranking between them. */
export function areEquals({ choices, suit, trump, partners, theirs, position }: CardChoice): boolean {
  const [low, high] = [choices[0], choices[choices.length - 1]];
  const others = [...partners, ...theirs, ...position.trick.map((play) => play.card)];
  const isBetween = (other: Card): boolean => beats(other, low, trump) && beats(high, other, trump);
  return inSuit(choices, suit, trump).length === choices.length && !others.some(isBetween);
}

const isSpare = (c: CardChoice): boolean => !c.isTrump && rankOf(c.card) !== 'A';

export const DISCARDS = {
  discardLowestTrump: (c) => c.trumps.length === c.hand.length && c.card === c.trumps[0] && {},
  discardOnlySideCard: (c) => !c.isTrump && c.trumps.length === c.hand.length - 1 && {},
  keepTrump: (c) => isSpare(c) && c.trumps.includes(c.rival) && { other: c.rival },
  discardToVoid: (c) => isSpare(c) && isLastOfSuit(c) && c.trumps.length > 0 && { suit: c.suit },
  discardUnderAce: (c) => isSpare(c) && isLowestOfSuit(c) && c.rival === `A${c.suit}` && { other: c.rival },
  discardLowest: (c) => isSpare(c) && isLowest(c.card, c.hand, c.trump) && {},
  discardSpare: (c) => isSpare(c) && {},
} satisfies Maxims<CardChoice>;

export const GIFTS = {
  giveTrump: (c) => c.card === c.trumps.at(-1) && {},
  giveAce: (c) => !c.isTrump && rankOf(c.card) === 'A' && {},
} satisfies Maxims<CardChoice>;
