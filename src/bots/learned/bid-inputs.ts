/** What the bidding net is told of a turn and a hand. The hand is shown as it would be under one trump. */
import { printedSuit, SAME_COLOUR, type Suit, type Trump } from '../../rules/cards.ts';
import { type BidTurn, isRoundOne } from '../../search/auction.ts';
import {
  bitOf,
  type CardSet,
  FRAMES,
  highestBit,
  lowestBit,
  PRINTED,
  reframe,
  sizeOf,
  suitSet,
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

/** `printed` is the hand in the `PRINTED` frame. */
export function describeBid(inputs: Inputs, turn: BidTurn, printed: CardSet, trump: Trump): void {
  const { upCard, passes } = turn;
  const frame = FRAMES[trump];
  const hand = reframe(printed, PRINTED, frame);
  const upSuit = printedSuit(upCard) as Suit;
  const relation = trump === upSuit ? SAME : trump === SAME_COLOUR[upSuit] ? NEXT : trump === 'NT' ? NO_TRUMP : ACROSS;
  const upRank = bitOf(PRINTED, upCard) & 7;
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
    const held = (hand >> (8 * byte)) & 0xff;
    const isNext = frame.trumps !== 0 && byte === 1;
    inputs.add(isNext ? nextSuitHeld(held) : otherSuitHeld(held));
    voids += Number(held === 0);
    // The suit of trump's colour lacks its jack, so its ace sits one bit lower.
    aces += held >> (isNext ? 4 : 5);
  }
  for (let rest = trumps; rest; rest &= rest - 1) inputs.add(trumpHeld(lowestBit(rest)));
  const bowersAndJoker = trumps >> 5;
  inputs.add(trumpsAndBowers(trumpCount, bowersAndJoker));
  inputs.add(trumpsAndPasses(trumpCount, passes));
  inputs.add(trumpsAndVoids(trumpCount, voids));
  inputs.add(trumpsAndAces(trumpCount, Math.min(aces, 3)));
  if (relation === SAME || relation === NEXT) return;
  const turnedDown = hand & suitSet(bitOf(frame, upCard));
  inputs.add(topOfTurnedSuit(turnedDown ? (highestBit(turnedDown) & 7) + 1 : 0));
}
