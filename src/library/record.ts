import { dealCards, randomSeed } from '../rules/deal.ts';
import { parseRecord, readSeat } from '../rules/notation.ts';
import { parseRules } from '../rules/options.ts';
import type { Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { viewOf as seenBy } from '../rules/view.ts';
import type { AnyDealOptions, AnyRecord, AnyView, DealOptions, HandRecord, View } from './types.ts';

/** A freshly dealt hand, in which nobody has acted. */
export function deal(options?: DealOptions): HandRecord;
export function deal(options?: AnyDealOptions): AnyRecord;
export function deal(options?: DealOptions): HandRecord;
export function deal({ seed = randomSeed(), dealer, rules = {} }: AnyDealOptions = {}): AnyRecord {
  const shape = shapeOf(parseRules(rules));
  const first = dealer === undefined ? shape.seats[0] : readSeat(dealer, 'dealer', shape);
  return { rules: parseRules(rules), ...dealCards(String(seed), first, rules), actions: [] };
}

/** A record as one seat knows it. */
export function viewOf(record: HandRecord, seat: Seat): View;
export function viewOf(record: AnyRecord, seat: Seat): AnyView;
export function viewOf(record: HandRecord, seat: Seat): View;
export function viewOf(record: AnyRecord, seat: Seat): AnyView {
  return seenBy(parseRecord(record), readSeat(seat, 'seat', shapeOf(record.rules)));
}
