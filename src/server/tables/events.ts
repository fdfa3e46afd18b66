/** What a table's log holds. It is stored as it stands here: add to it freely, but change nothing without a migration. */
import type { Action } from '../../rules/actions.ts';
import type { Deal } from '../../rules/deal.ts';
import type { Seat } from '../../rules/seats.ts';
import type { PortraitNumber } from '../../table/cast.ts';
import type { PersonId, Phrase, TableSettings } from '../../table/protocol.ts';
import type * as log from '../logs/kind.ts';
import type { MoveEvent } from '../logs/members.ts';
import type { Direction, Posting, Tally } from './night-table.ts';

export interface Newcomer {
  readonly name: string;
  readonly tokenHash: string;
}

export interface Placing {
  readonly person: PersonId;
  readonly seat: Seat;
}

export type TableEvent =
  | {
      readonly type: 'opened';
      readonly host: Newcomer;
      readonly settings: TableSettings;
      readonly secret: string;
      readonly isOpen?: true;
    }
  | {
      readonly type: 'opened';
      readonly posting: Posting;
      readonly direction: Direction;
      readonly settings: TableSettings;
      readonly secret: string;
    }
  | { readonly type: 'directed'; readonly direction: Direction }
  /** The night has been told this much. */
  | { readonly type: 'reported'; readonly tally: Tally }
  | { readonly type: 'joined'; readonly newcomer: Newcomer }
  | log.PresenceEvent
  | { readonly type: 'held'; readonly person: PersonId; readonly until: number }
  /** The wait for someone ran out: a bot plays their seat, and another is host, until they connect again. */
  | { readonly type: 'lapsed'; readonly person: PersonId }
  | { readonly type: 'seated'; readonly person: PersonId; readonly seat: Seat | null }
  /** Its cause tells whether they left, were removed by the host, or were timed out by the server. */
  | { readonly type: 'removed'; readonly person: PersonId }
  | { readonly type: 'readmitted'; readonly person: PersonId }
  | { readonly type: 'locked'; readonly isLocked: boolean }
  | MoveEvent
  /** The person takes their namesake's seat and name. */
  | { readonly type: 'recognised'; readonly person: PersonId; readonly namesake: PersonId }
  | { readonly type: 'said'; readonly person: PersonId; readonly phrase: Phrase }
  | { readonly type: 'portrayed'; readonly person: PersonId; readonly portrait: PortraitNumber }
  | { readonly type: 'configured'; readonly settings: TableSettings }
  | { readonly type: 'shared'; readonly person: PersonId; readonly value: string }
  | { readonly type: 'started' }
  /** At an open table, newcomers sit down as the cards are dealt. */
  | { readonly type: 'dealt'; readonly deal: Deal; readonly placings?: readonly Placing[] }
  | { readonly type: 'acted'; readonly action: Action }
  /** The player to act has the rest of the hand played out. Each card is then an `acted` of its own. */
  | { readonly type: 'finishing'; readonly isClaim: boolean }
  | { readonly type: 'readied'; readonly person: PersonId }
  /** A new game: at once for a rematch, or else by way of the lobby. */
  | { readonly type: 'renewed'; readonly secret: string; readonly started: boolean };

export type Draft = log.Draft<TableEvent>;
export type Entry = log.Entry<TableEvent>;
