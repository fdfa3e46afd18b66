import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../table/protocol.ts';
import { gather, start } from './testing/players.ts';
import { POSTGRES_URL, runSql, scratchDatabase, testServer } from './testing/servers.ts';

const SHORT = { rules: { handsToPlay: 2 } };
const DAY = 86_400_000;
const seating = (player) => player.known.room.people.map(({ name, seat }) => `${name} ${seat}`);
const personOf = (player, id) => player.known.room.people.find((person) => person.id === id);
const age = (server, days) =>
  runSql(
    server.database,
    `update entries set at = at - ${days * DAY}`,
    `update tables set changed_at = changed_at - ${days * DAY}, due_at = due_at - ${days * DAY}`,
    'delete from nodes',
  );

test('people pick seats, and the host moves and removes them and sets the rules', async () => {
  const server = await testServer();
  const { code, players } = await server.party(3);
  const [ann, bob, cy] = players;
  expect(await server.player().ask({ type: 'look', table: code })).toEqual({ ok: true, host: 'Ann' });
  expect(seating(cy)).toEqual(['Ann S', 'Bob N', 'Cy W']);
  await bob.send({ type: 'sit', person: 1, seat: 'E' });
  expect(await bob.send({ type: 'sit', person: 1, seat: 'W' })).toEqual({ ok: false, code: 'seatTaken' });
  await ann.send({ type: 'sit', person: 1, seat: 'W' });
  expect(seating(ann)).toEqual(['Ann S', 'Bob W', 'Cy E']);

  await ann.send({ type: 'remove', person: 2 });
  await cy.until(() => cy.dismissal);
  expect((await server.player({}, cy.token).enter(code, 'Cy')).dismissal).toBe('removed');
  await ann.send({ type: 'configure', settings: { ...DEFAULT_SETTINGS, rules: { joker: true } } });
  await bob.until(() => bob.known.game.rules.joker);

  await ann.send({ type: 'remove', person: 0 });
  await bob.until(() => bob.known.room.host === 1);
  expect(seating(bob)).toEqual(['Bob W']);
});

test('a rematch keeps the seats, and deals from a new secret', async () => {
  const party = await (await testServer()).party(2, SHORT);
  const [ann, bob] = party.players;
  await start(party);
  await Promise.all([ann.playUntil(), bob.playUntil()]);
  const { finished, step } = ann.known;
  await ann.send({ type: 'ready', step });
  expect(ann.isOver).toBe(true);
  await bob.send({ type: 'ready', step });
  await ann.until(() => !ann.isOver);
  await Promise.all([ann.share(), bob.until(() => !bob.isOver).then(() => bob.share())]);
  await Promise.all([ann.playUntil(), bob.playUntil()]);
  expect(seating(ann)).toEqual(['Ann S', 'Bob N']);
  expect(ann.known.finished.secret).not.toBe(finished.secret);
});

test('a bot plays for someone who stays away, and they return to their seat and to being host', async () => {
  const server = await testServer({ seatHold: 300 });
  const party = await server.party(2, { rules: { handsToPlay: 3 } });
  const [ann, bob] = party.players;
  await start(party);
  const cards = ann.known.game.hands[0].hands.S;
  ann.close();
  await bob.until(() => bob.known.room.host === 1);
  await bob.playUntil(() => bob.known.game.hands.length === 2);
  expect(personOf(bob, 0)).toMatchObject({ seat: 'S', away: true, heldUntil: null });

  const back = await server.player({}, ann.token).enter(party.code);
  expect(back.known.game.hands[0].hands.S).toEqual(cards);
  expect([back.me.seat, back.me.away, back.known.room.host]).toEqual(['S', false, 0]);
  expect([back.botStoodIn, bob.botStoodIn]).toEqual([true, false]);
  await Promise.all([back.playUntil(), bob.playUntil()]);
});

test('a player who was away for the end of a game and for a rematch is sent the first as their own', async () => {
  const server = await testServer({ seatHold: 300 });
  const party = await server.party(2, { rules: { handsToPlay: 5, stickTheDealer: true } });
  const [ann, bob] = party.players;
  await start(party);
  const isSecondHand = (player) => () => player.known.game.hands.length > 1;
  // The first legal action is never a loner, which could leave Bob with no turn of his own.
  await Promise.all([ann, bob].map((player) => player.playUntil(isSecondHand(player), () => 0)));
  bob.close();
  await ann.playUntil();
  const first = ann.known.finished;
  await ann.send({ type: 'ready', step: ann.known.step });
  await ann.until(() => !ann.isOver);
  await ann.share();
  await ann.playUntil();

  const { own, finished } = (await server.player({}, bob.token).enter(party.code)).known;
  expect(own).toMatchObject({ commitment: first.commitment, game: first.game, seat: 'N' });
  expect(own.standIns[0]).toEqual([]);
  expect(own.standIns.flat()).not.toEqual([]);
  expect(finished.people.map(({ name }) => name)).toEqual(['Ann']);
  expect(ann.known.own.commitment).toBe(finished.commitment);
});

test('the table sees how long a seat is held, and may wait longer or not at all', async () => {
  const [ann, bob] = (await (await testServer()).party(2)).players;
  bob.close();
  await ann.until(() => personOf(ann, 1).away);
  const { heldUntil } = personOf(ann, 1);
  await ann.send({ type: 'wait', person: 1, longer: true });
  expect(personOf(ann, 1).heldUntil).toBeGreaterThan(heldUntil);
  await ann.send({ type: 'wait', person: 1, longer: false });
  expect(personOf(ann, 1).heldUntil).toBeNull();
});

test("a latecomer watches, until the host gives them a bot's seat", async () => {
  const server = await testServer({ botPause: 10_000 });
  const party = await server.party(1);
  await start(party);
  const late = await server.player().enter(party.code, 'Late');
  expect([late.me.seat, late.known.game.hands[0].hands]).toEqual([null, {}]);
  expect(await late.send({ type: 'sit', person: 1, seat: 'N' })).toEqual({ ok: false, code: 'notHost' });
  await party.players[0].send({ type: 'sit', person: 1, seat: 'N' });
  await late.until(() => late.me.seat);
  expect(Object.keys(late.known.game.hands[0].hands)).toEqual(['N']);
});

test('a bot that has thought during its pause still waits the pause out', async () => {
  const server = await testServer({ botPause: 300 });
  const party = await server.party(1);
  const [ann] = party.players;
  await start(party);
  await ann.playUntil(() => ann.known.game.hands[0]?.actions.length >= 4);
  const entries = await runSql(server.database, 'select * from entries order by seq');
  const pauses = entries.flatMap(({ at, body }, index) => {
    const { event, cause } = JSON.parse(body);
    return event.type === 'acted' && !cause ? [at - entries[index - 1].at] : [];
  });
  expect(pauses.length).toBeGreaterThan(0);
  for (const pause of pauses) expect(pause).toBeGreaterThan(250);
});

test('a table left for a week is resumed where it stood, and one left for longer than it is kept is gone', async () => {
  const first = await testServer();
  const party = await first.party(4, { turnSeconds: 15 });
  const [ann] = party.players;
  await start(party);
  await first.close();
  await age(first, 7);

  const second = await testServer({ database: first.database });
  const back = await second.player({}, ann.token).enter(party.code);
  expect(back.known.game).toEqual(ann.known.game);
  for (const id of [1, 2, 3]) expect(personOf(back, id).heldUntil).toBeGreaterThan(Date.now());
  await second.close();
  await age(first, 31);

  const third = await testServer({ database: first.database });
  expect((await third.player({}, ann.token).enter(party.code)).dismissal).toBe('noSuchTable');
});

/** Two servers on one SQLite file have no way to notify each other, so every notice is lost. */
test('processes that hear nothing from each other still agree', async () => {
  const one = await testServer({ roundEvery: 50 });
  const other = await testServer({ roundEvery: 50, database: one.database });
  const party = await gather([one.player(), other.player()]);
  await party.players[0].send({ type: 'say', phrase: 'hello' });
  await party.players[1].until(() => personOf(party.players[1], 0).said);
  await one.close();
  await party.players[1].until(() => personOf(party.players[1], 0).away);
  expect(personOf(party.players[1], 0)).toMatchObject({ seat: 'S', said: { phrase: 'hello' } });
});

test.skipIf(!POSTGRES_URL)('two processes share a game through PostgreSQL, by its notices alone', async () => {
  const options = { database: await scratchDatabase('postgres'), roundEvery: 3_600_000 };
  const servers = await Promise.all([testServer(options), testServer(options)]);
  const listeners = "select 1 from pg_stat_activity where query like 'LISTEN%'";
  await expect
    .poll(async () => (await runSql(options.database, listeners)).length, { timeout: 60_000 })
    .toBeGreaterThan(1);
  const party = await gather(
    [0, 1, 0].map((index) => servers[index].player()),
    SHORT,
  );
  await start(party);
  await Promise.all(party.players.map((player) => player.playUntil()));
  for (const player of party.players) expect(player.known.game).toEqual(party.players[0].known.finished.game);
});
