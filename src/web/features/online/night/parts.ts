import type { Room } from '../../../../night/client.ts';
import { type PlayerId, placeOf, type Seating } from '../../../../night/night.ts';
import type { OnlinePlay } from '../../../../night/protocol.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { nameOf } from '../../../night/wording.ts';
import type { ServedNight } from './served-night.ts';

const t = messagesOf('room');

/** What every part of an online night's screens is given: the night, and what it last said. */
export interface RoomProps {
  readonly served: ServedNight;
  readonly room: Room & { readonly online: OnlinePlay };
}

export function yourPlace({ you }: Room, seating: Seating | undefined): ReturnType<typeof placeOf> {
  return you !== null && seating ? placeOf(seating, you) : null;
}

/** "Round 2: table 3, with Carol." */
export function placeText(room: Room, seating: Seating, round: number): string {
  const place = yourPlace(room, seating);
  if (!place) return t('sitOut', { round });
  const partner: PlayerId | null = seating.tables[place.table][place.seat ^ 2];
  return t('place', { round, table: place.table + 1, name: nameOf(room.night, partner), isBot: partner === null });
}
