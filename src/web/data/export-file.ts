/**
 * The file that holds all of a player's data: a header, then one JSON object a line. Each line is read alone, so a
 * damaged one costs only itself.
 */
import * as v from 'valibot';
import { puzzleProgress } from './attempts.ts';
import { DAY, type Day } from './day.ts';
import { defineFormat, type Format, fromJson } from './format.ts';
import { forEachStoredGame, loadDays } from './history.ts';
import { KEPT_NIGHT, type KeptNight, loadStoredNights } from './nights.ts';
import { PAST_GAME, type PastGame } from './past-game.ts';
import { Problem } from './problems.ts';
import type { Progress } from './progress.ts';
import { lessonSlot, loadDailySaves, soloSlot } from './saves.ts';
import { type Settings, settings, settingsFrom } from './settings.ts';
import { SOLO_GAME, type SoloGame } from './solo-game.ts';

const NAME = 'Right Bower data';
/** Room for about 40,000 games, or 10,000 with their reviews. */
export const MAX_MEGABYTES = 250;
/** Room for a game to 99. */
const MAX_LINE_LENGTH = 1_000_000;

/** Every kind of progress that travels in the file. */
export const PROGRESS: readonly Pick<Progress<unknown>, 'name' | 'exported' | 'import'>[] = [puzzleProgress];

const SLOTS = ['solo', 'daily', 'lesson'] as const;

export interface SaveEntry {
  readonly type: 'save';
  readonly slot: (typeof SLOTS)[number];
  readonly solo: SoloGame;
}

export type Entry =
  | SaveEntry
  | { readonly type: 'settings'; readonly settings: Settings }
  | { readonly type: 'progress'; readonly name: string; readonly value: unknown }
  | { readonly type: 'day'; readonly day: Day }
  | { readonly type: 'night'; readonly night: KeptNight }
  | { readonly type: 'game'; readonly past: PastGame };

/** The number of entries is stated, so that a file which was cut short is noticed. */
const HEADER = defineFormat(v.object({ format: v.literal(NAME), entries: v.number() }));

function storedAs<T>(format: Format<T>): v.GenericSchema<unknown, T> {
  return v.pipe(
    v.unknown(),
    v.transform(format.read),
    v.guard((value): value is T => !(value instanceof Problem)),
  );
}

const ENTRY = defineFormat<Entry>(
  v.variant('type', [
    v.object({ type: v.literal('settings'), settings: v.pipe(v.unknown(), v.transform(settingsFrom)) }),
    v.object({ type: v.literal('save'), slot: v.picklist(SLOTS), solo: SOLO_GAME }),
    v.object({ type: v.literal('progress'), name: v.string(), value: v.unknown() }),
    v.object({ type: v.literal('day'), day: storedAs(DAY) }),
    v.object({ type: v.literal('night'), night: storedAs(KEPT_NIGHT) }),
    v.object({ type: v.literal('game'), past: storedAs(PAST_GAME) }),
  ]),
);

export function parseHeader(line: string): { readonly entries: number } | 'notOurs' | 'newer' {
  const header = line.includes(NAME) && HEADER.read(fromJson(line.slice(0, MAX_LINE_LENGTH)));
  if (header instanceof Problem) return header.kind === 'newer' ? 'newer' : 'notOurs';
  return header || 'notOurs';
}

/** Null for a damaged line. Every game is refereed. */
export function parseEntry(line: string): Entry | null {
  const entry = line.length > MAX_LINE_LENGTH ? null : ENTRY.read(fromJson(line));
  return entry instanceof Problem ? null : entry;
}

/** Every game in a slot, finished or not. */
export async function loadSaveEntries(): Promise<SaveEntry[]> {
  const saves = { solo: [await soloSlot.load()], daily: await loadDailySaves(), lesson: [await lessonSlot.load()] };
  return SLOTS.flatMap((slot) => saves[slot].flatMap((solo) => (solo ? [{ type: 'save', slot, solo } as const] : [])));
}

/** The lines of the file. Games and nights go as they are stored, so even one that this release cannot read is backed up. */
export async function exportAll(): Promise<string[] | Problem> {
  const lineOf = (entry: object): string => `${JSON.stringify(entry)}\n`;
  const days = await loadDays();
  if (days instanceof Problem) return days;
  const nights = await loadStoredNights();
  if (nights instanceof Problem) return nights;
  const lines = [
    { type: 'settings', settings: settings.peek() },
    ...(await loadSaveEntries()),
    ...PROGRESS.map((kind) => ({ type: 'progress', name: kind.name, value: kind.exported() })).filter(
      ({ value }) => value,
    ),
    ...days.map((day) => ({ type: 'day', day: DAY.write(day) })),
    ...nights.map((night) => ({ type: 'night', night })),
  ].map(lineOf);
  const problem = await forEachStoredGame((past) => lines.push(lineOf({ type: 'game', past })));
  return problem ?? [lineOf({ format: NAME, ...HEADER.write({ format: NAME, entries: lines.length }) }), ...lines];
}
