/**
 * Deals the cards that a seat has not seen, in every way that fits what it knows, and each way equally often.
 *
 * It counts the ways to place the cards from each one onward, for every amount of room left, and then draws each
 * card's place in proportion to the ways that remain. So there is no bias, and no rejection however tight the voids.
 */
import { partsOf } from '../rules/actions.ts';
import { type Card, isLow, suitOf, UNSEEN } from '../rules/cards.ts';
import { badInput } from '../rules/error.ts';
import type { Position } from '../rules/position.ts';
import type { Seat } from '../rules/seats.ts';
import { possibleHolders, unseenCards, voidsOf } from '../rules/whereabouts.ts';
import { bitOf, type CardSet, type Frame, setOf } from './bits.ts';
import type { Random } from './random.ts';

/** The hands of the seats in the order that the sampler was given, and then from `DISCARDS` on what each has discarded. */
export type Layout = readonly CardSet[];
export const DISCARDS = 4;
/** Where the rest goes. */
export const KITTY = 8;

/** A gap stands for an empty chair. */
type Order = readonly (Seat | undefined)[];

interface Place {
  /** An index into a layout. */
  readonly slot: number;
  readonly room: number;
  readonly accepts: (card: Card) => boolean;
}

/** The placing of one card: where it may go, and in how many ways it and the cards after it can be placed. */
interface Step {
  readonly ways: number;
  readonly choices: readonly { readonly slot: number; readonly next: Step }[];
}

function countUnseen(cards: readonly string[]): number {
  return cards.filter((card) => card === UNSEEN).length;
}

function placesIn(position: Position, seats: Order, unseen: readonly Card[]): Place[] {
  const { shape, hands, turns, upCard, dealer, contract } = position;
  const gift = turns.findIndex(({ phase }) => phase === 'give');
  const isGift = (card: Card): boolean => turns[gift]?.action === `give ${card}`;
  const wasNeverSeen = (card: Card): boolean => card !== upCard && !isGift(card);

  const places = shape.seats.map((seat): Place => {
    const voids = voidsOf(position, seat);
    const accepts = (card: Card): boolean =>
      possibleHolders(position, card).includes(seat) && !(contract && voids.includes(suitOf(card, contract.trump)));
    return { slot: seats.indexOf(seat), room: countUnseen(hands[seat]), accepts };
  });
  turns.forEach(({ seat, action }, index) => {
    const { verb, cards } = partsOf(action);
    const room = countUnseen(cards);
    if (verb === 'under') places.push({ slot: KITTY, room, accepts: (card) => wasNeverSeen(card) && isLow(card) });
    if (verb !== 'discard') return;
    const accepts = (card: Card): boolean =>
      isGift(card) ? index > gift : card !== upCard || shape.teamOf(seat) === shape.teamOf(dealer);
    places.push({ slot: DISCARDS + seats.indexOf(seat), room, accepts });
  });
  const room = places.reduce((left, place) => left - place.room, unseen.length);
  return [...places, { slot: KITTY, room, accepts: wasNeverSeen }].filter((place) => place.room > 0);
}

function knownCards({ shape, hands, turns }: Position, frame: Frame, seats: Order): CardSet[] {
  const known: CardSet[] = new Array(KITTY + 1).fill(0);
  for (const seat of shape.seats) known[seats.indexOf(seat)] = setOf(frame, hands[seat]);
  for (const { seat, phase, action } of turns) {
    if (phase === 'discard') known[DISCARDS + seats.indexOf(seat)] |= setOf(frame, partsOf(action).cards);
  }
  return known;
}

/** Returns a function that draws one layout. Throws if no deal could have led to the position. */
export function layoutSampler(position: Position, frame: Frame, seats: Order): (random: Random) => Layout {
  const cards = unseenCards(position);
  const places = placesIn(position, seats, cards);
  const bits = cards.map((card) => 1 << bitOf(frame, card));
  const homes = cards.map((card) => places.flatMap((place, index) => (place.accepts(card) ? [index] : [])));
  const known = knownCards(position, frame, seats);

  // The room left in all places is one number, three bits a place and the rest for the last, which is any large
  // kitty. It also tells how many cards have been placed.
  const steps = new Map<number, Step>([[0, { ways: 1, choices: [] }]]);
  function stepAt(card: number, room: number): Step {
    const counted = steps.get(room);
    if (counted) return counted;
    const choices = (homes[card] ?? [])
      .filter((place) => (room >> (3 * place)) & (place < places.length - 1 ? 7 : -1))
      .map((place) => ({ slot: places[place].slot, next: stepAt(card + 1, room - (1 << (3 * place))) }));
    const step = { ways: choices.reduce((sum, { next }) => sum + next.ways, 0), choices };
    steps.set(room, step);
    return step;
  }
  const first = stepAt(
    0,
    places.reduce((sum, { room }, index) => sum + (room << (3 * index)), 0),
  );
  if (first.ways === 0) throw badInput('actions', 'no deal fits them: some seat must have failed to follow suit');

  return (random) => {
    const layout = known.slice();
    // Layouts are numbered in order, so that one number picks a whole one: two 32-bit draws make it fine enough.
    let number = Math.min(Math.floor((random() + random() / 2 ** 32) * first.ways), first.ways - 1);
    let { choices } = first;
    for (const bit of bits) {
      let choice = 0;
      while (number >= choices[choice].next.ways) number -= choices[choice++].next.ways;
      layout[choices[choice].slot] |= bit;
      choices = choices[choice].next.choices;
    }
    return layout;
  };
}
