/** Finished games are reviewed unasked, so that the rating follows them, but never while the player is at a table. */
import { computed, effect } from '@preact/signals';
import pLimit from 'p-limit';
import { historyChanges, loadSummaries } from '../data/history.ts';
import { valueOr } from '../data/problems.ts';
import { awaitingReview } from '../data/rating.ts';
import type { ScreenName } from '../platform/paths.ts';
import { route } from '../platform/router.ts';

/** The screens that show what a review brings. */
const QUIET: readonly string[] = ['home', 'history', 'rating', 'puzzles'] satisfies ScreenName[];

export function reviewQuietly(): void {
  const isQuiet = computed(() => QUIET.includes(route.value.screen));
  const inTurn = pLimit(1);
  async function catchUp(): Promise<void> {
    const ids = awaitingReview(valueOr(await loadSummaries(), [])).map(({ id }) => id);
    if (ids.length > 0) await (await import('../data/reviews.ts')).reviewOwn(ids, () => isQuiet.peek());
  }
  effect(() => {
    void historyChanges.value;
    // After a failure the games stay listed as unreviewed, and the next visit tries again.
    if (isQuiet.value && inTurn.pendingCount === 0) inTurn(catchUp).catch(() => {});
  });
}
