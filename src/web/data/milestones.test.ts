import { expect, test } from 'vitest';
import { bySeat } from '../../rules/seats.ts';
import { ALL_PASS, playOut, recordOf } from '../../rules/testing.ts';
import { summaryOf } from './summary.ts';

const players = bySeat(() => ({ name: null, bot: 'easy', away: false }));
const handOf = (actions, sketch) => playOut(recordOf(actions, sketch));

function featsOf(seat, hands, { startScore, rules = {}, ...more } = {}) {
  const game = { rules, startScore, hands };
  return summaryOf({ id: 'game', finishedAt: 0, kind: 'solo', seat, players, game, ...more }).feats;
}
const namesOf = (...game) => featsOf(...game).map(({ milestone }) => milestone);

// North holds the top five hearts, and a heart is turned up.
const MARCH = handOf('order');
const LONER = handOf('order alone');
const EUCHRE = handOf('pass, order');
const EUCHRED_LONER = handOf('pass, order alone');

test('a march and a loner belong to the maker alone, and need all five tricks', () => {
  expect(['N', 'S', 'E'].map((seat) => namesOf(seat, [MARCH]))).toEqual([['march'], [], []]);
  expect(['N', 'S', 'E'].map((seat) => namesOf(seat, [LONER]))).toEqual([['loner'], [], []]);
  expect(namesOf('E', [EUCHRED_LONER])).toEqual([]);
});

test('a euchre belongs to both defenders, and a stopped loner to whoever won a trick', () => {
  expect(['N', 'S'].map((seat) => namesOf(seat, [EUCHRE]))).toEqual([['euchre'], ['euchre']]);
  expect(namesOf('N', [EUCHRED_LONER])).toEqual(['euchre', 'stoppedLoner', 'euchredLoner']);
  expect(namesOf('S', [EUCHRED_LONER])).toEqual(['euchre', 'euchredLoner']);

  const withTheAce = playOut(recordOf('order alone, discard TS, QD, AD', { N: 'JH JD AH KH QD', E: 'AC KC QC AD QH' }));
  expect(['N', 'E', 'W'].map((seat) => namesOf(seat, [withTheAce]))).toEqual([[], ['stoppedLoner'], []]);
});

test('a feat names the first hand in which it happened, and none that someone else played for the player', () => {
  const hands = [handOf(`${ALL_PASS}, ${ALL_PASS}`), LONER, LONER];
  expect(featsOf('N', hands)).toEqual([{ milestone: 'loner', hand: 1 }]);
  expect(featsOf('N', hands, { standIns: [[], [0]] })).toEqual([{ milestone: 'loner', hand: 2 }]);
});

test('a comeback is a win from five behind, and a shutout a full game in which the others never scored', () => {
  const from = (startScore, more) => featsOf('S', [LONER, LONER, LONER], { startScore, ...more });
  expect(from([0, 5])).toEqual([{ milestone: 'comeback' }]);
  expect(from([0, 0])).toEqual([{ milestone: 'shutout' }]);
  expect(from([0, 4])).toEqual([]);
  expect(from([0, 5], { kind: 'daily' })).toEqual([]);
  expect(featsOf('S', [LONER], { rules: { pointsToWin: 4 } })).toEqual([]);
  expect(featsOf('E', [LONER], { startScore: [6, 0] })).toEqual([]);
});
