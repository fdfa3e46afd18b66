/** A club player's bidding by the count: count the hand's tricks, and allow for the seat and the score. */

import { type Action, partsOf } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { type Card, isLow, printedSuit, SAME_COLOUR, strength, type Trump } from '../../rules/cards.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { type Contract, onSameSide, openingLeader, type Position } from '../../rules/position.ts';
import { TRICKS_TO_MAKE } from '../../rules/shape.ts';
import { unseenCards } from '../../rules/whereabouts.ts';
import { maxBy, minBy } from '../best.ts';
import { stakesFor } from '../expert/stakes.ts';
import { againstGoingAlone } from '../loners.ts';
import { after, type BotMove, because, type Motive } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { bestDiscard, cardTricks, handTricks, stopsEverySuit, sureTrumpTricks } from './hand.ts';

/** The tricks, as `handTricks` counts them, that it takes to do each thing. */
const NEEDED = { alone: 2.95, aloneOrPass: 2.95 - 0.3, defendAlone: 3.2 };
/**
 * By the number of players: what it takes to order and to call, how much less for each rank below the nine, as fewer
 * good cards are then dealt, and the share of the up-card's tricks that it costs to give it to an opponent.
 */
const TO_MAKE: Readonly<Record<number, { order: number; call: number; perLowRank: number; upCard: number }>> = {
  2: { order: 1.8, call: 1.4, perLowRank: 0.05, upCard: 0.8 },
  3: { order: 2.7, call: 1.8, perLowRank: 0.075, upCard: 0.3 },
  4: { order: 2.3, call: 2.1, perLowRank: 0.1, upCard: 0.5 },
};
/** What a loner expects of partner's best card, and what the joker takes from every hand that lacks it. */
const PARTNERS_BEST = 0.6;
const JOKER_ELSEWHERE = 0.1;
/** At no trump, the side that leads may run its suit before the maker gets in. */
const WITHOUT_THE_LEAD = 0.7;
/** What each thing that a club player knows of round two, or of the score, adds to the count. */
const ALLOWANCES = { next: 0.25, cross: 0.15, nothingToLose: 0.4, euchreLosesGame: -0.1 };
const AGAINST_THE_GRAIN = -0.1;

type Allowance = keyof typeof ALLOWANCES;

export function trumpOf({ position }: Situation, bid: Action): Trump {
  return partsOf(bid).trump ?? position.contract?.trump ?? (printedSuit(position.upCard) as Trump);
}

/** The five cards that the seat would play with: a dealer who picks up keeps the best of six. */
export function handAfter(situation: Situation, bid: Action): readonly Card[] {
  const { position, seat, hand } = situation;
  if (partsOf(bid).verb !== 'order' || seat !== position.dealer) return hand;
  const six = [...hand, position.upCard];
  const discard = bestDiscard(six, trumpOf(situation, bid));
  return six.filter((card) => card !== discard);
}

/** In the two rounds of bidding, one bid for each trump: with partner, unless the rules allow it only alone. */
export function bidsOpen({ position: { phase }, legal }: Situation): Action[] {
  const bids = phase === 'order' || phase === 'call' ? legal.filter((action) => partsOf(action).verb === phase) : [];
  return bids.filter((bid) => !bids.some((other) => `${other} alone` === bid));
}

export function wouldLead({ position, seat }: Situation, bid: Action): boolean {
  return openingLeader(position, apply(position, bid).contract as Contract) === seat;
}

export function ownTricks(situation: Situation, bid: Action): number {
  const trump = trumpOf(situation, bid);
  const tricks = handTricks(handAfter(situation, bid), trump);
  if (trump === 'NT')
    return tricks - (wouldLead(situation, bid) || stopsEverySuit(situation.hand) ? 0 : WITHOUT_THE_LEAD);
  return tricks - (situation.position.rules.joker ? JOKER_ELSEWHERE : 0);
}

/** A side that turned a suit down is short of its colour's jacks: "next" suits the other side, and crossing suits it. */
function convention({ position, seat }: Situation, trump: Trump): 'next' | 'cross' | null {
  if (position.phase !== 'call' || trump === 'NT' || !position.shape.hasPartners) return null;
  const isNext = SAME_COLOUR[trump] === printedSuit(position.upCard);
  if (onSameSide(position, seat, position.dealer)) return isNext ? null : 'cross';
  return isNext ? 'next' : null;
}

function scoreAllowance(situation: Situation): Allowance | null {
  const { win } = stakesFor(situation, situation.seat);
  if (win(-2) !== 0 || win(1) === 0) return null;
  return win(-1) === 0 ? 'nothingToLose' : 'euchreLosesGame';
}

/** What the other hands are likely to add or take away. */
function seatAllowance(situation: Situation, trump: Trump): number {
  const { position, seat, hand } = situation;
  const { shape, dealer, upCard, phase } = position;
  if (phase === 'call') {
    const known = convention(situation, trump);
    return known ? ALLOWANCES[known] : AGAINST_THE_GRAIN;
  }
  if (seat === dealer) return 0.1;
  return (
    cardTricks(upCard, hand, trump) * (seat === shape.partnerOf(dealer) ? 0.55 : -TO_MAKE[shape.seats.length].upCard)
  );
}

/** In the last hand of a game, a side may be so far behind that only a lone march will do. */
function onlyLonerWillDo(situation: Situation): boolean {
  const { win } = stakesFor(situation, situation.seat);
  return win(2) === 0 && win(situation.position.rules.lonerMarchPoints ?? DEFAULTS.lonerMarchPoints) > 0;
}

/** For a seat that has settled on making this trump. */
export function aloneOrNot(situation: Situation, bid: Action): BotMove {
  if (!situation.position.shape.hasPartners) return { action: bid, motives: [] };
  if (partsOf(bid).alone) return because(bid, 'onlyAlone');
  const alone = `${bid} alone` as Action;
  const tricks = ownTricks(situation, alone) + (situation.position.rules.partnersBest ? PARTNERS_BEST : 0);
  const count = { suit: trumpOf(situation, bid), tricks, needed: NEEDED.alone };
  const isStrong = tricks >= NEEDED.alone;
  if (!isStrong && !onlyLonerWillDo(situation)) return because(bid, 'notAlone', count);
  const objection = againstGoingAlone(situation, alone);
  if (objection) return { action: bid, motives: [{ ...objection, suit: count.suit }] };
  return because(alone, isStrong ? 'alone' : 'onlyLonerWillDo', count);
}

/** A hand not worth a bid is always worth changing. */
function withoutBid(situation: Situation): BotMove {
  if (situation.legal.includes('redeal'))
    return because('redeal', situation.hand.every(isLow) ? 'redeal' : 'aceNoFace');
  const swaps = situation.legal.filter((action) => partsOf(action).verb === 'under');
  const trump = trumpOf(situation, 'order');
  const worth = (swap: Action): number =>
    situation.hand.reduce((sum, card) => sum + (partsOf(swap).cards.includes(card) ? strength(card, trump) : 0), 0);
  return swaps.length > 0 ? because(minBy(swaps, worth), 'goUnder') : { action: 'pass', motives: [] };
}

function defence(situation: Situation): BotMove {
  const suit = trumpOf(situation, 'pass');
  const { position, hand } = situation;
  const sure = sureTrumpTricks(hand, [...unseenCards(position), position.upCard], suit);
  const count =
    sure >= TRICKS_TO_MAKE
      ? { suit, tricks: sure, needed: TRICKS_TO_MAKE }
      : { suit, tricks: handTricks(hand, suit), needed: NEEDED.defendAlone };
  if (count.tricks < count.needed) return because('pass', 'defendTogether', count);
  const objection = againstGoingAlone(situation, 'defend alone');
  return objection ? because('pass', objection.code) : because('defend alone', 'defendAlone', count);
}

/** A Canadian loner: alone or not at all. */
function aloneOrPass(situation: Situation, bid: Action): BotMove {
  const tricks = ownTricks(situation, bid);
  const motive: Motive = { code: 'aloneOrPass', suit: trumpOf(situation, bid), tricks, needed: NEEDED.aloneOrPass };
  return tricks >= NEEDED.aloneOrPass ? { action: bid, motives: [motive] } : after(motive, withoutBid(situation));
}

/** Why the dealer makes trump however short the count, if they must. */
function compulsion(situation: Situation): 'stuck' | 'lastChance' | null {
  const { position, seat, legal } = situation;
  if (!legal.includes('pass')) return 'stuck';
  const isLastWord = position.phase === 'call' && seat === position.dealer;
  return isLastWord && stakesFor(situation, seat).win(0) === 0 ? 'lastChance' : null;
}

function neededToMake({ shape, phase }: Position): number {
  const { order, call, perLowRank } = TO_MAKE[shape.seats.length];
  return (phase === 'call' ? call : order) - perLowRank * shape.ranks.indexOf('9');
}

/** `optimism` is added to the count of tricks: a beginner's is often far from zero. */
export function countedBid(situation: Situation, optimism = 0): BotMove {
  const { position, legal, random } = situation;
  if (position.phase === 'jokerCall') return because(legal[Math.floor(random() * legal.length)], 'blindCall');
  if (position.phase === 'jokerOrder') return aloneOrNot(situation, 'order');
  if (position.phase === 'defend') return defence(situation);
  const bids = bidsOpen(situation);
  if (bids.length === 0) return withoutBid(situation);
  const count = (bid: Action): number => ownTricks(situation, bid) + seatAllowance(situation, trumpOf(situation, bid));
  const best = maxBy(bids, count);
  if (partsOf(best).alone) return aloneOrPass(situation, best);

  const suit = trumpOf(situation, best);
  const score = scoreAllowance(situation);
  const tricks = count(best) + optimism;
  const usual = neededToMake(position);
  const counted = { suit, tricks, needed: usual - (score ? ALLOWANCES[score] : 0) };
  const isEnough = tricks >= counted.needed;
  // The score is worth a mention only where it tipped the balance.
  const scored = (move: BotMove): BotMove =>
    score && isEnough !== tricks >= usual ? after({ code: score, suit }, move) : move;
  const code = isEnough ? 'enough' : compulsion(situation);
  if (!code) return scored(after({ code: 'tooFew', ...counted }, withoutBid(situation)));
  const bid = aloneOrNot(situation, best);
  // A strong hand needs no other excuse.
  if (bid.motives.some((motive) => motive.code !== 'notAlone')) return bid;
  const known = convention(situation, suit);
  const call = scored(because(best, code, counted));
  return known ? after({ code: known, suit, other: position.upCard }, call) : call;
}
