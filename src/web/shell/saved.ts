/** What this device has waiting for the player: a solo game, the lesson, the daily deal, and how far they have come. */
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Day } from '../data/day.ts';
import { historyChanges, loadDays, loadSummaries } from '../data/history.ts';
import { valueOr } from '../data/problems.ts';
import { lessonSlot, loadDailySaves, soloSlot } from '../data/saves.ts';
import { isOver, type SoloGame } from '../data/solo-game.ts';
import type { Summary } from '../data/summary.ts';

export interface Saved {
  readonly solo?: SoloGame;
  readonly lesson?: SoloGame;
  readonly days: readonly Day[];
  /** Daily deals that have been begun, and not yet scored. */
  readonly dailies: readonly SoloGame[];
  /** The history, newest first. */
  readonly games: readonly Summary[];
}

/** Storage can hang, as when another tab holds an older database open. Play is safe to offer: it asks before it deals. */
const STORAGE_PATIENCE_MS = 4000;
const NOTHING: Saved = { days: [], dailies: [], games: [] };

function inProgress(solo: SoloGame | undefined): SoloGame | undefined {
  return solo && !isOver(solo) ? solo : undefined;
}

async function loadSaved(): Promise<Saved> {
  const [solo, lesson, days, dailies, games] = await Promise.all([
    soloSlot.load(),
    lessonSlot.load(),
    loadDays(),
    loadDailySaves(),
    loadSummaries(),
  ]);
  return {
    solo: inProgress(solo),
    lesson: inProgress(lesson),
    days: valueOr(days, []),
    dailies,
    games: valueOr(games, []),
  };
}

/** Undefined until storage has been read. It follows what other tabs do, and reviews as they finish. */
export function useSaved(): Saved | undefined {
  const [saved, setSaved] = useState<Saved>();
  const load = (): Promise<void> => loadSaved().then(setSaved);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSaved((known) => known ?? NOTHING), STORAGE_PATIENCE_MS);
    // A slot that is watched before it is read would take its first reading for another tab's play.
    const watching = load().then(() => [soloSlot.watch(load), lessonSlot.watch(load)]);
    return () => {
      clearTimeout(timer);
      void watching.then((stops) => stops.map((stop) => stop()));
    };
  }, []);
  useEffect(() => void (saved && load()), [historyChanges.value]);
  useEffect(() => {
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, []);
  return saved;
}
