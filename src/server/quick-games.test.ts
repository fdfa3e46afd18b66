import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../table/protocol.ts';
import { RATES } from './limits.ts';
import { POSTGRES_URL, scratchDatabase, testServer } from './testing/servers.ts';

const ask = (player) => player.ask({ type: 'quick', token: player.token });

async function quick(server) {
  const player = server.player();
  const { table } = await ask(player);
  await player.enter(table);
  void player.share();
  return { player, table };
}

test('only a server with open tables offers quick games', async () => {
  const [plain, open] = [await testServer(), await testServer({ openTables: true })];
  const [plainPage, openPage] = await Promise.all([fetch(plain.local), fetch(open.local)]);
  expect(await plainPage.text()).toContain('<html>');
  expect(await openPage.text()).toContain('<html data-open-tables>');
  for (const header of ['content-security-policy', 'cache-control', 'content-type'])
    expect(openPage.headers.get(header)).toBe(plainPage.headers.get(header));
  expect(await ask(plain.player())).toEqual({ ok: false, code: 'notNow', detail: 'noOpenTables' });
});

test("the first player is dealt in at once, and a newcomer sees no hand until they take a bot's seat", async () => {
  const server = await testServer({ openTables: true });
  await server.party(1);
  const { player: first, table } = await quick(server);
  await first.until(() => first.position);
  const { player: second, table: same } = await quick(server);
  expect([same, second.me.seat, second.known.game.hands[0].hands]).toEqual([table, null, {}]);
  await first.playUntil(() => first.known.game.hands.length === 2);
  await second.until(() => second.me.seat);
  expect(second.known.game.hands.map(({ hands }) => Object.keys(hands).length)).toEqual([4, 1]);
  await Promise.all([first.playUntil(), second.playUntil()]);
  expect(second.known.own.players).toMatchObject({ S: { name: first.me.name }, N: { name: second.me.name } });
  expect((await quick(server)).table, 'nobody is sent to a finished game').not.toBe(table);
});

test('an open table has no host, takes no typed name, and cannot be joined by its code', async () => {
  const server = await testServer({ openTables: true });
  const { player, table } = await quick(server);
  await quick(server);
  const commands = [
    { type: 'remove', person: 1 },
    { type: 'sit', person: 0, seat: null },
    { type: 'sit', person: 1, seat: 'N' },
    { type: 'configure', settings: DEFAULT_SETTINGS },
    { type: 'lock', isLocked: true },
    { type: 'reopen' },
  ];
  for (const command of commands) expect(await player.send(command)).toEqual({ ok: false, code: 'notHost' });
  expect(await player.ask({ type: 'quick', token: player.token, name: 'Ann' })).toMatchObject({ code: 'malformed' });
  expect((await server.player().enter(table, 'Typed')).dismissal).toBe('noSuchTable');
});

test('a full table has room again when someone leaves, and nobody is sent to an empty one', async () => {
  const server = await testServer({ openTables: true });
  const leave = ({ player }) => player.send({ type: 'remove', person: player.known.you });
  const crowd = [];
  while (crowd.length < 5) crowd.push(await quick(server));
  const [{ table }] = crowd;
  expect(crowd.map((each) => each.table === table)).toEqual([true, true, true, true, false]);
  await leave(crowd[0]);
  const next = await quick(server);
  expect(next.table, 'the fuller of the two').toBe(table);
  await Promise.all([...crowd.slice(1), next].map(leave));
  expect(crowd.map((each) => each.table)).not.toContain((await quick(server)).table);
});

for (const engine of ['sqlite', 'postgres']) {
  test.skipIf(engine === 'postgres' && !POSTGRES_URL)(
    `a crowd that asks two processes at once is seated four to a table at most, on ${engine}`,
    async () => {
      const options = { openTables: true, database: await scratchDatabase(engine) };
      const servers = [await testServer(options), await testServer(options)];
      const first = await quick(servers[0]);
      const crowd = await Promise.all(Array.from({ length: 11 }, (_, index) => quick(servers[index % 2])));
      const tables = new Map();
      for (const { table, player } of [first, ...crowd])
        tables.set(table, [...(tables.get(table) ?? []), player.me.name]);
      expect(tables.get(first.table)).toHaveLength(4);
      for (const names of tables.values()) expect(new Set(names).size).toBe(Math.min(names.length, 4));
      expect(Math.max(...[...tables.values()].map(({ length }) => length))).toBe(4);
    },
  );
}

test('quick games are limited by address', async () => {
  const server = await testServer({ openTables: true });
  const player = server.player();
  const replies = await Promise.all(Array.from({ length: RATES.quickGames.burst + 10 }, () => ask(player)));
  expect(replies.at(-1)).toEqual({ ok: false, code: 'rateLimited' });
});
