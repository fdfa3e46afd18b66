/** Tables for two and three, larger decks, and the pages that came before them. */
import { expect, test } from 'vitest';
import { newNight } from '../night/night.ts';
import { randomSeed } from '../rules/deal.ts';
import { standingOf } from '../rules/game.ts';
import { shapeOf } from '../rules/shape.ts';
import { seededRandom } from '../search/random.ts';
import { verifyDeals } from '../table/fairness.ts';
import { DEFAULT_SETTINGS } from '../table/protocol.ts';
import { framesOf, gather, start } from './testing/players.ts';
import { testServer } from './testing/servers.ts';

const SHORT = { handsToPlay: 2, stickTheDealer: true };
const OUTDATED = { ok: false, code: 'outdated' };

const configure = (host, rules) => host.send({ type: 'configure', settings: { ...DEFAULT_SETTINGS, rules } });
/** In the order of joining, with a dash for someone who watches. */
const seatsAt = ({ known }) => known.room.people.map(({ seat }) => seat ?? '-').join('');
const playOut = (players) => Promise.all(players.map((each, seed) => each.playUntil(undefined, seededRandom(seed))));

/** It connects as pages did before they named a revision. */
function older(client) {
  client.socket.auth = { protocol: 1 };
  return client;
}

async function seatsAfter(host, ...counts) {
  const seatings = [];
  for (const players of counts) {
    await configure(host, { players });
    seatings.push(seatsAt(host));
  }
  return seatings;
}

test.each([
  [2, 'SN--'],
  [3, 'SWE-'],
])('a table for %i seats that many, and has no other seat', async (players, seats) => {
  const party = await (await testServer()).party(4, { rules: { players } });
  const [host] = party.players;
  expect(seatsAt(host)).toBe(seats);
  const seat = players === 2 ? 'E' : 'N';
  expect(await host.send({ type: 'sit', person: 3, seat })).toEqual({
    ok: false,
    code: 'notNow',
    detail: 'noSuchSeat',
  });
});

test('when seats go, people move or watch, and when seats come back they sit down again', async () => {
  const server = await testServer();
  const [three, four] = [await server.party(3), await server.party(4)];
  expect(await seatsAfter(three.players[0], 3, 2, 4)).toEqual(['SEW', 'SN-', 'SNW']);
  expect(await seatsAfter(four.players[0], 3, 4, 2, 4)).toEqual(['S-WE', 'SNWE', 'SN--', 'SNWE']);
});

test('the host keeps a seat, someone away gives way, and nobody who chose to watch is seated', async () => {
  const [host, bob, cy, di] = (await (await testServer()).party(4)).players;
  await di.send({ type: 'sit', person: di.me.id, seat: null });
  await host.send({ type: 'sit', person: 0, seat: 'E' });
  bob.close();
  await host.until(() => host.known.room.people[1].away);
  expect(await seatsAfter(host, 2, 4)).toEqual(['S-N-', 'SWN-']);
  await cy.until(() => cy.me.seat === 'N');
});

test.each([{ players: 2, deckSize: 28, joker: true }, { players: 3, deckSize: 32 }, { deckSize: 32 }])(
  'under %j a person and bots play a game that checks out, and then a rematch',
  async (game) => {
    const rules = { ...game, ...SHORT };
    const party = await (await testServer()).party(1, { rules });
    const [ann] = party.players;
    await start(party);
    await ann.playUntil();
    const { finished, own, step } = ann.known;
    expect(verifyDeals(finished)).not.toBe('failed');
    expect(standingOf(own.game).score).toHaveLength(shapeOf(rules).teams.length);
    expect(own).toMatchObject({ seat: 'S', game: { rules }, standIns: [[], []] });
    await ann.send({ type: 'ready', step });
    await ann.until(() => !ann.isOver);
    await ann.share();
    await ann.until(() => ann.known.game.hands.length > 0);
    expect(ann.position.shape).toBe(shapeOf(rules));
  },
);

test('a bot stands in for one of three, and another process reads the same table from the log', async () => {
  const server = await testServer();
  const party = await server.party(3);
  const [ann, bob, cy] = party.players;
  await configure(ann, { players: 3, ...SHORT });
  await start(party);
  cy.close();
  await ann.until(() => ann.known.room.people[2].away);
  await ann.send({ type: 'wait', person: 2, longer: false });
  await playOut([ann, bob]);
  expect(ann.known.finished.players).toMatchObject({ S: { name: 'Ann' }, E: { name: 'Bob' }, W: { bot: 'hard' } });

  await server.close();
  const back = await (await testServer({ database: server.database })).player({}, bob.token).enter(party.code);
  expect([back.me.seat, back.known.own]).toEqual(['E', bob.known.own]);
});

test('an older page plays the standard game, and is sent no rule that it does not know', async () => {
  const server = await testServer();
  const players = [server.player(), older(server.player())];
  const frames = framesOf(players[1]);
  await start(await gather(players, { rules: { players: 4, deckSize: 24, aceNoFace: false, ...SHORT } }));
  await playOut(players);
  expect(players[1].known.own.game.rules).toEqual(SHORT);
  expect(frames.join()).not.toMatch(/"players":4|deckSize|aceNoFace|outdated/);
});

test.each([{ players: 3 }, { deckSize: 28 }, { aceNoFace: true }])(
  'an older page is told to update when the host chooses %j, and its seat is kept',
  async (rules) => {
    const server = await testServer();
    const [host, old] = [server.player(), older(server.player())];
    const { code } = await gather([host, old]);
    await configure(host, rules);
    await Promise.all([old.until(() => old.dismissal), host.until(() => host.known.room.people[1].away)]);
    expect([old.dismissal, old.known.room.settings.rules]).toEqual(['outdated', {}]);

    const newcomer = older(server.player());
    expect(await newcomer.ask({ type: 'look', table: code })).toEqual(OUTDATED);
    expect((await newcomer.enter(code, 'Cy')).dismissal).toBe('outdated');
    expect((await older(server.player({}, old.token)).enter(code)).dismissal).toBe('outdated');
    const updated = await server.player({}, old.token).enter(code);
    expect(updated.me).toMatchObject({ name: 'Bob', seat: expect.any(String) });
    expect(updated.known.room.people).toHaveLength(2);
  },
);

test('an older page at a table for four is not sent the game for three that came before', async () => {
  const server = await testServer();
  const party = await server.party(2, { rules: { players: 3, ...SHORT } });
  const [ann, bob] = party.players;
  await start(party);
  await playOut(party.players);
  await ann.send({ type: 'reopen' });
  await configure(ann, {});
  const old = await older(server.player({}, bob.token)).enter(party.code);
  expect(old.known).toMatchObject({ finished: null, own: null, game: { rules: {}, hands: [] } });
});

test('a night is for four with any deck, and an older page is told to update for a larger one', async () => {
  const server = await testServer();
  const format = { title: '', rounds: 2, moving: 'chart', rules: {} };
  const [organiser, old] = [server.nightGoer(), older(server.nightGoer())];
  const token = randomSeed();
  const create = (rules) => organiser.ask({ type: 'create', token, night: newNight({ ...format, rules }) });
  const change = (rules) =>
    organiser.send({ type: 'change', rounds: 0, event: { type: 'formatted', format: { ...format, rules } } });
  expect(await create({ players: 3 })).toMatchObject({ ok: false, fault: 'notForFour' });

  const { table: night } = await create({ players: 4 });
  organiser.join({ night, token });
  old.join({ night });
  await old.until(() => old.status === 'connected');
  expect(await change({ players: 2 })).toMatchObject({ ok: false, fault: 'notForFour' });
  expect(await change({ deckSize: 32, aceNoFace: true })).toEqual({ ok: true });
  await old.until(() => old.dismissal);
  expect(old.dismissal).toBe('outdated');
});
