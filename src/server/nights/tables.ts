/**
 * How an online night and its tables keep in step, though no write spans two logs. The night directs its tables, and
 * each table reports to the night. Both are chores, which are done until they are recorded, and change nothing twice.
 */
import { bySeat } from '../../rules/seats.ts';
import { STANDARD } from '../../rules/shape.ts';
import { hashOf } from '../../table/fairness.ts';
import type { LiveLog } from '../logs/live-log.ts';
import type { Timing } from '../tables/chores.ts';
import type { Tables, TableTypes } from '../tables/kind.ts';
import type { Direction, Posting, Report } from '../tables/night-table.ts';
import type { Draft } from './events.ts';
import type { LoggedNight } from './state.ts';

function directionOf(state: LoggedNight, table: number, { seatHold }: Timing): Direction {
  const { night, members, played, isPaused, ordered } = state;
  const foursome = night.rounds[played.length - 1].tables[table];
  const seats = bySeat((seat) => {
    const player = foursome[STANDARD.seats.indexOf(seat)];
    const member = members.find((each) => each.player === player);
    if (player === null || !member) return null;
    const isAway = !member.node && ordered.at - member.since >= seatHold;
    return { player, name: night.players[player].name, tokenHash: member.tokenHash, isAway };
  });
  return { version: ordered.version, seats, isPaused, isStopped: played[played.length - 1].isCalled };
}

interface Held {
  readonly code: string;
  readonly state: LoggedNight;
}

/** No request can name such a code, so the only way to the table is through the night, to a seat. */
export function tableCode({ code, state }: Held, round: number, table: number): string {
  return `${code}-${state.tag}-${round}-${table}`;
}

/** Opens a table of the latest round if nobody has, and tells it what the night requires now. */
export async function direct(
  tables: Tables,
  { code, state }: Held,
  table: number,
  timing: Timing,
): Promise<LiveLog<TableTypes>> {
  const round = state.played.length - 1;
  const isDuplicate = state.night.format.isDuplicate ?? false;
  const direction = directionOf(state, table, timing);
  const live = await tables.open(tableCode({ code, state }, round, table), {
    type: 'opened',
    settings: state.played[round].settings,
    secret: hashOf(`${state.secret}:${round}:${isDuplicate ? 'all' : table}`),
    posting: { night: code, round, table, isDuplicate },
    direction,
  });
  // A process that is behind must not undo a later direction.
  await live.write(({ duty }) =>
    duty && duty.version < direction.version ? { event: { type: 'directed', direction } } : null,
  );
  return live;
}

/** Null if the night has heard all this already. */
export function decideReport({ played }: LoggedNight, { round, table }: Posting, report: Report): Draft | null {
  const known = played[round]?.reports[table];
  // This process has yet to read of the round. A log answers a throw by reading on.
  if (!known) throw new Error(`the night has no round ${round}`);
  const hands = report.hands.slice(known.hands.length);
  if (known.isOver || (hands.length === 0 && !report.isOver)) return null;
  return { event: { type: 'reported', table, report: { ...report, hands } } };
}
