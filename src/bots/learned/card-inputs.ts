/**
 * What the card nets are told of a position, all of it known to the seat to act. Chairs are counted from that seat, and
 * cards are ranked against those still unseen, so that one net serves every trump, seat and deck. Each feature is named
 * for its parts. This is the hottest code of all, so it works on one suit's bits at a time, counts by table, and avoids
 * branches: the cards are as good as random, and a branch that is guessed wrong is slow.
 */
import { type CardSet, type Frame, highestBit, sizeOf } from '../../search/bits.ts';
import { NO_CARD, type PlayState } from '../../search/play-state.ts';
import { Features, type Inputs } from './net.ts';

/** Among the trumps, counted from the nine: the ace, and the bowers and the joker. */
const ACE_BIT = 4;
const BOWERS: CardSet = 0xe0;
/** By the byte in which a suit starts: trump, the other suit of its colour, or a suit of the other colour. */
const SUIT_KINDS = [0, 1, 2, 2];
/** A bit for each of the other three seats. */
const OTHERS = 8;

const features = new Features();
const GIFT_MADE = features.add(1)(0);
const seatsOutAndMaker = features.add(3, 4);
const sideAndTricks = features.add(2, 5, 3);
const pickedUpMakerDealer = features.add(2, 4, 4);
const callRelationAndDealer = features.add(3, 4);
const dealerAndUpCard = features.add(4, 4, 2);
const ownAndUnseenTrumps = features.add(5, 7);
const topUnseenAndMaker = features.add(8, 4);
const ownTrumpAndThreats = features.add(3, 5);
const sideLengthThreatsUnseen = features.add(3, 4, 3);
const sideMasters = features.add(4);
const seatAndVoids = features.add(3, 3);
const seatAndTrumpsPlayed = features.add(3, 2, 2, 2);
const toComeWinnerTrumps = features.add(3, 4, 3);
const bestTrumpPartnersThreats = features.add(2, 2, 4);
const ledUnseenAndVoid = features.add(4, 3);

const suitAndRank = features.add(3, 8);
const trumpAboveBelow = features.add(2, 5, 4);
const trumpOwnAboveBelow = features.add(2, 3, 3);
const trumpAndNextBest = features.add(2, 5);
const trumpMasterLonerMaker = features.add(2, 2, 2, 4);
const trumpAndWhoIsVoid = features.add(2, OTHERS);
const trumpAndWhoSeemsVoid = features.add(2, OTHERS);
const whoShedSuit = features.add(OTHERS);
const whoLedSuit = features.add(OTHERS);
const suitLedOrTurned = features.add(2, 2);
const beatsUpCardAndDealer = features.add(2, 4);
const kindWinsPartnersLast = features.add(3, 2, 2, 2);
const winnerTrumpThreatsToCome = features.add(2, 4, 3);

/** Only a larger deck has these. */
const lowRanksAndUnseenTrumps = features.add(2, 10);

export const CARD_INPUTS = features.size;

/** How many cards a suit's bits hold, counting no further than a feature has room for. */
function countsUpTo(most: number): Uint8Array {
  return Uint8Array.from({ length: 512 }, (_, cards) => Math.min(sizeOf(cards), most));
}

const [UP_TO_2, UP_TO_3, UP_TO_4, UP_TO_6] = [2, 3, 4, 6].map(countsUpTo);

/** The cards of a set that are in a card's suit, shifted down. */
function inSuit(frame: Frame, cards: CardSet, card: number): number {
  return (cards & frame.suitSets[card]) >>> frame.suitStarts[card];
}

/** Those of them that beat the card, shifted down. */
function over(frame: Frame, cards: CardSet, card: number): number {
  return ((cards & frame.suitSets[card]) >>> card) & ~1;
}

function any(cards: CardSet): number {
  return (cards | -cards) >>> 31;
}

/** How many seats play to this trick after the one to act: at most two are told apart. */
function seatsToCome({ terms, turn, leader }: PlayState): number {
  const after = terms.next[turn];
  return after === leader ? 0 : terms.next[after] === leader ? 1 : 2;
}

/** A bit for each of the other seats whose set meets `cards`. */
function whoHas(bySeat: readonly CardSet[], cards: CardSet, me: number): number {
  return any(bySeat[(me + 1) & 3] & cards) * 4 + any(bySeat[me ^ 2] & cards) * 2 + any(bySeat[(me + 3) & 3] & cards);
}

/** A bit for each of the other seats whose set has all of `cards`. */
function whoHasAll(bySeat: readonly CardSet[], cards: CardSet, me: number): number {
  return (
    7 - any(cards & ~bySeat[(me + 1) & 3]) * 4 - any(cards & ~bySeat[me ^ 2]) * 2 - any(cards & ~bySeat[(me + 3) & 3])
  );
}

function addTrumps(inputs: Inputs, own: number, unseen: number): void {
  inputs.add(ownAndUnseenTrumps(UP_TO_4[own], UP_TO_6[unseen]));
  for (let rest = own, place = 0; rest && place < 3; place++) {
    const card = highestBit(rest);
    inputs.add(ownTrumpAndThreats(place, UP_TO_4[unseen >> card]));
    rest ^= 1 << card;
  }
}

function addSideSuits(inputs: Inputs, frame: Frame, own: CardSet, unseen: CardSet): void {
  let masters = 0;
  for (let rest = own; rest; ) {
    const top = highestBit(rest);
    const held = inSuit(frame, rest, top);
    const out = inSuit(frame, unseen, top);
    inputs.add(
      sideLengthThreatsUnseen(UP_TO_3[held] - 1, UP_TO_3[out >> (top - frame.suitStarts[top])], UP_TO_4[out] >> 1),
    );
    masters += UP_TO_3[held >> (highestBit(out) + 1)];
    rest &= ~frame.suitSets[top];
  }
  inputs.add(sideMasters(Math.min(masters, 3)));
}

function addAuction(inputs: Inputs, { terms, turn: me }: PlayState, hand: CardSet, unseen: CardSet): void {
  const { frame, upCard, pickedUp } = terms;
  const dealer = (terms.dealer - me) & 3;
  inputs.add(pickedUpMakerDealer(Number(pickedUp), (terms.maker - me) & 3, dealer));
  if (terms.hasGift) inputs.add(GIFT_MADE);
  // The turned-down card is the left bower, another card of trump's colour, or of the other colour.
  if (!pickedUp && frame.trumps) inputs.add(callRelationAndDealer(SUIT_KINDS[frame.suitStarts[upCard] >> 3], dealer));
  if (unseen & (1 << upCard)) {
    inputs.add(dealerAndUpCard(dealer, UP_TO_3[over(frame, unseen, upCard)], any(over(frame, hand, upCard))));
  }
}

function addOtherSeats(inputs: Inputs, { turn: me, terms, voids, playedBy, leads }: PlayState): void {
  const { trumps, lowRanks } = terms.frame;
  for (let other = 0; other < 3; other++) {
    const seat = (me + other + 1) & 3;
    const lacks = voids[seat];
    if (lacks) inputs.add(seatAndVoids(other, any(lacks & trumps) * 2 + any(lacks & ~trumps) - 1));
    const spent = playedBy[seat] & trumps;
    if (spent)
      inputs.add(
        seatAndTrumpsPlayed(other, any(spent & (spent - 1)), any(spent & leads), any((spent >> lowRanks) & BOWERS)),
      );
  }
}

function addTrick(inputs: Inputs, state: PlayState, unseen: CardSet): void {
  const { turn: me, led, best, winner, voids, terms } = state;
  const { frame } = terms;
  const { trumps } = frame;
  const toCome = seatsToCome(state);
  const isTrumpBest = any((1 << best) & trumps);
  inputs.add(toComeWinnerTrumps(toCome, (winner - me) & 3, isTrumpBest + any((1 << led) & trumps)));
  inputs.add(bestTrumpPartnersThreats(isTrumpBest, Number(winner === (me ^ 2)), UP_TO_3[over(frame, unseen, best)]));
  const isNextVoid = toCome > 0 && voids[terms.next[me]] & frame.suitSets[led];
  const isLastVoid = toCome > 1 && voids[me ^ 2] & frame.suitSets[led];
  inputs.add(ledUnseenAndVoid(UP_TO_3[inSuit(frame, unseen, led)], isNextVoid ? 1 : isLastVoid ? 2 : 0));
}

/** What is true whichever card the seat to act chooses. */
export function describePosition(inputs: Inputs, state: PlayState): void {
  const { turn: me, terms } = state;
  const { frame } = terms;
  const { trumps } = frame;
  const hand = state.hands[me];
  const unseen = state.unseenBy(me);
  const maker = (terms.maker - me) & 3;
  inputs.count = 0;
  inputs.add(0);
  inputs.add(seatsOutAndMaker(4 - terms.players, maker));
  inputs.add(sideAndTricks(maker & 1, state.makerTricks, Math.min(state.defenderTricks, 2)));
  inputs.add(topUnseenAndMaker(((unseen & trumps) >> (frame.lowRanks + ACE_BIT)) & 7, maker));
  addAuction(inputs, state, hand, unseen);
  addTrumps(inputs, hand & trumps, unseen & trumps);
  addSideSuits(inputs, frame, hand & ~trumps, unseen);
  addOtherSeats(inputs, state);
  if (frame.lowRanks > 0) inputs.add(lowRanksAndUnseenTrumps(frame.lowRanks - 1, sizeOf(unseen & trumps)));
  if (state.led !== NO_CARD) addTrick(inputs, state, unseen);
}

/** What the play so far says of who holds a suit. */
function addSuit(inputs: Inputs, state: PlayState, suit: CardSet, unseen: CardSet): void {
  const { turn: me, terms, playedBy } = state;
  const isTrump = any(suit & terms.frame.trumps);
  const wasTurned = any(suit & ~terms.frame.trumps & (1 << terms.upCard));
  const wasLed = any(suit & ~terms.frame.trumps & state.leads);
  if (wasLed || wasTurned) inputs.add(suitLedOrTurned(wasLed, wasTurned));
  if (!(state.played & suit)) return;
  const lacking = whoHas(state.voids, suit, me);
  if (lacking) inputs.add(trumpAndWhoIsVoid(isTrump, lacking));
  const doubted = unseen & suit && whoHasAll(state.doubted, unseen & suit, me) & ~lacking;
  if (doubted) inputs.add(trumpAndWhoSeemsVoid(isTrump, doubted));
  if (isTrump) return;
  const shedding = whoHas(playedBy, state.shed & suit, me);
  if (shedding) inputs.add(whoShedSuit(shedding));
  if (wasLed) inputs.add(whoLedSuit(whoHas(playedBy, state.leads & suit, me)));
}

/** Where a card ranks in its suit, among the seat's own cards and the unseen ones. All three are shifted down. */
function addRank(inputs: Inputs, rank: number, own: number, unseen: number, isTrump: number): void {
  const lower = (1 << rank) - 1;
  const others = own ^ (1 << rank);
  inputs.add(trumpAboveBelow(isTrump, UP_TO_4[unseen >> rank], UP_TO_3[unseen & lower]));
  inputs.add(trumpOwnAboveBelow(isTrump, UP_TO_2[others >> rank], UP_TO_2[others & lower]));
  inputs.add(trumpAndNextBest(isTrump, others ? UP_TO_3[unseen >> highestBit(others)] : 4));
}

function addEffect(inputs: Inputs, state: PlayState, card: number, isTrump: number, threats: number): void {
  const toCome = seatsToCome(state);
  const { beating, suitSets } = state.terms.frame;
  const wins = any((1 << card) & beating[state.best]);
  const followsDiscardsOrTrumps = any(suitSets[card] ^ suitSets[state.led]) << isTrump;
  const isPartners = Number(state.winner === (state.turn ^ 2));
  inputs.add(kindWinsPartnersLast(followsDiscardsOrTrumps, wins, isPartners, 1 - any(toCome)));
  if (wins) inputs.add(winnerTrumpThreatsToCome(isTrump, threats, toCome));
}

/** What is particular to one card of the seat to act. */
export function describeCard(inputs: Inputs, state: PlayState, card: number): void {
  const { turn: me, terms } = state;
  const { frame } = terms;
  const { trumps } = frame;
  const unseen = state.unseenBy(me);
  const start = frame.suitStarts[card];
  const isTrump = (trumps >> card) & 1;
  const threats = UP_TO_3[over(frame, unseen, card)];
  inputs.count = 0;
  inputs.add(suitAndRank(trumps ? SUIT_KINDS[start >> 3] : 2, frame.ranks[card]));
  inputs.add(trumpMasterLonerMaker(isTrump, 1 - any(threats), any(4 - terms.players), (terms.maker - me) & 3));
  addRank(inputs, card - start, inSuit(frame, state.hands[me], card), inSuit(frame, unseen, card), isTrump);
  addSuit(inputs, state, frame.suitSets[card], unseen);
  if (isTrump & (unseen >> terms.upCard)) {
    inputs.add(beatsUpCardAndDealer(Number(card > terms.upCard), (terms.dealer - me) & 3));
  }
  if (state.led !== NO_CARD) addEffect(inputs, state, card, isTrump, threats);
}
