/** What the people at a table are told has happened to one another. */
import type { News, PersonId } from '../../table/protocol.ts';
import type { Entry } from './events.ts';
import { type Member, type Members, occupantOf } from './members.ts';
import type { LoggedTable } from './state.ts';

export interface LoggedNews extends News {
  readonly seq: number;
}

/** A connection is sent each item as it comes, so only a few are ever outstanding. */
const NEWS_KEPT = 8;

/** Whose turn the timer has ended, if that is what this entry is. */
export function latePlayer(before: LoggedTable, { event, cause }: Entry): Member | undefined {
  const { members, position, finishing, game } = before;
  if (event.type !== 'acted' || cause || !position?.toAct || finishing?.hand === game.hands.length - 1) return;
  const player = occupantOf(members, position.toAct);
  return player?.lapsed ? undefined : player;
}

function newsOf(before: LoggedTable, members: Members, entry: Entry): [News['kind'], PersonId][] {
  const { event } = entry;
  switch (event.type) {
    case 'joined':
      return before.isOpen ? [['arrived', members.length - 1]] : [];
    case 'dealt':
      return (event.placings ?? []).map(({ person }) => ['seated', person]);
    case 'removed':
      return [[members[event.person].gone as News['kind'], event.person]];
    case 'lapsed':
      return members[event.person].seat && !['lobby', 'over'].includes(before.stage) ? [['lapsed', event.person]] : [];
    default: {
      const late = latePlayer(before, entry);
      return late ? [['missedTurn', late.id]] : [];
    }
  }
}

/** `members` are those after the entry. */
export function newsAfter(before: LoggedTable, members: Members, entry: Entry): readonly LoggedNews[] {
  const news = newsOf(before, members, entry).map(
    ([kind, person]): LoggedNews => ({ seq: entry.seq, kind, person, name: members[person].name }),
  );
  return news.length > 0 ? [...before.news, ...news].slice(-NEWS_KEPT) : before.news;
}
