/**
 * Every address in the app, by the name of its screen. Links and bookmarks hold them, so none may ever change.
 *
 *     <a href={paths.review(id, { hand: 3 })}>  // #/review/abc?hand=3
 */
import type { Theme } from '../../coach/puzzles/puzzle.ts';
import type { Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import type { View } from '../../rules/view.ts';

/** Only this module can make one, so the compiler refuses an address that was spelled by hand. */
export type Path = string & { readonly isPath: true };

/** A flag that is true stands alone, as in `?new`. */
type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** Stands in a review's address for the file that was opened last. */
export const OPENED_FILE = 'file';

function pathOf(parts: readonly (string | number | undefined)[], query: Query = {}): Path {
  const place = parts.flatMap((part) => (part === undefined ? [] : encodeURIComponent(part))).join('/');
  const pairs = Object.entries(query).flatMap(([name, value = false]) => {
    if (value === false) return [];
    return value === true ? name : `${name}=${encodeURIComponent(value)}`;
  });
  return `#/${place}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}` as Path;
}

type PlayQuery = { readonly new?: boolean; readonly seed?: string; readonly rules?: string };

/** Those near the player's level, the puzzle of the day, the player's own mistakes, or those of one theme. */
export type PuzzleSet = 'mixed' | 'today' | 'mistakes' | Theme;

export type NightView = 'round' | 'standings' | 'people' | 'print' | 'options' | 'projector';

type RoomQuery = {
  /** As for a table. */
  readonly seat?: string | true;
  /** The id of the night on this device that a new one is made from. */
  readonly from?: string;
  readonly invite?: boolean;
};

type ReviewQuery = {
  /** Which game of a match file, counted from 1. */
  readonly game?: number;
  readonly seat?: Seat;
  /** Counted from 1. */
  readonly hand?: number;
  readonly step?: number;
  /** Shows only the cards that the seat saw. */
  readonly seen?: boolean;
  readonly retry?: boolean;
  /** Another way on from the step: an action in place of the one taken, or the number of a line in the file. */
  readonly line?: string;
  /** How many steps along that line. */
  readonly along?: number;
};

/** One seat's view, which may still lack cards. */
type PartialView = Omit<View, 'upCard'> & Partial<Pick<View, 'upCard'>>;

/** Only letters, digits, dots and hyphens, which no chat app mangles. Undefined for an empty list. */
function spelled(items: readonly string[]): string | undefined {
  return items.join('.').replaceAll('play ', '').replaceAll(' ', '-').replaceAll('?', 'x') || undefined;
}

/** Seats count from the dealer's left, and scores from the seat itself. `features/settle/address.ts` reads it. */
function settlePath(view: PartialView, play?: string): Path {
  const { rules = {}, handsPlayed, kitty = [] } = view;
  const { clockwiseFrom, leftOf, teamsFrom, noPoints } = shapeOf(rules);
  const [seat, score] = [view.seat ?? 'S', view.score ?? noPoints];
  return pathOf(['settle', spelled([view.hands[seat]?.join(' ') ?? ''])], {
    up: view.upCard,
    seat: clockwiseFrom(leftOf(view.dealer)).indexOf(seat) + 1,
    rules: spelled(
      Object.entries(rules).flatMap(([key, value]) => (value === true ? key : value ? `${key} ${value}` : [])),
    ),
    hand: rules.handsToPlay && (handsPlayed ?? 0) + 1,
    took: spelled(kitty.filter((card) => card !== '?')),
    after: spelled(view.actions),
    // Last, so that a link which was cut short can be told from a whole one.
    score: teamsFrom(seat)
      .map((team) => score[team])
      .join('-'),
    play,
  });
}

export const paths = {
  home: (): Path => pathOf([]),
  play: (query?: PlayQuery): Path => pathOf(['play'], query),
  new: (): Path => pathOf(['new']),
  learn: (hand?: number): Path => pathOf(['learn', hand]),
  daily: (date?: string): Path => pathOf(['daily', date]),
  puzzles: (set?: PuzzleSet, id?: string): Path => pathOf(['puzzles', set, id]),
  ladder: (): Path => pathOf(['ladder']),
  friends: (): Path => pathOf(['friends']),
  quick: (): Path => pathOf(['quick']),
  /** `seat` is for moving a seat to this device: its code, or true to have that typed. */
  table: (code: string, query?: { readonly seat: string | true }): Path => pathOf(['table', code], query),
  /** `like` is the id of a night to repeat. */
  nights: (page?: 'new' | 'season', query?: { readonly like: string }): Path => pathOf(['nights', page], query),
  night: (id: string, view?: NightView): Path => pathOf(['night', id, view]),
  /** A night that a server keeps, or without a code, a new one. */
  room: (code?: string, view?: NightView, query?: RoomQuery): Path => pathOf(['room', code, view], query),
  history: (): Path => pathOf(['history']),
  rating: (): Path => pathOf(['rating']),
  open: (): Path => pathOf(['open']),
  review: (id: string, query?: ReviewQuery): Path => pathOf(['review', id], query),
  /** `play` is the seed of a deal with which to play the view out. */
  settle: (view?: PartialView, play?: string): Path => (view ? settlePath(view, play) : pathOf(['settle'])),
  settings: (): Path => pathOf(['settings']),
  help: (): Path => pathOf(['help']),
  credits: (): Path => pathOf(['credits']),
};

export type ScreenName = keyof typeof paths;
