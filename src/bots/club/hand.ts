/** How a club player weighs a hand, and which card they can best spare. */
import {
  beats,
  type Card,
  inSuit,
  RANKS,
  rankOf,
  SAME_COLOUR,
  SUITS,
  strength,
  suitOf,
  type Trump,
} from '../../rules/cards.ts';
import { maxBy, minBy } from '../best.ts';

/** The tricks that a trump is counted for, by its `strength`: the seven up to the joker. */
const TRUMP_TRICKS: Readonly<Record<number, number>> = {
  8: 0.44,
  9: 0.46,
  10: 0.48,
  11: 0.5,
  13: 0.53,
  14: 0.58,
  15: 0.66,
  16: 0.78,
  17: 0.98,
  18: 1.1,
};

/** What a void is worth beside no trump, one, and more. */
const VOID_TRICKS = [0, 0.04, 0.13];

export function highest(cards: readonly Card[], trump: Trump): Card {
  return maxBy(cards, (card) => strength(card, trump));
}

export function lowest(cards: readonly Card[], trump: Trump): Card {
  return minBy(cards, (card) => strength(card, trump));
}

/** How many of `cards` beat a card within its own suit. */
export function countAbove(card: Card, cards: readonly Card[], trump: Trump): number {
  return inSuit(cards, suitOf(card, trump), trump).filter((other) => beats(other, card, trump)).length;
}

/** The cards that none of those still `out` beats within its suit. */
export function mastersIn(cards: readonly Card[], out: readonly Card[], trump: Trump): Card[] {
  return cards.filter((card) => countAbove(card, out, trump) === 0);
}

/** The tricks that a hand's trumps take even if one opponent holds all that are `out`: one, for the left and a nine. */
export function sureTrumpTricks(hand: readonly Card[], out: readonly Card[], trump: Trump): number {
  const above = inSuit(hand, trump, trump).map((card) => countAbove(card, out, trump));
  // The smallest are thrown under the higher ones that are out.
  return Math.max(0, ...above.sort((a, b) => a - b).map((higher, rank) => Math.min(rank + 1, above.length - higher)));
}

/** At no trump, such a hand wins whatever is led. */
export function stopsEverySuit(hand: readonly Card[]): boolean {
  return SUITS.every((suit) => hand.includes(`A${suit}`));
}

export function cardTricks(card: Card, hand: readonly Card[], trump: Trump): number {
  const suit = suitOf(card, trump);
  if (suit === trump) return TRUMP_TRICKS[strength(card, trump)];
  if (trump === 'NT') return countAbove(card, hand, trump) === RANKS.length - 1 - strength(card, trump) ? 0.7 : 0;
  // The suit of trump's colour is a card short, so its ace is trumped more often.
  if (rankOf(card) === 'A') return suit === SAME_COLOUR[trump] ? 0.36 : 0.44;
  return rankOf(card) === 'K' ? 0.12 : 0;
}

/** Roughly the tricks that five cards will take without help. */
export function handTricks(hand: readonly Card[], trump: Trump): number {
  const trumps = inSuit(hand, trump, trump).length;
  const voids = SUITS.filter((suit) => suit !== trump && inSuit(hand, suit, trump).length === 0).length;
  const ruffs = voids * VOID_TRICKS[Math.min(trumps, 2)];
  return hand.reduce((sum, card) => sum + cardTricks(card, hand, trump), ruffs);
}

export function bestDiscard(hand: readonly Card[], trump: Trump): Card {
  const kept = (discard: Card): Card[] => hand.filter((card) => card !== discard);
  return maxBy(hand, (card) => handTricks(kept(card), trump) - strength(card, trump) / 100);
}
