/** Tells the player what has just happened to the people at the table. */

import type { RemoteTable } from '../../../table/client.ts';
import { messagesOf } from '../../../text/messages.ts';
import { notify } from '../../ui/Notices.tsx';
import { isHost } from './people.ts';

const t = messagesOf('online');

export function tellNews(before: RemoteTable | null, now: RemoteTable): void {
  // One notice for each person, so that their later news replaces the earlier.
  for (const { kind, person, name } of now.news) {
    if (person !== now.you) notify(`news ${person}`, t(`news.${kind}`, { name }));
    else if (kind === 'missedTurn') notify('ownNews', t(now.room.isOpen ? 'youMissedOpenTurn' : 'youMissedTurn'));
  }
  if (before && isHost(now) && !isHost(before)) notify('youAreHost', t('youAreHost'));
}
