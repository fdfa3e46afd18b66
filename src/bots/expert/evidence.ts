/**
 * How likely each other seat was to bid and play as it has, given the cards that a layout puts in its hand. The nets
 * stand in for the seat's player, loosely: nobody plays just like them, so an odd action is unlikely, never impossible.
 */

import { partsOf } from '../../rules/actions.ts';
import type { Card } from '../../rules/cards.ts';
import type { Position } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { HAND_SIZE } from '../../rules/shape.ts';
import { bidsMade } from '../../search/auction.ts';
import { bitOf, bitsOf, type CardSet, highestBit, printedFrame, reframe, sizeOf } from '../../search/bits.ts';
import { DISCARDS, type Layout } from '../../search/layouts.ts';
import { PlayState } from '../../search/play-state.ts';
import { chairOf, type Terms } from '../../search/terms.ts';
import { expected, forecasts } from '../learned/bid-policy.ts';
import { advantages, choiceFor, choicesIn } from '../learned/card-policy.ts';
import type { Model } from '../learned/model.ts';
import { softmax } from '../learned/softmax.ts';
import type { Situation } from '../situation.ts';
import { stakesFor } from './stakes.ts';

export type Likelihood = (layout: Layout) => number;

/** `blur`: an action that is this many points worse is e times rarer. `whim`: the share of actions made at random. */
const BIDS = { blur: 0.13, whim: 0.01 };
const CARDS = { blur: 0.04, whim: 0.05 };
/** For a bid that the rules would have forbidden. Not zero, since a hand is not always known as it was dealt. */
const FORBIDDEN = 1e-9;

function chanceOf(chosen: number, values: readonly number[], { blur, whim }: typeof BIDS): number {
  return (1 - whim) * softmax(values, blur)[chosen] + whim / values.length;
}

function cardChance(nets: Model, state: PlayState, card: number): number {
  const choices = choicesIn(state);
  if (sizeOf(choices) === 1) return 1;
  const chosen = sizeOf(choices & ((1 << choiceFor(choices, card)) - 1));
  return chanceOf(chosen, advantages(nets, state, choices), CARDS);
}

/** Each card that a seat has played, with the table as it stood just before. */
function playsBy({ turns }: Position, terms: Terms, seat: Seat): { card: number; before: PlayState }[] {
  const state = new PlayState(terms);
  return turns
    .filter(({ phase }) => phase === 'play')
    .flatMap((turn) => {
      const card = bitOf(terms.frame, partsOf(turn.action).cards[0] as Card);
      const before = state.clone();
      state.play(card);
      return turn.seat === seat ? [{ card, before }] : [];
    });
}

function remembering<T>(compute: (cards: CardSet) => T): (cards: CardSet) => T {
  const known = new Map<CardSet, T>();
  return (cards) => {
    const value = known.get(cards) ?? compute(cards);
    known.set(cards, value);
    return value;
  };
}

/** The chance of a seat's bids, from the five cards that it was dealt, in the printed frame. */
function bidChance(situation: Situation, name: Seat): (printed: CardSet) => number {
  const bids = bidsMade(situation.position).filter(({ seat }) => seat === name);
  const { outcomes } = stakesFor(situation, name);
  return (printed) =>
    bids.reduce((chance, { action, turn }) => {
      const options = forecasts(situation.model, turn, printed);
      const chosen = options.findIndex(({ bid }) => bid.action === action);
      const values = options.map((option) => expected(option, outcomes));
      return chance * (chosen < 0 ? FORBIDDEN : chanceOf(chosen, values, BIDS));
    }, 1);
}

function witness(situation: Situation, terms: Terms, name: Seat): Likelihood {
  const seat = chairOf(terms, name);
  const printed = printedFrame(situation.position.shape);
  const plays = playsBy(situation.position, terms, name);
  const played = plays.reduce((set, { card }) => set | (1 << card), 0);
  const chanceOfBids = bidChance(situation, name);

  // A loner who was given a card bid on five of the six, and nobody else can tell which.
  const bidding = remembering((held): number => {
    if (sizeOf(held) <= HAND_SIZE)
      return sizeOf(held) < HAND_SIZE ? 1 : chanceOfBids(reframe(held, terms.frame, printed));
    return bitsOf(held).reduce((sum, gift) => sum + bidding(held ^ (1 << gift)), 0);
  });

  function discarding(kept: CardSet, discard: CardSet): number {
    if (sizeOf(discard) !== 1 || sizeOf(kept) !== HAND_SIZE) return 1;
    const state = new PlayState(terms);
    state.hands[seat] = kept | discard;
    state.goTo(seat === terms.dealer ? 'discard' : 'discardAfterGift');
    // Cards that play alike share one choice, and only one of them was in fact discarded.
    return choicesIn(state) & discard
      ? cardChance(situation.model, state, highestBit(discard))
      : CARDS.whim / (HAND_SIZE + 1);
  }

  function playing(kept: CardSet, discard: CardSet): number {
    return plays.reduce((chance, { card, before }) => {
      before.hands[seat] = kept & ~before.played;
      before.buried[seat] = discard;
      return chance * cardChance(situation.model, before, card);
    }, 1);
  }

  // The same cards come up in many layouts, and a dealer's same five with each of several discards.
  const afterDiscard = remembering((discard) =>
    remembering((kept) => discarding(kept, discard) * playing(kept, discard)),
  );
  return (layout) => {
    const kept = layout[seat] | played;
    const discard = layout[DISCARDS + seat];
    return bidding((kept | discard) & ~(1 << terms.upCard)) * afterDiscard(discard)(kept);
  };
}

/** A likelihood for each other seat that has passed, over layouts in the printed frame. */
export function evidenceOfPasses(situation: Situation): Likelihood[] {
  const bidders = new Set(bidsMade(situation.position).map(({ seat }) => seat));
  const { shape, dealer } = situation.position;
  return shape.seats
    .filter((seat) => seat !== situation.seat && bidders.has(seat))
    .map((seat) => {
      const chance = bidChance(situation, seat);
      const place = shape.clockwiseFrom(dealer).indexOf(seat);
      return (layout) => chance(layout[place]);
    });
}

/** A likelihood for each other seat. The maker's comes first, as it usually says the most. */
export function evidenceFor(situation: Situation, terms: Terms): Likelihood[] {
  return situation.position.shape.seats
    .filter((seat) => seat !== situation.seat)
    .sort((a, b) => Number(chairOf(terms, b) === terms.maker) - Number(chairOf(terms, a) === terms.maker))
    .map((seat) => witness(situation, terms, seat));
}
