/** The people of a table, and how events change them. */
import type { PlayerId } from '../../night/night.ts';
import { SEATS, type Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { nameKey } from '../../table/name.ts';
import type { Departure, Person, PersonId } from '../../table/protocol.ts';
import type { Attendee } from '../logs/kind.ts';
import { withCommand } from '../logs/members.ts';
import { credentialsOf, movedTo, withSeatCode } from '../seat-code.ts';
import type { Entry, Newcomer } from './events.ts';
import type { Direction } from './night-table.ts';
import { freeSeats, refit } from './seating.ts';
import type { LoggedTable } from './state.ts';

export interface Member extends Attendee, Pick<Person, 'name' | 'seat' | 'said' | 'portrait'> {
  /** Of the name that they gave, to which `name` may have added a number. */
  readonly givenNameKey: string;
  /** Set where the others chose how long to wait. */
  readonly heldUntil: number | null;
  readonly lapsed: boolean;
  /** They or the host chose that they watch, so they are given no seat when the table gains one. */
  readonly isWatcher?: boolean;
  /** The seats whose cards they may have been shown in this deal. */
  readonly seen: readonly Seat[];
  readonly readyAt: number | null;
  /** The ids of their latest commands. */
  readonly commands: readonly string[];
  /** Their number in the night, at a night's table. */
  readonly player?: PlayerId;
}

export type Members = readonly Member[];

export function occupantOf(members: Members, seat: Seat): Member | undefined {
  return members.find((member) => member.seat === seat);
}

/** Those who still belong to the table, whether they are connected or away. */
export function staying(members: Members): Member[] {
  return members.filter(({ gone }) => !gone);
}

/** Someone who came earlier under the same name, and is away. */
export function namesakeOf(members: Members, { id, givenNameKey }: Member): Member | undefined {
  return members.find((other) => other.givenNameKey === givenNameKey && other.id < id && !other.node && !other.gone);
}

/** Those who have a seat and are connected. While there are none, the game stands still. */
export function presentPlayers(members: Members): Member[] {
  return members.filter(({ seat, node }) => seat && node);
}

/** Whoever made the table, and in their absence the player who joined first. */
export function hostOf(members: Members): Member {
  const people = staying(members);
  const around = people.filter(({ lapsed }) => !lapsed);
  return around.find(({ id, seat }) => id === 0 || seat) ?? around[0] ?? people[0] ?? members[0];
}

function change(members: Members, id: PersonId, changes: Partial<Member>): Members {
  return members.with(id, { ...members[id], ...changes });
}

/** A new token proves nothing. A newcomer may be anyone who has left, or their namesake in another browser. */
function seenBefore(members: Members, { name }: Newcomer): Seat[] {
  const suspects = members.filter((member) => member.gone || member.givenNameKey === nameKey(name));
  return [...new Set(suspects.flatMap(({ seen }) => seen))];
}

/** A second Ann is "Ann 2". A page asks for another name first, but older pages cannot, and two may join at once. */
function distinctName(members: Members, name: string): string {
  const taken = new Set(staying(members).map((member) => nameKey(member.name)));
  let distinct = name;
  for (let number = 2; taken.has(nameKey(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}

function admit(members: Members, newcomer: Newcomer, at: number, seat: Seat | null = null): Members {
  const { name, tokenHash } = newcomer;
  const identity = { id: members.length, name: distinctName(members, name), givenNameKey: nameKey(name) };
  const blank = { node: null, heldUntil: null, readyAt: null, said: null, lapsed: false, gone: null, commands: [] };
  const seen = seenBefore(members, newcomer);
  return [...members, { ...identity, ...credentialsOf(tokenHash), ...blank, seat, seen, since: at }];
}

/** Whoever wakes a table that stood empty starts the wait for the others afresh. */
function connect(members: Members, id: PersonId, node: string, at: number): Members {
  const restart = (member: Member): Member => (member.node ? member : { ...member, since: at, heldUntil: null });
  const waiting = presentPlayers(members).length > 0 ? members : members.map(restart);
  return change(waiting, id, { node, since: at, heldUntil: null, lapsed: false });
}

/** Whoever had the seat gets the mover's old one. */
function reseat(members: Members, id: PersonId, seat: Seat | null): Members {
  const { seat: old, seen } = members[id];
  const other = seat && occupantOf(members, seat);
  return change(other ? change(members, other.id, { seat: old }) : members, id, { seat, seen: seat ? [seat] : seen });
}

function dismiss(members: Members, id: PersonId, gone: Departure): Members {
  return change(members, id, { gone, seat: null, node: null });
}

function recognise(members: Members, id: PersonId, namesake: PersonId): Members {
  const { name, seat } = members[namesake];
  const alone = change(dismiss(members, namesake, 'moved'), id, { name });
  return seat ? reseat(alone, id, seat) : alone;
}

/** Gives a seat to whomever the night has put there, under the name and token that they have now. */
function directSeat(members: Members, seat: Seat, { seats }: Direction, at: number): Members {
  const [occupant, entrant] = [occupantOf(members, seat), seats[seat]];
  if (occupant && occupant.player === entrant?.player) {
    const { name, tokenHash } = entrant as Newcomer;
    return change(members, occupant.id, {
      ...(tokenHash !== occupant.tokenHash && movedTo(occupant, tokenHash)),
      name,
    });
  }
  const vacated = occupant ? dismiss(members, occupant.id, 'removed') : members;
  if (!entrant) return vacated;
  const { name, player, isAway: lapsed } = entrant;
  return change(admit(vacated, entrant, at), vacated.length, { name, player, lapsed, seat });
}

function direct(members: Members, direction: Direction, at: number): Members {
  return SEATS.reduce((all, seat) => directSeat(all, seat, direction, at), members);
}

/** A new deal or game, of which nobody has seen a card but their own. */
function afresh(members: Members): Members {
  return members.map((member) => ({ ...member, seen: member.seat ? [member.seat] : [], readyAt: null }));
}

function afterEvent({ members, settings, stage }: LoggedTable, { event, at, cause }: Entry): Members {
  const shape = shapeOf(settings.rules);
  switch (event.type) {
    case 'opened':
      return 'host' in event
        ? admit(members, event.host, at, freeSeats(members, shapeOf(event.settings.rules))[0])
        : direct(members, event.direction, at);
    case 'directed':
      return direct(members, event.direction, at);
    case 'joined':
      // Once a game is under way, a newcomer watches.
      return admit(members, event.newcomer, at, stage === 'lobby' ? freeSeats(members, shape)[0] : null);
    case 'configured': {
      const next = shapeOf(event.settings.rules);
      return next.seats.length === shape.seats.length ? members : refit(members, next, hostOf(members));
    }
    case 'connected':
      return connect(members, event.person, event.node, at);
    case 'disconnected':
      return change(members, event.person, { node: null, since: at });
    case 'held':
      return change(members, event.person, { heldUntil: event.until, lapsed: false });
    case 'lapsed':
      return change(members, event.person, { lapsed: true });
    case 'seated':
      return change(reseat(members, event.person, event.seat), event.person, { isWatcher: !event.seat });
    case 'removed':
      return dismiss(members, event.person, !cause ? 'timedOut' : cause.person === event.person ? 'left' : 'removed');
    case 'readmitted':
      return dismiss(members, event.person, 'left');
    case 'offeredMove':
      return members.with(event.person, withSeatCode(members[event.person], event.codeHash, at));
    case 'moved':
      return members.with(event.person, movedTo(members[event.person], event.tokenHash));
    case 'recognised':
      return recognise(members, event.person, event.namesake);
    case 'said':
      return change(members, event.person, { said: { phrase: event.phrase, at } });
    case 'portrayed':
      return change(members, event.person, { portrait: event.portrait });
    case 'readied':
      return change(members, event.person, { readyAt: at });
    case 'dealt':
      return afresh((event.placings ?? []).reduce((all, { person, seat }) => reseat(all, person, seat), members));
    case 'renewed':
      return afresh(members);
    default:
      return members;
  }
}

export function membersAfter(before: LoggedTable, entry: Entry): Members {
  const next = afterEvent(before, entry);
  if (!entry.cause) return next;
  const { person, id } = entry.cause;
  return change(next, person, { commands: withCommand(next[person].commands, id) });
}
