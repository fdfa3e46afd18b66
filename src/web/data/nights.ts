/**
 * The Euchre nights that this device has run. Where storage fails, a night goes on in memory.
 *
 *     await openNights();
 *     await changeNight(id, (kept) => kept && { ...kept, isOutOfSeason: true });
 *     nights.value.get(id);  // redraws a component when it changes, in any tab
 */
import { signal } from '@preact/signals';
import pLimit from 'p-limit';
import * as v from 'valibot';
import type { Night } from '../../night/night.ts';
import { NIGHT } from '../../night/schemas.ts';
import { withDatabase } from './database.ts';
import { defineFormat } from './format.ts';
import { Problem, valueOr } from './problems.ts';

export interface KeptNight {
  readonly id: string;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly night: Night;
  readonly isOutOfSeason?: boolean;
  /** Its code on a server that keeps it for the players' phones. This is then a copy. */
  readonly room?: string;
}

const MAX_ID_LENGTH = 100;
const LAST_DATE = 8.64e15;
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

export const KEPT_NIGHT = defineFormat<KeptNight>(
  v.looseObject({
    id: v.pipe(v.string(), v.regex(/^[\w-]+$/), v.maxLength(MAX_ID_LENGTH)),
    createdAt: time,
    changedAt: time,
    night: NIGHT,
    isOutOfSeason: v.exactOptional(v.boolean()),
    room: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_ID_LENGTH))),
  }),
);

export const nights = signal<ReadonlyMap<string, KeptNight>>(new Map());
/** How many stored nights are damaged, or come from a later release. They stay as they are. */
export const unreadableNights = signal(0);

/** The ids of the nights that memory knows better than storage. */
const unsaved = new Set<string>();
const inTurn = pLimit(1);
let otherTabs: BroadcastChannel | undefined;

function show(id: string, kept: KeptNight | undefined): void {
  const all = new Map(nights.peek());
  if (kept) all.set(id, kept);
  else all.delete(id);
  nights.value = all;
}

function channel(): BroadcastChannel {
  otherTabs ??= Object.assign(new BroadcastChannel('right-bower.nights'), {
    onmessage: ({ data: id }: MessageEvent<string>) => changeNight(id, (kept) => kept),
  });
  return otherTabs;
}

/** Unchecked, as they are stored. */
export function loadStoredNights(): Promise<unknown[] | Problem> {
  return withDatabase((database) => database.getAll('nights'));
}

export function openNights(): Promise<void> {
  channel();
  return inTurn(async () => {
    const read = valueOr(await loadStoredNights(), []).map(KEPT_NIGHT.read);
    const readable = read.filter((kept): kept is KeptNight => !(kept instanceof Problem));
    const inMemory = [...nights.peek()].filter(([id]) => unsaved.has(id));
    unreadableNights.value = read.length - readable.length;
    nights.value = new Map([...readable.map((kept) => [kept.id, kept] as const), ...inMemory]);
  });
}

/** Looks and writes in one transaction, so that two tabs lose nothing of each other's. Undefined is no night. */
export function changeNight(
  id: string,
  change: (kept: KeptNight | undefined) => KeptNight | undefined,
): Promise<Problem | undefined> {
  return inTurn(async () => {
    const problem = await withDatabase(async (database) => {
      const { store, done } = database.transaction('nights', 'readwrite');
      // If a request fails, its error is the one to report.
      done.catch(() => {});
      const stored = await store.get(id);
      if (KEPT_NIGHT.isNewer(stored)) return new Problem('newer');
      const found = valueOr<KeptNight | undefined>(KEPT_NIGHT.read(stored), undefined);
      const kept = change(unsaved.has(id) ? nights.peek().get(id) : found);
      if (kept !== found) await (kept ? store.put(KEPT_NIGHT.write(kept)) : store.delete(id));
      await done;
      if (kept !== found) channel().postMessage(id);
      unsaved.delete(id);
      show(id, kept);
      return undefined;
    });
    if (!problem) return undefined;
    unsaved.add(id);
    show(id, change(nights.peek().get(id)));
    return problem;
  });
}

function hasEveryScoreOf({ night }: KeptNight, other: KeptNight): boolean {
  return other.night.rounds.every(({ scores }, round) =>
    scores.every((score, table) => !score || night.rounds[round]?.scores[table]),
  );
}

/** Which of two copies of a night to keep: the later, unless it lacks a score that the earlier has. */
export function betterCopy(here: KeptNight, other: KeptNight): 'here' | 'other' | 'both' {
  if (other.changedAt > here.changedAt) return hasEveryScoreOf(other, here) ? 'other' : 'both';
  return hasEveryScoreOf(here, other) ? 'here' : 'both';
}

/** Merges in a night from a file, and tells whether that brought anything new. */
export async function addNight(other: KeptNight): Promise<boolean | Problem> {
  let better: ReturnType<typeof betterCopy> | undefined;
  const problem = await changeNight(other.id, (here) => {
    better = here ? betterCopy(here, other) : 'other';
    return better === 'other' ? other : here;
  });
  if (problem || better !== 'both') return problem ?? better === 'other';
  const { room, ...copy } = other;
  const id = `${other.id}-${Math.round(other.changedAt)}`.slice(-MAX_ID_LENGTH);
  return id !== other.id && addNight({ ...copy, id, isOutOfSeason: true });
}
