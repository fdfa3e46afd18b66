/** The one database. Its version covers the stores and their keys, and each record has a version of its own format. */
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import { isObject } from '../../rules/options.ts';
import { type Problem, problemFrom } from './problems.ts';

/** A save that could not be read, exactly as it was found. */
export interface KeptAside {
  readonly slot: string;
  readonly keptAt: string;
  readonly save: unknown;
}

interface Schema extends DBSchema {
  saves: { key: string; value: unknown };
  aside: { key: number; value: KeptAside };
  games: { key: string; value: unknown };
  summaries: { key: string; value: unknown };
  days: { key: string; value: unknown };
  nights: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

const NAME = 'right-bower';
/** Version 1 kept the history in a second database. */
const OLD_HISTORY = 'right-bower.history';
const KEY_PATHS = { games: 'id', summaries: 'id', days: 'date' } as const;
const HISTORY_STORES = Object.keys(KEY_PATHS) as (keyof typeof KEY_PATHS)[];
const MOVED_AT_ONCE = 500;

let connection: Promise<Database> | undefined;

function forget(): void {
  connection = undefined;
}

/** Undefined where there is none. Opening would create it, so that is called off. */
function openOldHistory(): Promise<Database | undefined> {
  return openDB<Schema>(OLD_HISTORY, undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch(() => undefined);
}

/** A record leaves the old database only once it is in the new, so a move that is cut short carries on next time. */
async function moveOldHistory(database: Database): Promise<void> {
  const old = await openOldHistory();
  if (!old) return;
  try {
    for (const name of HISTORY_STORES) {
      for (let keys = await old.getAllKeys(name, null, MOVED_AT_ONCE); keys.length > 0; ) {
        const range = IDBKeyRange.bound(keys[0], keys[keys.length - 1]);
        const records = await old.getAll(name, range);
        const { store, done } = database.transaction(name, 'readwrite');
        const copy = async (key: string, index: number): Promise<unknown> =>
          (await store.count(key)) > 0 || store.add(records[index]);
        await Promise.all([...keys.map(copy), done]);
        await old.delete(name, range);
        keys = await old.getAllKeys(name, null, MOVED_AT_ONCE);
      }
    }
  } finally {
    old.close();
  }
  void deleteDB(OLD_HISTORY).catch(() => {});
}

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>(NAME, 3, {
    async upgrade(upgraded, from, _to, transaction) {
      upgraded.createObjectStore('nights', { keyPath: 'id' });
      if (from === 2) return;
      if (from < 1) {
        upgraded.createObjectStore('saves');
        upgraded.createObjectStore('aside', { autoIncrement: true });
      }
      for (const name of HISTORY_STORES) upgraded.createObjectStore(name, { keyPath: KEY_PATHS[name] });
      // Version 1 had one slot for all daily deals. Now each has its own, named by its seed.
      const saves = transaction.objectStore('saves');
      const daily = await saves.get('daily');
      const seed = isObject(daily) && isObject(daily.solo) && daily.solo.seed;
      if (typeof seed === 'string') await Promise.all([saves.put(daily, seed), saves.delete('daily')]);
    },
    // A newer release in another tab is waiting to upgrade it.
    blocking() {
      forget();
      database.close();
    },
    terminated: forget,
  });
  // This is tried at every start, as a tab of the old release may have finished a game since.
  await moveOldHistory(database);
  return database;
}

/** A failure drops the connection, so that the next try opens a new one: Safari closes them while a phone sleeps. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T | Problem> {
  try {
    connection ??= open();
    return await work(await connection);
  } catch (error) {
    forget();
    return problemFrom(error);
  }
}
