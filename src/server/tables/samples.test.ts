import { expect, test } from 'vitest';
import { standingOf } from '../../rules/game.ts';
import { verifyDeals } from '../../table/fairness.ts';
import sample from './samples/three-1.json' with { type: 'json' };
import { NO_TABLE, stateAfter } from './state.ts';

test('the log of a table that went from four seats to three opens with the seats that were played', () => {
  const { members, finished } = sample.reduce(stateAfter, NO_TABLE);
  expect(members.map(({ seat }) => seat)).toEqual(['S', 'W', null, 'E']);
  expect(standingOf(finished.game).score).toEqual([1, 0, 0]);
  expect(verifyDeals(finished)).toBe('unwitnessed');
});
