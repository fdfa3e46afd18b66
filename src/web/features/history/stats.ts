/** What a history adds up to. */
import { accuracyOf } from '../../../coach/grades.ts';
import { type Calls, OPPONENTS, type Summary } from '../../data/summary.ts';

export interface Tally {
  readonly against: Summary['against'];
  readonly played: number;
  readonly won: number;
}

export function wonOf(games: readonly Summary[]): number {
  return games.filter(({ us, them }) => us > them).length;
}

/** One row for each kind of opponent that has been met. */
export function talliesOf(games: readonly Summary[]): Tally[] {
  return OPPONENTS.flatMap((against) => {
    const met = games.filter((game) => game.against === against);
    return met.length > 0 ? [{ against, played: met.length, won: wonOf(met) }] : [];
  });
}

export function callsIn(games: readonly Summary[]): Calls {
  const total = (key: keyof Calls): number => games.reduce((sum, { calls }) => sum + calls[key], 0);
  return { made: total('made'), euchred: total('euchred'), loners: total('loners'), loneMarches: total('loneMarches') };
}

export interface Trend {
  /** Oldest first. Each is the mean accuracy of an equal share of the reviewed games. */
  readonly points: readonly number[];
  readonly reviewed: number;
  readonly mean: number;
  readonly from: number;
  readonly to: number;
}

/** Undefined until the game has been reviewed, or if there was nothing in it to judge. */
export function accuracyIn({ quality }: Summary): number | undefined {
  return quality && Object.keys(quality.areas).length > 0 ? accuracyOf(quality) : undefined;
}

function meanOf(games: readonly Summary[]): number {
  return games.reduce((sum, game) => sum + (accuracyIn(game) ?? 0), 0) / games.length;
}

/** Null until a game has been reviewed. Accuracies on the old scale are left out. */
export function accuracyTrend(games: readonly Summary[], maxPoints: number): Trend | null {
  const reviewed = games.filter((game) => accuracyIn(game) !== undefined).sort((a, b) => a.finishedAt - b.finishedAt);
  if (reviewed.length === 0) return null;
  const length = Math.min(reviewed.length, maxPoints);
  const edge = (point: number): number => Math.round((point * reviewed.length) / length);
  return {
    points: Array.from({ length }, (_, point) => meanOf(reviewed.slice(edge(point), edge(point + 1)))),
    reviewed: reviewed.length,
    mean: meanOf(reviewed),
    from: reviewed[0].finishedAt,
    to: reviewed[reviewed.length - 1].finishedAt,
  };
}
