/** Winners move up a table, losers stay, and both pairs split. At the head table the winners stay, and the losers go last. */
import type { Team } from '../../rules/seats.ts';
import { type Night, type Round, TABLE_SIZE } from '../night.ts';
import { earnedAt } from '../standings.ts';
import { inTurnToRest, type Room } from './chart.ts';
import { keepTables } from './kept-tables.ts';
import { Meetings, type Row } from './meetings.ts';

/** A tie goes to the side with more loners, and then to North and South. */
export function winnersAt({ format }: Night, round: Round, table: number): Team {
  const [ns, ew] = earnedAt(round, table, format.isDuplicate) ?? [0, 0];
  const [nsLoners, ewLoners] = round.scores[table]?.loners ?? [0, 0];
  return (ew - ns || ewLoners - nsLoners) > 0 ? 1 : 0;
}

/** Each pair goes side by side, which splits it. */
function moved(last: Row, winners: readonly Team[]): Row {
  const pair = (table: number, team: number): Row => [0, 2].map((seat) => last[table * TABLE_SIZE + team + seat]);
  const [won, lost] = [winners.map((team, at) => pair(at, team)), winners.map((team, at) => pair(at, 1 - team))];
  return winners.flatMap((_, table) => [...(table === 0 ? won[0] : lost[table]), ...(won[table + 1] ?? lost[0])]);
}

/** Those who come in take the places of those who go, so that as few as can be are put out of their order. */
function withChanges(line: Row, playing: readonly number[]): Row {
  const waiting = [...playing];
  const staying = line.map((person) => {
    const at = waiting.indexOf(person);
    return at < 0 ? undefined : waiting.splice(at, 1)[0];
  });
  return [...staying.flatMap((person) => person ?? waiting.shift() ?? []), ...waiting];
}

/** The round after the last of the room's past, whose tables these sides won. */
export function rowAfter({ people, past, keptTable }: Room, winners: readonly Team[]): Row {
  const seated = people.length - (people.length % TABLE_SIZE);
  const inTurn = inTurnToRest(people, past);
  const row = withChanges(moved(past[past.length - 1], winners), inTurn.slice(0, seated));
  keepTables(row, seated, TABLE_SIZE, keptTable, true);

  const meetings = Meetings.among(Math.max(...people, ...past.flat()) + 1, TABLE_SIZE);
  for (const before of past) meetings.add(before, before.length);
  for (let first = 0; first < seated; first += TABLE_SIZE) {
    const [a, b, c, d] = row.slice(first);
    const times = (one: number, other: number): number => meetings.timesMatched(one, other);
    if (times(a, d) + times(b, c) < times(a, c) + times(b, d)) row.splice(first + 2, 2, d, c);
  }
  return [...row, ...inTurn.slice(seated)];
}
