/** A record as one seat knows it. Bots, hints and online players are given this and nothing else. */

import { faceDown, partsOf } from './actions.ts';
import { UNSEEN } from './cards.ts';
import type { Turn } from './position.ts';
import { type HandRecord, replay, startOf, unseen } from './record.ts';
import { acrossFrom, type Seat } from './seats.ts';
import { HAND_SIZE } from './shape.ts';

export interface View extends HandRecord {
  /** Whose view this is: null for someone who only watches. */
  readonly seat: Seat | null;
}

function seesCards(viewer: Seat | null, { seat, action }: Turn): boolean {
  const { verb, cards } = partsOf(action);
  return cards.length === 0 || verb === 'play' || viewer === seat || (verb === 'give' && viewer === acrossFrom(seat));
}

/** A caller that has the record's position already can save the replay. */
export function viewOf(record: HandRecord, seat: Seat | null, { turns, phase } = replay(record)): View {
  const { rules, score, handsPlayed, isForPoints, dealer, upCard } = record;
  const dealt = startOf(record);
  const mayLook = !(phase === 'jokerCall' && seat === dealer);
  const under = turns.find((turn) => turn.seat === seat && partsOf(turn.action).verb === 'under');
  const taken = under ? partsOf(under.action).cards.length : 0;
  // On Node 20, an object that starts with a spread and then gains a field costs a new hidden class each time.
  return {
    seat,
    ...(rules && { rules }),
    ...(score && { score }),
    ...(handsPlayed !== undefined && { handsPlayed }),
    ...(isForPoints && { isForPoints }),
    dealer,
    upCard,
    hands: seat ? { [seat]: mayLook ? dealt.hands[seat] : unseen(HAND_SIZE) } : {},
    ...(under && { kitty: dealt.kitty.map((card, index) => (index < taken ? card : UNSEEN)) }),
    actions: turns.map((turn) => (seesCards(seat, turn) ? turn.action : faceDown(turn.action))),
  };
}
