/** Tells the player what has just happened to the people at the table. */

import type { RemoteTable } from '../../../table/client.ts';
import type { PersonId } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { dismiss, notify } from '../../ui/Notices.tsx';
import { isHost, meAt, shapeAt } from './people.ts';

const t = messagesOf('online');

/** The host has chosen another number of players. They are told who lost a seat, and the others what became of theirs. */
function tellResize(before: RemoteTable, now: RemoteTable): void {
  const players = shapeAt(now.room).seats.length;
  if (players === shapeAt(before.room).seats.length) return;
  const [had, has] = [meAt(before).seat, meAt(now).seat];
  const seat = had === has ? 'kept' : !has ? 'lost' : had ? 'moved' : 'gained';
  const hadSeat = (id: PersonId): boolean => before.room.people.some((person) => person.id === id && person.seat);
  const names = now.room.people.filter(({ id, seat }) => !seat && hadSeat(id)).map(({ name }) => name);
  if (!isHost(now)) notify('resized', t('resized', { players, seat }));
  else if (names.length > 0) notify('resized', t('nowWatching', { names: listOf(names), count: names.length }));
  else dismiss('resized');
}

export function tellNews(before: RemoteTable | null, now: RemoteTable): void {
  // One notice for each person, so that their later news replaces the earlier.
  for (const { kind, person, name } of now.news) {
    if (person !== now.you) notify(`news ${person}`, t(`news.${kind}`, { name }));
    else if (kind === 'missedTurn') notify('ownNews', t(now.room.isOpen ? 'youMissedOpenTurn' : 'youMissedTurn'));
  }
  if (before) tellResize(before, now);
  if (before && isHost(now) && !isHost(before)) notify('youAreHost', t('youAreHost'));
}
