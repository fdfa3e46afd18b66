/** An open table is for strangers. It has no host, no lobby and no typed names, and the server gives out its seats. */
import { randomSeed } from '../../rules/deal.ts';
import { STANDARD } from '../../rules/shape.ts';
import { DEFAULT_SETTINGS, type TableSettings } from '../../table/protocol.ts';
import { hasRoom } from './admission.ts';
import type { Draft, Newcomer, Placing, TableEvent } from './events.ts';
import { type Member, type Members, staying } from './members.ts';
import { freeSeats } from './seating.ts';
import type { LoggedTable } from './state.ts';

const SETTINGS: TableSettings = { ...DEFAULT_SETTINGS, turnSeconds: 30 };

/** A typed name would be free text, which nobody moderates. None of these is a bot's. */
const NAMES = ['Robin', 'Wren', 'Finch', 'Heron', 'Lark', 'Raven', 'Dove', 'Jay', 'Teal', 'Crane', 'Swift', 'Linnet'];

/** How long a table that has just been made counts on its first player to connect. */
const ARRIVAL_MS = 5000;

/** Any name but those of the latest to come, so that a newcomer is not taken for someone who has just left. */
function stranger(members: Members, tokenHash: string): Newcomer {
  const used = [...staying(members), ...members.slice(-STANDARD.seats.length)].map(({ name }) => name);
  const free = NAMES.filter((name) => !used.includes(name));
  return { name: free[Number.parseInt(tokenHash.slice(0, 4), 16) % free.length], tokenHash };
}

export function openTableFor(tokenHash: string): TableEvent {
  return { type: 'opened', host: stranger([], tokenHash), settings: SETTINGS, secret: randomSeed(), isOpen: true };
}

/** How many more strangers the table could take now. Nobody is sent to a finished game, or to an empty table. */
export function openSeatsAt(state: LoggedTable, now: number): number {
  if (!state.isOpen || state.stage === 'over' || !hasRoom(state)) return 0;
  const people = staying(state.members);
  const isNew = state.stage === 'shuffling' && now - state.since < ARRIVAL_MS;
  return people.some(({ node }) => node || isNew) ? STANDARD.seats.length - people.length : 0;
}

/** Null where there is no room. */
export function decideStranger(state: LoggedTable, tokenHash: string, now: number): Draft | null {
  if (openSeatsAt(state, now) === 0 || state.members.some((member) => member.tokenHash === tokenHash)) return null;
  return { event: { type: 'joined', newcomer: stranger(state.members, tokenHash) } };
}

/** Those who are here, and will have a bot's seat at the next deal. */
export function waitingForSeats({ isOpen, members }: LoggedTable): Member[] {
  return isOpen ? members.filter(({ node, seat }) => node && !seat) : [];
}

export function placingsAt(state: LoggedTable): Placing[] {
  const seats = freeSeats(state.members, STANDARD);
  return waitingForSeats(state).map(({ id }, index) => ({ person: id, seat: seats[index] }));
}
