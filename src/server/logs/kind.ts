/** Tables and nights are kept by one mechanism. This is all that it needs to know about either. */
import type { Logger } from 'pino';
import { hashOf } from '../../table/fairness.ts';
import type { Departure, PersonId } from '../../table/protocol.ts';
import type { Credentials } from '../seat-code.ts';

/** The command behind an entry. Its id is remembered, so that it is carried out once however often it is sent. */
export interface Cause {
  readonly person: PersonId;
  readonly id: string;
}

export interface Draft<Event> {
  readonly event: Event;
  /** Absent where the server acted by itself. */
  readonly cause?: Cause;
}

export interface Entry<Event> extends Draft<Event> {
  /** Counts from 1, with no gaps. */
  readonly seq: number;
  readonly at: number;
}

/** Someone whom a log knows by their token. */
export interface Attendee extends Credentials {
  readonly id: PersonId;
  /** The server process that they are connected to. Null while they are away. */
  readonly node: string | null;
  /** When they connected, or when the wait for them began. */
  readonly since: number;
  readonly gone: Departure | null;
}

export interface LogState {
  readonly seq: number;
  /** Names it in the server's own log, where its code, which lets anyone in, must not appear. */
  readonly tag: string;
  /** Everyone who ever joined, so that a `PersonId` is an index. */
  readonly members: readonly Attendee[];
}

const TAG_LENGTH = 8;

export function tagOf(secret: string): string {
  return hashOf(secret).slice(0, TAG_LENGTH);
}

/** The types that belong to one kind of log. */
export interface Types {
  readonly state: LogState;
  readonly event: { readonly type: string };
  /** Work on a chore may begin `headStart` milliseconds early. Its event still waits until it is due. */
  readonly chore: { readonly type: string; readonly due: number; readonly headStart?: number };
  readonly update: unknown;
  /** What one connection was last sent. A WebSocket loses nothing, and a new one starts from null. */
  readonly sent: { readonly state: LogState };
}

export interface Kind<T extends Types> {
  readonly name: 'table' | 'night';
  /** The type of a log's first event, which tells its kind. */
  readonly opening: T['event']['type'];
  /** Before the first entry. */
  readonly blank: T['state'];
  /** Changes within this many milliseconds reach a connection as one update. */
  readonly gatherMs?: number;
  stateAfter(state: T['state'], entry: Entry<T['event'] | PresenceEvent>): T['state'];
  /** What the server must do next, and when. It follows from the state alone, so any process can do it. */
  nextChore(state: T['state']): T['chore'] | null;
  /** It may be done twice, or by two processes at once. Only one of the events that it gives is stored. */
  doChore(state: T['state'], chore: T['chore'], code: string): Promise<T['event']>;
  /** A chore takes time. Whether its event still fits, provided that the same chore is still next. */
  stillFits(before: T['state'], now: T['state']): boolean;
  /** The revision of the rules that a page must know, to be shown this state. */
  revisionOf(state: T['state']): number;
  /** Does once what is the same for everyone, and returns a function that makes each connection's update. */
  updatesOf(state: T['state']): (you: PersonId, sent: T['sent'] | null, revision: number) => [T['update'], T['sent']];
  /** How many strangers it could take. The store keeps this beside the log, where it can be searched. */
  openSeats?(state: T['state'], now: number): number;
  /** Writes in the server's own log whatever is worth a line about a change that this process made. */
  remark(log: Logger, before: T['state'], after: T['state']): void;
}

/** Every kind of log holds these. `node` is the server process that has the connection. */
export type PresenceEvent =
  | { readonly type: 'connected'; readonly person: PersonId; readonly node: string }
  | { readonly type: 'disconnected'; readonly person: PersonId };
