import { expect, test } from 'vitest';
import { MOST_PLAYERS, MOST_ROUNDS } from '../../night/night.ts';
import { MAX_NIGHT_MESSAGE_BYTES } from '../../night/protocol.ts';
import { nightOf, withRound } from '../../night/testing.ts';
import { RATES } from '../limits.ts';
import { testServer } from '../testing/servers.ts';

const SCORE = { points: [9, 6], loners: [1, 0] };
const score = (table, changes = {}, round = 0) => ({ type: 'score', round, table, score: { ...SCORE, ...changes } });

async function hall(night = withRound(nightOf(9, { rounds: 3 }))) {
  const server = await testServer();
  const [organiser, phone] = [server.nightGoer(), server.nightGoer()];
  const { table: code } = await organiser.ask({ type: 'create', token: organiser.token, night });
  await organiser.enter(code);
  phone.join({ night: code });
  await phone.until(() => phone.room);
  return { server, code, night, organiser, phone };
}

test('a phone sees the night, and sends a score, on which the organiser has the last word', async () => {
  const { night, organiser, phone } = await hall();
  expect(phone.room).toMatchObject({ night, isOrganiser: false, you: null, online: null });
  expect(await phone.send(score(1, { isFinal: true }))).toEqual({ ok: true });
  expect(phone.room.night.rounds[0].scores).toEqual([null, SCORE]);
  expect(await phone.send(score(1, { points: [8, 6] }))).toEqual({ ok: true });

  const final = { ...SCORE, isFinal: true };
  await organiser.change({ type: 'scored', round: 0, table: 1, score: final });
  expect(await phone.send(score(1))).toMatchObject({ ok: false, fault: 'scoreIsFinal' });
  expect(await phone.send(score(7))).toMatchObject({ fault: 'noSuchTable' });
  expect(await phone.change({ type: 'begun' })).toMatchObject({ code: 'notHost' });

  await organiser.change({ type: 'begun' });
  expect(await phone.send(score(0))).toEqual({ ok: true });
  expect(await phone.send(score(0, { points: [0, 20] }))).toMatchObject({ fault: 'scoreIsFinal' });
  await organiser.change({ type: 'takenBack' });
  await phone.until(() => phone.round === 0);
  expect(phone.room.night.rounds[0].scores).toEqual([SCORE, final]);
  expect(phone.room.night).toEqual(organiser.room.night);
});

test('a round is begun once, though the command is sent again or from a second tab', async () => {
  const { organiser } = await hall();
  const begin = (id) =>
    organiser.ask({ type: 'command', id, command: { type: 'change', rounds: 1, event: { type: 'begun' } } });
  const replies = await Promise.all([begin('a'), begin('a'), begin('b')]);
  expect(replies.map(({ code }) => code)).toEqual([undefined, 'repeated', 'stale']);
  expect(organiser.round).toBe(1);
});

test('the organiser carries on from another device, after a restart', async () => {
  const { server, code, organiser } = await hall();
  await organiser.send({ type: 'offerMove', seatCode: '11112222' });
  await server.close();
  const restarted = await testServer({ database: server.database });
  const [old, laptop] = [await restarted.nightGoer(organiser.token).enter(code), restarted.nightGoer()];
  const move = (seatCode) => laptop.ask({ type: 'move', night: code, token: laptop.token, seatCode });
  expect(await move('99999999')).toMatchObject({ detail: 'wrongSeatCode' });
  expect(await move('11112222')).toEqual({ ok: true });
  expect((await laptop.enter(code)).room).toMatchObject({ isOrganiser: true, night: organiser.room.night });
  await old.until(() => old.dismissal);
  expect(old.dismissal).toBe('moved');
});

test("a night's code is no table to an older page, and a table's is no night", async () => {
  const { server, code } = await hall();
  expect(await server.player().ask({ type: 'look', table: code })).toEqual({
    ok: false,
    code: 'noSuchTable',
    detail: 'isNight',
  });
  expect((await server.nightGoer().enter((await server.party(1)).code, 'Ann')).dismissal).toBe('noSuchTable');
  expect((await server.nightGoer().enter(code, 'Ann')).dismissal).toBe('notAtTable');
});

test('the largest night fits in a message, and a larger message ends the connection', async () => {
  const players = Array.from({ length: MOST_PLAYERS }, (_, at) => ({ name: `${'名'.repeat(20)}${at}`, isHere: true }));
  const tables = Array.from({ length: MOST_PLAYERS / 4 }, (_, at) => [0, 1, 2, 3].map((seat) => 4 * at + seat));
  const scores = tables.map(() => ({ points: [19, 16], loners: [1, 0], penalties: [2, 0], isFinal: true }));
  const rounds = Array(MOST_ROUNDS).fill({ tables, out: [], scores });
  const { night, phone } = await hall({ ...nightOf(0, { rounds: MOST_ROUNDS }), players, rounds });
  expect(phone.room.night).toEqual(night);

  expect(await phone.send(score(0, { points: [1000, 0] }))).toMatchObject({ code: 'malformed' });
  const ended = new Promise((resolve) => phone.socket.on('disconnect', resolve));
  phone.socket.emit('request', 'x'.repeat(MAX_NIGHT_MESSAGE_BYTES));
  expect(await ended).toBe('transport close');
});

test('nights are made, and their codes guessed, no faster than tables', async () => {
  const { server, night } = await hall();
  const flood = async (count, request) => {
    const client = server.nightGoer();
    const replies = await Promise.all(Array.from({ length: count + 5 }, () => client.ask(request(client))));
    return replies.at(-1).code;
  };
  expect(await flood(RATES.tables.burst, ({ token }) => ({ type: 'create', token, night }))).toBe('rateLimited');
  expect(await flood(RATES.wrongCodes.burst, () => ({ type: 'join', night: '00000000' }))).toBe('rateLimited');
});
