import { legalActions } from '../rules/legal.ts';
import { parseRecord } from '../rules/notation.ts';
import { replay } from '../rules/record.ts';
import { resultOf } from '../rules/result.ts';
import type { AnyRecord, AnyRuling, HandRecord, Ruling } from './types.ts';

/** Where a hand stands. Throws a `EuchreError` if the record cannot be read, or breaks a rule. */
export function referee(record: HandRecord): Ruling;
export function referee(record: AnyRecord): AnyRuling;
export function referee(record: HandRecord): Ruling;
export function referee(record: AnyRecord): AnyRuling {
  const position = replay(parseRecord(record));
  return {
    toAct: position.toAct,
    legal: legalActions(position),
    winners: position.tricks.map((trick) => trick.winner).join(''),
    points: resultOf(position)?.points ?? null,
  };
}
