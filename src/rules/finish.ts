/**
 * When the rest of a hand is a formality: the seat to act is sure of every trick, or the points are settled.
 *
 *     finishOf(viewOf(record, 'S'));  // { reason: 'topTrumps', claim: ['JH', 'JD'] }
 */
import type { Action } from './actions.ts';
import { beats, type Card, inSuit, isSeen, strength, suitOf, type Trump } from './cards.ts';
import { legalActions } from './legal.ts';
import { type Position, sitsOut, winningPlay } from './position.ts';
import { replay } from './record.ts';
import { isSettled } from './result.ts';
import type { Seat } from './seats.ts';
import type { View } from './view.ts';
import { possibleCards } from './whereabouts.ts';

export interface Finish {
  /** In `drawsOut` something could beat the lower cards, but must fall under the higher ones first. */
  readonly reason: 'topTrumps' | 'topCards' | 'drawsOut' | 'settled';
  /** The seat's cards, in an order in which each takes its trick. Null where only the points are certain. */
  readonly claim: readonly Card[] | null;
}

/** Another seat in play, the partner too, with every card that it might hold. */
interface Rival {
  readonly cards: readonly Card[];
  readonly hasPlayed: boolean;
}

function rivalsOf(position: Position, seat: Seat): Rival[] {
  return position.shape.seats
    .filter((other) => other !== seat && !sitsOut(position.contract, other))
    .map((other) => ({
      cards: possibleCards(position, other),
      hasPlayed: position.trick.some((play) => play.seat === other),
    }));
}

/** A rival can keep a winner back for as long as it has other cards of that suit to follow with. */
function canStop({ cards, hasPlayed }: Rival, claim: readonly Card[], led: Card, trump: Trump): boolean {
  const start = hasPlayed ? 1 : 0;
  const leads = [led, ...claim.slice(1)].slice(start);
  return claim.slice(start).some((own, trick) =>
    cards.some((card) => {
      const count = (among: readonly Card[]): number => inSuit(among, suitOf(card, trump), trump).length;
      return beats(card, own, trump) && count(cards) > count(leads.slice(0, trick));
    }),
  );
}

/** Once on lead, no order does better than trumps first and each suit from the top. Only the first card is in doubt. */
function claimIn(position: Position, seat: Seat, trump: Trump): Finish | null {
  const { trick, hands } = position;
  const hand = hands[seat].filter(isSeen).sort((a, b) => strength(b, trump) - strength(a, trump));
  const legal = legalActions(position);
  const rivals = rivalsOf(position, seat);
  const wins = (card: Card): boolean => winningPlay([...trick, { seat, card }], trump).seat === seat;
  const firsts = trick.length === 0 ? hand.slice(0, 1) : [...hand].reverse();
  const claim = firsts
    .filter((card) => legal.includes(`play ${card}`) && wins(card))
    .map((first) => [first, ...hand.filter((card) => card !== first)])
    .find((cards) => !rivals.some((rival) => canStop(rival, cards, trick[0]?.card ?? cards[0], trump)));
  if (!claim) return null;
  const isTop = (own: Card): boolean => !rivals.some(({ cards }) => cards.some((card) => beats(card, own, trump)));
  if (!hand.every(isTop)) return { reason: 'drawsOut', claim };
  return { reason: inSuit(hand, trump, trump).length === hand.length ? 'topTrumps' : 'topCards', claim };
}

/** Certain from the view alone, wherever the unseen cards lie and however they are played. Null unless it is to play. */
export function finishOf(view: View): Finish | null {
  const position = replay(view);
  const { phase, contract, toAct } = position;
  if (phase !== 'play' || !contract || !toAct || toAct !== view.seat) return null;
  return claimIn(position, toAct, contract.trump) ?? (isSettled(position) ? { reason: 'settled', claim: null } : null);
}

/** The card with which the seat goes on taking every trick, if it is sure to. */
export function claimingAction(view: View): Action | null {
  const card = finishOf(view)?.claim?.[0];
  return card ? `play ${card}` : null;
}
