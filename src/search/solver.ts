/**
 * The exact face-up solver. It asks one yes-or-no question at a time, "can the side to act take `need` of the `left`
 * tricks?", which prunes far more than asking how many. The hands go round as arguments, clockwise from the seat to act
 * (own, left-hand opponent, partner, right-hand opponent), so nothing is allocated or undone. An empty chair has
 * an empty hand. A trick in progress is the `suit` led, the cards that would `beat` it, and its `winner` so far,
 * counted in seats from the one to act.
 */
import { type CardSet, distinct, type Frame, highestBit, lowestBit, mastersOf, sizeOf } from './bits.ts';
import { NO_CARD, type PlayState } from './play-state.ts';

/** From the frame of the question being answered. */
let trumps: CardSet = 0;
let aboveLowest: CardSet = 0;
const suitSets = new Int32Array(32);
const beating = new Int32Array(32);
let frame: Frame | undefined;

/** Positions between tricks. An entry is four hands, the trumps, and the least and most that the leaders can take. */
const MEMORY_BITS = 10;
const memory = new Int32Array(8 << MEMORY_BITS);

const MOST_TRUMPS = 9;
/** By one hand's trumps and its opponents': its sure tricks, plus one. Zero where that has not been worked out yet. */
const sureTrumps = new Uint8Array(1 << (2 * MOST_TRUMPS));

/** Each trump falls in a trick of its own, which is lost only if the opponents spend a higher trump on it. */
function countSureTrumps(own: CardSet, theirs: CardSet): number {
  let sure = 0;
  let higher = 0;
  for (let card = 1 << (MOST_TRUMPS - 1); card > 0; card >>= 1) {
    if (theirs & card) higher++;
    else if (own & card && higher > 0) higher--;
    else if (own & card) sure++;
  }
  return sure;
}

function hasSureTrumps(count: number, one: CardSet, other: CardSet, opponents: CardSet): boolean {
  const theirs = opponents & trumps;
  const first = ((one & trumps) << MOST_TRUMPS) | theirs;
  const second = ((other & trumps) << MOST_TRUMPS) | theirs;
  sureTrumps[first] ||= countSureTrumps(one & trumps, theirs) + 1;
  sureTrumps[second] ||= countSureTrumps(other & trumps, theirs) + 1;
  return sureTrumps[first] > count || sureTrumps[second] > count;
}

/** Of cards that all beat the same card, the one that beats the rest. */
function strongest(cards: CardSet): number {
  return highestBit(cards & trumps || cards);
}

/** What beats the trick once a hand has played its strongest card to it: `beat` itself if that wins nothing. */
function after(hand: CardSet, suit: CardSet, beat: CardSet): CardSet {
  const winners = (hand & suit || hand) & beat;
  return winners ? beating[strongest(winners)] : beat;
}

/** The leads whose trick the leader's side can take, whatever the opponents do. */
function winningLeads(cards: CardSet, lho: CardSet, partner: CardSet, rho: CardSet): CardSet {
  let winning = 0;
  for (let rest = cards; rest; rest &= rest - 1) {
    const card = lowestBit(rest);
    const suit = suitSets[card];
    const threats = ((lho & suit || lho) | (rho & suit || rho)) & beating[card];
    if (!threats || (partner & suit || partner) & beating[strongest(threats)]) winning |= 1 << card;
  }
  return winning;
}

function lead(own: CardSet, lho: CardSet, partner: CardSet, rho: CardSet, need: number, left: number): boolean {
  if (need <= 0 || need > left) return need <= 0;
  if (hasSureTrumps(need, own, partner, lho | rho)) return true;
  if (hasSureTrumps(left - need + 1, lho, rho, own | partner)) return false;

  // A leader whose top trumps draw the opponents' can cash every trump and every master.
  const others = lho | partner | rho;
  const masters = mastersOf(own, others, trumps);
  if (sizeOf(masters | (own & trumps)) >= need) {
    const rounds = sizeOf(masters & trumps);
    if (rounds >= sizeOf(lho & trumps) && rounds >= sizeOf(rho & trumps)) return true;
  }

  let cards = distinct(own, others, aboveLowest);
  const winning = winningLeads(cards, lho, partner, rho);
  if (need === 1 && winning) return true;
  if (need === left) cards = winning;
  if (!cards) return false;

  const entry = (Math.imul(others ^ Math.imul(own, 31), 0x9e3779b1) >>> (32 - MEMORY_BITS)) << 3;
  const isKnown =
    memory[entry] === own &&
    memory[entry + 1] === lho &&
    memory[entry + 2] === partner &&
    memory[entry + 3] === rho &&
    memory[entry + 4] === trumps;
  const least = isKnown ? memory[entry + 5] : 0;
  const most = isKnown ? memory[entry + 6] : left;
  if (least >= need || most < need) return least >= need;

  let can = false;
  while (cards && !can) {
    const card = cards & winning ? strongest(cards & winning) : highestBit(cards);
    cards ^= 1 << card;
    can = !follow(lho, partner, rho, own ^ (1 << card), 3, suitSets[card], beating[card], 3, left - need + 1, left);
  }

  memory[entry] = own;
  memory[entry + 1] = lho;
  memory[entry + 2] = partner;
  memory[entry + 3] = rho;
  memory[entry + 4] = trumps;
  memory[entry + 5] = can ? need : least;
  memory[entry + 6] = can ? most : need - 1;
  return can;
}

/** The trick is over, and `winner` leads the next. */
function gather(
  own: CardSet,
  lho: CardSet,
  partner: CardSet,
  rho: CardSet,
  winner: number,
  need: number,
  left: number,
): boolean {
  if (winner === 0) return lead(own, lho, partner, rho, need - 1, left - 1);
  if (winner === 2) return lead(partner, rho, own, lho, need - 1, left - 1);
  return !(winner === 1
    ? lead(lho, partner, rho, own, left - need, left - 1)
    : lead(rho, own, lho, partner, left - need, left - 1));
}

/** `toPlay` seats have yet to play to the trick, this one included. */
function follow(
  own: CardSet,
  lho: CardSet,
  partner: CardSet,
  rho: CardSet,
  toPlay: number,
  suit: CardSet,
  beat: CardSet,
  winner: number,
  need: number,
  left: number,
): boolean {
  const legal = own & suit || own;
  // The cards that take the trick for certain, and whether partner can take it without help.
  const safe = toPlay > 1 ? after(lho, suit, beat) : beat;
  const isPartners = toPlay === 3 ? ((partner & suit || partner) & safe) !== 0 : winner === 2 && safe === beat;
  const canTake = isPartners || (legal & safe) !== 0;
  if (need === (canTake ? 1 : left)) return canTake;

  const others = lho | partner | rho;
  let cards = distinct(legal & beat, others, aboveLowest) | distinct(legal & ~beat, others, aboveLowest);
  if (need === left && !isPartners) cards &= safe;
  const first = isPartners || !canTake ? ~beat : safe;
  const spare = ~(trumps | mastersOf(cards, others, trumps));
  do {
    const pool = cards & first || cards;
    const choices = pool & spare || pool & ~trumps || pool;
    const bit = choices & -choices;
    const seat = bit & beat ? 0 : winner;
    cards ^= bit;
    const can =
      toPlay === 1
        ? gather(own ^ bit, lho, partner, rho, seat, need, left)
        : !follow(
            lho,
            partner,
            rho,
            own ^ bit,
            toPlay - 1,
            suit,
            seat ? beat : beating[highestBit(bit)],
            (seat + 3) & 3,
            left - need + 1,
            left,
          );
    if (can) return true;
  } while (cards);
  return false;
}

function useFrame(next: Frame): void {
  frame = next;
  ({ trumps, aboveLowest } = next);
  suitSets.set(next.suitSets);
  beating.set(next.beating);
}

/** Whether the makers end the hand with at least `tricks`, if everyone sees everything and plays perfectly. */
export function makersReach(state: PlayState, tricks: number): boolean {
  const { terms, turn, leader, led, tricksLeft: left } = state;
  const makersNeed = tricks - state.makerTricks;
  if (makersNeed <= 0 || makersNeed > left) return makersNeed <= 0;
  if (frame !== terms.frame) useFrame(terms.frame);
  const isMaker = state.isMakerSide(turn);
  const need = isMaker ? makersNeed : left - makersNeed + 1;
  const own = state.hands[turn];
  const lho = state.handInPlay((turn + 1) & 3);
  const partner = state.handInPlay(turn ^ 2);
  const rho = state.handInPlay((turn + 3) & 3);
  if (led === NO_CARD) return lead(own, lho, partner, rho, need, left) === isMaker;
  const beat = beating[state.best];
  const winner = (state.winner - turn) & 3;
  // For counting sure trumps, the card that is winning the trick goes back to its hand.
  const best = 1 << state.best;
  const lhos = winner === 1 ? lho | best : lho;
  const partners = winner === 2 ? partner | best : partner;
  const rhos = winner === 3 ? rho | best : rho;
  if (hasSureTrumps(need, own, partners, lhos | rhos)) return isMaker;
  if (hasSureTrumps(left - need + 1, lhos, rhos, own | partners)) return !isMaker;
  return follow(own, lho, partner, rho, (leader - turn) & 3, suitSets[led], beat, winner, need, left) === isMaker;
}
