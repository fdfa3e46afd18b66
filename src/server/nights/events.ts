/** What a night's log holds. It is stored as it stands here: add to it freely, but change nothing without a migration. */
import type { NightEvent } from '../../night/events.ts';
import type { Night } from '../../night/night.ts';
import type { Pace } from '../../night/protocol.ts';
import type { PersonId } from '../../table/protocol.ts';
import type * as log from '../logs/kind.ts';
import type { MoveEvent } from '../logs/members.ts';
import type { Report } from '../tables/night-table.ts';

export type LoggedEvent =
  /** With a pace, the night is played online. Every table's secret follows from this one, which is never shown. */
  | {
      readonly type: 'founded';
      readonly version: 1;
      readonly night: Night;
      readonly pace?: Pace;
      readonly tokenHash: string;
      readonly secret: string;
    }
  | { readonly type: 'amended'; readonly change: NightEvent }
  | log.PresenceEvent
  | MoveEvent
  | { readonly type: 'joined'; readonly name: string; readonly tokenHash: string }
  /** The organiser plays too. */
  | { readonly type: 'entered'; readonly name: string }
  | { readonly type: 'removed'; readonly person: PersonId }
  | { readonly type: 'locked'; readonly isLocked: boolean }
  | { readonly type: 'paced'; readonly pace: Pace }
  | { readonly type: 'paused'; readonly isPaused: boolean }
  /** The next round is to begin as soon as it is seated. */
  | { readonly type: 'started' }
  | { readonly type: 'called' }
  /** Every table of the latest round has been told what the night required at that entry. */
  | { readonly type: 'directed'; readonly version: number }
  /** From a table of the round being played. It holds only the hands that the night did not have. */
  | { readonly type: 'reported'; readonly table: number; readonly report: Report };

export type Draft = log.Draft<LoggedEvent>;
export type Entry = log.Entry<LoggedEvent>;
