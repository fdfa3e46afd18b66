/**
 * A record is one hand: what was dealt and what has been done. Its position is derived by replaying it.
 *
 *     const record = { ...dealCards(randomSeed(), 'W'), actions: ['pass', 'order'] };
 *     legalActions(replay(record));  // the dealer's six discards
 */

import type { Action } from './actions.ts';
import { apply } from './apply.ts';
import { type Card, isSeen, JOKER, type MaybeCard, UNSEEN } from './cards.ts';
import { EuchreError } from './error.ts';
import type { Rules } from './options.ts';
import type { Position } from './position.ts';
import { type BySeat, bySeat, type Score, type Seat } from './seats.ts';
import { HAND_SIZE, type Shape, shapeOf } from './shape.ts';

export interface HandRecord {
  readonly rules?: Rules;
  /** The score before this hand. */
  readonly score?: Score;
  /** How many hands of the game came before this one, which matters under `handsToPlay`. */
  readonly handsPlayed?: number;
  /** Every point counts alike, whoever is ahead, as in the daily deal. It changes no rule, only what is best. */
  readonly isForPoints?: boolean;
  readonly dealer: Seat;
  readonly upCard: Card;
  /** As dealt. A seat is left out where nothing is known of its cards. */
  readonly hands: Partial<BySeat<readonly MaybeCard[]>>;
  /** The cards under the up-card as dealt, top first. */
  readonly kitty?: readonly MaybeCard[];
  readonly actions: readonly Action[];
}

export function unseen(count: number): MaybeCard[] {
  return new Array<MaybeCard>(count).fill(UNSEEN);
}

/** Where every hand is known, the kitty is what is left, taken in deck order. */
function impliedKitty({ N, E, S, W }: Position['hands'], upCard: Card, { deck, kittySize }: Shape): MaybeCard[] {
  const dealt = [...N, ...E, ...S, ...W, upCard];
  return dealt.every(isSeen) ? deck.filter((card) => !dealt.includes(card)) : unseen(kittySize);
}

/** The position before any action. */
export function startOf(record: Omit<HandRecord, 'actions'>): Position {
  const { rules = {}, dealer, upCard } = record;
  const shape = shapeOf(rules);
  const hands = bySeat((seat) => record.hands[seat] ?? unseen(shape.seats.includes(seat) ? HAND_SIZE : 0));
  return {
    rules,
    shape,
    dealer,
    upCard,
    hands,
    kitty: record.kitty ?? impliedKitty(hands, upCard, shape),
    phase: upCard === JOKER ? 'jokerCall' : 'order',
    toAct: upCard === JOKER ? dealer : shape.leftOf(dealer),
    contract: null,
    tricks: [],
    trick: [],
    turns: [],
  };
}

/** The position after all of a record's actions. An illegal one is a `EuchreError` that says which it was. */
export function replay(record: HandRecord): Position {
  return record.actions.reduce((position, action, index) => {
    try {
      return apply(position, action);
    } catch (error) {
      if (!(error instanceof EuchreError)) throw error;
      throw new EuchreError(error.code, `actions[${index}] "${action}": ${error.message}`);
    }
  }, startOf(record));
}
