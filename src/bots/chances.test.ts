import { expect, test } from 'vitest';
import { winChance } from './chances.ts';

const chance = (score, rules = {}, handsPlayed = 0, dealer = 'N') =>
  winChance({ rules, score, handsPlayed, dealer }, 0);

test('a finished game is won, lost or tied', () => {
  const rules = { handsToPlay: 8 };
  expect([chance([10, 9]), chance([3, 11]), chance([5, 5], rules, 8), chance([12, 13], rules, 8)]).toEqual([
    1, 0, 0.5, 0,
  ]);
});

test('the deal is worth something, and the two teams’ chances mirror each other', () => {
  expect(chance([9, 9])).toBeGreaterThan(0.6);
  expect(chance([7, 4], {}, 0, 'N') + chance([4, 7], {}, 0, 'E')).toBeCloseTo(1, 12);
});

test('every point helps', () => {
  for (let ours = 0; ours < 10; ours++) {
    for (let theirs = 0; theirs < 10; theirs++)
      expect(chance([ours + 1, theirs])).toBeGreaterThan(chance([ours, theirs]));
  }
});

test('a lead counts for less the longer the game, and the more a loner scores', () => {
  expect(chance([4, 0], { pointsToWin: 5 })).toBeGreaterThan(chance([4, 0]));
  expect(chance([4, 0])).toBeGreaterThan(chance([4, 0], { pointsToWin: 99 }));
  expect(chance([9, 1])).toBeGreaterThan(chance([9, 1], { lonerMarchPoints: 10 }));
  expect(chance([4, 0], { handsToPlay: 8 }, 6)).toBeGreaterThan(chance([4, 0], { handsToPlay: 8 }, 2));
});

test('the estimate for many hands joins the count for few', () => {
  expect(chance([3, 0], { handsToPlay: 14 })).toBeCloseTo(chance([3, 0], { handsToPlay: 12 }), 1.3);
});

test('in cutthroat the three chances add up, and each point helps its owner, however long the game', () => {
  for (const more of [{}, { pointsToWin: 99 }, { handsToPlay: 6 }, { handsToPlay: 40 }]) {
    const rules = { players: 3, ...more };
    const all = (score) => [0, 1, 2].map((team) => winChance({ rules, score, handsPlayed: 0, dealer: 'S' }, team));
    expect(all([3, 0, 5]).reduce((sum, each) => sum + each)).toBeCloseTo(1, 9);
    for (const team of [0, 1, 2]) {
      expect(all([2, 2, 2].with(team, 3))[team]).toBeGreaterThan(all([2, 2, 2])[team]);
    }
  }
});

test('two who lead level past the target play on, and the third is not yet out of it', () => {
  const [first, second, third] = [0, 1, 2].map((team) =>
    winChance({ rules: { players: 3 }, score: [10, 10, 9], handsPlayed: 9, dealer: 'W' }, team),
  );
  expect(Math.min(first, second)).toBeGreaterThan(0.25);
  expect(third).toBeGreaterThan(0.01);
});
