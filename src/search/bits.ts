/**
 * Sets of cards as the bits of an integer.
 *
 * A `Frame` gives each suit a byte, and each card a bit in it from weakest to strongest. So a card's suit is
 * `card >> 3`, and within a suit the larger number wins. Trumps take byte 0, the other suit of their colour byte 1.
 * The joker and no trump are just other frames. Seats are 0 to 3 for N, E, S, W, and `seat & 1` is the team.
 */

import { TRUMPS } from '../rules/actions.ts';
import { type Card, JOKER, type MaybeCard, SAME_COLOUR, SUITS, strength, suitOf, type Trump } from '../rules/cards.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';

const CARDS = shapeOf({ joker: true }).deck;

export type CardSet = number;

export interface Frame {
  /** The bits that hold trumps: none at no trump. */
  readonly trumps: CardSet;
  /** Every card, the joker included. */
  readonly deck: CardSet;
  readonly cards: readonly Card[];
  readonly bitOf: ReadonlyMap<MaybeCard, number>;
  /** By a card's bit, its place in `CARDS`, and the other way round. */
  readonly places: Int8Array;
  readonly bits: Int8Array;
}

function frameFor(trump: Trump): Frame {
  const first = trump === 'NT' ? [] : [trump, SAME_COLOUR[trump]];
  const cards: Card[] = [];
  [...new Set([...first, ...SUITS])].forEach((suit, byte) => {
    CARDS.filter((card) => suitOf(card, trump) === suit)
      .sort((a, b) => strength(a, trump) - strength(b, trump))
      .forEach((card, rank) => {
        cards[8 * byte + rank] = card;
      });
  });
  if (trump === 'NT') cards[7] = JOKER;
  const bitOf = new Map(CARDS.map((card) => [card, cards.indexOf(card)]));
  const deck = cards.reduce((set, _, bit) => set | (1 << bit), 0);
  const places = Int8Array.from(cards, (card) => CARDS.indexOf(card));
  return { trumps: trump === 'NT' ? 0 : 0xff, deck, cards, bitOf, places, bits: Int8Array.from(bitOf.values()) };
}

export const FRAMES = Object.fromEntries(TRUMPS.map((trump) => [trump, frameFor(trump)])) as Record<Trump, Frame>;

/** Cards by their printed suits: the frame for hands before trump is known. */
export const PRINTED: Frame = FRAMES.NT;

export function bitOf(frame: Frame, card: Card): number {
  return frame.bitOf.get(card) as number;
}

/** Unseen cards are left out. */
export function setOf(frame: Frame, cards: readonly MaybeCard[]): CardSet {
  let set = 0;
  for (const card of cards) {
    const bit = frame.bitOf.get(card);
    if (bit !== undefined) set |= 1 << bit;
  }
  return set;
}

export function bitsOf(set: CardSet): number[] {
  const bits: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** The same cards in another frame. */
export function reframe(set: CardSet, from: Frame, to: Frame): CardSet {
  let result = 0;
  for (let rest = set; rest; rest &= rest - 1) result |= 1 << to.bits[from.places[lowestBit(rest)]];
  return result;
}

export function seatIndex(seat: Seat): number {
  return SEATS.indexOf(seat);
}

export function lowestBit(set: CardSet): number {
  return 31 - Math.clz32(set & -set);
}

export function highestBit(set: CardSet): number {
  return 31 - Math.clz32(set);
}

export function sizeOf(set: CardSet): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Every bit of a card's suit. */
export function suitSet(card: number): CardSet {
  return 0xff << (card & 24);
}

/** The stronger cards of the same suit. */
function above(card: number): CardSet {
  return suitSet(card) & (-2 << card);
}

/** The weaker cards of the same suit. */
export function below(card: number): CardSet {
  return suitSet(card) & ~(-1 << card);
}

/** The cards that would take a trick from `best`. */
export function beating(best: number, trumps: CardSet): CardSet {
  return best < 8 ? above(best) : above(best) | trumps;
}

/** The cards of a hand that none of `others` beats within its suit. Each of those is smeared down its byte. */
export function mastersOf(hand: CardSet, others: CardSet): CardSet {
  let beaten = others | ((others >> 1) & 0x7f7f7f7f);
  beaten |= (beaten >> 2) & 0x3f3f3f3f;
  return hand & ~(beaten | ((beaten >> 4) & 0x0f0f0f0f));
}

/** Every bit that a card may have, but the lowest of each suit. */
const ABOVE_A_NINE = 0x3efefefe;

/**
 * Cards of a hand with none of `others` between them play alike: this keeps the lowest of each such run. A carry
 * starts just above each card, and ripples over the gaps to the next card in play, which it marks as a repeat.
 */
export function distinct(hand: CardSet, others: CardSet): CardSet {
  const gaps = ~(hand | others) & ABOVE_A_NINE;
  return hand & ~((gaps + (hand << 1)) & ABOVE_A_NINE);
}
