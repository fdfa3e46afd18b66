/** What the people at a table are told has happened to one another. */
import type { News } from '../../table/protocol.ts';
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

function newsOf(before: LoggedTable, members: Members, entry: Entry): Omit<News, 'name'> | undefined {
  const { event } = entry;
  switch (event.type) {
    case 'joined':
      return before.isOpen ? { kind: 'arrived', person: members.length - 1 } : undefined;
    case 'removed':
      return { kind: members[event.person].gone as News['kind'], person: event.person };
    case 'lapsed': {
      const isPlaying = members[event.person].seat && !['lobby', 'over'].includes(before.stage);
      return isPlaying ? { kind: 'lapsed', person: event.person } : undefined;
    }
    default: {
      const late = latePlayer(before, entry);
      return late && { kind: 'missedTurn', person: late.id };
    }
  }
}

/** `members` are those after the entry. */
export function newsAfter(before: LoggedTable, members: Members, entry: Entry): readonly LoggedNews[] {
  const news = newsOf(before, members, entry);
  if (!news) return before.news;
  return [...before.news, { ...news, seq: entry.seq, name: members[news.person].name }].slice(-NEWS_KEPT);
}
