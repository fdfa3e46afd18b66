/** Who is let in at a table: a newcomer, and someone who comes back. */
import { nameKey, parseName } from '../../table/name.ts';
import type { Acceptance } from '../../table/protocol.ts';
import { dismissalOf, holderOf } from '../logs/members.ts';
import { Refused, refuseUnless } from '../refusal.ts';
import type { Draft, Newcomer } from './events.ts';
import { hostOf, staying } from './members.ts';
import type { LoggedTable } from './state.ts';

const MAX_PEOPLE = 24;
/** Counting those who have left, as they stay in the log. */
const MAX_MEMBERS = 200;
/** About 250 games. Past this a table finishes its game and does nothing more, so no log grows for ever. */
export const MAX_ENTRIES = 100_000;
/** Coming and going are logged too, so in the end even a table's own people are not let back in. */
const LAST_ENTRY = 110_000;

export function newcomerNamed(text: string, tokenHash: string): Newcomer {
  const name = parseName(text);
  refuseUnless(name, 'badName');
  return { name, tokenHash };
}

export function hasRoom({ members, seq }: LoggedTable): boolean {
  const crowd = staying(members).filter(({ lapsed }) => !lapsed).length;
  return crowd < MAX_PEOPLE && members.length < MAX_MEMBERS && seq < MAX_ENTRIES;
}

function checkInvited(state: LoggedTable): void {
  // An open table's code lets nobody in: they would bring a typed name, and could pick their partner.
  refuseUnless(!state.isOpen, 'noSuchTable');
  refuseUnless(staying(state.members).length > 0, 'closed');
  refuseUnless(!state.isLocked, 'locked');
}

/** What someone with the table's code is told. Given a name, it also checks that nobody who is there now has it. */
export function invitationTo(state: LoggedTable, name?: string): Pick<Acceptance, 'host' | 'emptySince'> {
  checkInvited(state);
  const people = staying(state.members);
  const present = people.filter(({ node }) => node);
  const key = name && nameKey(name);
  refuseUnless(!present.some((member) => member.givenNameKey === key || nameKey(member.name) === key), 'nameTaken');
  const emptySince = present.length > 0 ? undefined : Math.max(...people.map(({ since }) => since));
  return { host: hostOf(state.members).name, emptySince };
}

/** Null for someone who is at the table already. */
export function decideJoin(state: LoggedTable, tokenHash: string, name: string | undefined): Draft | null {
  const known = holderOf(state, tokenHash);
  const dismissal = known && dismissalOf(state, known.id, tokenHash);
  if (dismissal) throw new Refused(dismissal);
  refuseUnless(state.seq < LAST_ENTRY, 'tableFull');
  if (known) return null;
  refuseUnless(name !== undefined, 'notAtTable');
  checkInvited(state);
  refuseUnless(hasRoom(state), 'tableFull');
  return { event: { type: 'joined', newcomer: newcomerNamed(name, tokenHash) } };
}
