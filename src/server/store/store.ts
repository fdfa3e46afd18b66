/** Every table's and night's log, in SQLite or PostgreSQL. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Kysely, sql, type Transaction } from 'kysely';
import type { Logger } from 'pino';
import type { Entry } from '../logs/kind.ts';
import { migrate, type Schema } from './schema.ts';
import { openSqlite } from './sqlite.ts';

/** A PostgreSQL address, or a folder for SQLite's file. */
export type Location = { readonly url: string } | { readonly folder: string };

export interface Append {
  readonly code: string;
  readonly entry: Entry<object>;
  /** When the table's next chore is due, after this entry. */
  readonly due: number | null;
  /** How many strangers the table could take, after this entry. */
  readonly openSeats?: number;
}

interface Waiting extends Append {
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** Appends that come within this time share one commit, and so one wait for the disk. */
const GATHER_MS = { quiet: 1, busy: 10 };
/** Pings that come within this time share one write, so that a flood of them cannot keep the disk busy. */
const PING_GATHER_MS = 50;
const MAX_ROWS = 100;

export class Store {
  readonly #db: Kysely<Schema>;
  #waiting: Waiting[] = [];
  #flushing: Promise<void> | undefined;
  #pinging: Promise<void> | undefined;
  #isBusy = false;

  constructor(db: Kysely<Schema>) {
    this.#db = db;
  }

  /** Resolves once committed: true, or false if that `seq` was taken. After a rejection, either may be the case. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...append, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async read<Event>(code: string, after: number): Promise<Entry<Event>[]> {
    const log = this.#db.selectFrom('entries').select(['seq', 'at', 'body']).where('code', '=', code);
    const rows = await log.where('seq', '>', after).orderBy('seq').execute();
    return rows.map(({ seq, at, body }) => ({ ...JSON.parse(body), seq, at: Number(at) }));
  }

  /** The last `seq` of each of these tables that exists. Ask about at least one, and a few hundred at most. */
  async heads(codes: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#db.selectFrom('tables').select(['code', 'seq']).where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, seq }) => [code, seq]));
  }

  /** The tables with a chore that was due before `time`. */
  async overdue(time: number): Promise<string[]> {
    const rows = await this.#db.selectFrom('tables').select('code').where('due_at', '<', time).execute();
    return rows.map(({ code }) => code);
  }

  /** Up to `count` tables that could take a stranger and have changed since `time`, the fullest first. */
  async withOpenSeats(time: number, count: number): Promise<string[]> {
    // A literal, or the database could not tell that its partial index applies.
    const open = this.#db.selectFrom('tables').select('code').where('open_seats', '>', sql.lit(0));
    const rows = await open.where('changed_at', '>', time).orderBy('open_seats').orderBy('code').limit(count).execute();
    return rows.map(({ code }) => code);
  }

  /** Notes that `node` is alive, forgets the processes last seen before `cutoff`, and returns the rest. */
  async heartbeat(id: string, now: number, cutoff: number): Promise<string[]> {
    await this.#write((tx) =>
      tx
        .insertInto('nodes')
        .values({ id, seen_at: now })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: now }))
        .execute(),
    );
    // Apart from the beat, or two processes that had both been silent would deadlock in forgetting each other.
    return this.#write(async (tx) => {
      await tx.deleteFrom('nodes').where('seen_at', '<', cutoff).execute();
      return (await tx.selectFrom('nodes').select('id').execute()).map((node) => node.id);
    });
  }

  /** Deletes the tables that last changed before `time`, and returns how many. */
  expire(time: number): Promise<number> {
    return this.#write(async (tx) => {
      const old = await tx.deleteFrom('tables').where('changed_at', '<', time).returning('code').execute();
      for (const { code } of old) await tx.deleteFrom('entries').where('code', '=', code).execute();
      return old.length;
    });
  }

  /** Rejects if a table could not be written now. It writes one to find out, as a full disk still answers reads. */
  ping(): Promise<void> {
    this.#pinging ??= this.#writeTrialTable().finally(() => (this.#pinging = undefined));
    return this.#pinging;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#flushing, this.#pinging]);
    await this.#db.destroy();
  }

  #write<T>(work: (tx: Transaction<Schema>) => Promise<T>): Promise<T> {
    return this.#db.transaction().execute(work);
  }

  async #writeTrialTable(): Promise<void> {
    await sleep(PING_GATHER_MS);
    const code = randomUUID();
    await this.#write(async (tx) => {
      await tx.insertInto('entries').values({ code, seq: 1, at: 0, body: '{}' }).execute();
      await tx.insertInto('tables').values({ code, seq: 1, changed_at: 0, due_at: 0 }).execute();
      await tx.deleteFrom('entries').where('code', '=', code).execute();
      await tx.deleteFrom('tables').where('code', '=', code).execute();
    });
  }

  async #flush(): Promise<void> {
    await sleep(this.#isBusy ? GATHER_MS.busy : GATHER_MS.quiet);
    while (this.#waiting.length > 0) {
      const batch = this.#takeBatch();
      this.#isBusy = batch.length > 1;
      try {
        const stored = await this.#commit(batch);
        for (const { code, resolve } of batch) resolve(stored.has(code));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#flushing = undefined;
  }

  /** One append a table, in the order of their codes, so that two processes cannot deadlock. */
  #takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const append of this.#waiting) {
      if (batch.size < MAX_ROWS && !batch.has(append.code)) batch.set(append.code, append);
      else later.push(append);
    }
    this.#waiting = later;
    return [...batch.values()].sort((one, other) => (one.code < other.code ? -1 : 1));
  }

  /** Returns the codes of the tables whose entry went in. */
  #commit(batch: readonly Append[]): Promise<Set<string>> {
    return this.#write(async (tx) => {
      const inserted = await tx
        .insertInto('entries')
        .values(batch.map(({ code, entry: { seq, at, ...body } }) => ({ code, seq, at, body: JSON.stringify(body) })))
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      const stored = new Set(inserted.map(({ code }) => code));
      const heads = batch
        .filter(({ code }) => stored.has(code))
        .map(({ code, entry, due, openSeats = 0 }) => ({
          code,
          seq: entry.seq,
          changed_at: entry.at,
          due_at: due,
          open_seats: openSeats,
        }));
      if (heads.length === 0) return stored;
      await tx
        .insertInto('tables')
        .values(heads)
        .onConflict((conflict) =>
          conflict.column('code').doUpdateSet(({ ref }) => ({
            seq: ref('excluded.seq'),
            changed_at: ref('excluded.changed_at'),
            due_at: ref('excluded.due_at'),
            open_seats: ref('excluded.open_seats'),
          })),
        )
        .execute();
      return stored;
    });
  }
}

export async function openStore(location: Location, log: Logger): Promise<Store> {
  const isShared = 'url' in location;
  const db = isShared
    ? (await import('./postgres.ts')).openPostgres(location.url, log)
    : await openSqlite(location.folder);
  try {
    await migrate(db, isShared ? 'postgres' : 'sqlite');
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return new Store(db);
}
