import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineFormat } from './format.ts';
import sample from './samples/save-1.json' with { type: 'json' };
import shared from './samples/save-2.json' with { type: 'json' };
import { SAVE } from './saves.ts';
import { dealFor } from './solo-game.ts';

const { solo } = sample;
const [first, second] = solo.game.hands;
const withHands = (...hands) => ({ ...sample, solo: { ...solo, game: { ...solo.game, hands } } });

test('a save written by version 1 opens, and its seed still gives its deals', () => {
  expect(SAVE.write(SAVE.read(sample))).toEqual(sample);
  expect(first).toMatchObject(dealFor(solo, 0, null));
  expect(second).toMatchObject(dealFor(solo, 1, second.dealer));
});

test('a shared game for three opens, and its seed still gives its deals', () => {
  expect(SAVE.write(SAVE.read(shared))).toEqual(shared);
  expect(shared.solo.game.hands[0]).toMatchObject(dealFor(shared.solo, 0, null));
});

test.each([
  { people: { S: 'Ann', W: 'Bob' } },
  ...[{ players: 2 }, { deckSize: 28 }, { aceNoFace: true }].map((rules) => ({ game: { rules, hands: [] } })),
])('a game with %j is written so that a release which cannot play it leaves it alone', (change) => {
  expect(defineFormat(v.any()).isNewer(SAVE.write({ stamp: '', solo: { ...solo, ...change } }))).toBe(true);
});

test('a save from a later version is told from a damaged one', () => {
  expect(SAVE.read({ version: 3, anything: 'else' })).toEqual({ kind: 'newer' });
});

test.each([
  ['nothing', null],
  ['text', 'save'],
  ['no stamp', { ...sample, stamp: undefined }],
  ['no game', { ...sample, solo: { ...solo, game: undefined } }],
  ['an unknown level', { ...sample, solo: { ...solo, partner: 'psychic' } }],
  ['a person in no seat', { ...shared, solo: { ...shared.solo, people: { S: 'Ann', N: 'Bob' } } }],
  ['an illegal action', withHands(first, { ...second, actions: ['play AS'] })],
  ['a missing hand', withHands(first, { ...second, hands: { S: second.hands.S }, actions: [] })],
])('a save with %s is damaged', (_, stored) => {
  expect(SAVE.read(stored)).toEqual({ kind: 'damaged' });
});
