/** One table finishes a duplicate round while the other has yet to bid. Every frame that anyone else is sent is searched. */
import { expect, test } from 'vitest';
import { nightStandings } from '../../night/standings.ts';
import { hashOf } from '../../table/fairness.ts';
import { gatherNight } from '../testing/night-players.ts';
import { framesOf } from '../testing/players.ts';
import { runSql, testServer } from '../testing/servers.ts';

const CARD = /(?<=[" ])[9TJQKA][CDHS](?=[" ])/g;
const cardsIn = (frames) => [...new Set(frames.join('').match(CARD))].sort();
const dealsOf = (player) => player.known.game.hands.map(({ actions, ...deal }) => deal);

test('nobody can watch, review or verify their way to a deal that they have yet to play', async () => {
  const server = await testServer();
  const people = Array.from({ length: 8 }, () => server.nightGoer());
  const [organiser, onlooker, latecomer] = [people[0], server.nightGoer(), server.nightGoer()];
  const nightFrames = [...people, onlooker, latecomer].map(framesOf);
  const rules = { handsToPlay: 3, redealPassed: true, farmersHand: 'redeal', aceNoFace: true };
  const code = await gatherNight(people, { isDuplicate: true, rules });
  onlooker.join({ night: code });
  await organiser.send({ type: 'start', rounds: 0 });
  await Promise.all(people.map((person) => person.until(() => person.round === 0)));
  await latecomer.enter(code, 'Zed');

  const players = people.map(() => server.player());
  const tableFrames = players.map(framesOf);
  await Promise.all(people.map((person, at) => person.sit(players[at])));
  const slowTable = organiser.place.table;
  const isSlow = (_, at) => people[at].place.table === slowTable;
  const [slow, fast] = [players.filter(isSlow), players.filter((_, at) => !isSlow(_, at))];
  await Promise.all(fast.map((player) => player.playUntil()));
  await Promise.all(slow.map((player) => player.until(() => player.position)));
  await organiser.until(() => organiser.known.online.tables[1 - slowTable].isOver);

  // Watching: no request leads to a table but one's own.
  const spy = server.player();
  const spyFrames = framesOf(spy);
  const codes = (await runSql(server.database, 'select code from tables')).map((row) => row.code);
  expect(codes).toHaveLength(3);
  for (const table of codes) {
    expect((await spy.ask({ type: 'join', table, token: spy.token, name: 'Spy' })).ok).toBe(false);
    expect((await spy.ask({ type: 'join', table, token: organiser.token })).ok).toBe(false);
  }
  expect((await spy.ask({ type: 'attend', night: code, round: 0, token: latecomer.token })).ok).toBe(false);
  expect((await spy.ask({ type: 'attend', night: code, round: 1, token: organiser.token })).ok).toBe(false);
  // Reviewing: the deals are not shown yet, and whoever has played them cannot be seated at them again.
  for (const person of [organiser, onlooker]) expect((await person.ask({ type: 'boards', round: 0 })).ok).toBe(false);
  const finisher = people.find((_, at) => !isSlow(_, at)).known.you;
  const reseat = { type: 'reseated', table: slowTable, seat: 0, player: finisher };
  expect(await organiser.change(reseat)).toMatchObject({ code: 'seenCards' });
  const format = { ...organiser.known.night.format, isDuplicate: false };
  expect(await organiser.change({ type: 'formatted', format })).toMatchObject({ code: 'notNow' });

  expect(cardsIn([...nightFrames.flat(), ...spyFrames])).toEqual([]);
  expect(nightFrames.flat().join('')).not.toMatch(/"points":\[(?!0,0)|"loners"|"contract"/);
  const [first] = dealsOf(fast[0]);
  tableFrames.filter(isSlow).forEach((frames, at) => {
    expect(cardsIn(frames)).toEqual([first.upCard, ...first.hands[slow[at].me.seat]].sort());
  });

  await Promise.all(slow.map((player) => player.playUntil()));
  await organiser.until(() => organiser.known.online.stage === 'break');
  expect(dealsOf(slow[0])).toEqual(dealsOf(fast[0]));
  const { boards } = await onlooker.ask({ type: 'boards', round: 0 });
  expect(boards.map(({ deal }) => deal)).toEqual(dealsOf(fast[0]));
  organiser.known.night.rounds[0].scores.forEach(({ hands }, table) => {
    expect(boards.map(({ outcomes }) => outcomes[table].points)).toEqual(hands);
  });
  // One match point is at stake on each hand, for each of the four seats.
  expect(nightStandings(organiser.known.night).reduce((sum, { points }) => sum + points, 0)).toBe(3 * 4);

  // Verifying: no secret from which a deal follows is ever sent, and the next round has another.
  await organiser.send({ type: 'start', rounds: 1 });
  await organiser.until(() => organiser.round === 1);
  const next = await organiser.sit(server.player());
  expect(next.known.room.commitment).not.toBe(fast[0].known.room.commitment);
  const openings = await runSql(server.database, 'select body from entries where seq = 1');
  const secrets = openings.map(({ body }) => JSON.parse(body).event.secret);
  expect(secrets.map(hashOf)).toContain(fast[0].known.room.commitment);
  const everything = [...nightFrames, ...tableFrames, spyFrames].flat().join('') + server.logged.join('');
  for (const secret of secrets) expect(everything).not.toContain(secret);
});
