import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addAttempt, attemptOfDay, MAX_ATTEMPTS, puzzleProgress } from './attempts.ts';
import { Problem } from './problems.ts';
import { storageHolding } from './testing.ts';

const KEY = 'right-bower.progress.puzzles';
const sample = readFileSync(new URL('samples/puzzles-1.json', import.meta.url), 'utf8');
const { attempts } = JSON.parse(sample);
const attemptAt = (at) => ({ id: 'other', at, action: 'pass', isRight: true });

test('the frozen sample of version 1 opens, and is exported the same', () => {
  storageHolding({ [KEY]: sample });
  expect(puzzleProgress.exported()).toEqual(JSON.parse(sample));
});

test('an import joins two devices’ answers in order of time, and a second one adds nothing', () => {
  storageHolding({});
  const between = attemptAt(attempts[0].at + 1);
  addAttempt(between);
  expect([1, 2].map(() => puzzleProgress.import(JSON.parse(sample)))).toEqual([true, false]);
  expect(puzzleProgress.read().attempts).toEqual([attempts[0], between, ...attempts.slice(1)]);
  expect(['2026-12-26', '2026-12-27'].map(attemptOfDay)).toEqual([attempts[0], undefined]);
});

test('a damaged import changes nothing', () => {
  const stored = storageHolding({ [KEY]: sample });
  expect(puzzleProgress.import({ version: 1, attempts: [attemptAt(1e300)] })).toBeInstanceOf(Problem);
  expect(stored[KEY]).toBe(sample);
});

test('at the limit, the oldest answer makes way', () => {
  storageHolding({});
  puzzleProgress.import({ attempts: Array.from({ length: MAX_ATTEMPTS }, (_, at) => attemptAt(at)) });
  addAttempt(attemptAt(MAX_ATTEMPTS));
  const kept = puzzleProgress.read().attempts;
  expect([kept.length, kept[0].at]).toEqual([MAX_ATTEMPTS, 1]);
});
