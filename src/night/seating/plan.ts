/** Seats the rounds to come, without touching those that have begun. */
import { type Foursome, type Night, type PlayerId, playersHere, type Seating, TABLE_SIZE } from '../night.ts';
import { chartFor, type Room } from './chart.ts';
import type { Row } from './meetings.ts';
import { type Pair, pairsIn } from './pairs.ts';
import { rowAfter, winnersAt } from './winners.ts';

function inTables<T>(row: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.floor(row.length / size) }, (_, at) => row.slice(at * size, (at + 1) * size));
}

function seatingOf(night: Night, tables: readonly Foursome[]): Seating {
  const seated = new Set(tables.flat());
  return { tables, out: playersHere(night).filter((player) => !seated.has(player)) };
}

function byPlayers(night: Night, count: number): Foursome[][] {
  const { format, players, rounds } = night;
  const [here, bot] = [playersHere(night), players.length];
  const bots = format.hasBots ? (TABLE_SIZE - (here.length % TABLE_SIZE)) % TABLE_SIZE : 0;
  const room: Room = {
    tableSize: TABLE_SIZE,
    people: [...here, ...new Array(bots).fill(bot)],
    past: rounds.map(({ tables }) => tables.flat().map((player) => player ?? bot)),
    keptTable: (player) => players[player]?.keptTable ?? undefined,
  };
  if (room.people.length < TABLE_SIZE) return [];
  const last = rounds.at(-1);
  const winners = last?.tables.map((_, table) => winnersAt(night, last, table));
  const rows =
    format.moving !== 'winners' ? chartFor(room, count) : winners ? [rowAfter(room, winners)] : chartFor(room, 1);
  const playersOf = (row: Row): Foursome => row.map((player) => (player === bot ? null : player));
  return rows.map((row) => inTables(playersOf(row), TABLE_SIZE));
}

function byPairs(night: Night, count: number): Foursome[][] {
  const { format, players, rounds } = night;
  const pairs = pairsIn(night).filter((pair) => format.hasBots || !pair.includes(null));
  const bots: Pair[] = format.hasBots && pairs.length % 2 === 1 ? [[null, null]] : [];
  const all = [...pairs, ...bots];
  if (all.length < 2) return [];
  // A pair of bots, and one that has gone, are the number after the last real pair.
  function pairOf(sides: readonly (PlayerId | null)[]): number {
    const at = pairs.findIndex((pair) => sides.some((player) => player !== null && pair.includes(player)));
    return at < 0 ? pairs.length : at;
  }
  const room: Room = {
    tableSize: 2,
    people: [...all.keys()],
    past: rounds.map(({ tables }) => tables.flatMap(([n, e, s, w]) => [pairOf([n, s]), pairOf([e, w])])),
    keptTable: (pair) =>
      all[pair].flatMap((player) => (player === null ? [] : (players[player].keptTable ?? []))).at(0),
  };
  const foursome = ([ns, ew]: Row): Foursome => [all[ns][0], all[ew][0], all[ns][1], all[ew][1]];
  return chartFor(room, count).map((row) => inTables(row, 2).map(foursome));
}

/** Empty if no round is left, or no table can be filled. Where winners move, only the next round can be known. */
export function planFor(night: Night): Seating[] {
  const count = night.format.rounds - night.rounds.length;
  if (count <= 0) return [];
  return (night.format.moving === 'pairs' ? byPairs : byPlayers)(night, count).map((tables) =>
    seatingOf(night, tables),
  );
}
