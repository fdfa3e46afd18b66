import { expect, test } from 'vitest';
import { gameAfter, MARCH } from '../../table/testing.ts';
import { playedBy } from './people.ts';

const [hand] = gameAfter(MARCH).hands;
/** North and South win each of three hands. */
const game = { rules: { handsToPlay: 3 }, hands: [hand, hand, hand] };
const ALL = hand.actions.map((_, index) => index);
const ALL_BUT_THE_DISCARD = ALL.filter((index) => index !== 1);

test.each([
  ['played it all', 'W', [[], [], []], 'W'],
  ['missed one hand', 'W', [ALL, [], []], 'W'],
  ['had a part in most hands', 'W', [ALL, ALL_BUT_THE_DISCARD, []], 'W'],
  ['missed most of a lost game', 'W', [[], ALL, ALL], null],
  ['missed most of a won game', 'N', [[], ALL, ALL], 'N'],
])('the seat from which the result is told to someone who %s', (_, seat, standIns, told) => {
  const own = { commitment: 'last', game, seat, standIns };
  expect(playedBy({ finished: { commitment: 'last' }, own }).seat).toBe(told);
  expect(playedBy({ finished: { commitment: 'later' }, own }).seat).toBeNull();
});
