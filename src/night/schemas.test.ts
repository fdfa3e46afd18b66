import * as v from 'valibot';
import { expect, test } from 'vitest';
import { faultIn } from './faults.ts';
import { NIGHT, NIGHT_EVENT } from './schemas.ts';
import { after, nightOf, withRound } from './testing.ts';

const score = { points: [9, 5], loners: [1, 0], penalties: [0, 2], isFinal: true };
const night = after(withRound(nightOf(5, { rounds: 2 })), { type: 'scored', round: 0, table: 0, score });
const [round] = night.rounds;

test('a night comes through whole', () => {
  expect(v.parse(NIGHT, JSON.parse(JSON.stringify(night)))).toEqual(night);
});

test.each([
  ['seats a stranger', { rounds: [{ ...round, out: [5] }] }],
  ['seats someone twice', { plan: [{ tables: [[0, 1, 2, 2]], out: [] }] }],
  ['lacks a place for a score', { rounds: [{ ...round, scores: [] }] }],
  ['has played too many rounds', { rounds: [round, round, round] }],
  ['is for three', { format: { ...night.format, rules: { players: 3 } } }],
  ['has an unknown rule', { format: { ...night.format, rules: { wild: true } } }],
])('a night that %s is refused', (_, change) => {
  expect(v.is(NIGHT, { ...night, ...change })).toBe(false);
});

test.each([
  { type: 'entered', names: ['\u2800'] },
  { type: 'scored', round: 0, table: 0, score: { points: [-1, 5], loners: [0, 0] } },
  { type: 'changed', player: 0, change: { name: undefined } },
  { type: 'formatted', format: { ...night.format, rounds: 31 } },
])('%j is no event', (event) => {
  expect(v.is(NIGHT_EVENT, event)).toBe(false);
});

test('a plan may name only the night’s own players', () => {
  expect(faultIn(night, { type: 'planned', plan: [{ tables: [[0, 1, 2, 9]], out: [] }] })).toBe('noSuchPlayer');
});
