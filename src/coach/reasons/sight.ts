/** What a seat can work out for certain from its view. Every reason is built on these facts, and on nothing else. */
import { beats, type Card, inSuit, strength, suitOf, type Trump } from '../../rules/cards.ts';
import { onSameSide, type Position, sitsOut } from '../../rules/position.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { possibleCards } from '../../rules/whereabouts.ts';

export interface Sight {
  readonly position: Position;
  readonly score: Score;
  readonly handsPlayed: number;
  readonly isForPoints?: boolean;
  readonly seat: Seat;
  readonly hand: readonly Card[];
}

/** What a reason's sentence refers to. */
export interface Facts {
  /** The card that the action uses. */
  readonly card?: Card;
  readonly other?: Card;
  readonly suit?: Trump;
  readonly count?: number;
  readonly aces?: number;
  readonly points?: number;
  /** Whether the count includes the up-card, which the seat would pick up. */
  readonly withUpCard?: boolean;
}

/** Reasons by code, the most telling first. Each gives its facts where it holds of a choice, and else nothing. */
export type Maxims<Choice> = Readonly<Record<string, (choice: Choice) => Facts | false | undefined>>;

export function lowToHigh(cards: readonly Card[], trump: Trump): Card[] {
  return cards.toSorted((a, b) => strength(a, trump) - strength(b, trump));
}

/** Whether none of `cards` ranks below `card`. */
export function isLowest(card: Card, cards: readonly Card[], trump: Trump): boolean {
  return cards.every((other) => strength(other, trump) >= strength(card, trump));
}

/** Whether none of `cards` is a higher card of the same suit. */
export function topsSuit(card: Card, cards: readonly Card[], trump: Trump): boolean {
  return !inSuit(cards, suitOf(card, trump), trump).some((other) => beats(other, card, trump));
}

export function opponentsOf({ position, seat }: Sight): Seat[] {
  return position.shape.seats.filter(
    (other) => !onSameSide(position, seat, other) && !sitsOut(position.contract, other),
  );
}

/** Every card that one of these seats might be holding. A seat that sits out holds none that matter. */
export function mayBeHeld({ position }: Sight, seats: readonly (Seat | null)[]): Card[] {
  const inPlay = seats.flatMap((seat) => (seat && !sitsOut(position.contract, seat) ? seat : []));
  return [...new Set(inPlay.flatMap((seat) => possibleCards(position, seat)))];
}
