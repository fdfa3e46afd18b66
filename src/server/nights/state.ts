/** A served night's state is a pure function of its log: the night itself, who holds which token, and its online play. */
import { type NightEvent, nightAfter } from '../../night/events.ts';
import { type Night, newNight, type PlayerId } from '../../night/night.ts';
import type { OnlinePlay, Pace } from '../../night/protocol.ts';
import type { PersonId } from '../../table/protocol.ts';
import { type Attendee, type LogState, tagOf } from '../logs/kind.ts';
import { credentialsOf, movedTo, withSeatCode } from '../seat-code.ts';
import type { Entry } from './events.ts';
import { afterAmendment, afterReport, type OnlineRound, withLatest } from './rounds.ts';

export interface Member extends Attendee {
  /** Null for an organiser who does not play. */
  readonly player: PlayerId | null;
  /** They were away for a whole round, and are left out of the seating until they connect again. */
  readonly isMissed: boolean;
}

export interface LoggedNight extends LogState {
  readonly night: Night;
  /** When `night` last changed. */
  readonly changedAt: number;
  /** The organiser, and then online whoever has given a name. */
  readonly members: readonly Member[];
  /** The ids of the latest commands. They are kept together, as someone who looks on has no record of their own. */
  readonly commands: readonly string[];
  /** Of all its events together, in characters. */
  readonly size: number;
  readonly secret: string;
  /** Null in a hall, where nothing below is used. */
  readonly pace: Pace | null;
  readonly isLocked: boolean;
  readonly isPaused: boolean;
  /** The organiser has asked for the next round. */
  readonly isStarting: boolean;
  /** When the present break or pause began. */
  readonly since: number;
  readonly played: readonly OnlineRound[];
  /** The last entry that changed what the tables must be told, and the last that they have been told of. */
  readonly ordered: { readonly version: number; readonly at: number };
  readonly directed: number;
}

export const ORGANISER: PersonId = 0;
/** More than a full room has unanswered at once. */
const COMMANDS_REMEMBERED = 500;

/** Before a log's first entry. */
export const NO_NIGHT: LoggedNight = {
  seq: 0,
  tag: '',
  night: newNight({ title: '', rounds: 1, moving: 'chart', rules: {} }),
  changedAt: 0,
  members: [],
  commands: [],
  size: 0,
  secret: '',
  pace: null,
  isLocked: false,
  isPaused: false,
  isStarting: false,
  since: 0,
  played: [],
  ordered: { version: 0, at: 0 },
  directed: 0,
};

export function stageOf({ night, played }: LoggedNight): OnlinePlay['stage'] {
  if (played.at(-1)?.reports.some(({ isOver }) => !isOver)) return 'playing';
  return night.isOver ? 'over' : played.length > 0 ? 'break' : 'lobby';
}

export function hasPlayerConnected({ members }: LoggedNight): boolean {
  return members.some(({ node, player }) => node && player !== null);
}

function withMember(state: LoggedNight, id: PersonId, changes: Partial<Member>): LoggedNight {
  return { ...state, members: state.members.with(id, { ...state.members[id], ...changes }) };
}

function withNewcomer(state: LoggedNight, tokenHash: string, since: number): LoggedNight {
  const blank = { node: null, gone: null, player: null, isMissed: false };
  const member = { id: state.members.length, ...credentialsOf(tokenHash), ...blank, since };
  return { ...state, members: [...state.members, member] };
}

function amend(state: LoggedNight, change: NightEvent): LoggedNight {
  return { ...state, night: nightAfter(state.night, change) };
}

function enter(state: LoggedNight, id: PersonId, name: string): LoggedNight {
  return amend(withMember(state, id, { player: state.night.players.length }), { type: 'entered', names: [name] });
}

function setHere(state: LoggedNight, { id, player }: Member, isHere: boolean, changes: Partial<Member>): LoggedNight {
  return amend(withMember(state, id, changes), { type: 'changed', player: player as PlayerId, change: { isHere } });
}

/** A break starts again for a room that had stood empty, so that the first one back does not play on alone. */
function connect(state: LoggedNight, id: PersonId, node: string, at: number): LoggedNight {
  const woken = hasPlayerConnected(state) || state.isPaused ? state : { ...state, since: at };
  const next = withMember(woken, id, { node, since: at });
  return next.members[id].isMissed ? setHere(next, next.members[id], true, { isMissed: false }) : next;
}

/** A bot takes their seat, unless their table has finished. */
function remove(state: LoggedNight, member: Member): LoggedNight {
  const next = setHere(state, member, false, { gone: 'removed', node: null, isMissed: false });
  const tables = state.night.rounds.at(-1)?.tables ?? [];
  const table = tables.findIndex((foursome) => foursome.includes(member.player));
  if (table < 0 || state.played.at(-1)?.reports[table].isOver) return next;
  return amend(next, { type: 'reseated', table, seat: tables[table].indexOf(member.player), player: null });
}

/** Saying whether someone is here overrides their having been missed. Saying that they are undoes a removal. */
function afterChange(state: LoggedNight, event: NightEvent, at: number): LoggedNight {
  const next = amend(state, event);
  if (!state.pace) return next;
  if (event.type !== 'changed' || event.change.isHere === undefined) return afterAmendment(next, event, at);
  const { id } = state.members.find(({ player }) => player === event.player) as Member;
  return withMember(next, id, { isMissed: false, ...(event.change.isHere && { gone: null }) });
}

function afterRound(state: LoggedNight, at: number): LoggedNight {
  const { beganAt } = state.played[state.played.length - 1];
  const isMissed = ({ node, since, player }: Member): boolean =>
    !node && since <= beganAt && player !== null && state.night.players[player].isHere;
  const leaveOut = (before: LoggedNight, member: Member): LoggedNight =>
    setHere(before, member, false, { isMissed: true });
  return state.members.filter(isMissed).reduce(leaveOut, { ...state, since: at });
}

function afterEvent(state: LoggedNight, { event, at }: Entry): LoggedNight {
  switch (event.type) {
    case 'founded': {
      const { night, pace = null, secret } = event;
      return withNewcomer({ ...state, night, pace, secret, tag: tagOf(secret) }, event.tokenHash, at);
    }
    case 'amended':
      return afterChange(state, event.change, at);
    case 'connected':
      return connect(state, event.person, event.node, at);
    case 'disconnected':
      return withMember(state, event.person, { node: null, since: at });
    case 'offeredMove':
      return withMember(state, event.person, withSeatCode(state.members[event.person], event.codeHash, at));
    case 'moved':
      return withMember(state, event.person, movedTo(state.members[event.person], event.tokenHash));
    case 'joined':
      return enter(withNewcomer(state, event.tokenHash, at), state.members.length, event.name);
    case 'entered':
      return enter(state, ORGANISER, event.name);
    case 'removed':
      return remove(state, state.members[event.person]);
    case 'locked':
      return { ...state, isLocked: event.isLocked };
    case 'paced':
      return { ...state, pace: event.pace };
    case 'paused':
      return { ...state, isPaused: event.isPaused, isStarting: false, since: at };
    case 'started':
      return { ...state, isPaused: false, isStarting: true, since: at };
    case 'called':
      return withLatest(state, { isCalled: true });
    case 'directed':
      return { ...state, directed: event.version };
    case 'reported': {
      const next = afterReport(state, event.table, event.report);
      return stageOf(next) === 'playing' ? next : afterRound(next, at);
    }
  }
}

function concernsTables({ event }: Entry): boolean {
  if (event.type !== 'amended') return ['moved', 'removed', 'paused', 'called'].includes(event.type);
  const { change } = event;
  return change.type === 'changed' ? !!change.change.name : ['begun', 'reseated', 'ended'].includes(change.type);
}

export function stateAfter(state: LoggedNight, entry: Entry): LoggedNight {
  const { seq, at, event, cause } = entry;
  let next = afterEvent(state, entry);
  if (stageOf(next) === 'break' && next.played.length >= next.night.format.rounds)
    next = amend(next, { type: 'ended', isOver: true });
  return {
    ...next,
    seq,
    size: state.size + JSON.stringify(event).length,
    ...(next.night !== state.night && { changedAt: at }),
    ...(cause && { commands: [...state.commands, cause.id].slice(-COMMANDS_REMEMBERED) }),
    ...(next.played.length > 0 && concernsTables(entry) && { ordered: { version: seq, at } }),
  };
}
