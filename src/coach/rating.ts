/**
 * A rating from the quality of decisions. It follows the share that a player gave away of what there was to get wrong,
 * so neither the cards nor the result can move it.
 *
 *     ratingFrom([{ lost: 0.9, risk: 4.6 }, { lost: 0.4, risk: 5.1 }]);  // { value, margin, trend, … }
 */
import type { Tally } from './grades.ts';

export interface Rating {
  readonly value: number;
  /** Two standard errors: the player's true level is within this of `value` about 19 times in 20. */
  readonly margin: number;
  readonly games: number;
  /** It rests on fewer decisions than about five games have. */
  readonly isProvisional: boolean;
  /** Over the last `RECENT_GAMES`. Null until there was a settled rating that long ago. */
  readonly change: number | null;
  /** The rating after each of the latest games, oldest first. */
  readonly trend: readonly number[];
}

export const RECENT_GAMES = 10;
const TREND_GAMES = 30;

/** For a player who gives away nothing. */
export const TOP_RATING = 2000;
/** Below this share, the rating falls in step with it. Above, each doubling costs the same. */
const SMALL_SHARE = 0.1;
const STEEPNESS = 500;

/** A game to 10 has a risk of nearly 5, so a game counts half as much some twenty games later. */
const HALF_LIFE = 100;
const SETTLED_RISK = 20;
/** Losses come in lumps of about this size, which makes the variance of their sum this many times the sum. */
const LUMP = 0.35;

/** The faded sums over a player's games. */
interface Evidence extends Tally {
  readonly variance: number;
}

/** Everyone starts with half a game of middling play, so that one clean hand does not earn the top rating. */
const START: Evidence = { lost: 0.5, risk: 2, variance: 0.5 * LUMP };

function after(before: Evidence, { lost, risk }: Tally): Evidence {
  const fade = 0.5 ** (risk / HALF_LIFE);
  return {
    lost: fade * before.lost + lost,
    risk: fade * before.risk + risk,
    variance: fade ** 2 * before.variance + LUMP * lost,
  };
}

function ratingAt({ lost, risk }: Evidence): number {
  return Math.round(TOP_RATING - STEEPNESS * Math.log1p(lost / risk / SMALL_SHARE));
}

/** `games` are oldest first. Null where there are none. */
export function ratingFrom(games: readonly Tally[]): Rating | null {
  if (games.length === 0) return null;
  let now = START;
  const steps = games.map((game) => {
    now = after(now, game);
    return now;
  });
  const earlier = steps.at(-1 - RECENT_GAMES);
  const error = (STEEPNESS * Math.sqrt(now.variance)) / (now.lost + SMALL_SHARE * now.risk);
  return {
    value: ratingAt(now),
    margin: Math.ceil(2 * error),
    games: games.length,
    isProvisional: now.risk < SETTLED_RISK,
    change: earlier && earlier.risk >= SETTLED_RISK ? ratingAt(now) - ratingAt(earlier) : null,
    trend: steps.slice(-TREND_GAMES).map(ratingAt),
  };
}
