/**
 * How exact the bidding net's forecasts are, which sets how far playouts may overrule them. A hand is dealt
 * again many times with the other cards shuffled, and each bid's mean result is compared with the forecast.
 * Its one argument names the model.
 */

import { maxBy } from '../src/bots/best.ts';
import { type Bidding, expected, forecasts, outcomeFor, tryBid } from '../src/bots/learned/bid-policy.ts';
import { MODEL_NAMES } from '../src/bots/learned/models.ts';
import { outcomePoints } from '../src/bots/learned/outcomes.ts';
import { trainedFor } from '../src/bots/learned/trained.ts';
import { HAND_SIZE } from '../src/rules/shape.ts';
import { type Bid, type BidTurn, bidderAt } from '../src/search/auction.ts';
import { bitsOf, type CardSet, printedFrame, setOf } from '../src/search/bits.ts';
import { draw, seededRandom } from '../src/search/random.ts';
import { GAMES, randomDeal } from '../training/deals.ts';

const HANDS = 600;
const PLAYOUTS = 400;
/** Bids further behind than this many points are plainly wrong, however inexact the figure. */
const CONTENDING = 0.6;
const MODEL = MODEL_NAMES.find((name) => name === process.argv[2]) ?? 'standard';
const NETS = trainedFor(GAMES[MODEL][0]);
const POINTS = outcomePoints(GAMES[MODEL][0]);
const random = seededRandom('bids');

const bidding: Bidding = (options) => maxBy(options, (option) => expected(option, POINTS)).bid;

function reaches(turn: BidTurn, hands: readonly CardSet[]): boolean {
  if (turn.passes === 0) return true;
  const before = { ...turn, passes: turn.passes - 1 };
  const seat = bidderAt(before);
  return reaches(before, hands) && bidding(forecasts(NETS, before, hands[seat]), seat).action === 'pass';
}

/** The bidder's net points, with the nets bidding and playing on. */
function resultOf(turn: BidTurn, hands: readonly CardSet[], bid: Bid): number {
  return POINTS[outcomeFor(bidderAt(turn), tryBid(NETS, turn, hands, bid, bidding))];
}

/** Other hands, in which the bidder holds the same cards, and everyone before has passed. */
function dealAgain(turn: BidTurn, hands: readonly CardSet[]): CardSet[] {
  const bidder = bidderAt(turn);
  const printed = printedFrame(turn.shape);
  const rest = bitsOf(printed.deck & ~hands[bidder] & ~setOf(printed, [turn.upCard]));
  const card = (): number => 1 << draw(rest, random);
  const hand = (): number => Array.from({ length: HAND_SIZE }, card).reduce((set, bit) => set | bit);
  const again = hands.map((own, seat) => (seat === bidder ? own : hand()));
  return reaches(turn, again) ? again : dealAgain(turn, hands);
}

const totals = { bids: 0, squaredError: 0, variance: 0 };
for (let done = 0; done < HANDS; ) {
  const { hands, turn: first } = randomDeal(MODEL, random);
  const turn = { ...first, rules: {}, passes: Math.floor(random() * 2 * first.shape.seats.length) };
  if (first.rules.joker || !reaches(turn, hands)) continue;
  done++;
  const deals = Array.from({ length: PLAYOUTS }, () => dealAgain(turn, hands));
  const options = forecasts(NETS, turn, hands[bidderAt(turn)]);
  const best = Math.max(...options.map((option) => expected(option, POINTS)));
  for (const option of options.filter((one) => expected(one, POINTS) > best - CONTENDING)) {
    const results = deals.map((again) => resultOf(turn, again, option.bid));
    const mean = results.reduce((sum, result) => sum + result) / PLAYOUTS;
    const variance = results.reduce((sum, result) => sum + (result - mean) ** 2, 0) / (PLAYOUTS - 1);
    totals.bids++;
    totals.variance += variance;
    // The playouts' own sampling error is no fault of the forecast.
    totals.squaredError += (mean - expected(option, POINTS)) ** 2 - variance / PLAYOUTS;
  }
}
const error = Math.sqrt(totals.squaredError / totals.bids).toFixed(3);
const playouts = Math.round(totals.variance / totals.squaredError);
console.log(`${totals.bids} forecasts are out by ${error} points (root mean square): as exact as ${playouts} playouts`);
