/** A fair chart: no match is made again while that can be avoided, opponents are spread, and byes are even. */
import { type Random, seededRandom } from '../../search/random.ts';
import { cyclicRows } from './cyclic.ts';
import { improve } from './improve.ts';
import { type KeptTable, keepTables } from './kept-tables.ts';
import { Meetings, type Row } from './meetings.ts';

export interface Room {
  readonly tableSize: number;
  /** Those to be seated. One number may stand for several bots. */
  readonly people: readonly number[];
  /** The tables of each round so far, with any who have since left. */
  readonly past: readonly Row[];
  readonly keptTable: KeptTable;
}

/** Steps of search for each slot of the chart, and at most. */
const STEPS = { each: 3000, most: 600_000 };

/** A round that was missed counts as a rest, so that a latecomer is not the first to sit out. */
function restsIn(past: readonly Row[], person: number): number {
  return past.filter((row) => !row.includes(person)).length;
}

/** Those who have rested least come last, and so sit out. */
export function inTurnToRest(people: readonly number[], past: readonly Row[]): Row {
  const rests = new Map(people.map((person) => [person, restsIn(past, person)]));
  return [...people].sort((one, other) => (rests.get(other) as number) - (rests.get(one) as number));
}

function firstRows({ people, past, tableSize }: Room, rounds: number, steps: number, random: Random): Row[] {
  if (past.length === 0) {
    return cyclicRows(people.length, tableSize, rounds, steps, random).map((row) => row.map((at) => people[at]));
  }
  const seated = people.length - (people.length % tableSize);
  const rows: Row[] = [];
  while (rows.length < rounds) rows.push(inTurnToRest(people, [...past, ...rows.map((row) => row.slice(0, seated))]));
  return rows;
}

/** How many rounds can pass before some two of them must be matched more often than some other two. */
function roundsInLap(people: readonly number[], seated: number, meetings: Meetings): number {
  const times = people.flatMap((one, at) => people.slice(0, at).map((other) => meetings.timesMatched(one, other)));
  const made = times.reduce((sum, count) => sum + count, 0);
  const level = 1 + Math.floor((made + seated / 2 - 1) / times.length);
  return Math.max(1, Math.floor(times.reduce((sum, count) => sum + Math.max(level - count, 0), 0) / (seated / 2)));
}

/** There must be enough people for a table. */
export function chartFor(room: Room, rounds: number): Row[] {
  const { tableSize, people, past, keptTable } = room;
  const seated = people.length - (people.length % tableSize);
  const random = seededRandom(`chart ${people.length} ${past.length}`);
  const steps = Math.min(STEPS.each * seated * rounds, STEPS.most);
  const rows = firstRows(room, rounds, steps / 2, random);
  for (const row of rows) keepTables(row, seated, tableSize, keptTable, false);
  const played = [...past, ...rows.map((row) => row.slice(0, seated))];
  const rests = rows.map((row, at) => row.slice(seated).map((one) => restsIn(played.slice(0, past.length + at), one)));

  const meetings = Meetings.among(Math.max(...people, ...past.flat()) + 1, tableSize);
  for (const row of past) meetings.add(row, row.length);
  const isKept = (person: number): boolean => keptTable(person) !== undefined;
  // A lap at a time, so that repeats come as late as they can.
  for (let done = 0; done < rounds; ) {
    const lap = rows.slice(done, done + roundsInLap(people, seated, meetings));
    for (const row of lap) meetings.add(row, seated);
    improve({ rows: lap, seated, isKept, rests: rests.slice(done) }, meetings, (steps * lap.length) / rounds, random);
    done += lap.length;
  }
  return rows;
}
