/**
 * Works out the cards that a file leaves unsaid, by applying a few certain inferences until none adds anything. What
 * they cannot prove stays `?`.
 */

import { type Action, partsOf, underAction } from '../rules/actions.ts';
import { type Card, isSeen, type MaybeCard, suitOf, UNSEEN } from '../rules/cards.ts';
import type { GameHand } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { acrossFrom, bySeat, type Seat } from '../rules/seats.ts';
import { HAND_SIZE } from '../rules/shape.ts';
import { voidsOf } from '../rules/whereabouts.ts';
import { padded, statedKitty } from './course.ts';
import { EgnError } from './problems.ts';
import { firstRepeated, type Script } from './script.ts';

/** One card, known or not. A slot is shared by those who held it in turn, so that what is learned holds for both. */
interface Slot {
  card: MaybeCard;
}

/** Every card that entered a seat's hand, and every card that left it. */
interface Ledger {
  readonly dealt: readonly Slot[];
  readonly taken: Slot[];
  readonly spent: Slot[];
}

function slotsFor(cards: readonly MaybeCard[]): Slot[] {
  return cards.map((card) => ({ card }));
}

function known(slots: readonly Slot[]): Card[] {
  return slots.map(({ card }) => card).filter(isSeen);
}

function blank(slots: readonly Slot[]): Slot[] {
  return slots.filter(({ card }) => !isSeen(card));
}

/** Puts each card in one of the blank slots, and says whether there was any to put. */
function fill(slots: readonly Slot[], cards: readonly Card[]): boolean {
  for (const [index, card] of cards.entries()) slots[index].card = card;
  return cards.length > 0;
}

/** A card that left a hand came into it: in the deal, unless it may have been taken later. */
function traceBack({ dealt, taken, spent }: Ledger, overfull: () => Error): boolean {
  const held = known([...dealt, ...taken]);
  const untraced = known(spent).filter((card) => !held.includes(card));
  const [blankDealt, blankTaken] = [blank(dealt), blank(taken)];
  if (untraced.length > blankDealt.length + blankTaken.length) throw overfull();
  if (blankTaken.length === 0) return fill(blankDealt, untraced);
  return blankDealt.length === 0 && fill(blankTaken, untraced);
}

/** Once a hand is played out, the cards that it held and did not play were put away, if at one go. */
function traceForward({ dealt, taken, spent }: Ledger, putAway: readonly Slot[][]): boolean {
  const held = [...dealt, ...taken];
  const open = putAway.filter((slots) => blank(slots).some((slot) => spent.includes(slot)));
  const unplayed = known(held).filter((card) => !known(spent).includes(card));
  return spent.length === held.length && open.length === 1 && fill(blank(open[0]), unplayed);
}

interface Place {
  readonly slots: readonly Slot[];
  readonly admits: (card: Card) => boolean;
}

/** A card with one possible place is there, and a place with room for all the cards that it admits holds them. */
function eliminate(places: readonly Place[], missing: readonly Card[]): boolean {
  const open = places.filter(({ slots }) => blank(slots).length > 0);
  return open.some((place) => {
    const room = blank(place.slots);
    const admitted = missing.filter(place.admits);
    const forced = admitted.filter((card) => open.every((other) => other === place || !other.admits(card)));
    return forced.length <= room.length && fill(room, admitted.length === room.length ? admitted : forced);
  });
}

function respelled(action: Action, slots: readonly Slot[]): Action {
  const { verb } = partsOf(action);
  const cards = slots.map(({ card }) => card);
  if (cards.length === 0) return action;
  return verb === 'under' ? underAction(cards) : (`${verb} ${cards[0]}` as Action);
}

/** A record cannot hold an unnamed discard from a hand that it names in full, so such a hand gives up one card. */
function recordable({ dealt, spent }: Ledger): MaybeCard[] {
  const cards = dealt.map(({ card }) => card);
  if (blank(spent).length === 0 || blank(dealt).length > 0) return cards;
  return cards.with(
    cards.findLastIndex((card) => spent.every((slot) => slot.card !== card)),
    UNSEEN,
  );
}

/** `position` is where following the script ended. */
export function deduce(script: Script, position: Position): GameHand {
  const { dealer, upCard, deal } = script;
  const { turns, contract } = position;
  const { seats, deck } = position.shape;
  const kitty = slotsFor(statedKitty(script));
  const ledgers = bySeat((seat): Ledger => {
    const taken = slotsFor(seat === dealer && contract?.pickedUp ? [upCard] : []);
    return { dealt: slotsFor(padded(script.listed[seat], HAND_SIZE)), taken, spent: [] };
  });
  const moved = turns.map(({ seat, action }) => {
    const { verb, cards } = partsOf(action);
    const slots = slotsFor(cards);
    ledgers[seat].spent.push(...slots);
    if (verb === 'give') ledgers[acrossFrom(seat)].taken.push(...slots);
    if (verb === 'under') ledgers[seat].taken.push(...kitty.slice(0, cards.length));
    return slots;
  });

  const placeOf = (seat: Seat): Place => {
    const { dealt, spent } = ledgers[seat];
    // A card that may have been put away need not have followed suit.
    const voids = blank(spent).length > 0 ? [] : voidsOf(position, seat);
    return { slots: dealt, admits: (card) => !contract || !voids.includes(suitOf(card, contract.trump)) };
  };
  const everyDealt = [...seats.flatMap((seat) => ledgers[seat].dealt), ...kitty];
  const missing = (): Card[] => {
    const named = [upCard, ...known([...everyDealt, ...moved.flat()])];
    return deck.filter((card) => !named.includes(card));
  };
  const trace = (seat: Seat): boolean =>
    traceBack(ledgers[seat], () => new EgnError({ code: 'tooManyCards', deal, seat })) ||
    traceForward(ledgers[seat], moved);
  const isTraced = (): boolean => missing().length === blank(everyDealt).length;
  const advance = (): boolean =>
    seats.some(trace) ||
    (isTraced() && eliminate([...seats.map(placeOf), { slots: kitty, admits: () => true }], missing()));
  while (advance());

  const twice = firstRepeated([upCard, ...known(everyDealt)]);
  if (twice) throw new EgnError({ code: 'dealtTwice', deal, card: twice });
  return {
    dealer,
    upCard,
    hands: Object.fromEntries(seats.map((seat) => [seat, recordable(ledgers[seat])])),
    ...(known(kitty).length > 0 && { kitty: kitty.map(({ card }) => card) }),
    actions: turns.map(({ action }, index) => respelled(action, moved[index])),
  };
}
