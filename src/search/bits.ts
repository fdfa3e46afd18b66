/**
 * Sets of cards as the bits of an integer.
 *
 * A `Frame` gives each suit a byte, and each card a bit in it from weakest to strongest, so within a suit the larger
 * number wins. Trumps take byte 0, and the other suit of their colour byte 1. That suit lacks its jack, so where there
 * are nine trumps it lends them its lowest bit. Each deck, the joker and no trump are just other frames.
 */
import { TRUMPS } from '../rules/actions.ts';
import {
  CARDS,
  type Card,
  JOKER,
  type MaybeCard,
  SAME_COLOUR,
  SUITS,
  strength,
  suitOf,
  type Trump,
} from '../rules/cards.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import type { Shape } from '../rules/shape.ts';

export type CardSet = number;

export interface Frame {
  /** The bits that hold trumps: none at no trump. */
  readonly trumps: CardSet;
  readonly deck: CardSet;
  /** Every bit that a card may have, but the lowest of each suit. */
  readonly aboveLowest: CardSet;
  /** How many ranks there are below the nine. */
  readonly lowRanks: number;
  readonly cards: readonly Card[];
  readonly bitOf: ReadonlyMap<MaybeCard, number>;
  /** By a card's bit, its place in `CARDS`, and the other way round. */
  readonly places: Int8Array;
  readonly bits: Int8Array;
  /** By a card's bit: every bit of its suit, the lowest of them, and the cards that would take a trick from it. */
  readonly suitSets: Int32Array;
  readonly suitStarts: Int8Array;
  readonly beating: Int32Array;
  /** By a card's bit, its rank in its suit, counted from the nine. A lower card counts as a nine. */
  readonly ranks: Int8Array;
}

const BITS = 32;

function frameFor({ deck, ranks }: Shape, trump: Trump): Frame {
  const first = trump === 'NT' ? [] : [trump, SAME_COLOUR[trump]];
  const cards: Card[] = [];
  const starts: number[] = [];
  for (const suit of new Set([...first, ...SUITS])) {
    const start = Math.max(8 * starts.length, cards.length);
    const ranked = deck
      .filter((card) => suitOf(card, trump) === suit)
      .sort((a, b) => strength(a, trump) - strength(b, trump));
    for (const [rank, card] of ranked.entries()) cards[start + rank] = card;
    starts.push(start);
  }
  // Before trump is known the joker has no suit, and lies in a spare bit.
  if (trump === 'NT' && deck.includes(JOKER)) cards[7] = JOKER;
  const suits = starts.map((start, suit) => (2 ** (starts[suit + 1] ?? BITS) - 2 ** start) | 0);
  const trumps = trump === 'NT' ? 0 : suits[0];
  const suitSets = new Int32Array(BITS).map((_, bit) => suits.find((suit) => suit & (1 << bit)) as CardSet);
  const lowRanks = ranks.indexOf('9');
  return {
    trumps,
    deck: cards.reduce((set, _, bit) => set | (1 << bit), 0),
    aboveLowest: starts.reduce((set, start) => set & ~(1 << start), 2 ** cards.length - 1),
    lowRanks,
    cards,
    bitOf: new Map(deck.map((card) => [card, cards.indexOf(card)])),
    places: Int8Array.from(cards, (card) => CARDS.indexOf(card)),
    bits: Int8Array.from(CARDS, (card) => cards.indexOf(card)),
    suitSets,
    suitStarts: Int8Array.from(suitSets, lowestBit),
    beating: suitSets.map((suit, bit) => (suit & (-2 << bit)) | (suit === trumps ? 0 : trumps)),
    ranks: Int8Array.from(suitSets, (suit, bit) => Math.max(bit - lowestBit(suit) - lowRanks, 0)),
  };
}

const frames = new Map<Shape, Readonly<Record<Trump, Frame>>>();

export function frameOf(shape: Shape, trump: Trump): Frame {
  const known = frames.get(shape);
  if (known) return known[trump];
  frames.set(shape, Object.fromEntries(TRUMPS.map((each) => [each, frameFor(shape, each)])) as Record<Trump, Frame>);
  return frameOf(shape, trump);
}

/** Cards by their printed suits: the frame for hands before trump is known. */
export function printedFrame(shape: Shape): Frame {
  return frameOf(shape, 'NT');
}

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

/** The cards of a hand that none of `others` beats within its suit. Each of those is smeared down its suit. */
export function mastersOf(hand: CardSet, others: CardSet, trumps: CardSet): CardSet {
  let beaten = others & ~trumps;
  beaten |= (beaten >> 1) & 0x7f7f7f7f;
  beaten |= (beaten >> 2) & 0x3f3f3f3f;
  beaten |= (beaten >> 4) & 0x0f0f0f0f;
  return hand & ((~beaten & ~trumps) | trumpsAbove(others, trumps));
}

/** The trumps that beat all of `others`. */
export function trumpsAbove(others: CardSet, trumps: CardSet): CardSet {
  return trumps & (-1 << (BITS - Math.clz32(others & trumps)));
}

/**
 * Cards of a hand with none of `others` between them play alike: this keeps the lowest of each such run. A carry
 * starts just above each card, and ripples over the gaps to the next card in play, which it marks as a repeat.
 */
export function distinct(hand: CardSet, others: CardSet, aboveLowest: CardSet): CardSet {
  const gaps = ~(hand | others) & aboveLowest;
  return hand & ~((gaps + (hand << 1)) & aboveLowest);
}
