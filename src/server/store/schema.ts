/** The database's tables, the same on SQLite and PostgreSQL, and the migrations that make them. */
import { type ColumnType, type Generated, type Kysely, sql } from 'kysely';

/** Milliseconds since 1970. PostgreSQL gives its big integers back as text. */
type Time = ColumnType<number | string, number, number>;

export interface Schema {
  /** Append-only. Its key, (code, seq), settles every race. */
  entries: { code: string; seq: number; at: Time; body: string };
  /** The head of each log, when the table's next chore is due, and how many strangers it could take. */
  tables: { code: string; seq: number; changed_at: Time; due_at: Time | null; open_seats: Generated<number> };
  /** The heartbeat of each server process. */
  nodes: { id: string; seen_at: Time };
  migrations: { version: number };
}

export type Engine = 'sqlite' | 'postgres';

/** Version 1 comes first. Once released, a migration never changes. */
const MIGRATIONS: readonly Partial<Record<Engine | 'both', readonly string[]>>[] = [
  {
    both: [
      'create table entries (code text not null, seq integer not null, at bigint not null, body text not null, primary key (code, seq))',
      'create table tables (code text not null primary key, seq integer not null, changed_at bigint not null, due_at bigint)',
      'create index tables_due on tables (due_at) where due_at is not null',
      'create table nodes (id text not null primary key, seen_at bigint not null)',
    ],
    // Socket.IO's adapter expects to find this.
    postgres: [
      'create table if not exists socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)',
    ],
  },
  {
    both: [
      'alter table tables add column open_seats integer not null default 0',
      'create index tables_open on tables (changed_at) where open_seats > 0',
    ],
  },
];

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 2410;

/** All in one transaction, which Kysely's own migrator does not use on SQLite: a kill must not leave half a schema. */
export function migrate(db: Kysely<Schema>, engine: Engine): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(tx);
    await sql`create table if not exists migrations (version integer not null primary key)`.execute(tx);
    const done = (await tx.selectFrom('migrations').select('version').execute()).length;
    if (done > MIGRATIONS.length) {
      throw new Error(
        `the database is at version ${done}, from a newer Right Bower: this one knows ${MIGRATIONS.length}`,
      );
    }
    for (const [index, steps] of MIGRATIONS.slice(done).entries()) {
      for (const statement of [...(steps.both ?? []), ...(steps[engine] ?? [])]) await sql.raw(statement).execute(tx);
      await tx
        .insertInto('migrations')
        .values({ version: done + index + 1 })
        .execute();
    }
  });
}
