/**
 * Moves a person's place to another device. Their browser makes up a short code, and whichever browser presents it
 * first has its own token put in the old one's stead. So no token is ever in a link, and a used code is worth nothing.
 */
import { SEAT_CODE_MINUTES } from '../table/protocol.ts';

export interface Credentials {
  readonly tokenHash: string;
  /** Those of the devices that the place has moved from, so that they can be told. */
  readonly formerTokenHashes: readonly string[];
  readonly seatCode: { readonly hash: string; readonly until: number } | null;
}

const DEVICES_REMEMBERED = 8;

export function credentialsOf(tokenHash: string): Credentials {
  return { tokenHash, formerTokenHashes: [], seatCode: null };
}

/** A new code cancels the last. */
export function withSeatCode<Holder extends Credentials>(holder: Holder, hash: string, now: number): Holder {
  return { ...holder, seatCode: { hash, until: now + SEAT_CODE_MINUTES * 60_000 } };
}

export function hasSeatCode({ seatCode }: Credentials, hash: string, now: number): boolean {
  return seatCode?.hash === hash && now < seatCode.until;
}

export function movedTo<Holder extends Credentials>(holder: Holder, tokenHash: string): Holder {
  const formerTokenHashes = [...holder.formerTokenHashes, holder.tokenHash].slice(-DEVICES_REMEMBERED);
  return { ...holder, tokenHash, formerTokenHashes, seatCode: null };
}

export function hasHadToken(holder: Credentials, tokenHash: string): boolean {
  return holder.tokenHash === tokenHash || holder.formerTokenHashes.includes(tokenHash);
}
