import { expect, test } from 'vitest';
import { noonOf } from '../../data/day.ts';
import { dueDate, queueOf } from './spacing.ts';

const on = (day, isRight, id = 'a') => ({ id, isRight, at: noonOf(`2027-01-${day}`).getTime() });

test.each([
  ['never asked', [], 'new'],
  ['right at once', [on(10, true)], 'learned'],
  ['missed', [on(10, false)], '2027-01-11'],
  ['missed, and right the same day', [on(10, false), on(10, true)], '2027-01-11'],
  ['missed, and right the next day', [on(10, false), on(11, true)], '2027-01-14'],
  ['missed, and right twice', [on(10, false), on(11, true), on(15, true)], '2027-01-22'],
  ['missed, and right three times', [on(10, false), on(11, true), on(14, true), on(21, true)], 'learned'],
  ['missed again', [on(10, false), on(11, true), on(14, false)], '2027-01-15'],
  ['learned, and then missed', [on(10, true), on(20, false)], '2027-01-21'],
])('a mistake that was %s', (_, attempts, due) => {
  expect(dueDate('a', attempts)).toBe(due);
});

test('those that have come round go before the new ones, and the rest wait for their day', () => {
  const mistakes = ['fresh', 'due', 'learned', 'later'].map((id) => ({ id }));
  const attempts = [on(10, false, 'due'), on(10, true, 'learned'), on(12, false, 'later')];
  expect(queueOf(mistakes, attempts, '2027-01-12')).toEqual({
    waiting: [{ id: 'due' }, { id: 'fresh' }],
    nextDate: '2027-01-13',
  });
});
