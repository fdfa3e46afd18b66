/**
 * A whist chart as such charts are made: one good round, turned round and round. If that round has each distance between
 * partners once and each between opponents twice, then everyone partners everyone once and opposes them twice.
 */
import type { Random } from '../../search/random.ts';
import { improve } from './improve.ts';
import { Meetings, type Row } from './meetings.ts';

/** For people numbered from 0. Its byes are even after every round. */
export function cyclicRows(people: number, tableSize: number, rounds: number, steps: number, random: Random): Row[] {
  const out = people % tableSize;
  // With nobody out, the last person stays put and the rest turn round them.
  const circle = out === 0 ? people - 1 : people;
  const distance = (one: number, other: number): number =>
    Math.max(one, other) === circle ? 0 : Math.min(Math.abs(one - other), circle - Math.abs(one - other));
  const first = Array.from({ length: people }, (_, person) => person);
  const meetings = new Meetings(tableSize, people, distance);
  meetings.add(first, people - out);
  improve({ rows: [first], seated: people - out, isKept: () => false, rests: [[]] }, meetings, steps, random);

  const stride = Math.max(out, 1);
  return Array.from({ length: rounds }, (_, round) => {
    // A stride that divides the circle would come back to the first round early.
    const laps = stride > 1 && circle % stride === 0 ? Math.floor((round * stride) / circle) : 0;
    const turn = circle - ((round * stride + laps) % circle);
    return first.map((person) => (person === circle ? person : (person + turn) % circle));
  });
}
