import { LEVELS, type Level } from '../rules/levels.ts';
import type { Rules } from '../rules/options.ts';
import type { Contract } from '../rules/position.ts';
import type { HandRecord } from '../rules/record.ts';
import type { HandResult } from '../rules/result.ts';
import type { Score, Team } from '../rules/seats.ts';

export const EXEC = 'exec:';

/** Who plays a seat: one of our bots, any legal action at random, or an outside program. */
export type Entrant = Level | 'random' | `${typeof EXEC}${string}`;

export function isEntrant(text: string): text is Entrant {
  return text.startsWith(EXEC) ? text.trim() !== EXEC : [...LEVELS, 'random'].includes(text);
}

/** The player has the first of a team's seats, and the partner any seat opposite. */
export interface Side {
  readonly player: Entrant;
  readonly partner: Entrant;
}

export interface Match {
  readonly a: Side;
  readonly b: Side;
  /** Single deals at 0–0, or whole games. */
  readonly unit: 'deals' | 'games';
  /** How many of them. All the legs of one make a pair, though cutthroat has three. */
  readonly pairs: number;
  readonly seed: number;
  readonly rules: Rules;
  /** How long an outside program may take over one answer. */
  readonly timeoutSeconds: number;
}

export interface PlayedHand {
  readonly record: HandRecord;
  readonly contract: Contract | null;
  readonly result: HandResult;
}

/** One of the playings of a deal or a game. */
export interface Leg {
  /** The team whose seats side A had. */
  readonly a: Team;
  readonly hands: readonly PlayedHand[];
  readonly score: Score;
}

export interface Pair {
  readonly index: number;
  readonly legs: readonly Leg[];
}
