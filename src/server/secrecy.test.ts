/** Records every byte that each client is sent over whole games, and looks in it for cards that it may not know. */
import { expect, test } from 'vitest';
import { chooseAction } from '../bots/choose.ts';
import { seededRandom } from '../search/random.ts';
import { verifyDeals } from '../table/fairness.ts';
import { framesOf, gather, start } from './testing/players.ts';
import { runSql, testServer } from './testing/servers.ts';

const CARD = /(?<=[" ])(?:[789TJQKA][CDHS]|JK)(?=[" ])/g;
const cardsIn = (value) => JSON.stringify(value).match(CARD) ?? [];
const PARTNER = { N: 'S', S: 'N', E: 'W', W: 'E' };

/** Worked out from the log, apart from the code that makes views: what `seat` may know of a hand in progress. */
function mayKnow({ deal, turns }, seat) {
  const isBlind = deal.upCard === 'JK' && seat === deal.dealer && turns.length === 0;
  const known = [deal.upCard, ...(seat && !isBlind ? deal.hands[seat] : [])];
  for (const { by, action } of turns) {
    const [verb] = action.split(' ');
    if (verb === 'play' || (verb === 'give' && PARTNER[by] === seat)) known.push(...cardsIn(action));
    if (verb === 'under' && by === seat) known.push(...deal.kitty.slice(0, 3));
  }
  return known;
}

/** The hands as they stood after entry `step`. People play every seat, so every action has a cause. */
function handsAt(log, step, seats) {
  const hands = [];
  for (const { event, cause } of log.slice(0, step)) {
    if (event.type === 'dealt') hands.push({ deal: event.deal, turns: [] });
    if (event.type === 'acted') hands.at(-1).turns.push({ by: seats[cause.person], action: event.action });
  }
  return hands;
}

test.each([
  [{ pointsToWin: 10 }, 'SNWE'],
  [{ joker: true, defendAlone: true, partnersBest: true, farmersHand: 'goUnder', handsToPlay: 8 }, 'SNWE'],
  [{ deckSize: 32, aceNoFace: true, handsToPlay: 4, stickTheDealer: true }, 'SNWE'],
  [{ players: 3, deckSize: 32, farmersHand: 'goUnder', handsToPlay: 4, stickTheDealer: true }, 'SWE'],
  [{ players: 2, deckSize: 28, joker: true, farmersHand: 'goUnder', handsToPlay: 6, stickTheDealer: true }, 'SN'],
])('no client is sent a card that its seat may not know, under %j', async (rules, seating) => {
  const server = await testServer();
  const players = Array.from({ length: seating.length + 1 }, () => server.player());
  const recordings = players.map(framesOf);
  const party = await gather(players, { rules });
  await start(party);
  const playing = players.map((player, index) => player.playUntil(undefined, seededRandom(index)));
  // A new connection is sent the whole game at once.
  await players[1].until(() => players[1].known.game.hands[1]?.actions.length > 5 || players[1].isOver);
  players[1].reconnect();
  await Promise.all(playing);

  const rows = await runSql(server.database, 'select body from entries order by seq');
  const log = rows.map(({ body }) => JSON.parse(body));
  const { finished } = players[0].known;
  const seats = players.map(({ me }) => me.seat);
  expect(seats).toEqual([...seating, null]);
  const lastStep = players[0].known.step;

  recordings.forEach((frames, person) => {
    let checked = 0;
    for (const frame of frames) {
      for (const { token } of players) expect(frame).not.toContain(token);
      expect(frame).not.toContain(log[0].event.host.tokenHash);
      const [name, update] = frame.startsWith('2[') ? JSON.parse(frame.slice(1)) : [];
      if (name === 'update' && update.step === lastStep) continue;
      expect(frame).not.toContain(finished.secret);
      expect(cardsIn(name === 'update' ? { ...update, hands: [] } : frame.replaceAll('"', ' '))).toEqual([]);
      if (name !== 'update') continue;
      const truth = handsAt(log, update.step, seats);
      update.hands.forEach((hand, offset) => {
        const index = update.from + offset;
        if (truth[index].turns.length === finished.game.hands[index].actions.length) return;
        expect(mayKnow(truth[index], seats[person])).toEqual(expect.arrayContaining(cardsIn(hand)));
        checked++;
      });
    }
    expect(checked).toBeGreaterThan(30);
  });

  for (const player of players) expect(player.known.game).toEqual(finished.game);
  expect(verifyDeals(finished)).not.toBe('failed');
  const logged = server.logged.join('');
  expect(logged).toContain('game finished');
  expect(cardsIn(server.logged.map((line) => JSON.parse(line)))).toEqual([]);
  for (const secret of [party.code, finished.secret, 'Ann', players[0].token]) expect(logged).not.toContain(secret);
  expect(JSON.stringify(rows)).not.toContain(players[0].token);
});

test.each([2, 3, 4])('with %i players, a bot is given the view of its own seat alone', async (players) => {
  const views = [];
  const think = async (view) => views.push(view) && chooseAction(view, 'easy');
  const server = await testServer({ bots: { think, close: async () => {} } });
  const party = await server.party(1, { rules: { players, handsToPlay: 8, stickTheDealer: true } });
  await start(party);
  await party.players[0].playUntil();
  expect(views.length).toBeGreaterThan(10);
  for (const view of views) expect([Object.keys(view.hands), view.kitty]).toEqual([[view.seat], undefined]);
});
