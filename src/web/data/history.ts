/** The history of finished games and daily results. */

import { signal } from '@preact/signals';
import { withDatabase } from './database.ts';
import { DAY, type Day } from './day.ts';
import type { Format } from './format.ts';
import { joinedReviews } from './kept-review.ts';
import { type FinishedGame, idOf, merged, PAST_GAME, type PastGame } from './past-game.ts';
import { Problem } from './problems.ts';
import { playersOf, type SoloGame } from './solo-game.ts';
import { SUMMARY, type Summary, summaryOf } from './summary.ts';

/** Few enough that the page answers between one batch and the next. */
export const BATCH = 25;

/** Counts up when this tab has added a game or a review, or has imported a file. */
export const historyChanges = signal(0);

/** A record that cannot be read stays where it is, and is left out. */
function readable<T>(format: Format<T>, records: readonly unknown[]): T[] {
  return records.map(format.read).filter((record): record is T => !(record instanceof Problem));
}

/** Asks the browser not to clear our storage when space runs short. Over plain HTTP there is nobody to ask. */
export async function keepStorage(): Promise<void> {
  await navigator.storage?.persist?.().catch(() => {});
}

/** Changes all of the games or none, each with its summary, and returns how many of them were new. */
function changeGames(
  ids: readonly string[],
  change: (id: string, kept: PastGame | undefined) => PastGame | undefined,
): Promise<number | Problem> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'summaries'], 'readwrite');
    const [games, summaries] = [transaction.objectStore('games'), transaction.objectStore('summaries')];
    async function changeOne(id: string): Promise<boolean> {
      const stored = await games.get(id);
      const [kept] = readable(PAST_GAME, [stored]);
      const past = PAST_GAME.isNewer(stored) ? undefined : change(id, kept);
      if (past) await Promise.all([games.put(PAST_GAME.write(past)), summaries.put(SUMMARY.write(summaryOf(past)))]);
      return past !== undefined && !kept;
    }
    const [added] = await Promise.all([Promise.all(ids.map(changeOne)), transaction.done]);
    return added.filter(Boolean).length;
  });
}

/** Returns how many of them were new. */
export function addGames(games: readonly PastGame[]): Promise<number | Problem> {
  const byId = new Map(games.map((game) => [game.id, game]));
  return changeGames([...byId.keys()], (id, kept) => {
    const game = byId.get(id);
    return game && kept ? merged(kept, game) : game;
  });
}

/** Returns the game's id. Adding it again changes nothing. */
export async function addGame(finished: FinishedGame, finishedAt = Date.now()): Promise<string | Problem> {
  const id = idOf(finished);
  const added = await addGames([{ ...finished, id, finishedAt }]);
  void keepStorage();
  historyChanges.value++;
  return added instanceof Problem ? added : id;
}

export function addSoloGame(solo: SoloGame, kind: 'solo' | 'daily'): Promise<string | Problem> {
  const { id: saveId, game, seat, usedUndo, usedHints, people } = solo;
  return addGame({
    game,
    seat,
    players: playersOf(solo),
    kind,
    usedUndo,
    usedHints,
    saveId,
    ...(people && { isShared: true }),
  });
}

/** Joins a stored review to the one that the game has. */
export async function addReview(id: string, review: unknown): Promise<unknown> {
  const result = await changeGames([id], (_, kept) => kept && { ...kept, review: joinedReviews(kept.review, review) });
  if (!(result instanceof Problem)) historyChanges.value++;
  return result;
}

/** Writes these games' summaries again, with all that this release keeps in one. */
export function refreshSummaries(ids: readonly string[]): Promise<unknown> {
  return changeGames(ids, (_, kept) => kept);
}

export function loadGame(id: string): Promise<PastGame | undefined | Problem> {
  return withDatabase(async (database) => {
    const stored = await database.get('games', id);
    return stored === undefined ? undefined : PAST_GAME.read(stored);
  });
}

/** Goes through every game as it is stored, unchecked, a few at a time. */
export function forEachStoredGame(visit: (stored: unknown) => void): Promise<undefined | Problem> {
  return withDatabase(async (database) => {
    const ids = await database.getAllKeys('games');
    for (let start = 0; start < ids.length; start += BATCH) {
      for (const stored of await database.getAll('games', IDBKeyRange.lowerBound(ids[start]), BATCH)) visit(stored);
    }
    return undefined;
  });
}

/** Newest first. */
export function loadSummaries(): Promise<Summary[] | Problem> {
  return withDatabase(async (database) =>
    readable(SUMMARY, await database.getAll('summaries')).sort((a, b) => b.finishedAt - a.finishedAt),
  );
}

/** A day's first result stands. Tells whether this was the first. */
export function addDay(day: Day): Promise<boolean | Problem> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('days', 'readwrite');
    const isNew = (await store.count(day.date)) === 0;
    await Promise.all([isNew && store.add(DAY.write(day)), done]);
    return isNew;
  });
}

/** Oldest first. */
export function loadDays(): Promise<Day[] | Problem> {
  return withDatabase(async (database) => readable(DAY, await database.getAll('days')));
}

/** Daily results stay, as the streak rests on them. */
export function clearGames(): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(['games', 'summaries'], 'readwrite');
    const cleared = [transaction.objectStore('games').clear(), transaction.objectStore('summaries').clear()];
    return Promise.all([...cleared, transaction.done]);
  });
}
