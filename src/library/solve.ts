import { parseRecord } from '../rules/notation.ts';
import { replay } from '../rules/record.ts';
import type { Seat } from '../rules/seats.ts';
import { solve as solvePosition } from '../search/solve.ts';
import type { AnyRecord, AnySolution, HandRecord, Solution } from './types.ts';

/** Perfect play with all hands face up. Throws a `EuchreError` unless a card is to be played. */
export function solve(record: HandRecord): Solution;
export function solve(record: AnyRecord): AnySolution;
export function solve(record: HandRecord): Solution;
export function solve(record: AnyRecord): AnySolution {
  const position = replay(parseRecord(record));
  return { toAct: position.toAct as Seat, makerTricks: solvePosition(position) };
}
