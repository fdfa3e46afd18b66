/**
 * The bidding rules on bit sets, for playouts, which cannot afford to build positions. This is their one copy outside
 * rules/, and its tests prove it against them. Seats are counted from the dealer, and hands are in the printed frame.
 */

import { type Action, partsOf, TRUMPS } from '../rules/actions.ts';
import { type Card, printedSuit, SUITS, type Suit, type Trump } from '../rules/cards.ts';
import type { Rules } from '../rules/options.ts';
import type { Position } from '../rules/position.ts';
import type { Seat } from '../rules/seats.ts';
import type { Shape } from '../rules/shape.ts';
import { type CardSet, printedFrame, reframe } from './bits.ts';
import { PlayState } from './play-state.ts';
import { chairOf, termsOf } from './terms.ts';

/** A turn to bid, with all that is known at it but the hand. */
export interface BidTurn {
  readonly rules: Rules;
  readonly shape: Shape;
  readonly upCard: Card;
  /** The passes so far, over both rounds. */
  readonly passes: number;
}

/** A pass, an order or a call. A pass has the up-card's suit for its `trump`. */
export interface Bid {
  readonly action: Action;
  readonly trump: Trump;
  readonly alone: boolean;
}

export function isRoundOne({ shape, passes }: BidTurn): boolean {
  return passes < shape.seats.length;
}

/** Everyone has passed twice, so the hand is thrown in. */
export function isPassedOut({ shape, passes }: BidTurn): boolean {
  return passes === 2 * shape.seats.length;
}

export function bidderAt({ shape, passes }: BidTurn): number {
  return (passes + 1) % shape.seats.length;
}

export function afterPass({ rules, shape, upCard, passes }: BidTurn): BidTurn {
  return { rules, shape, upCard, passes: passes + 1 };
}

/** The passes, orders and calls made so far, each at its turn. There are none when the joker is turned up. */
export function bidsMade({ rules, shape, upCard, turns }: Position): { seat: Seat; action: Action; turn: BidTurn }[] {
  return turns
    .filter(({ phase, action }) => (phase === 'order' || phase === 'call') && partsOf(action).verb !== 'under')
    .map(({ seat, action }, passes) => ({ seat, action, turn: { rules, shape, upCard, passes } }));
}

/** The turn of the seat to act, while nobody has made trump. */
export function turnOf(position: Position): BidTurn {
  const { rules, shape, upCard } = position;
  return { rules, shape, upCard, passes: bidsMade(position).length };
}

/** Every bid over an up-card of one suit, made once so that a playout need make none. */
function bidsOver(upSuit: Suit): { pass: Bid; orders: Bid[]; calls: Bid[] } {
  const bid = (action: Action): Bid => ({
    action,
    trump: partsOf(action).trump ?? upSuit,
    alone: partsOf(action).alone,
  });
  const others = TRUMPS.filter((trump) => trump !== upSuit);
  const calls = others.flatMap((trump) => [bid(`call ${trump}`), bid(`call ${trump} alone`)]);
  return { pass: bid('pass'), orders: [bid('order'), bid('order alone')], calls };
}

const BIDS = new Map(SUITS.map((suit) => [suit, bidsOver(suit)]));

function holds({ ranks }: Shape, hand: CardSet, suit: Suit): boolean {
  return ((hand >> (8 * SUITS.indexOf(suit))) & ((1 << ranks.length) - 1)) !== 0;
}

export function bidsAllowed(turn: BidTurn, hand: CardSet): Bid[] {
  const { rules, shape, upCard } = turn;
  const { pass, orders, calls } = BIDS.get(printedSuit(upCard) as Suit) as ReturnType<typeof bidsOver>;
  const bidder = bidderAt(turn);
  const isStuck = rules.stickTheDealer && !isRoundOne(turn) && bidder === 0;
  const mustGoAlone = rules.canadianLoner && isRoundOne(turn) && bidder === 2;
  const mustHold =
    rules.mustHoldTrump && !(isStuck && !calls.some(({ trump }) => trump !== 'NT' && holds(shape, hand, trump)));
  const bids = isStuck ? [] : [pass];
  for (const bid of isRoundOne(turn) ? orders : calls) {
    if (bid.alone ? !shape.hasPartners : mustGoAlone) continue;
    if (bid.trump === 'NT' ? rules.noTrump : !mustHold || holds(shape, hand, bid.trump)) bids.push(bid);
  }
  return bids;
}

/** The hand once a bid has made trump: at the dealer's discard, at the gift to a loner, or at the lead. */
export function stateAfter(
  turn: BidTurn,
  { trump, alone }: Bid,
  hands: readonly CardSet[],
  loneDefender: Seat | null = null,
): PlayState {
  const pickedUp = isRoundOne(turn);
  const { rules, shape, upCard } = turn;
  const { seats } = shape;
  const contract = { maker: seats[bidderAt(turn)], trump, alone, pickedUp, loneDefender };
  const terms = termsOf({ rules, shape, upCard, dealer: seats[0] }, contract);
  const state = new PlayState(terms);
  const printed = printedFrame(shape);
  for (let seat = 0; seat < seats.length; seat++) {
    state.hands[chairOf(terms, seats[seat])] = reframe(hands[seat], printed, terms.frame);
  }
  if (pickedUp) state.hands[terms.dealer] |= 1 << terms.upCard;
  state.goTo(pickedUp ? 'discard' : terms.hasGift ? 'give' : 'play');
  return state;
}
