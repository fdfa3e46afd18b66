/**
 * Games in progress, each in a slot: the solo game, the guided game, and one for each daily deal. Where storage fails,
 * a slot holds its game in memory, so that play goes on.
 *
 *     const solo = await soloSlot.load();
 *     soloSlot.save(next);
 */

import pLimit from 'p-limit';
import * as v from 'valibot';
import { isObject } from '../../rules/options.ts';
import { revisionFor } from '../../table/revision.ts';
import { type Database, type KeptAside, withDatabase } from './database.ts';
import { defineFormat, type Format } from './format.ts';
import { incident, Problem, valueOr } from './problems.ts';
import { changeSettings } from './settings.ts';
import { SOLO_GAME, type SoloGame } from './solo-game.ts';

interface Save {
  /** Changes with the game, so that a tab can tell whether another has played since it last looked. */
  readonly stamp: string;
  readonly solo: SoloGame;
}

/** Version 2 only adds to what a game may be. */
const LATEST = defineFormat<Save>(v.looseObject({ stamp: v.string(), solo: SOLO_GAME }), [(older) => older]);

/** A release that knows only version 1 would have bots play for the other people, and take these rules for damage. */
function needsVersion2({ people, game: { rules } }: SoloGame): boolean {
  return people !== undefined || revisionFor(rules) > 0;
}

/** Written in the oldest version that can hold it, so that an older release plays on where it can, and else keeps off. */
export const SAVE: Format<Save> = {
  ...LATEST,
  write: (save) => ({ ...LATEST.write(save), ...(!needsVersion2(save.solo) && { version: 1 }) }),
};

/** Every tab turns its own bookmark as it shows the game, and that must not look like play to the others. */
function isSamePlay(one: SoloGame, other: SoloGame): boolean {
  return one.game === other.game && one.usedHints === other.usedHints;
}

export class SaveSlot {
  readonly #name: string;
  readonly #channel: BroadcastChannel;
  readonly #watchers = new Set<(solo: SoloGame) => void>();
  readonly #inTurn = pLimit(1);
  #nextSync: Promise<void> | undefined;
  #solo: SoloGame | undefined;
  /** The stored save that `#solo` follows from. */
  #stored: Save | undefined;
  /** A problem is told once, and not again at every card. */
  #told: Problem['kind'] | undefined;
  #hasToldUnreadable = false;

  constructor(name: string) {
    this.#name = name;
    this.#channel = new BroadcastChannel(`right-bower.save.${name}`);
    this.#channel.onmessage = () => this.#watchers.size > 0 && this.#sync();
  }

  async load(): Promise<SoloGame | undefined> {
    await this.#sync();
    return this.#solo;
  }

  /** With undefined, it empties the slot. */
  save(solo: SoloGame | undefined): Promise<void> {
    this.#solo = solo;
    return this.#sync();
  }

  /** Calls the watcher whenever another tab has changed the game. Returns a function that stops it. */
  watch(watcher: (solo: SoloGame) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** It works from the latest game, so one that has yet to start does for all, and slow storage never falls far behind. */
  #sync(): Promise<void> {
    this.#nextSync ??= this.#inTurn(async () => {
      this.#nextSync = undefined;
      const problem = await withDatabase((database) => this.#reconcile(database));
      if (problem && problem.kind !== this.#told) incident.value = { type: 'notSaved', what: 'game', problem };
      if (problem) this.#told = problem.kind;
    });
    return this.#nextSync;
  }

  /** Looks and writes in one transaction, so a tab can only ever replace the save that it has seen. */
  async #reconcile(database: Database): Promise<undefined> {
    const transaction = database.transaction(['saves', 'aside'], 'readwrite');
    // If a request fails, its error is the one to report.
    transaction.done.catch(() => {});
    const saves = transaction.objectStore('saves');
    const first = await saves.get(this.#name);
    const key = SAVE.isNewer(first) ? SAVE.besideNewer(this.#name) : this.#name;
    const stored = key === this.#name ? first : await saves.get(key);
    const isKnown = stored === undefined || (this.#stored && isObject(stored) && stored.stamp === this.#stored.stamp);
    const found = isKnown ? undefined : SAVE.read(stored);
    if (found && !(found instanceof Problem)) return this.#adopt(found);
    if (found) {
      await transaction.objectStore('aside').add({ slot: this.#name, keptAt: new Date().toISOString(), save: stored });
      await saves.delete(key);
    }

    // Where another tab has emptied the slot, what this one remembers of it is spent too.
    if (stored === undefined && this.#solo === this.#stored?.solo) this.#solo = this.#stored = undefined;
    const [before, solo] = [this.#stored, this.#solo];
    const isNews = !before || !solo || !isSamePlay(before.solo, solo);
    const save = solo && { stamp: isNews ? crypto.getRandomValues(new Uint32Array(2)).join('-') : before.stamp, solo };
    const isChanged = solo !== before?.solo;
    if (isChanged) await (save ? saves.put(SAVE.write(save), key) : saves.delete(key));
    await transaction.done;

    const problem = found ?? (key !== this.#name && stored === undefined && !solo ? new Problem('newer') : undefined);
    if (problem && !this.#hasToldUnreadable) incident.value = { type: 'unreadableSave', problem };
    this.#hasToldUnreadable = problem !== undefined;
    if (!isChanged) return undefined;
    this.#stored = save;
    this.#told = undefined;
    if (isNews) this.#channel.postMessage(null);
    return undefined;
  }

  #adopt(save: Save): undefined {
    this.#stored = save;
    this.#solo = save.solo;
    if (this.#watchers.size > 0) incident.value = { type: 'otherTab' };
    for (const watcher of this.#watchers) watcher(save.solo);
    return undefined;
  }
}

const slots = new Map<string, SaveSlot>();

function slotNamed(name: string): SaveSlot {
  const slot = slots.get(name) ?? new SaveSlot(name);
  slots.set(name, slot);
  return slot;
}

export const soloSlot = slotNamed('solo');
export const lessonSlot = slotNamed('lesson');

/** The first screen offers the lesson until it has been finished or skipped. */
export async function leaveLesson(): Promise<void> {
  changeSettings({ offerLesson: false });
  // A slot gives up only a save that it has seen.
  await lessonSlot.load();
  await lessonSlot.save(undefined);
}

/** A daily deal's slot is named by its seed, which holds its date. */
export function dailySlot({ seed }: Pick<SoloGame, 'seed'>): SaveSlot {
  return slotNamed(seed);
}

/** Every daily deal that has been begun, and not yet scored. */
export async function loadDailySaves(): Promise<SoloGame[]> {
  const keys = valueOr(await withDatabase((database) => database.getAllKeys('saves')), []);
  const names = new Set([...keys, ...slots.keys()].filter((name) => /^daily[^@]*$/.test(name)));
  const saves = await Promise.all([...names].map((name) => slotNamed(name).load()));
  return saves.filter((solo) => solo !== undefined);
}

/** Saves that could not be read are never thrown away: the player can take them as a file. */
export async function loadKeptAside(): Promise<KeptAside[]> {
  return valueOr(await withDatabase((database) => database.getAll('aside')), []);
}
