import { expect, test } from 'vitest';
import { newNight } from './night.ts';
import { repeated, seasonStandings } from './season.ts';
import { pairsIn } from './seating/pairs.ts';
import { after, nightOf, withRound } from './testing.ts';

/** One round, in which the first and third names make `points[0]`. */
function played(names, points) {
  return after(
    newNight(nightOf(0).format),
    { type: 'entered', names },
    { type: 'planned', plan: [{ tables: [[0, 1, 2, 3]], out: [] }] },
    { type: 'begun' },
    { type: 'scored', round: 0, table: 0, score: { points, loners: [0, 0] } },
  );
}

test('a season adds up nights by name, and ranks by total or by mean', () => {
  const nights = [played(['ann', 'Bob', 'Cy', 'Di'], [9, 3]), played(['Bob', 'Ann', 'Ed', 'Di'], [8, 2])];
  const table = (ranking) =>
    seasonStandings(nights, ranking).map(({ rank, name, byNight }) => [rank, name, ...byNight]);
  expect(table('total')).toEqual([
    [1, 'Ann', 9, 2],
    [1, 'Bob', 3, 8],
    [3, 'Cy', 9, null],
    [4, 'Ed', null, 8],
    [5, 'Di', 3, 2],
  ]);
  expect(table('mean').map(([, name]) => name)).toEqual(['Cy', 'Ed', 'Ann', 'Bob', 'Di']);
});

test('a repeated night keeps tables and fixed partners, whoever is missing', () => {
  const last = withRound(
    after(nightOf(8, { moving: 'pairs' }), { type: 'changed', player: 3, change: { keptTable: 1 } }),
  );
  const next = repeated(last, [1, 2, 3, 4, 5, 6]);
  const numbers = pairsIn(next).map((pair) => pair.map((player) => next.players[player].name.at(-1)).join(''));
  expect(numbers).toEqual(['34', '56', '27']);
  expect(next).toMatchObject({ rounds: [], players: { 2: { name: 'Player 4', keptTable: 1 } } });
});

test('those who sat out last time are not the first to sit out again', () => {
  const last = withRound(nightOf(6));
  const next = withRound(repeated(last, [0, 1, 2, 3, 4, 5]));
  const namesOut = ({ rounds, players }) => rounds[0].out.map((player) => players[player].name);
  expect(new Set([...namesOut(last), ...namesOut(next)]).size).toBe(4);
});
