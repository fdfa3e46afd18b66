import { expect, test } from 'vitest';
import { nightOf, planned } from '../night/testing.ts';
import { euchre } from './testing.ts';

test('it prints the chart that a night gets, with players from 1', async () => {
  const { stdout, status } = await euchre(['rotation', '--players', '9', '--rounds', '7', '--json']);
  const fromOne = (players) => players.map((player) => player + 1);
  const rounds = planned(nightOf(9)).plan.map(({ tables, out }) => ({
    tables: tables.map(fromOne),
    out: fromOne(out),
  }));
  expect([status, JSON.parse(stdout)]).toEqual([0, { rounds }]);
});

test('as text it has enough rounds to partner everyone', async () => {
  const { stdout } = await euchre(['rotation', '--players', '5']);
  expect(stdout.match(/^Round \d\n {2}Table 1: \d and \d against \d and \d\n {2}Sitting out: \d$/gm)).toHaveLength(5);
});

test('too few players are refused by name', async () => {
  const { stderr, status } = await euchre(['rotation', '--players', '3']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--players.*from 4 to 200/)]);
});
