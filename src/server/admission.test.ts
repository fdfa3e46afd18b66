import { expect, test } from 'vitest';
import { randomSeed } from '../rules/deal.ts';
import { RATES } from './limits.ts';
import { start } from './testing/players.ts';
import { runSql, testServer } from './testing/servers.ts';

const SEAT_CODE = '12345678';
const names = (player) => player.known.room.people.map(({ name }) => name);
const look = (server, table, name) => server.player().ask({ type: 'look', table, name });
const move = (player, table, seatCode = SEAT_CODE) =>
  player.ask({ type: 'move', table, token: player.token, seatCode });

test('a removal holds for that token until the host lifts it, and the others are told', async () => {
  const server = await testServer();
  const { code, players } = await server.party(3);
  const [ann, bob, cy] = players;
  await ann.send({ type: 'remove', person: 1 });
  expect(ann.known.news).toMatchObject([{ kind: 'removed', name: 'Bob' }]);
  expect(ann.known.room.removed).toEqual([{ id: 1, name: 'Bob' }]);
  expect((await server.player({}, bob.token).enter(code, 'Rob')).dismissal).toBe('removed');
  expect(await cy.send({ type: 'readmit', person: 1 })).toMatchObject({ code: 'notHost' });
  await ann.send({ type: 'readmit', person: 1 });
  expect((await server.player({}, bob.token).enter(code)).dismissal).toBe('left');
  expect(ann.known.room.removed).toEqual([]);

  void cy.send({ type: 'remove', person: 2 });
  await ann.until(() => names(ann).length === 1);
  expect(ann.known.news).toMatchObject([{ kind: 'left', name: 'Cy' }]);
});

test('a locked table lets its own people back in, and refuses others with a code that older pages know', async () => {
  const server = await testServer();
  const { code, players } = await server.party(2);
  const [ann, bob] = players;
  expect(await bob.send({ type: 'lock', isLocked: true })).toMatchObject({ code: 'notHost' });
  await ann.send({ type: 'lock', isLocked: true });
  expect(await look(server, code)).toEqual({ ok: false, code: 'tableFull', detail: 'locked' });
  expect((await server.player().enter(code, 'Cy')).dismissal).toBe('locked');
  expect((await server.player({}, bob.token).enter(code)).me.name).toBe('Bob');
  await ann.send({ type: 'lock', isLocked: false });
  expect((await server.player().enter(code, 'Cy')).me.seat).toBe('W');
});

test("a seat code moves the host's seat, cards and powers at once, even at a locked table, and works once", async () => {
  const server = await testServer({ botPause: 10_000 });
  const party = await server.party(2);
  const [phone, bob] = party.players;
  await start(party);
  await phone.send({ type: 'lock', isLocked: true });
  await phone.send({ type: 'offerMove', seatCode: SEAT_CODE });
  const tablet = server.player();
  expect(await move(tablet, party.code, '87654321')).toMatchObject({ detail: 'wrongSeatCode' });
  expect(await move(tablet, party.code)).toEqual({ ok: true });
  expect(await move(tablet, party.code), 'asked again').toEqual({ ok: true });
  await Promise.all([tablet.enter(party.code), phone.until(() => phone.dismissal)]);
  expect(tablet.known).toMatchObject({ you: 0, game: phone.known.game, room: { host: 0 } });
  expect(phone.dismissal).toBe('moved');
  expect((await server.player({}, phone.token).enter(party.code, 'Ann')).dismissal).toBe('moved');
  expect(await move(server.player(), party.code)).toMatchObject({ detail: 'wrongSeatCode' });
  await bob.until(() => !bob.known.room.people[0].away);
  expect(JSON.stringify([bob.known, await runSql(server.database, 'select body from entries')])).not.toContain(
    `"${SEAT_CODE}`,
  );
});

test('a seat code runs out, and cannot be found by trying many', async () => {
  const first = await testServer();
  const { code, players } = await first.party(1);
  await players[0].send({ type: 'offerMove', seatCode: SEAT_CODE });
  expect(await players[0].send({ type: 'offerMove', seatCode: '1' })).toMatchObject({ code: 'malformed' });
  await first.close();
  await runSql(first.database, 'update entries set at = at - 61 * 60000');
  const guesser = (await testServer({ database: first.database })).player();
  expect(await move(guesser, code)).toMatchObject({ detail: 'wrongSeatCode' });
  const replies = [];
  for (let tries = 0; tries < RATES.wrongCodes.burst + 5; tries++) replies.push(await move(guesser, code));
  expect(replies.at(-1)).toMatchObject({ code: 'rateLimited' });
});

test('a name that is in use is pointed out, and is numbered for whoever joins under it anyway', async () => {
  const server = await testServer();
  const { code, players } = await server.party(2);
  expect(await look(server, code, 'ＢＯＢ')).toEqual({ ok: false, code: 'badName', detail: 'nameTaken' });
  expect(await look(server, code, 'Bob B')).toEqual({ ok: true, host: 'Ann' });
  for (const name of ['bob', 'Bob']) await server.player().enter(code, name);
  await players[0].until(() => names(players[0]).length === 4);
  expect(names(players[0])).toEqual(['Ann', 'Bob', 'bob 2', 'Bob 3']);
});

test('the host can vouch for someone who comes back without a seat code, who gets their seat and name', async () => {
  const server = await testServer({ botPause: 10_000 });
  const party = await server.party(2);
  const [ann, bob] = party.players;
  await start(party);
  const back = await server.player().enter(party.code, 'bob');
  expect(await ann.send({ type: 'recognise', person: 2 }), 'Bob is still here').toMatchObject({ code: 'stale' });
  bob.close();
  await back.until(() => back.me.namesake === 1);
  expect(await back.send({ type: 'recognise', person: 2 })).toMatchObject({ code: 'notHost' });
  await ann.send({ type: 'recognise', person: 2 });
  await back.until(() => back.me.seat);
  expect([names(back), back.known.game]).toEqual([['Ann', 'Bob'], bob.known.game]);
});

test('an empty table says so, and one that everyone has left is closed', async () => {
  const server = await testServer();
  const { code, players } = await server.party(1);
  players[0].close();
  await expect.poll(() => look(server, code)).toEqual({ ok: true, host: 'Ann', emptySince: expect.any(Number) });
  const back = await server.player({}, players[0].token).enter(code);
  await back.send({ type: 'remove', person: 0 });
  expect(await look(server, code)).toEqual({ ok: false, code: 'noSuchTable', detail: 'closed' });
  expect((await server.player({}, randomSeed()).enter(code, 'Bob')).dismissal).toBe('closed');
});
