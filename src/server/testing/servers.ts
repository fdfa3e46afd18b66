/** Real servers on real databases, in the test's own process. Everything is cleared away when the test ends. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import type { ManagerOptions } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { chooseAction } from '../../bots/choose.ts';
import { planFor } from '../../night/seating/plan.ts';
import type { TableSettings } from '../../table/protocol.ts';
import { makeLog } from '../log.ts';
import { type Server, type ServerOptions, startServer } from '../server.ts';
import { openPostgres } from '../store/postgres.ts';
import type { Engine } from '../store/schema.ts';
import { openSqlite } from '../store/sqlite.ts';
import type { Location } from '../store/store.ts';
import { NightGoer } from './night-players.ts';
import { gather, type Party, Player } from './players.ts';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;
export const SILENT = makeLog('silent', { write() {} });

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'right-bower-'));
  // Windows will not delete a file that SQLite has yet to let go of, which is no reason to fail a test.
  onTestFinished(() => rm(folder, { recursive: true, force: true }).catch(() => {}));
  return folder;
}

/** On PostgreSQL, a schema of its own. */
export async function scratchDatabase(engine: Engine = 'sqlite'): Promise<Location> {
  if (engine === 'sqlite') return { folder: scratchFolder() };
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Pool({ connectionString: POSTGRES_URL });
  await admin.query(`create schema ${schema}`);
  onTestFinished(() => admin.query(`drop schema ${schema} cascade`).then(() => admin.end()));
  const url = new URL(POSTGRES_URL as string);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { url: url.href };
}

/** Runs statements on a connection of its own, and returns the last one's rows. */
export async function runSql(location: Location, ...statements: string[]): Promise<unknown[]> {
  const db = 'url' in location ? openPostgres(location.url, SILENT) : await openSqlite(location.folder);
  let rows: unknown[] = [];
  for (const statement of statements) ({ rows } = await sql.raw(statement).execute(db));
  await db.destroy();
  return rows;
}

function scratchSite(): string {
  const site = scratchFolder();
  mkdirSync(join(site, 'assets'));
  writeFileSync(join(site, 'index.html'), '<!doctype html><html><title>Right Bower</title>');
  writeFileSync(join(site, 'assets', 'app-1a2b.js'), 'console.log("euchre");\n'.repeat(500));
  return site;
}

export interface TestServer extends Server {
  readonly database: Location;
  readonly logged: readonly string[];
  player(options?: Partial<ManagerOptions>, token?: string): Player;
  nightGoer(token?: string): NightGoer;
  party(size: number, settings?: Partial<TableSettings>): Promise<Party>;
}

export async function testServer(options: Partial<ServerOptions> = {}): Promise<TestServer> {
  const database = options.database ?? (await scratchDatabase());
  const logged: string[] = [];
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    site: scratchSite(),
    trustProxy: [],
    seatHold: 60_000,
    botPause: 0,
    roundEvery: 200,
    keepDays: 30,
    log: makeLog('info', { write: (line) => logged.push(line) }),
    bots: {
      think: async (view) => chooseAction(view, 'easy'),
      plan: async (night) => planFor(night),
      close: async () => {},
    },
    ...options,
    database,
  });
  let closing: Promise<void> | undefined;
  const players: (Player | NightGoer)[] = [];
  async function close(): Promise<void> {
    closing ??= server.close();
    await closing;
    for (const each of players) each.close();
  }
  onTestFinished(close);

  function player(socketOptions?: Partial<ManagerOptions>, token?: string): Player {
    const made = new Player(server.local, socketOptions, token);
    players.push(made);
    return made;
  }
  function nightGoer(token?: string): NightGoer {
    const made = new NightGoer(server.local, {}, token);
    players.push(made);
    return made;
  }
  const party: TestServer['party'] = (size, settings) =>
    gather(
      Array.from({ length: size }, () => player()),
      settings,
    );
  return { ...server, database, logged, close, player, nightGoer, party };
}
