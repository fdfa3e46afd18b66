/** The game under review, from the history or from a file. */

import type { Finding } from '../../../coach/review.ts';
import { EgnError, type Refusal } from '../../../egn/problems.ts';
import { type GameFile, readGame } from '../../../egn/read.ts';
import { fileOfGame } from '../../../egn/write.ts';
import type { Game } from '../../../rules/game.ts';
import { type BySeat, bySeat, type Seat } from '../../../rules/seats.ts';
import type { StandIns } from '../../../table/protocol.ts';
import type { Player } from '../../../table/table.ts';
import type { Day } from '../../data/day.ts';
import { loadDays, loadGame } from '../../data/history.ts';
import { openedFile } from '../../data/opened-file.ts';
import { gameToJudge, type PastGame } from '../../data/past-game.ts';
import { Problem, valueOr } from '../../data/problems.ts';
import { loadFindings } from '../../data/reviews.ts';
import { OPENED_FILE } from '../../platform/paths.ts';

export interface ReviewedGame {
  readonly game: Game;
  /** Null for a game that no file can hold, and `refusal` then says why. */
  readonly file: GameFile | null;
  readonly refusal?: Refusal;
  readonly players: BySeat<Player>;
  readonly standIns?: StandIns;
  /** The result of a daily deal. */
  readonly day?: Day;
  /** Those that were kept from an earlier visit. */
  readonly findings?: readonly Finding[];
  /** Where the player sat, and the game's id in the history. A file has neither. */
  readonly own: { readonly seat: Seat; readonly id: string; readonly isShared?: boolean } | null;
}

/** Where the reader sat. A file shows that only if they saved it, and at a shared device they may be anyone. */
export function readersSeat({ own, file }: ReviewedGame): Seat | null {
  return own?.isShared ? null : (own?.seat ?? file?.seat ?? null);
}

function fileOf(past: PastGame): Pick<ReviewedGame, 'file' | 'refusal'> {
  const { players, finishedAt } = past;
  const seat = past.isShared ? undefined : past.seat;
  try {
    const names = bySeat((at) => players[at].name);
    return { file: fileOfGame(gameToJudge(past), { names, seat, date: new Date(finishedAt) }) };
  } catch (error) {
    if (error instanceof EgnError) return { file: null, refusal: error.details };
    throw error;
  }
}

/** Null where there is no such game. Rejects where storage is blocked, or with an `EgnError` for a bad game of a match. */
export async function loadReviewedGame(id: string, game: number): Promise<ReviewedGame | null> {
  if (id === OPENED_FILE) {
    const match = openedFile();
    if (!match) return null;
    const file = readGame(match, game);
    const players = bySeat((seat) => ({ name: file.names[seat], bot: null, away: false }));
    return { game: file.game, file, players, own: null };
  }
  const past = await loadGame(id);
  if (past instanceof Problem) throw past;
  if (!past) return null;
  const players = bySeat((seat) => ({ ...past.players[seat], away: false }));
  return {
    game: gameToJudge(past),
    ...fileOf(past),
    players,
    standIns: past.standIns,
    day: past.kind === 'daily' ? valueOr(await loadDays(), []).find(({ gameId }) => gameId === id) : undefined,
    findings: await loadFindings(past),
    own: { seat: past.seat, id, isShared: past.isShared },
  };
}
