/**
 * The learned bidder. For each bid it predicts how the hand will end; what each ending is worth is the caller's affair.
 * Seats are counted from the dealer, and hands are in the printed frame.
 */
import type { Trump } from '../../rules/cards.ts';
import {
  afterPass,
  type Bid,
  type BidTurn,
  bidderAt,
  bidsAllowed,
  isPassedOut,
  stateAfter,
} from '../../search/auction.ts';
import type { CardSet } from '../../search/bits.ts';
import { describeBid } from './bid-inputs.ts';
import { playOut } from './card-policy.ts';
import type { Model } from './model.ts';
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
export function forecastOf({ bid: net }: Model, bid: Bid): Forecast {
  const isPass = bid.action === 'pass';
  const start = firstOutput(bid);
  const chances = softmax(net.outputs, ONE, start, start + (isPass ? OUTCOMES : FATES.length));
  return { bid, first: bid.alone ? FATES.length : 0, chances };
}

export function forecasts(nets: Model, turn: BidTurn, hand: CardSet): Forecast[] {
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
export function tryBid(nets: Model, turn: BidTurn, hands: readonly CardSet[], bid: Bid, bidding: Bidding): Made | null {
  if (bid.action === 'pass') return bidOn(nets, afterPass(turn), hands, bidding);
  return { turn, bid, fate: playOut(nets, stateAfter(turn, bid, hands)) };
}

/** What comes of the auction from a turn on. */
export function bidOn(nets: Model, turn: BidTurn, hands: readonly CardSet[], bidding: Bidding): Made | null {
  if (isPassedOut(turn)) return null;
  const seat = bidderAt(turn);
  return tryBid(nets, turn, hands, bidding(forecasts(nets, turn, hands[seat]), seat), bidding);
}

/** The outcome, as a seat's team sees it. */
export function outcomeFor(seat: number, made: Made | null): number {
  if (!made) return PASSED_OUT;
  const { shape } = made.turn;
  const makers = (bidderAt(made.turn) - seat + shape.seats.length) % shape.teams.length;
  return outcomeOf(shape, makers, made.bid.alone, made.fate);
}
