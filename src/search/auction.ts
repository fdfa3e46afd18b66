/**
 * The bidding rules on bit sets, for playouts, which cannot afford to build positions. This is their one copy outside
 * rules/, and its tests prove it against them. Seats are counted from the dealer, and hands are in the `PRINTED` frame.
 */

import { type Action, partsOf, TRUMPS } from '../rules/actions.ts';
import { type Card, printedSuit, SUITS, type Suit, type Trump } from '../rules/cards.ts';
import type { Rules } from '../rules/options.ts';
import type { Position } from '../rules/position.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { bitOf, type CardSet, PRINTED, reframe } from './bits.ts';
import { PlayState, termsOf } from './play-state.ts';

/** A turn to bid, with all that is known at it but the hand. */
export interface BidTurn {
  readonly rules: Rules;
  readonly upCard: Card;
  /** The passes so far: 0 to 3 in round one, 4 to 7 in round two. */
  readonly passes: number;
}

/** A pass, an order or a call. A pass has the up-card's suit for its `trump`. */
export interface Bid {
  readonly action: Action;
  readonly trump: Trump;
  readonly alone: boolean;
}

const ROUND = SEATS.length;
/** After so many passes the hand is thrown in. */
export const ALL_PASSED = 2 * ROUND;

export function isRoundOne({ passes }: BidTurn): boolean {
  return passes < ROUND;
}

export function bidderAt({ passes }: BidTurn): number {
  return (passes + 1) % ROUND;
}

export function afterPass({ rules, upCard, passes }: BidTurn): BidTurn {
  return { rules, upCard, passes: passes + 1 };
}

/** The passes, orders and calls made so far, each at its turn. There are none when the joker is turned up. */
export function bidsMade({ rules, upCard, turns }: Position): { seat: Seat; action: Action; turn: BidTurn }[] {
  return turns
    .filter(({ phase, action }) => (phase === 'order' || phase === 'call') && partsOf(action).verb !== 'under')
    .map(({ seat, action }, passes) => ({ seat, action, turn: { rules, upCard, passes } }));
}

/** The turn of the seat to act, while nobody has made trump. */
export function turnOf(position: Position): BidTurn {
  return { rules: position.rules, upCard: position.upCard, passes: bidsMade(position).length };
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

function holds(hand: CardSet, suit: Suit): boolean {
  return (hand & (0x3f << bitOf(PRINTED, `9${suit}`))) !== 0;
}

export function bidsAllowed(turn: BidTurn, hand: CardSet): Bid[] {
  const { rules, upCard } = turn;
  const { pass, orders, calls } = BIDS.get(printedSuit(upCard) as Suit) as ReturnType<typeof bidsOver>;
  const bidder = bidderAt(turn);
  const isStuck = rules.stickTheDealer && !isRoundOne(turn) && bidder === 0;
  const mustGoAlone = rules.canadianLoner && isRoundOne(turn) && bidder === 2;
  const mustHold =
    rules.mustHoldTrump && !(isStuck && !calls.some(({ trump }) => trump !== 'NT' && holds(hand, trump)));
  const bids = isStuck ? [] : [pass];
  for (const bid of isRoundOne(turn) ? orders : calls) {
    if (mustGoAlone && !bid.alone) continue;
    if (bid.trump === 'NT' ? rules.noTrump : !mustHold || holds(hand, bid.trump)) bids.push(bid);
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
  const contract = { maker: SEATS[bidderAt(turn)], trump, alone, pickedUp, loneDefender };
  const terms = termsOf(
    { rules: turn.rules, shape: shapeOf(turn.rules), upCard: turn.upCard, dealer: SEATS[0] },
    contract,
  );
  const state = new PlayState(terms);
  for (let seat = 0; seat < ROUND; seat++) state.hands[seat] = reframe(hands[seat], PRINTED, terms.frame);
  if (pickedUp) state.hands[0] |= 1 << terms.upCard;
  state.goTo(pickedUp ? 'discard' : terms.hasGift ? 'give' : 'play');
  return state;
}
