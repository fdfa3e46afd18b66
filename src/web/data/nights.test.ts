import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { after } from '../../night/testing.ts';
import { HALL_NAME } from './hall-name.ts';
import { betterCopy, KEPT_NIGHT } from './nights.ts';

const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
const stored = sample('night-1');
const kept = KEPT_NIGHT.read(stored);

test('a night of version 1 opens whole', () => {
  expect(KEPT_NIGHT.write(kept)).toEqual(stored);
});

test('a picked name of version 1 opens', () => {
  expect(HALL_NAME.read(sample('hall-name-1'))).toEqual({ name: 'Zoé' });
});

test('a night that seats someone unknown is damaged', () => {
  const night = { ...stored.night, players: stored.night.players.slice(1) };
  expect(KEPT_NIGHT.read({ ...stored, night })).toEqual({ kind: 'damaged' });
});

test('of two copies the later is kept, and both if it lacks a score', () => {
  const later = (event, by) => ({ ...kept, changedAt: kept.changedAt + by, night: after(kept.night, event) });
  const scored = later({ type: 'scored', round: 1, table: 0, score: { points: [6, 6], loners: [0, 0] } }, 1);
  const renamed = later({ type: 'changed', player: 0, change: { name: 'Anne' } }, 2);
  expect([betterCopy(kept, scored), betterCopy(scored, kept), betterCopy(kept, kept)]).toEqual([
    'other',
    'here',
    'here',
  ]);
  expect([betterCopy(scored, renamed), betterCopy(renamed, scored)]).toEqual(['both', 'both']);
});
