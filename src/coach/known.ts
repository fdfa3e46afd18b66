/** What can honestly be said of a hand whose record, like most game files, leaves cards out. */

import { partsOf } from '../rules/actions.ts';
import { type Card, isSeen, UNSEEN } from '../rules/cards.ts';
import type { Position } from '../rules/position.ts';
import { type HandRecord, replay, startOf } from '../rules/record.ts';
import { bySeat, type Seat } from '../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../rules/shape.ts';
import { type View, viewOf } from '../rules/view.ts';

/** The record as it stood after its first `done` actions. */
export function upTo(record: HandRecord, done: number): HandRecord {
  return { ...record, actions: record.actions.slice(0, done) };
}

/** The cards that a seat plays in the whole record. */
function playedBy(record: HandRecord, seat: Seat): Card[] {
  const plays = replay(record).turns.filter((turn) => turn.seat === seat && turn.phase === 'play');
  return plays.flatMap(({ action }) => partsOf(action).cards.filter(isSeen));
}

/** The cards that the record does not place in any hand, nor in the kitty. */
export function unplacedCards(record: HandRecord): Card[] {
  const { hands, kitty, upCard, rules } = startOf(record);
  const placed = [...Object.values(hands).flat(), ...kitty, upCard];
  return shapeOf(rules).deck.filter((card) => !placed.includes(card));
}

/** The position after `done` actions. An unnamed discard hides a hand, but the cards played later show it again. */
export function faceUp(record: HandRecord, done: number): Position {
  const position = replay(upTo(record, done));
  if (position.phase !== 'play' && position.phase !== 'defend') return position;
  const hands = bySeat((seat) => {
    const hand = position.hands[seat];
    if (hand.every(isSeen)) return hand;
    const later = playedBy(record, seat)
      .slice(HAND_SIZE - hand.length)
      .filter((card) => !hand.includes(card));
    return hand.map((card) => (isSeen(card) ? card : (later.shift() ?? UNSEEN)));
  });
  return { ...position, hands };
}

/** The same position, with only the cards that one seat could see. */
export function asSeen(record: HandRecord, done: number, seat: Seat): Position {
  const position = replay(viewOf(upTo(record, done), seat));
  if (position.phase === 'jokerCall') return position;
  return { ...position, hands: { ...position.hands, [seat]: faceUp(record, done).hands[seat] } };
}

/** A seat that played five known cards, after one unnamed discard, discarded one of the cards that nobody showed. */
function withEachDiscard(record: HandRecord, seat: Seat, discard: number): HandRecord[] {
  const dealt = startOf(record).hands[seat];
  const isOnlyGap = dealt.filter((card) => !isSeen(card)).length === 1 && playedBy(record, seat).length === HAND_SIZE;
  const named = record.actions.flatMap((action) => partsOf(action).cards);
  const candidates = isOnlyGap ? unplacedCards(record).filter((card) => !named.includes(card)) : [];
  return candidates.map((card) => ({
    ...record,
    hands: { ...record.hands, [seat]: dealt.with(dealt.indexOf(UNSEEN), card) },
    actions: record.actions.with(discard, `discard ${card}`),
  }));
}

/**
 * The views that the seat to act may have had after `done` actions: one where its cards are known, one for each
 * possible discard where only that is missing, and none where its hand is not known.
 */
export function possibleViews(record: HandRecord, done: number): View[] {
  const { toAct: seat, turns } = replay(upTo(record, done));
  if (!seat || partsOf(record.actions[done]).cards.includes(UNSEEN)) return [];
  const discard = turns.findIndex((turn) => turn.seat === seat && turn.action === 'discard ?');
  const gaps = turns.filter((turn) => turn.action.includes(UNSEEN) && (turn.seat === seat || turn.phase === 'give'));
  if (discard >= 0 && gaps.length > 1) return [];
  return (discard < 0 ? [record] : withEachDiscard(record, seat, discard))
    .map((possible) => viewOf(upTo(possible, done), seat))
    .filter((view) => {
      const { hands, phase } = replay(view);
      return phase === 'jokerCall' || hands[seat].every(isSeen);
    });
}
