import { useEffect, useState } from 'preact/hooks';
import { historyChanges, loadSummaries } from '../../data/history.ts';
import type { Problem } from '../../data/problems.ts';
import type { Summary } from '../../data/summary.ts';

/** The games, undefined until they have been read, and a way to read them again. It follows the coach's reviews. */
export function useHistory(): [games: readonly Summary[] | Problem | undefined, load: () => Promise<void>] {
  const [games, setGames] = useState<readonly Summary[] | Problem>();
  const load = (): Promise<void> => loadSummaries().then(setGames);
  useEffect(() => void load(), [historyChanges.value]);
  return [games, load];
}
