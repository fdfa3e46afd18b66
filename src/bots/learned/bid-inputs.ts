/** What the bidding net is told of a turn and a hand. The hand is shown as it would be under one trump. */
import { printedSuit, SAME_COLOUR, type Suit, type Trump } from '../../rules/cards.ts';
import { type BidTurn, isRoundOne } from '../../search/auction.ts';
import {
  bitOf,
  type CardSet,
  frameOf,
  highestBit,
  lowestBit,
  printedFrame,
  reframe,
  sizeOf,
} from '../../search/bits.ts';
import { Features, type Inputs } from './net.ts';

/** How a trump stands to the up-card's suit. */
const [SAME, NEXT, ACROSS, NO_TRUMP] = [0, 1, 2, 3];

const features = new Features();
const STICK_THE_DEALER = features.add(1)(0);
const CANADIAN_LONER = features.add(1)(0);
const MUST_HOLD_TRUMP = features.add(1)(0);
const PARTNERS_BEST = features.add(1)(0);
const JOKER = features.add(1)(0);
const NO_TRUMP_ALLOWED = features.add(1)(0);
const LEFT_OF_LONER = features.add(1)(0);
const passesAndRelation = features.add(8, 4);
const upRankByPasses = features.add(4, 6);
const turnedRankByRelation = features.add(4, 6);
const trumpHeld = features.add(8);
const trumpsAndBowers = features.add(6, 8);
const trumpsAndPasses = features.add(6, 8);
const trumpsAndVoids = features.add(6, 4);
const trumpsAndAces = features.add(6, 4);
const nextSuitHeld = features.add(32);
const otherSuitHeld = features.add(64);
const topOfTurnedSuit = features.add(7);
/** The features above read the cards from the nine up, and these add the sevens and eights. */
const lowRanksAndPasses = features.add(2, 8);
const lowRanksAndTrumps = features.add(2, 6);
const lowTrumpsAndTrumps = features.add(2, 6);
const lowCardsAndOthers = features.add(2, 3);

export const BID_INPUTS = features.size;

function addRules(inputs: Inputs, { rules }: BidTurn): void {
  if (rules.stickTheDealer) inputs.add(STICK_THE_DEALER);
  if (rules.canadianLoner) inputs.add(CANADIAN_LONER);
  if (rules.mustHoldTrump) inputs.add(MUST_HOLD_TRUMP);
  if (rules.partnersBest) inputs.add(PARTNERS_BEST);
  if (rules.joker) inputs.add(JOKER);
  if (rules.noTrump) inputs.add(NO_TRUMP_ALLOWED);
  if (rules.lonerLead === 'leftOfLoner') inputs.add(LEFT_OF_LONER);
}

/** `printed` is the hand in the printed frame. */
export function describeBid(inputs: Inputs, turn: BidTurn, printed: CardSet, trump: Trump): void {
  const { shape, upCard, passes } = turn;
  const [asPrinted, frame] = [printedFrame(shape), frameOf(shape, trump)];
  const { lowRanks, suitSets, suitStarts } = frame;
  const lowCards = (1 << lowRanks) - 1;
  const hand = reframe(printed, asPrinted, frame);
  const upSuit = printedSuit(upCard) as Suit;
  const relation = trump === upSuit ? SAME : trump === SAME_COLOUR[upSuit] ? NEXT : trump === 'NT' ? NO_TRUMP : ACROSS;
  const upRank = asPrinted.ranks[bitOf(asPrinted, upCard)];
  const trumps = hand & frame.trumps;
  const trumpCount = sizeOf(trumps);
  inputs.count = 0;
  inputs.add(0);
  addRules(inputs, turn);
  inputs.add(passesAndRelation(passes, relation));
  inputs.add(isRoundOne(turn) ? upRankByPasses(passes, upRank) : turnedRankByRelation(relation, upRank));

  let voids = 0;
  let aces = 0;
  for (let byte = frame.trumps ? 1 : 0; byte < 4; byte++) {
    const top = 8 * byte + 7;
    const all = (hand & suitSets[top]) >>> suitStarts[top];
    const held = all >> lowRanks;
    const isNext = frame.trumps !== 0 && byte === 1;
    inputs.add(isNext ? nextSuitHeld(held) : otherSuitHeld(held));
    // The suit of trump's colour lacks its jack, so its ace sits one bit lower.
    const ace = held >> (isNext ? 4 : 5);
    if (all & lowCards) inputs.add(lowCardsAndOthers(sizeOf(all & lowCards) - 1, Number(held !== 0) + ace));
    voids += Number(all === 0);
    aces += ace;
  }
  for (let rest = trumps >> lowRanks; rest; rest &= rest - 1) inputs.add(trumpHeld(lowestBit(rest)));
  const bowersAndJoker = trumps >> (lowRanks + 5);
  inputs.add(trumpsAndBowers(trumpCount, bowersAndJoker));
  inputs.add(trumpsAndPasses(trumpCount, passes));
  inputs.add(trumpsAndVoids(trumpCount, voids));
  inputs.add(trumpsAndAces(trumpCount, Math.min(aces, 3)));
  if (lowRanks > 0) {
    inputs.add(lowRanksAndPasses(lowRanks - 1, passes));
    inputs.add(lowRanksAndTrumps(lowRanks - 1, trumpCount));
    if (trumps & lowCards) inputs.add(lowTrumpsAndTrumps(sizeOf(trumps & lowCards) - 1, trumpCount));
  }
  if (relation === SAME || relation === NEXT) return;
  const turnedDown = hand & suitSets[bitOf(frame, upCard)];
  inputs.add(topOfTurnedSuit(turnedDown ? frame.ranks[highestBit(turnedDown)] + 1 : 0));
}
