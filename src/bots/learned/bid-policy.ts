/**
 * The learned bidder. For each bid it predicts how the hand will end; what each ending is worth is the caller's affair.
 * Seats are counted from the dealer, and hands are in the `PRINTED` frame.
 */
import type { Trump } from '../../rules/cards.ts';
import {
  ALL_PASSED,
  afterPass,
  type Bid,
  type BidTurn,
  bidderAt,
  bidsAllowed,
  stateAfter,
} from '../../search/auction.ts';
import type { CardSet } from '../../search/bits.ts';
import { describeBid } from './bid-inputs.ts';
import { playOut } from './card-policy.ts';
import type { Nets } from './model.ts';
import { ONE } from './net.ts';
import { FATES, type Fate, OUTCOMES, outcomeOf, PASSED_OUT } from './outcomes.ts';
import { softmax } from './softmax.ts';

/** The chance of each outcome from `first` on, for one team. */
export interface Chances {
  readonly first: number;
  readonly chances: readonly number[];
}

export interface Forecast extends Chances {
  readonly bid: Bid;
}

/** The bid that ended an auction, and how it fared. Null stands for a hand passed out. */
export interface Made {
  readonly turn: BidTurn;
  readonly bid: Bid;
  readonly fate: Fate;
}

/** How a seat picks its bid, given the net's forecasts for its own hand. */
export type Bidding = (options: readonly Forecast[], seat: number) => Bid;

/** The first of the net's outputs that are about a bid. */
export function firstOutput({ action, alone }: Bid): number {
  return action === 'pass' ? 0 : OUTCOMES + (alone ? FATES.length : 0);
}

/** What the net's latest run says of a bid. */
export function forecastOf({ bid: net }: Nets, bid: Bid): Forecast {
  const isPass = bid.action === 'pass';
  const start = firstOutput(bid);
  const chances = softmax(net.outputs, ONE, start, start + (isPass ? OUTCOMES : FATES.length));
  return { bid, first: isPass ? 0 : outcomeOf(true, bid.alone, 0), chances };
}

export function forecasts(nets: Nets, turn: BidTurn, hand: CardSet): Forecast[] {
  let shown: Trump | null = null;
  return bidsAllowed(turn, hand).map((bid) => {
    if (shown !== bid.trump) {
      shown = bid.trump;
      describeBid(nets.bid.own, turn, hand, shown);
      nets.bid.run();
    }
    return forecastOf(nets, bid);
  });
}

/** The mean of a figure that is given for each outcome. */
export function expected({ first, chances }: Chances, figures: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < chances.length; index++) sum += chances[index] * figures[first + index];
  return sum;
}

/** What comes of a bid on one deal: after a pass the later seats bid on, and any other is played out. */
export function tryBid(nets: Nets, turn: BidTurn, hands: readonly CardSet[], bid: Bid, bidding: Bidding): Made | null {
  if (bid.action === 'pass') return bidOn(nets, afterPass(turn), hands, bidding);
  return { turn, bid, fate: playOut(nets, stateAfter(turn, bid, hands)) };
}

/** What comes of the auction from a turn on. */
export function bidOn(nets: Nets, turn: BidTurn, hands: readonly CardSet[], bidding: Bidding): Made | null {
  if (turn.passes === ALL_PASSED) return null;
  const seat = bidderAt(turn);
  return tryBid(nets, turn, hands, bidding(forecasts(nets, turn, hands[seat]), seat), bidding);
}

/** The outcome, as a seat's team sees it. */
export function outcomeFor(seat: number, made: Made | null): number {
  return made ? outcomeOf(((bidderAt(made.turn) ^ seat) & 1) === 0, made.bid.alone, made.fate) : PASSED_OUT;
}
