import { expect, test } from 'vitest';
import { nightStandings } from '../../night/standings.ts';
import { standingOf } from '../../rules/game.ts';
import { verifyDeals } from '../../table/fairness.ts';
import { gatherNight } from '../testing/night-players.ts';
import { POSTGRES_URL, scratchDatabase, testServer } from '../testing/servers.ts';

const rules = (handsToPlay) => ({ stickTheDealer: true, handsToPlay });
const stageIs = (person, stage) => person.until(() => person.known.online.stage === stage);

async function room(size, format = {}, options = {}) {
  const server = await testServer(options);
  const people = Array.from({ length: size }, () => server.nightGoer());
  const code = await gatherNight(people, { rules: rules(2), ...format });
  return { server, code, people, organiser: people[0] };
}

async function begin(people) {
  const rounds = people[0].round + 1;
  expect(await people[0].send({ type: 'start', rounds })).toEqual({ ok: true });
  await Promise.all(people.map((person) => person.until(() => person.round === rounds)));
}

test.each([['sqlite', 1], ...(POSTGRES_URL ? [['postgres', 2]] : [])])(
  'a night runs by itself once it is started, on %s with %i processes',
  async (engine, count) => {
    const database = await scratchDatabase(engine);
    const servers = await Promise.all(Array.from({ length: count }, () => testServer({ database })));
    const people = Array.from({ length: 7 }, (_, at) => servers[at % count].nightGoer());
    await gatherNight(people, { rules: rules(2), moving: 'winners' }, { breakSeconds: 0 });
    await people[0].send({ type: 'start', rounds: 0 });

    const seen = [];
    const playing = people.map((person, at) =>
      person.playNight(
        () => servers[(at + 1) % count].player(),
        async (player, round) => {
          const { table, seat } = person.place;
          expect(player.me).toMatchObject({ name: `Player ${at + 1}`, seat: 'NESW'[seat] });
          await player.playUntil();
          expect(verifyDeals(player.known.finished)).not.toBe('failed');
          seen.push({ round, table, points: standingOf(player.known.game).score, seal: player.known.room.commitment });
        },
      ),
    );
    await Promise.all(playing);

    const { night } = people[0].known;
    expect(seen).toHaveLength(14);
    expect(new Set(seen.map(({ seal }) => seal)).size).toBe(4);
    for (const { round, table, points } of seen) expect(night.rounds[round].scores[table].points).toEqual(points);
    expect(nightStandings(night).map(({ rounds }) => rounds)).toEqual(Array(7).fill(2));
    for (const person of people) expect(person.known.night).toEqual(night);
  },
);

test('bots play for those who are away, who are left out of later rounds until they are back', async () => {
  const { server, code, people, organiser } = await room(5, { rounds: 3 }, { seatHold: 0 });
  const [absent, { you }] = [people[4], people[4].known];
  absent.close();
  await organiser.until(() => organiser.known.online.away.includes(you));
  await begin([organiser]);
  await stageIs(organiser, 'break');
  expect(organiser.known.online.tables).toMatchObject(Array(2).fill({ hands: 2, isOver: true }));
  await begin([organiser]);
  expect(organiser.known.night.rounds[1].tables.flat()).not.toContain(you);
  const back = await server.nightGoer(absent.token).enter(code);
  await stageIs(organiser, 'break');
  await begin([organiser, back]);
  expect(back.place).not.toBeNull();
});

test('the organiser pauses, replaces someone, and ends a slow round with the score as it stands', async () => {
  const { server, code, people, organiser } = await room(4);
  await begin(people);
  const players = await Promise.all(people.map((person) => person.sit(server.player())));
  await Promise.all(players.map((player) => player.playUntil(() => player.known.game.hands.length === 2)));
  await organiser.until(() => organiser.known.online.tables[0].hands === 1);
  const points = standingOf(players[0].known.game).score;
  expect(organiser.known.online.tables).toEqual([{ hands: 1, points, isOver: false }]);

  expect(await people[1].send({ type: 'pause', isPaused: true })).toMatchObject({ code: 'notHost' });
  await organiser.send({ type: 'pause', isPaused: true });
  const mover = players.find((player) => player.nextCommand());
  await mover.until(() => mover.known.deadline === null);
  expect(await mover.send(mover.nextCommand())).toMatchObject({ code: 'notNow' });
  await organiser.send({ type: 'pause', isPaused: false });
  await mover.until(() => mover.known.deadline !== null);
  expect(await mover.send(mover.nextCommand())).toEqual({ ok: true });

  const late = await server.nightGoer().enter(code, 'Zed');
  expect((await late.sit(server.player())).dismissal).toBe('notAtTable');
  const [leaver, { seat }] = [players[1].me, people[1].place];
  await organiser.change({ type: 'reseated', table: 0, seat, player: late.known.you });
  expect((await late.sit(server.player())).me).toMatchObject({ name: 'Zed', seat: leaver.seat });
  await players[1].until(() => players[1].dismissal);
  expect(organiser.known.online.replaced).toEqual([{ player: people[1].known.you, table: 0, seat }]);
  const elsewhere = { type: 'reseated', table: 0, seat: (seat + 1) % 4, player: people[1].known.you };
  expect(await organiser.change(elsewhere)).toMatchObject({ code: 'seenCards' });

  await organiser.send({ type: 'call', rounds: 1 });
  await stageIs(organiser, 'break');
  expect(organiser.known.night.rounds[0].scores).toMatchObject([{ points }]);
  expect(await organiser.send({ type: 'call', rounds: 0 })).toMatchObject({ code: 'stale' });
});

test("a seat follows its player to another device, and a night's table has no host", async () => {
  const { server, code, people, organiser } = await room(4);
  await begin(people);
  const phone = await organiser.sit(server.player());
  for (const command of [{ type: 'reopen' }, { type: 'sit', person: phone.known.you, seat: null }])
    expect(await phone.send(command)).toMatchObject({ code: 'notNow' });
  await organiser.send({ type: 'offerMove', seatCode: '11112222' });
  const laptop = server.nightGoer();
  await laptop.ask({ type: 'move', night: code, token: laptop.token, seatCode: '11112222' });
  const seated = await (await laptop.enter(code)).sit(server.player());
  expect([laptop.known.isOrganiser, seated.me.seat]).toEqual([true, phone.me.seat]);
  await phone.until(() => phone.dismissal);
  expect(phone.dismissal).toBe('moved');
});

test('a name is taken once, a removal holds until it is undone, and a lock keeps newcomers out', async () => {
  const { server, code, people, organiser } = await room(2, { hasBots: false });
  const refusalOf = async (name, token) => (await server.nightGoer(token).enter(code, name)).dismissal;
  expect(await refusalOf('PLAYER 2')).toBe('nameTaken');
  expect(await refusalOf('\u2800')).toBe('badName');
  expect(await organiser.send({ type: 'start', rounds: 0 })).toMatchObject({ fault: 'tooFewPlayers' });
  await organiser.send({ type: 'remove', player: 1 });
  expect(await refusalOf('Again', people[1].token)).toBe('removed');
  await organiser.send({ type: 'lock', isLocked: true });
  expect(await refusalOf('Zed')).toBe('locked');
  await organiser.change({ type: 'changed', player: 1, change: { isHere: true } });
  expect(await refusalOf(undefined, people[1].token)).toBeNull();
});
