/**
 * Who is connected is kept in the log, with the process that holds the connection. A process that is killed cannot
 * say that its people have gone, so each keeps a heartbeat in the database, and the others say it for one that stops.
 */
import type { PersonId } from '../../table/protocol.ts';
import type { Attendee, Draft, PresenceEvent } from './kind.ts';

export interface Census {
  /** This process. */
  readonly node: string;
  /** The processes whose heart has beaten since `cutoff`. */
  readonly living: ReadonlySet<string>;
  readonly cutoff: number;
}

/** The next event that brings the log into line with the connections here, if one is needed. Departures come first. */
export function presenceChange(
  members: readonly Attendee[],
  here: ReadonlySet<PersonId>,
  census: Census,
): Draft<PresenceEvent> | null {
  // Someone who connected after the cutoff may be on a process too new to have been counted.
  const hasGone = ({ id, node, since }: Attendee): boolean =>
    node === census.node ? !here.has(id) : node !== null && !census.living.has(node) && since < census.cutoff;
  const absent = members.find(hasGone);
  if (absent) return { event: { type: 'disconnected', person: absent.id } };
  const back = members.find(({ id, node, gone }) => !node && !gone && here.has(id));
  return back ? { event: { type: 'connected', person: back.id, node: census.node } } : null;
}
