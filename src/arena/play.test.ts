import { expect, test } from 'vitest';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { playPair } from './play.ts';
import { Tally } from './tally.ts';

const match = {
  a: { player: 'expert', partner: 'hard' },
  b: { player: 'medium', partner: 'easy' },
  unit: 'deals',
  pairs: 8,
  seed: 1,
  rules: {},
};
const first = (_, view) => legalActions(replay(view))[0];
/** Side A's player always goes alone, and everyone else takes the first action: a pass, in the bidding. */
const reckless = (entrant, view) =>
  entrant === 'expert' && legalActions(replay(view)).includes('order alone') ? 'order alone' : first(entrant, view);
const dealsOf = (leg) => leg.hands.map(({ record }) => [record.dealer, record.hands, record.upCard]);

test('the two legs have the same cards, with the sides in each other’s seats, each shown one hand', async () => {
  const asked = [];
  const { legs } = await playPair(match, 3, (entrant, view) => {
    asked.push(`${Object.keys(view.hands)} ${entrant}`);
    return first(entrant, view);
  });
  expect(dealsOf(legs[1])).toEqual(dealsOf(legs[0]));
  expect(asked.slice(0, 4)).toEqual(['N expert', 'E medium', 'S hard', 'W easy']);
  expect(asked.slice(8, 12)).toEqual(['N medium', 'E expert', 'S easy', 'W hard']);
});

test('in cutthroat side A takes each seat in turn, and is measured against the mean of the other two', async () => {
  const cutthroat = { ...match, rules: { players: 3 } };
  const asked = [];
  const pair = await playPair(cutthroat, 0, (entrant, view) => {
    if (entrant === 'expert') asked.push(view.seat);
    return entrant === 'expert' && view.actions.length < 3 ? legalActions(replay(view)).at(-1) : first(entrant, view);
  });
  expect([...new Set(asked)]).toEqual(['E', 'S', 'W']);
  expect(pair.legs.map(dealsOf)).toEqual([0, 1, 2].map(() => dealsOf(pair.legs[0])));
  const tally = new Tally();
  tally.add(pair);
  const nets = pair.legs.map(({ hands }) => ({ made: 1, march: 3, euchred: -2 })[hands[0].result.outcome]);
  expect(tally.report(cutthroat).pointsPerHand.mean).toBeCloseTo((nets[0] + nets[1] + nets[2]) / 3, 9);
});

test('the first dealer goes round, and the cards follow the seed', async () => {
  const dealt = async (index, seed) => dealsOf((await playPair({ ...match, seed }, index, first)).legs[0])[0];
  const deals = await Promise.all([0, 1, 2, 3].map((index) => dealt(index, 1)));
  expect(deals.map(([dealer]) => dealer)).toEqual(['N', 'E', 'S', 'W']);
  expect(await dealt(0, 2)).not.toEqual(deals[0]);
});

test('in a game, players are told the score, and the legs stay on the same deals', async () => {
  const { legs } = await playPair({ ...match, unit: 'games', rules: { handsToPlay: 5 } }, 0, reckless);
  expect(dealsOf(legs[1])).toEqual(dealsOf(legs[0]));
  const [opening, second] = legs[0].hands;
  expect(second.record).toMatchObject({ score: opening.result.points, handsPlayed: 1 });
  expect(legs[0].hands).toHaveLength(5);
});

test('a game that nobody will bid in is given up', async () => {
  await expect(playPair({ ...match, unit: 'games' }, 0, first)).rejects.toThrow('had not ended after 1000 deals');
});

test('the report credits each side, whichever seats it had', async () => {
  const games = { ...match, unit: 'games' };
  const pairs = await Promise.all(Array.from({ length: 8 }, (_, index) => playPair(games, index, reckless)));
  const tally = new Tally();
  for (const pair of pairs) tally.add(pair);
  const results = pairs.flatMap(({ legs }) => legs.flatMap(({ hands }) => hands.map(({ result }) => result)));
  const share = (outcome) => results.filter((result) => result.outcome === outcome).length / results.length;
  const lastHands = pairs.flatMap(({ legs }) => legs.map(({ hands }) => hands.at(-1).result.outcome));
  expect(tally.report(games)).toMatchObject({
    hands: results.length,
    pointsPerHand: { mean: expect.closeTo(share('made') + 4 * share('march') - 2 * share('euchred'), 9) },
    gamesWon: { mean: lastHands.filter((outcome) => outcome !== 'euchred').length / 16 },
    a: { callRate: 1, lonerRate: 1, euchreRate: share('euchred'), marchRate: share('march') },
    b: { callRate: 0, lonerRate: null },
  });
});
