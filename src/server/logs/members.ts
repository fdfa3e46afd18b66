/** Whose token is whose, in any kind of log, and what they have asked for lately. */
import type { PersonId, Reason } from '../../table/protocol.ts';
import { refuseUnless } from '../refusal.ts';
import { hasHadToken, hasSeatCode } from '../seat-code.ts';
import type { Attendee, Draft, LogState } from './kind.ts';

export type MoveEvent =
  | { readonly type: 'offeredMove'; readonly person: PersonId; readonly codeHash: string }
  | { readonly type: 'moved'; readonly person: PersonId; readonly tokenHash: string };

/** Far more than a client ever has unanswered. */
const COMMANDS_REMEMBERED = 16;

export function withCommand(ids: readonly string[], id: string): string[] {
  return [...ids, id].slice(-COMMANDS_REMEMBERED);
}

/** Whose token it is, or was. Of someone who left and was brought back, it is their latest place. */
export function holderOf<Member extends Attendee>(
  { members }: { readonly members: readonly Member[] },
  tokenHash: string,
): Member | undefined {
  return members.findLast((member) => hasHadToken(member, tokenHash));
}

/** Why a token no longer speaks for its person. Null while it does, and for someone who only looks on. */
export function dismissalOf({ members }: LogState, person: PersonId, tokenHash: string): Reason | null {
  const member = members[person];
  return member ? (member.gone ?? (member.tokenHash === tokenHash ? null : 'moved')) : null;
}

/** Null if this token has the place already, as when the reply was lost. */
export function decideMove(state: LogState, tokenHash: string, codeHash: string, now: number): Draft<MoveEvent> | null {
  const known = holderOf(state, tokenHash);
  if (known && !dismissalOf(state, known.id, tokenHash)) return null;
  const mover = state.members.find((member) => !member.gone && hasSeatCode(member, codeHash, now));
  refuseUnless(mover && !known, 'wrongSeatCode');
  return { event: { type: 'moved', person: mover.id, tokenHash } };
}
