/** Why to make trump, to go alone, or to pass. */

import { type ActionParts, TRUMPS } from '../../rules/actions.ts';
import {
  beats,
  bowerOf,
  type Card,
  inSuit,
  printedSuit,
  rankOf,
  SAME_COLOUR,
  SUITS,
  type Trump,
} from '../../rules/cards.ts';
import { scoreAfter, winnerAt } from '../../rules/game.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { makerPoints, pointsOf } from '../../rules/result.ts';
import type { Seat } from '../../rules/seats.ts';
import { HAND_SIZE, TRICKS_TO_MAKE } from '../../rules/shape.ts';
import { type Facts, type Maxims, opponentsOf, type Sight } from './sight.ts';

export interface Bid extends Sight {
  /** The trump that the bid makes, or that a pass declines: in round two, the seat's longest. */
  readonly trump: Trump;
  readonly alone: boolean;
  /** The bid that it is being compared with. */
  readonly rival: ActionParts;
  readonly isRoundTwo: boolean;
  readonly isDealersSide: boolean;
  readonly isDealersPartner: boolean;
  /** The hand, and the up-card where the seat would pick it up. */
  readonly cards: readonly Card[];
  readonly trumps: readonly Card[];
  readonly aces: number;
}

function lengthIn({ hand }: Sight, trump: Trump): number {
  return inSuit(hand, trump, trump).length;
}

function longestOtherSuit(sight: Sight): Trump {
  const suits = SUITS.filter((suit) => suit !== printedSuit(sight.position.upCard));
  return suits.reduce((longest, suit) => (lengthIn(sight, suit) > lengthIn(sight, longest) ? suit : longest));
}

export function bidOf(sight: Sight, parts: ActionParts, rival: ActionParts): Bid {
  const { position, seat, hand } = sight;
  const { phase, dealer, upCard, contract, shape } = position;
  const isRoundTwo = phase === 'call';
  const offered = isRoundTwo ? longestOtherSuit(sight) : printedSuit(upCard);
  const trump = parts.trump ?? contract?.trump ?? offered ?? TRUMPS[0];
  const cards = seat === dealer && !isRoundTwo && phase !== 'defend' ? [...hand, upCard] : hand;
  const trumps = inSuit(cards, trump, trump);
  const aces = cards.filter((card) => rankOf(card) === 'A' && !trumps.includes(card)).length;
  const isDealersPartner = seat === shape.partnerOf(dealer);
  const isDealersSide = isDealersPartner || seat === dealer;
  return {
    ...sight,
    trump,
    alone: parts.alone,
    rival,
    isRoundTwo,
    isDealersSide,
    isDealersPartner,
    cards,
    trumps,
    aces,
  };
}

const picksUp = (b: Bid): boolean => b.cards.length > b.hand.length;

function holding(b: Bid): Facts {
  return { suit: b.trump, count: b.trumps.length, aces: b.aces, withUpCard: picksUp(b) };
}

function bowers({ trumps, trump }: Bid): number {
  return trumps.filter((card) => bowerOf(card, trump)).length;
}

/** The bowers of a suit that another hand may hold, once the up-card has been turned down. */
function bowersOut({ hand, position }: Bid, trump: Trump): number {
  return 2 - [...hand, position.upCard].filter((card) => bowerOf(card, trump)).length;
}

/** The trumps that no other hand can beat. A turned-down card is in no hand. */
function masterTrumps({ position, trump, trumps, isRoundTwo }: Bid): number {
  const isOut = (card: Card): boolean => !trumps.includes(card) && !(isRoundTwo && card === position.upCard);
  const out = position.shape.deck.filter(isOut);
  return Math.min(HAND_SIZE, trumps.filter((card) => !out.some((other) => beats(other, card, trump))).length);
}

/** The points that a seat's team still needs. A game of a fixed number of hands has no such goal. */
function needs({ position: { rules, shape }, score }: Bid, seat: Seat): number {
  if (rules.handsToPlay) return Number.POSITIVE_INFINITY;
  return (rules.pointsToWin ?? DEFAULTS.pointsToWin) - score[shape.teamOf(seat)];
}

/** Whether a seat's team wins a game to a number of points, if this maker takes so many tricks. */
function winsAfter(b: Bid, seat: Seat, maker: Seat, tricks: number): boolean {
  const { rules, shape } = b.position;
  const points = pointsOf(shape, maker, makerPoints(rules, { alone: false, loneDefender: null }, tricks));
  return !rules.handsToPlay && winnerAt(rules, scoreAfter(b.score, points), 0) === shape.teamOf(seat);
}

const ourNeed = (b: Bid): number => needs(b, b.seat);
const theirNeed = (b: Bid): number => Math.min(...opponentsOf(b).map((opponent) => needs(b, opponent)));
const anyPointLoses = (b: Bid): boolean => opponentsOf(b).every((maker) => winsAfter(b, maker, maker, TRICKS_TO_MAKE));
const euchreLoses = (b: Bid): boolean => opponentsOf(b).some((opponent) => winsAfter(b, opponent, b.seat, 0));
const euchreWins = (b: Bid): boolean => opponentsOf(b).every((maker) => winsAfter(b, b.seat, maker, 0));
/** Loners, and what a turned-down card tells of a partnership, belong to the game for four. */
const hasPartners = (b: Bid): boolean => b.position.shape.hasPartners;
const pointsFor = ({ position }: Bid, alone: boolean, tricks: number): number =>
  Math.abs(makerPoints(position.rules, { alone, loneDefender: null }, tricks));
const losers = (b: Bid): number => HAND_SIZE - b.trumps.length - b.aces;
const isStuck = (b: Bid): boolean => Boolean(b.position.rules.stickTheDealer) && b.isRoundTwo;
const keepsPartner = (b: Bid): boolean => !b.alone && b.rival.alone;
const callsOrPasses = (b: Bid): boolean => !b.alone && b.rival.verb === 'pass';
const ordersOrPasses = (b: Bid): boolean => b.position.phase === 'order' && callsOrPasses(b);
const isNext = (b: Bid, trump = b.trump): boolean =>
  trump !== 'NT' && SAME_COLOUR[trump] === printedSuit(b.position.upCard);

/** Ordering on nothing, to be euchred for less than the loner that would end the game. */
function blocksLoner(b: Bid): boolean {
  const isWeakOrder = hasPartners(b) && ordersOrPasses(b) && !b.isDealersSide && b.trumps.length < 3;
  return isWeakOrder && theirNeed(b) > pointsFor(b, false, 0) && theirNeed(b) <= pointsFor(b, true, HAND_SIZE);
}

function lonerWins(b: Bid): boolean {
  return b.alone && ourNeed(b) > pointsFor(b, false, HAND_SIZE) && ourNeed(b) <= pointsFor(b, true, HAND_SIZE);
}

function canadianLoner({ position: { rules, phase }, alone, isDealersPartner }: Bid): boolean {
  return alone && Boolean(rules.canadianLoner) && phase === 'order' && isDealersPartner;
}

/** The dealer's side cards are all of one suit, but for one that can be discarded. */
function canBeTwoSuited({ cards, hand, trumps, trump }: Bid): boolean {
  const longest = Math.max(...SUITS.map((suit) => (suit === trump ? 0 : inSuit(cards, suit, trump).length)));
  return cards.length > hand.length && trumps.length + longest >= HAND_SIZE;
}

export const CALLS = {
  canadianLoner: (b) => canadianLoner(b) && b.trumps.length >= 2 && holding(b),
  lonerWinsGame: (b) => lonerWins(b) && { points: pointsFor(b, true, HAND_SIZE) },
  lonerIsSafe: (b) => b.alone && masterTrumps(b) >= TRICKS_TO_MAKE && { count: masterTrumps(b) },
  lonerHand: (b) =>
    b.alone && b.trumps.length >= 2 && losers(b) <= 2 && { ...holding(b), points: pointsFor(b, true, HAND_SIZE) },
  cannotBeEuchred: (b) => masterTrumps(b) >= TRICKS_TO_MAKE && { count: masterTrumps(b) },
  blockLoner: (b) => blocksLoner(b) && { points: pointsFor(b, false, 0) },
  nothingToLose: (b) => callsOrPasses(b) && anyPointLoses(b) && b.trumps.length < 3 && {},
  pointWinsGame: (b) =>
    callsOrPasses(b) && winsAfter(b, b.seat, b.seat, TRICKS_TO_MAKE) && b.trumps.length >= 2 && holding(b),
  bothBowers: (b) => bowers(b) === 2 && holding(b),
  longTrumps: (b) => b.trumps.length >= 3 && holding(b),
  stuck: (b) =>
    isStuck(b) && b.seat === b.position.dealer && b.trumps.length === lengthIn(b, longestOtherSuit(b)) && holding(b),
  partnerPicksUp: (b) =>
    ordersOrPasses(b) &&
    b.isDealersPartner &&
    b.trumps.length > 0 && {
      ...holding(b),
      other: b.position.upCard,
    },
  next: (b) =>
    hasPartners(b) &&
    b.isRoundTwo &&
    !b.isDealersSide &&
    isNext(b) &&
    bowersOut(b, b.trump) > 0 && { suit: b.trump, other: b.position.upCard, count: bowersOut(b, b.trump) },
  trumpsAndAces: (b) => b.trumps.length === 2 && b.aces > 0 && holding(b),
  crossSuit: (b) =>
    b.isRoundTwo && b.isDealersPartner && b.trump !== 'NT' && !isNext(b) && { suit: b.trump, other: b.position.upCard },
  bowerAndTrump: (b) => b.trumps.length === 2 && bowers(b) === 1 && holding(b),
  twoSuited: (b) => b.trumps.length === 2 && canBeTwoSuited(b) && { suit: b.trump },
  acesAtNoTrump: (b) => b.trump === 'NT' && b.aces >= 2 && { aces: b.aces },
  marchIsEnough: (b) => keepsPartner(b) && ourNeed(b) <= pointsFor(b, false, HAND_SIZE) && { points: ourNeed(b) },
  needPartner: (b) =>
    keepsPartner(b) && b.trump !== 'NT' && losers(b) > 0 && { count: losers(b), withUpCard: picksUp(b) },
} satisfies Maxims<Bid>;

function betterSuit(b: Bid): Facts | false {
  const suit = longestOtherSuit(b);
  const count = lengthIn(b, suit);
  return !b.isRoundTwo && count >= 3 && count > b.trumps.length && { suit, count };
}

/** The eldest hand has the first call of round two, and next is the suit that a turned-down card favours. */
function waitForNext(b: Bid): Facts | false {
  const { phase, dealer, shape } = b.position;
  if (!hasPartners(b) || phase !== 'order' || b.seat !== shape.leftOf(dealer) || b.trump === 'NT') return false;
  const suit = SAME_COLOUR[b.trump];
  const count = lengthIn(b, suit);
  return count >= 2 && count >= b.trumps.length && { suit, count };
}

/** The suit that the rival would call in round two, where it is next or, if not `next`, where it crosses. */
function rivalCall(b: Bid, next: boolean): Facts | false {
  const suit = b.rival.trump;
  return b.isRoundTwo && !!suit && suit !== 'NT' && isNext(b, suit) === next && { suit, other: b.position.upCard };
}

/** What the hand lacks is beside the point where an order would give partner the right bower. */
const lacksHelp = (b: Bid): boolean => !b.isRoundTwo && !(b.isDealersPartner && rankOf(b.position.upCard) === 'J');

export const PASSES = {
  betterSuit,
  waitForNext,
  waitToEuchre: (b) => !b.isRoundTwo && !b.isDealersSide && b.trumps.length >= 3 && holding(b),
  givesBower: (b) => !b.isRoundTwo && !b.isDealersSide && rankOf(b.position.upCard) === 'J' && {},
  euchreLosesGame: (b) => b.trumps.length >= 2 && euchreLoses(b) && !anyPointLoses(b) && {},
  euchreWinsGame: (b) =>
    b.trumps.length >= 2 && !b.isDealersSide && ourNeed(b) === pointsFor(b, false, 0) && euchreWins(b) && {},
  dealerIsStuck: (b) => isStuck(b) && b.position.shape.leftOf(b.seat) === b.position.dealer && {},
  crossingHelpsThem: (b) => hasPartners(b) && !b.isDealersSide && rivalCall(b, false),
  nextLacksHelp: (b) => b.isDealersPartner && bowersOut(b, b.rival.trump ?? b.trump) > 0 && rivalCall(b, true),
  // Two trumps are often enough to call on, so with two the reason is what else is missing.
  fewTrumps: (b) => !b.isRoundTwo && b.trumps.length < 2 && holding(b),
  noSideAce: (b) => lacksHelp(b) && b.trumps.length === 2 && bowers(b) < 2 && b.aces === 0 && holding(b),
  noLongSuit: (b) => b.isRoundTwo && b.trumps.length <= 2 && {},
  givesTrump: (b) => !b.isRoundTwo && !b.isDealersSide && { other: b.position.upCard },
  noBower: (b) => lacksHelp(b) && bowers(b) === 0 && holding(b),
} satisfies Maxims<Bid>;

export const DEFENCES = {
  defendAlone: (b) => b.alone && b.trumps.length >= 2 && holding(b),
  defendTogether: (b) => !b.alone && b.trumps.length <= 2 && holding(b),
} satisfies Maxims<Bid>;
