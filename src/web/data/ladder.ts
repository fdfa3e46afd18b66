/** Where a player stands on the ladder of bots. It is worked out from the history, so it has no store of its own. */
import { BOT_PAIRS, type BotPair } from '../../table/cast.ts';
import { FULL_GAME_POINTS } from './milestones.ts';
import { isMainGame, type Summary } from './summary.ts';

/** The games that beat a pair. A short game turns too much on one hand to count. */
export function winsOver(pair: BotPair, games: readonly Summary[]): Summary[] {
  return games
    .filter(isMainGame)
    .filter(({ against, us, them }) => against === pair && us > them && us >= FULL_GAME_POINTS);
}

/** The pair above the strongest that has been beaten. Null at the top. */
export function nextPair(games: readonly Summary[]): BotPair | null {
  return BOT_PAIRS[BOT_PAIRS.findLastIndex((pair) => winsOver(pair, games).length > 0) + 1] ?? null;
}
