/** Where a player's points go, from the reviews of their latest rated games. */
import { type Area, BIDS, OTHER_AREAS } from '../../../coach/areas.ts';
import type { Quality } from '../../data/kept-review.ts';

/** Older games would hide what has since been put right. */
const LATEST_GAMES = 50;
/** With fewer decisions than this, an area's figure is given only if it shows a habit. */
const LEAST_DECISIONS = 10;
/** One or two slips are not a habit. */
const LEAST_MARKED = 3;
const MOST_LEAKS = 3;

export interface Insight {
  readonly area: Area;
  readonly decisions: number;
  readonly marked: number;
  /** Given away in an average game. Null where there were too few decisions to tell. */
  readonly points: number | null;
}

export interface Insights {
  readonly games: number;
  readonly byArea: Readonly<Record<Area, Insight>>;
  /** The costliest areas of those with enough evidence, the worst first. */
  readonly leaks: readonly Insight[];
}

/** `rated` are newest first. */
export function insightsFrom(rated: readonly Quality[]): Insights {
  const latest = rated.slice(0, LATEST_GAMES);
  const all = [...BIDS.order, ...BIDS.call, ...OTHER_AREAS].map((area): Insight => {
    const total = (part: number): number => latest.reduce((sum, { areas }) => sum + (areas[area]?.[part] ?? 0), 0);
    const [decisions, marked, lost] = [0, 1, 2].map(total);
    const isKnown = decisions >= LEAST_DECISIONS || marked >= LEAST_MARKED;
    return { area, decisions, marked, points: isKnown ? lost / latest.length : null };
  });
  const habits = all.filter(({ marked }) => marked >= LEAST_MARKED);
  return {
    games: latest.length,
    byArea: Object.fromEntries(all.map((insight) => [insight.area, insight])) as Insights['byArea'],
    leaks: habits.sort((a, b) => (b.points ?? 0) - (a.points ?? 0)).slice(0, MOST_LEAKS),
  };
}
