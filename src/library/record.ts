import { dealCards, randomSeed } from '../rules/deal.ts';
import { parseRecord, readSeat } from '../rules/notation.ts';
import { parseRules, type Rules } from '../rules/options.ts';
import type { HandRecord } from '../rules/record.ts';
import type { Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { viewOf as seenBy, type View } from '../rules/view.ts';

export interface DealOptions {
  /** The same seed always gives the same cards. Without one, the shuffle is cryptographically random. */
  readonly seed?: string | number;
  readonly dealer?: Seat;
  readonly rules?: Rules;
}

/** A freshly dealt hand, in which nobody has acted. */
export function deal({ seed = randomSeed(), dealer, rules = {} }: DealOptions = {}): HandRecord {
  const shape = shapeOf(parseRules(rules));
  const first = dealer === undefined ? shape.seats[0] : readSeat(dealer, 'dealer', shape);
  return { rules: parseRules(rules), ...dealCards(String(seed), first, rules), actions: [] };
}

/** A record as one seat knows it. */
export function viewOf(record: HandRecord, seat: Seat): View {
  return seenBy(parseRecord(record), readSeat(seat, 'seat', shapeOf(record.rules)));
}
