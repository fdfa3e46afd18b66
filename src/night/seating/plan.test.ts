import { describe, expect, test } from 'vitest';
import { after, nightOf, planned, withRound } from '../testing.ts';
import { pairsIn } from './pairs.ts';
import { planFor } from './plan.ts';

const PARTNERS = [
  [0, 2],
  [1, 3],
];
const OPPONENTS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 0],
];

/** How many times each two people met in those places, for those who did. */
function times(rounds, places) {
  const counts = new Map();
  for (const table of rounds.flatMap(({ tables }) => tables)) {
    for (const pair of places.map((seats) => seats.map((seat) => table[seat]))) {
      const key = pair.toSorted().join();
      if (!pair.includes(null)) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return [...counts.values()];
}

function expectEvenByes(rounds, players) {
  const byes = new Array(players).fill(0);
  for (const { tables, out } of rounds) {
    expect([...tables.flat(), ...out].toSorted((a, b) => a - b)).toEqual([...byes.keys()]);
    expect(out).toHaveLength(players % 4);
    for (const player of out) byes[player]++;
    expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
  }
}

const change = (player, change) => ({ type: 'changed', player, change });
const scored = (round, table, points) => ({ type: 'scored', round, table, score: { points, loners: [0, 0] } });

describe('by a chart', () => {
  test.each([4, 8, 12, 16, 20])('%i people partner everyone once and oppose everyone twice', (players) => {
    const plan = planFor(nightOf(players, { rounds: players - 1 }));
    const pairs = (players * (players - 1)) / 2;
    expect(times(plan, PARTNERS)).toEqual(new Array(pairs).fill(1));
    expect(times(plan, OPPONENTS)).toEqual(new Array(pairs).fill(2));
  });

  test.each([
    [5, 5, 2],
    [6, 7, 3],
    [7, 10, 3],
    [14, 7, 2],
    [14, 15, 3],
    [15, 15, 3],
    [16, 5, 1],
    [30, 29, 3],
    [199, 10, 1],
  ])('%i people in %i rounds repeat no partner, and no opponent more than %i times', (players, rounds, most) => {
    const plan = planFor(nightOf(players, { rounds }));
    expect(plan).toHaveLength(rounds);
    expect(Math.max(...times(plan, PARTNERS))).toBe(1);
    expect(Math.max(...times(plan, OPPONENTS))).toBeLessThanOrEqual(most);
    expectEvenByes(plan, players);
  });

  test('a partner is repeated only once there is no new one', () => {
    const plan = planFor(nightOf(8, { rounds: 10 }));
    expect(Math.max(...times(plan.slice(0, 7), PARTNERS))).toBe(1);
    expect(Math.max(...times(plan, PARTNERS))).toBe(2);
  });

  test('people who come and go are reseated around the rounds played, and a latecomer plays at once', () => {
    const before = withRound(withRound(nightOf(14)));
    const night = planned(after(before, change(3, { isHere: false }), { type: 'entered', names: ['Ann', 'Bo'] }));
    expect(night.rounds).toEqual(before.rounds);
    expect(night.plan).toHaveLength(5);
    expect(night.plan.flatMap(({ tables, out }) => [...tables.flat(), ...out])).not.toContain(3);
    expect(night.plan[0].tables.flat()).toEqual(expect.arrayContaining([14, 15]));
    expect(Math.max(...times([...night.rounds, ...night.plan], PARTNERS))).toBe(1);
  });

  test('people keep their tables, and still get a new partner each round', () => {
    const kept = [
      [0, 2],
      [5, 0],
      [9, 1],
    ];
    const plan = planFor(after(nightOf(17), ...kept.map(([player, keptTable]) => change(player, { keptTable }))));
    for (const { tables, out } of plan) {
      for (const [player, table] of kept) expect([...tables[table], ...out]).toContain(player);
    }
    expect(Math.max(...times(plan, PARTNERS))).toBe(1);
    expectEvenByes(plan, 17);
  });

  test('bots fill the gaps, so nobody sits out', () => {
    for (const { tables, out } of planFor(nightOf(6, { hasBots: true, rounds: 4 }))) {
      expect(out).toEqual([]);
      expect(tables.flat().toSorted()).toEqual([0, 1, 2, 3, 4, 5, null, null]);
    }
  });

  test('three people cannot be seated', () => {
    expect(() => withRound(nightOf(3))).toThrow('tooFewPlayers');
  });
});

describe('with winners moving', () => {
  test('winners go up, losers stay, the head table’s losers go last, and every pair splits', () => {
    const first = withRound(nightOf(12, { moving: 'winners' }));
    const night = withRound(after(first, scored(0, 0, [9, 4]), scored(0, 1, [3, 8]), scored(0, 2, [7, 6])));
    const side = (table, team) => night.rounds[0].tables[table].filter((_, seat) => seat % 2 === team);
    expect(night.rounds[1].tables.map((table) => new Set(table))).toEqual([
      new Set([...side(0, 0), ...side(1, 1)]),
      new Set([...side(1, 0), ...side(2, 0)]),
      new Set([...side(2, 1), ...side(0, 1)]),
    ]);
    expect(Math.max(...times(night.rounds, PARTNERS))).toBe(1);
  });

  test('byes stay even, and someone keeps their table whatever they score', () => {
    let night = after(nightOf(14, { moving: 'winners' }), change(4, { keptTable: 1 }));
    for (let round = 0; round < 7; round++) night = after(withRound(night), scored(round, 1, [round, 3]));
    expectEvenByes(night.rounds, 14);
    for (const { tables, out } of night.rounds) expect([...tables[1], ...out]).toContain(4);
  });
});

describe('in fixed pairs', () => {
  test.each([8, 10, 16])('the pairs of %i people each meet every other once', (players) => {
    const pairs = players / 2;
    const plan = planFor(nightOf(players, { moving: 'pairs', rounds: pairs - 1 + (pairs % 2) }));
    expect(times(plan, PARTNERS)).toEqual(new Array(pairs).fill(pairs - 1));
    expect(times(plan, OPPONENTS)).toEqual(new Array(2 * pairs * (pairs - 1)).fill(1));
  });

  test('chosen partners stay together, and one person’s leaving splits no other pair', () => {
    const chosen = after(nightOf(10, { moving: 'pairs' }), change(0, { partner: 7 }), change(7, { partner: 0 }));
    const night = planned(after(withRound(withRound(chosen)), change(1, { isHere: false })));
    const seatedIn = (rounds) =>
      new Set(rounds.flatMap(({ tables }) => tables.flatMap(([n, e, s, w]) => [`${n} ${s}`, `${e} ${w}`])));
    expect(seatedIn(night.plan)).toEqual(new Set(['0 7', '2 3', '4 5', '8 9']));
    expect(night.plan[0].out).toEqual([6]);
  });

  test('a substitute who comes before the first round splits none of the other couples', () => {
    const night = after(nightOf(10, { moving: 'pairs' }), change(1, { isHere: false }), {
      type: 'entered',
      names: ['Sub'],
    });
    expect(pairsIn(night).map(String).sort()).toEqual(['0,10', '2,3', '4,5', '6,7', '8,9']);
  });
});
