/**
 * What passes between a night on a server and a browser. It has a channel of its own on the tables' socket, with the
 * same `request`, `update` and `dismissed`. The requests are in requests.ts.
 */
import type { Deal } from '../rules/deal.ts';
import type { Level } from '../rules/levels.ts';
import type { Contract } from '../rules/position.ts';
import type { HandResult } from '../rules/result.ts';
import type { Score } from '../rules/seats.ts';
import type { Reply, TURN_SECONDS } from '../table/protocol.ts';
import type { Fault } from './faults.ts';
import type { Night, PlayerId, Round } from './night.ts';

export const NIGHT_CHANNEL = '/night';
/** A hall's night is sent whole, and the largest fits in this. */
export const MAX_NIGHT_MESSAGE_BYTES = 256 * 1024;
export const MAX_BREAK_SECONDS = 600;

/** How an online night is run. A change holds from the next round. */
export interface Pace {
  readonly turnSeconds: (typeof TURN_SECONDS)[number];
  /** From a round's last score to the next round. */
  readonly breakSeconds: number;
  readonly botLevel: Level;
}

export const DEFAULT_PACE: Pace = { turnSeconds: 30, breakSeconds: 60, botLevel: 'hard' };

/** How far a table is with the latest round. */
export interface Progress {
  readonly hands: number;
  /** Absent while a duplicate round is played, as they would tell of deals that others have yet to play. */
  readonly points?: Score;
  readonly isOver: boolean;
}

/** What a night has when its cards are played online. */
export interface OnlinePlay {
  readonly stage: 'lobby' | 'playing' | 'break' | 'over';
  readonly pace: Pace;
  readonly isLocked: boolean;
  readonly isPaused: boolean;
  /** The organiser cut the latest round short. */
  readonly isCalled: boolean;
  /** When the next round begins, or a pause whose organiser has gone will end. */
  readonly goesOnAt: number | null;
  readonly away: readonly PlayerId[];
  /** Those who were replaced in the latest round. They can have that seat back, but no other. */
  readonly replaced: readonly { readonly player: PlayerId; readonly table: number; readonly seat: number }[];
  readonly tables: readonly Progress[];
}

/** Parts that this connection has already been sent are left out. Times are the server's, in milliseconds. */
export interface NightUpdate {
  readonly now: number;
  readonly isOrganiser: boolean;
  /** Null for someone who does not play, and in a hall, where the server does not know who holds a phone. */
  readonly you: PlayerId | null;
  readonly parts: Partial<Omit<Night, 'rounds'>>;
  /** The night's rounds from index `from` on. */
  readonly from: number;
  readonly rounds: readonly Round[];
  /** Null in a hall. */
  readonly online?: OnlinePlay | null;
}

/** What one table made of a hand. */
export interface HandOutcome extends HandResult {
  readonly contract: Pick<Contract, 'maker' | 'trump' | 'alone'> | null;
}

/** One deal of a duplicate round. */
export interface Board {
  readonly deal: Deal;
  /** By table. Null where the round ended before the hand did. */
  readonly outcomes: readonly (HandOutcome | null)[];
}

export interface NightAnswer {
  /** In a refusal: why the night cannot change in that way. */
  readonly fault?: Fault;
  /** In answer to `boards`. */
  readonly boards?: readonly Board[];
}

export type NightReply = Reply & NightAnswer;
