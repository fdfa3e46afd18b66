/** Which games of the history count toward the rating. It needs only their summaries, and none of the coach's thinking. */
import { COACH_VERSION } from '../../coach/grades.ts';
import { type Rating, ratingFrom } from '../../coach/rating.ts';
import type { Quality } from './kept-review.ts';
import { isMainGame, type Summary } from './summary.ts';

/** Older games would hardly move the rating, so they are reviewed only if they are opened. */
const MOST_REVIEWED = 100;

export const EXCLUSIONS = ['shared', 'otherGame', 'undo', 'hints', 'unreviewed', 'noDecisions'] as const;

/** Why a game does not count, or null if it does. */
export function exclusionOf(game: Summary): (typeof EXCLUSIONS)[number] | null {
  const { isShared, usedUndo, usedHints, quality } = game;
  if (!isMainGame(game)) return isShared ? 'shared' : 'otherGame';
  if (usedUndo || usedHints) return usedUndo ? 'undo' : 'hints';
  if (!quality) return 'unreviewed';
  return quality.risk > 0 ? null : 'noDecisions';
}

/** Of the games that count. Here and below, `games` are newest first, as the history gives them. */
export function ratedQualities(games: readonly Summary[]): Quality[] {
  return games.flatMap((game) => (game.quality && !exclusionOf(game) ? [game.quality] : []));
}

export function ratingOf(games: readonly Summary[]): Rating | null {
  return ratingFrom(ratedQualities(games).reverse());
}

/** A review by an earlier coach still counts, until it has been made again. A shared game is nobody's own. */
export function awaitingReview(games: readonly Summary[]): Summary[] {
  return games
    .slice(0, MOST_REVIEWED)
    .filter(({ quality, isShared }) => !isShared && (!quality || quality.coach < COACH_VERSION));
}
