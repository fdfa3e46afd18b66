/** Finds, in the history, the first time that the player did each thing worth remembering. */
import { BOT_PAIRS, type BotPair } from '../../table/cast.ts';
import { BATCH, loadSummaries, refreshSummaries } from './history.ts';
import { nextPair, winsOver } from './ladder.ts';
import { MILESTONES, type Milestone } from './milestones.ts';
import { Problem } from './problems.ts';
import type { Summary } from './summary.ts';

export interface First {
  readonly game: Summary;
  /** An index into the game's hands. Absent where the whole game is meant. */
  readonly hand?: number;
}

/** `games` are newest first, here and below. */
export function firstOf(milestone: Milestone, games: readonly Summary[]): First | undefined {
  const featIn = ({ feats }: Summary) => feats?.find((feat) => feat.milestone === milestone);
  const game = games.findLast(featIn);
  return game && { game, hand: featIn(game)?.hand };
}

/** Every summary, with the feats in it. The games of an earlier release are replayed to find theirs, once. */
export async function loadWithFeats(): Promise<Summary[] | Problem> {
  const games = await loadSummaries();
  if (games instanceof Problem) return games;
  const older = games.filter(({ feats }) => !feats).map(({ id }) => id);
  for (let start = 0; start < older.length; start += BATCH) await refreshSummaries(older.slice(start, start + BATCH));
  return older.length > 0 ? loadSummaries() : games;
}

export interface News {
  /** The pair that the game beat for the first time. */
  readonly beaten?: BotPair;
  readonly isStepUp: boolean;
  readonly milestones: readonly Milestone[];
}

/** What one game did that none before it had done. */
export function newsOf(id: string, games: readonly Summary[]): News {
  const earlier = games.slice(games.findIndex((game) => game.id === id) + 1);
  const beaten = BOT_PAIRS.find((pair) => winsOver(pair, games).at(-1)?.id === id);
  const next = nextPair(earlier);
  return {
    beaten,
    isStepUp: beaten !== undefined && next !== null && BOT_PAIRS.indexOf(beaten) >= BOT_PAIRS.indexOf(next),
    milestones: MILESTONES.filter((milestone) => firstOf(milestone, games)?.game.id === id),
  };
}
