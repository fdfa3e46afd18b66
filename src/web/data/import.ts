/** Merges an exported file into whatever is here already, and reports all that changed. */
import { decodeText } from '../../egn/decode.ts';
import type { Game } from '../../rules/game.ts';
import { isObject } from '../../rules/options.ts';
import { dateOfGame } from './day.ts';
import {
  type Entry,
  loadSaveEntries,
  MAX_MEGABYTES,
  PROGRESS,
  parseEntry,
  parseHeader,
  type SaveEntry,
} from './export-file.ts';
import {
  addDay,
  addGames,
  addSoloGame,
  BATCH,
  forEachStoredGame,
  historyChanges,
  keepStorage,
  loadDays,
} from './history.ts';
import { addNight } from './nights.ts';
import { PAST_GAME, type PastGame } from './past-game.ts';
import { Problem, valueOr } from './problems.ts';
import { dailySlot, lessonSlot, type SaveSlot, soloSlot } from './saves.ts';
import { changeSettings, type Settings, settings } from './settings.ts';
import { isFinished, isOver, type SoloGame } from './solo-game.ts';

/** What became of a game in progress, the file's or this device's. */
export interface SaveNews extends SaveEntry {
  readonly outcome:
    | 'added'
    | 'advanced' // the file had got further with it
    | 'behind' // this device has got further with it
    | 'finished' // it was in progress here, and the file has its end
    | 'conflict'; // another game is in progress here, and stays
}

export interface ImportReport {
  games: number;
  /** Games that were here already. */
  knownGames: number;
  days: number;
  /** Euchre nights that were new, or had got further in the file. */
  nights: number;
  /** Whether any kind of progress gained from the file. */
  hasProgress: boolean;
  /** Entries that were damaged or missing. */
  lost: number;
  saves: SaveNews[];
  /** The settings that were changed, as they were before. */
  replacedSettings: Partial<Settings>;
}

function slotOf({ slot, solo }: SaveEntry): SaveSlot {
  return slot === 'daily' ? dailySlot(solo) : slot === 'lesson' ? lessonSlot : soloSlot;
}

function stepsOf({ hands }: Game): unknown[] {
  return hands.flatMap(({ dealer, upCard, hands, actions }) => [
    [dealer, upCard, hands.N, hands.E, hands.S],
    ...actions,
  ]);
}

/** A game from before saves' ids were kept is known by its play, which goes on from the save's. */
export function finishes(past: PastGame, solo: SoloGame): boolean {
  if (past.saveId !== undefined) return past.saveId === solo.id;
  const begun = stepsOf(solo.game);
  return past.seat === solo.seat && JSON.stringify(stepsOf(past.game).slice(0, begun.length)) === JSON.stringify(begun);
}

/** The saves whose games have been finished on some device, and so must not be finished again. */
async function spentAmong(saves: readonly SaveEntry[]): Promise<Set<SaveEntry> | Problem> {
  const dates = valueOr(await loadDays(), []).map(({ date }) => date);
  const spent = new Set(saves.filter(({ slot, solo }) => slot === 'daily' && dates.includes(dateOfGame(solo))));
  // A game whose end has yet to be shown is still worth continuing: it can only end the same way.
  const open = saves.filter(({ slot, solo }) => slot === 'solo' && !isFinished(solo));
  if (open.length === 0) return spent;
  const problem = await forEachStoredGame((stored) => {
    // Each was refereed on its way in, and doing so again would take as long as importing them all.
    if (!isObject(stored) || stored.kind !== 'solo' || PAST_GAME.isNewer(stored)) return;
    for (const save of open) if (finishes(stored as object as PastGame, save.solo)) spent.add(save);
  });
  return problem ?? spent;
}

/** Null where there is nothing to tell. Only the solo slot can hold two different games. */
export function compareSaves(here: SoloGame | undefined, { slot, solo }: SaveEntry): SaveNews['outcome'] | null {
  const isSameGame = slot !== 'solo' || here?.id === solo.id;
  if (!here || (isOver(here) && !isSameGame)) return 'added';
  if (!isSameGame) return 'conflict';
  const lead = stepsOf(solo.game).length - stepsOf(here.game).length;
  return lead === 0 ? null : lead > 0 ? 'advanced' : 'behind';
}

/** Comes after the finished games, which may have ended any of these. */
async function mergeSaves(fromFile: readonly SaveEntry[]): Promise<SaveNews[] | Problem> {
  const own = (await loadSaveEntries()).filter(({ solo }) => !isOver(solo));
  const spent = await spentAmong([...own, ...fromFile]);
  if (spent instanceof Problem) return spent;
  const news: SaveNews[] = [];
  for (const save of own) {
    const isEnded = fromFile.some(({ slot, solo }) => slot === 'solo' && solo.id === save.solo.id && isOver(solo));
    if (!spent.has(save) && !isEnded) continue;
    await slotOf(save).save(undefined);
    news.push({ ...save, outcome: 'finished' });
  }
  // A daily deal that is over has still to be scored, which its own page does.
  for (const save of fromFile.filter((each) => !spent.has(each) && (each.slot === 'daily' || !isOver(each.solo)))) {
    const here = await slotOf(save).load();
    const outcome = compareSaves(here, save);
    if (outcome) news.push({ ...save, outcome });
    if (outcome !== 'added' && outcome !== 'advanced') continue;
    // Help that was taken on either device counts.
    const helped = here?.id === save.solo.id ? [here, save.solo] : [save.solo];
    const marks = { usedUndo: helped.some((one) => one.usedUndo), usedHints: helped.some((one) => one.usedHints) };
    await replaceSave({ ...save, solo: { ...save.solo, ...marks } });
  }
  return news;
}

/** A finished game that gives way goes to the history, if it is not there yet. */
export async function replaceSave(save: SaveEntry): Promise<void> {
  const here = await slotOf(save).load();
  if (here && save.slot === 'solo' && isFinished(here)) await addSoloGame(here, 'solo');
  await slotOf(save).save(save.solo);
}

function mergeSettings(fromFile: Settings): Partial<Settings> {
  const before = settings.peek();
  const keys = (Object.keys(fromFile) as (keyof Settings)[]).filter(
    (key) => fromFile[key] !== undefined && JSON.stringify(before[key]) !== JSON.stringify(fromFile[key]),
  );
  const part = (whole: Settings): Partial<Settings> => Object.fromEntries(keys.map((key) => [key, whole[key]]));
  changeSettings(part(fromFile));
  return part(before);
}

function mergeProgress(entries: readonly Entry[], report: ImportReport): void {
  for (const entry of entries.filter((each) => each.type === 'progress')) {
    const isNews = PROGRESS.find(({ name }) => name === entry.name)?.import(entry.value);
    if (typeof isNews === 'boolean') report.hasProgress ||= isNews;
    else report.lost++;
  }
}

async function mergeHistory(entries: readonly Entry[], report: ImportReport): Promise<Problem | undefined> {
  for (const entry of entries) {
    const isNew =
      entry.type === 'day' ? await addDay(entry.day) : entry.type === 'night' && (await addNight(entry.night));
    if (isNew instanceof Problem) return isNew;
    if (isNew) report[entry.type === 'day' ? 'days' : 'nights']++;
  }
  const games = entries.flatMap((entry) => (entry.type === 'game' ? [entry.past] : []));
  const added = await addGames(games);
  if (added instanceof Problem) return added;
  report.games += added;
  report.knownGames += games.length - added;
  return undefined;
}

/** If storage fails, what was imported by then stays, and importing again adds the rest. */
export async function importAll(
  file: Blob,
  onProgress: (done: number) => void,
): Promise<ImportReport | Problem | 'tooLarge' | 'unreadable' | 'notOurs' | 'newer'> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024) return 'tooLarge';
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'unreadable';
  const text = decodeText(new Uint8Array(bytes));
  const [first = '', ...lines] = text.match(/\S[^\r\n]*/g) ?? [];
  const header = parseHeader(first);
  if (typeof header === 'string') return header;
  const lost = Math.max(header.entries - lines.length, 0);
  const report: ImportReport = {
    games: 0,
    knownGames: 0,
    days: 0,
    nights: 0,
    hasProgress: false,
    lost,
    saves: [],
    replacedSettings: {},
  };
  const saves: SaveEntry[] = [];
  let fileSettings: Settings | undefined;
  for (let start = 0; start < lines.length; start += BATCH) {
    onProgress(start / lines.length);
    const batch = lines.slice(start, start + BATCH).map(parseEntry);
    const entries = batch.filter((entry) => entry !== null);
    report.lost += batch.length - entries.length;
    saves.push(...entries.filter((entry) => entry.type === 'save'));
    fileSettings = entries.find((entry) => entry.type === 'settings')?.settings ?? fileSettings;
    mergeProgress(entries, report);
    const problem = await mergeHistory(entries, report);
    if (problem) return problem;
  }
  historyChanges.value++;
  const news = await mergeSaves(saves);
  if (news instanceof Problem) return news;
  void keepStorage();
  return { ...report, saves: news, replacedSettings: fileSettings ? mergeSettings(fileSettings) : {} };
}
