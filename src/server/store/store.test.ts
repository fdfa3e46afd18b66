import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { standingOf } from '../../rules/game.ts';
import { verifyDeals } from '../../table/fairness.ts';
import { NO_TABLE, stateAfter } from '../tables/state.ts';
import { POSTGRES_URL, runSql, SILENT, scratchDatabase } from '../testing/servers.ts';
import { openStore } from './store.ts';

const NOW = 1_800_000_000_000;

function entry(seq, name = 'Ann', at = NOW) {
  return { seq, at, event: { type: 'joined', newcomer: { name, tokenHash: 'hash' } } };
}

async function open(location) {
  const store = await openStore(location, SILENT);
  onTestFinished(() => store.close());
  return store;
}

for (const engine of ['sqlite', 'postgres']) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`the store on ${engine}`, () => {
    test('gives entries back in order, in any script, from any point', async () => {
      const store = await open(await scratchDatabase(engine));
      const entries = [entry(1, "O'Neil"), entry(2, '阿嬤 👵'), entry(3, '"); drop table entries; --')];
      for (const each of entries) expect(await store.append({ code: '1', entry: each, due: null })).toBe(true);
      expect(await store.read('1', 0)).toEqual(entries);
      expect(await store.read('1', 2)).toEqual(entries.slice(2));
      expect(await store.read('2', 0)).toEqual([]);
    });

    test('lets exactly one of many racing writers have each place in a log', async () => {
      const location = await scratchDatabase(engine);
      const stores =
        engine === 'postgres' ? await Promise.all([open(location), open(location)]) : [await open(location)];
      const codes = Array.from({ length: 150 }, (_, index) => String(index));
      const race = async (code) => {
        const write = (name, index) =>
          stores[index % stores.length].append({ code, entry: entry(1, name), due: index });
        const results = await Promise.all(['a', 'b', 'c', 'd'].map(write));
        expect(results.filter(Boolean)).toHaveLength(1);
        expect(await stores[0].read(code, 0)).toEqual([entry(1, 'abcd'[results.indexOf(true)])]);
      };
      await Promise.all(codes.map(race));
      expect(await stores[0].heads([...codes, 'none'])).toEqual(new Map(codes.map((code) => [code, 1])));
    });

    test("keeps each table's latest deadline, and not a loser's", async () => {
      const store = await open(await scratchDatabase(engine));
      await store.append({ code: 'soon', entry: entry(1), due: NOW });
      await store.append({ code: 'soon', entry: entry(1), due: null });
      await store.append({ code: 'later', entry: entry(1), due: NOW + 10 });
      await store.append({ code: 'done', entry: entry(1), due: NOW });
      await store.append({ code: 'done', entry: entry(2), due: null });
      expect(await store.overdue(NOW + 5)).toEqual(['soon']);
    });

    test('suggests the tables that have open seats and are in use, the fullest first', async () => {
      const store = await open(await scratchDatabase(engine));
      for (const [code, openSeats] of Object.entries({ lonely: 3, busy: 1, filled: 1, private: 0 }))
        await store.append({ code, entry: entry(1), due: null, openSeats });
      await store.append({ code: 'filled', entry: entry(2), due: null, openSeats: 0 });
      await store.append({ code: 'still', entry: entry(1, 'Ann', NOW - 9), due: null, openSeats: 1 });
      expect(await store.withOpenSeats(NOW - 5, 5)).toEqual(['busy', 'lonely']);
    });

    test('stores nothing of a commit that fails, and carries on afterwards', async () => {
      const location = await scratchDatabase(engine);
      const store = await open(location);
      await store.append({ code: '1', entry: entry(1), due: null });
      await runSql(location, 'alter table tables rename to hidden');
      await expect(store.append({ code: '1', entry: entry(2), due: null })).rejects.toThrow(/tables/);
      await runSql(location, 'alter table hidden rename to tables');
      expect(await store.read('1', 1)).toEqual([]);
      expect(await store.append({ code: '1', entry: entry(2), due: null })).toBe(true);
    });

    test('answers a ping only while a log can be written to, and keeps nothing of it', async () => {
      const location = await scratchDatabase(engine);
      const store = await open(location);
      await runSql(location, 'alter table entries rename to hidden');
      await expect(store.ping()).rejects.toThrow(/entries/);
      await runSql(location, 'alter table hidden rename to entries');
      await Promise.all([store.ping(), store.ping()]);
      expect(await runSql(location, 'select code from entries union all select code from tables')).toEqual([]);
    });

    test('expires the tables that have lain unused, with their logs', async () => {
      const store = await open(await scratchDatabase(engine));
      await store.append({ code: 'old', entry: entry(1, 'Ann', NOW - 9), due: null });
      await store.append({ code: 'used', entry: entry(1, 'Ann', NOW - 9), due: null });
      await store.append({ code: 'used', entry: entry(2), due: null });
      expect(await store.expire(NOW - 5)).toBe(1);
      expect(await store.read('old', 0)).toEqual([]);
      expect(await store.read('used', 0)).toHaveLength(2);
    });

    test('forgets a process whose heartbeat stops', async () => {
      const store = await open(await scratchDatabase(engine));
      await store.heartbeat('a', NOW, 0);
      expect((await store.heartbeat('b', NOW + 1, NOW)).sort()).toEqual(['a', 'b']);
      expect(await store.heartbeat('b', NOW + 2, NOW + 1)).toEqual(['b']);
    });

    test('opens the frozen sample of version 1', async () => {
      const location = await scratchDatabase(engine);
      const dump = readFileSync(new URL('samples/version-1.sql', import.meta.url), 'utf8');
      await runSql(location, ...dump.trim().split(/\r?\n/));
      const store = await open(location);
      const [code] = await store.overdue(Number.MAX_SAFE_INTEGER);
      const state = (await store.read(code, 0)).reduce(stateAfter, NO_TABLE);
      expect(state.members.map(({ name, seat, gone }) => [name, seat, gone])).toEqual([
        ['Ann', 'S', null],
        ['Bob', 'E', null],
        ['Cy', null, 'removed'],
      ]);
      expect(standingOf(state.finished.game).winner).not.toBeNull();
      expect(verifyDeals(state.finished)).toBe('unwitnessed');
      expect(state.stage).toBe('playing');
    });

    test('refuses a database from a newer version, and leaves it alone', async () => {
      const location = await scratchDatabase(engine);
      await open(location);
      await runSql(location, 'insert into migrations values (99), (100)');
      await expect(openStore(location, SILENT)).rejects.toThrow('from a newer Right Bower');
    });
  });
}
