import { expect, test } from 'vitest';
import { randomSeed } from '../rules/deal.ts';
import { acrossFrom } from '../rules/seats.ts';
import { DEFAULT_SETTINGS } from '../table/protocol.ts';
import { RATES } from './limits.ts';
import { start } from './testing/players.ts';
import { runSql, testServer } from './testing/servers.ts';

const refused = (code) => ({ ok: false, code });
const ask = (player, command, id = randomSeed().slice(0, 8)) => player.ask({ type: 'command', id, command });
const create = (player, fields) =>
  player.ask({ type: 'create', token: randomSeed(), name: 'Ann', settings: DEFAULT_SETTINGS, ...fields });
const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
const connects = ({ socket }) =>
  new Promise((resolve) => socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)));

/** Asks until refused as too frequent, and returns how many were answered before that. */
async function allowance(request) {
  for (let count = 0; count < 1000; count++) if ((await request()).code === 'rateLimited') return count;
  return Number.POSITIVE_INFINITY;
}

/** A bucket refills a little while a slow machine empties it. */
function expectAbout(allowed, burst) {
  expect(allowed).toBeGreaterThanOrEqual(burst);
  expect(allowed).toBeLessThanOrEqual(burst + 2);
}

test('a stale, repeated, out-of-turn, illegal or malformed command is refused by code, and changes nothing', async () => {
  const server = await testServer();
  const party = await server.party(5);
  await start(party);
  const first = party.at(party.players[0].position.toAct);
  const pass = { type: 'act', step: first.known.step, action: 'pass' };
  expect(await ask(first, pass, 'once')).toEqual({ ok: true });
  const { step } = first.known;
  const second = party.at(first.position.toAct);
  const [host, guest, , , watcher] = party.players;
  const before = await runSql(server.database, 'select * from entries');

  const cases = [
    [first, pass, 'repeated', 'once'],
    [second, pass, 'stale'],
    [first, { ...pass, step }, 'outOfTurn'],
    [watcher, { ...pass, step }, 'outOfTurn'],
    [second, { type: 'act', step, action: 'play 1X' }, 'malformed'],
    [second, { ...pass, step: String(step) }, 'malformed'],
    [second, { ...pass, step, seat: 'N' }, 'malformed'],
    [second, { type: 'say', phrase: 'free text' }, 'malformed'],
    [second, { type: 'ready', step }, 'notNow'],
    [host, { type: 'start' }, 'notNow'],
    [host, { type: 'configure', settings: DEFAULT_SETTINGS }, 'notNow'],
    [host, { type: 'share', commitment: host.known.room.commitment, value: randomSeed() }, 'notNow'],
    [host, { type: 'remove', person: 99 }, 'stale'],
    [host, { type: 'sit', person: watcher.me.id, seat: guest.me.seat }, 'seatTaken'],
    [host, { type: 'wait', person: guest.me.id, longer: false }, 'notNow'],
    [guest, { type: 'remove', person: host.me.id }, 'notHost'],
    [guest, { type: 'reopen' }, 'notHost'],
    [server.player(), { type: 'start' }, 'notAtTable'],
  ];
  for (const [player, command, code, id] of cases) expect(await ask(player, command, id), code).toEqual(refused(code));
  expect(await ask(second, { type: 'act', step, action: 'call H' })).toEqual({
    ...refused('illegal'),
    rule: 'wrongPhase',
  });
  for (const junk of [null, 7, 'pass', [], {}, { type: 'toString' }, { type: 'look', table: '../../x' }]) {
    expect(await second.ask(junk)).toEqual(refused('malformed'));
  }
  expect(await second.socket.emitWithAck('unheard of')).toEqual(refused('malformed'));
  expect(await runSql(server.database, 'select * from entries')).toEqual(before);
});

test('nobody is seated where they would see a second hand of one deal', async () => {
  const party = await (await testServer({ botPause: 10_000 })).party(1);
  await start(party);
  const [host] = party.players;
  const move = (seat) => host.send({ type: 'sit', person: host.me.id, seat });
  const { seat } = host.me;
  expect(await move(acrossFrom(seat))).toEqual(refused('seenCards'));
  await move(null);
  expect(host.known.game.hands[0].hands).toEqual({});
  expect(await move(acrossFrom(seat))).toEqual(refused('seenCards'));
  expect(await move(seat)).toEqual({ ok: true });
});

test.each([
  ['is removed', 'Someone else', (ann) => ann.send({ type: 'remove', person: 1 })],
  ['leaves', 'Someone else', (_, bob) => bob.send({ type: 'remove', person: 1 })],
  ['opens another browser', 'BOB', (_, bob) => bob.close()],
])('a player who %s, and joins again as %s, can have only their old seat in that deal', async (_, name, go) => {
  const server = await testServer({ botPause: 10_000 });
  const party = await server.party(2);
  const [ann, bob] = party.players;
  await start(party);
  await go(ann, bob);
  await ann.until(() => !ann.known.room.people.some(({ id, away }) => id === 1 && !away));
  const person = (await server.player().enter(party.code, name)).me.id;
  expect(await ann.send({ type: 'sit', person, seat: 'W' })).toEqual(refused('seenCards'));
  expect(await ann.send({ type: 'sit', person, seat: 'N' })).toEqual({ ok: true });
});

test('bad names, rules, codes and tokens are refused', async () => {
  const server = await testServer();
  const player = server.player();
  expect(await create(player, { name: ' \u200b\u202e ' })).toEqual(refused('badName'));
  expect(await create(player, { token: 'short' })).toEqual(refused('malformed'));
  const settings = { ...DEFAULT_SETTINGS, rules: { joker: true, noTrump: true } };
  expect(await create(player, { settings })).toEqual(refused('malformed'));
  expect(await player.ask({ type: 'look', table: '00000000' })).toEqual(refused('noSuchTable'));
  const { table } = await create(player);
  expect((await player.enter(table)).dismissal).toBe('notAtTable');
});

test('a failed write is refused, and the client then sends it again by itself', async () => {
  const server = await testServer();
  const [host] = (await server.party(1)).players;
  await runSql(server.database, "create trigger no before insert on entries begin select raise(abort, 'full'); end");
  expect(await ask(host, { type: 'start' })).toEqual(refused('unavailable'));
  const starting = host.send({ type: 'start' });
  await host.until(() => host.status === 'delayed');
  expect(host.known.room.started).toBe(false);
  await runSql(server.database, 'drop trigger no');
  expect(await starting).toEqual({ ok: true });
  expect([host.status, host.known.room.started]).toEqual(['connected', true]);
});

test('a message over the size limit ends the connection', async () => {
  const player = (await testServer()).player();
  await connects(player);
  const ended = new Promise((resolve) => player.socket.on('disconnect', resolve));
  player.socket.emit('request', 'x'.repeat(5000));
  expect(await ended).toBe('transport close');
});

test('a client of another version is told to update', async () => {
  const player = (await testServer()).player();
  player.socket.auth = { protocol: 0 };
  await player.until(() => player.dismissal);
  expect(player.dismissal).toBe('outdated');
});

test('only pages of its own origin may connect', async () => {
  const [direct, proxied] = [await testServer(), await testServer({ trustProxy: ['loopback'] })];
  const tries = (server, extraHeaders) => connects(server.player({ extraHeaders }));
  const forwarded = { origin: 'https://cards.example', 'x-forwarded-host': 'cards.example:443' };
  expect(await tries(direct, { origin: new URL(direct.local).origin })).toBe(true);
  expect(await tries(direct, { origin: 'https://other.example' })).toBe(false);
  expect(await tries(direct, { origin: 'null' })).toBe(false);
  expect(await tries(direct, forwarded)).toBe(false);
  expect(await tries(proxied, forwarded)).toBe(true);
});

test('making tables is limited by address, which only a trusted proxy can name', async () => {
  const [direct, proxied] = [await testServer(), await testServer({ trustProxy: ['loopback'] })];
  for (const server of [direct, proxied]) {
    const player = server.player(from('2001:db8::1'));
    expectAbout(await allowance(() => create(player)), RATES.tables.burst);
  }
  expect(await create(direct.player(from('192.0.2.9')))).toEqual(refused('rateLimited'));
  expect(await create(proxied.player(from('2001:db8::2')))).toEqual(refused('rateLimited'));
  expect(await create(proxied.player(from('192.0.2.9, 2001:db8::1')))).toEqual(refused('rateLimited'));
  expect((await create(proxied.player(from('192.0.2.9')))).ok).toBe(true);
});

test('after many wrong codes even a right one is not confirmed, but players still get back in', async () => {
  const server = await testServer();
  const { code, players } = await server.party(1);
  const guesser = server.player();
  const wrong = await allowance(() => guesser.ask({ type: 'look', table: '00000000' }));
  expectAbout(wrong, RATES.wrongCodes.burst);
  expect(await guesser.ask({ type: 'look', table: code })).toEqual(refused('rateLimited'));
  expect((await server.player({}, players[0].token).enter(code)).me.name).toBe('Ann');
});

test('a flood from one connection is refused, and does not hold up its neighbours', async () => {
  const [noisy, quiet] = (await (await testServer()).party(2)).players;
  const replies = await Promise.all(Array.from({ length: 1000 }, () => noisy.ask({})));
  expect(replies.filter(({ code }) => code === 'rateLimited').length).toBeGreaterThan(500);
  expect(await ask(quiet, { type: 'say', phrase: 'hello' })).toEqual({ ok: true });
});

test('a whole party fits on one address, until the table is full', async () => {
  const server = await testServer();
  const { code } = await server.party(1);
  const crowd = await Promise.all(Array.from({ length: 30 }, () => server.player().enter(code, 'Cousin')));
  expect(crowd.filter(({ dismissal }) => dismissal === null)).toHaveLength(23);
  expect(crowd.filter(({ dismissal }) => dismissal === 'tableFull')).toHaveLength(7);
});
