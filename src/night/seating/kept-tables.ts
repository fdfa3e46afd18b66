/** Brings people who cannot move easily to their own table. */
import type { Row } from './meetings.ts';

export type KeptTable = (person: number) => number | undefined;

function swap(row: Row, one: number, other: number): void {
  [row[one], row[other]] = [row[other], row[one]];
}

/**
 * Changes the row in place. Where tables have no order, a person's whole table goes with them if it can, so that nobody's
 * company changes. Otherwise they take the place of someone who can move.
 */
export function keepTables(row: Row, seated: number, size: number, keptTable: KeptTable, isOrdered: boolean): void {
  const slotsOf = (table: number): number[] => Array.from({ length: size }, (_, seat) => table * size + seat);
  const isHeld = (slot: number): boolean => keptTable(row[slot]) === Math.floor(slot / size);
  for (const person of row.slice(0, seated)) {
    const [table, slot] = [keptTable(person), row.indexOf(person)];
    if (table === undefined || table * size >= seated || isHeld(slot)) continue;
    const [from, to] = [slotsOf(Math.floor(slot / size)), slotsOf(table)];
    if (isOrdered || [...from, ...to].some(isHeld)) {
      swap(row, slot, [to[slot % size], ...to].find((other) => !isHeld(other)) ?? slot);
    } else {
      for (const [seat, one] of from.entries()) swap(row, one, to[seat]);
    }
  }
}
