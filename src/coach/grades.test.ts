import { expect, test } from 'vitest';
import { chooseAction } from '../bots/choose.ts';
import { replay } from '../rules/record.ts';
import { advise } from './advice.ts';
import { areaOf } from './areas.ts';
import { accuracyOf, gradeIn, riskIn, tallyOf } from './grades.ts';
import { judge } from './review.ts';
import { accuracyIn } from './summary.ts';
import { botGame, southsFindings, thoughtless } from './testing/games.ts';
import { MISSED_MARCH, UNNAMED_DISCARD } from './testing/hands.ts';

const option = (action, loss, isWorse = loss > 0) => ({ action, loss, isWorse });

test('a grade follows the loss, if that is clear of its error', () => {
  const gradeOf = (...figures) => gradeIn([option('pass', 0), option('order', ...figures)], 'order').grade;
  expect([0.09, 0.1, 0.3, 0.7].map((loss) => gradeOf(loss))).toEqual(['worse', 'inaccuracy', 'mistake', 'blunder']);
  expect(gradeOf(0.3, false)).toBe('close');
});

test('accuracy sets what was lost against what a choice at random loses, and no one decision swamps it', () => {
  expect(riskIn([option('pass', 0), option('order', 0.25), option('order alone', 3)])).toBe(0.25);
  const accuracy = (...losses) => accuracyOf(tallyOf(losses.map((loss) => ({ loss, risk: 0.25 }))));
  expect([accuracy(0, 0), accuracy(0.25, 0.25), accuracy(0, 3)]).toEqual([100, 15, 15]);
});

const discarding = { seat: 'S', dealer: 'S', upCard: 'JH', hands: { S: ['AH', 'QH', '9C', 'TD', 'AS'] } };

test.each([
  [{ score: [0, 0] }],
  [{ score: [0, 7] }],
  [{ score: [0, 9] }],
  [{ score: [8, 0] }],
  [{ score: [0, 20], handsPlayed: 7, rules: { handsToPlay: 8 } }],
  [{ score: [20, 0], handsPlayed: 7, rules: { handsToPlay: 8 } }],
])('throwing away the right bower is a blunder at %j', (standing) => {
  const view = { ...discarding, ...standing, actions: ['pass', 'pass', 'pass', 'order'] };
  expect(judge([view], 'discard JH').grade).toBe('blunder');
});

test('in a game for points a hopeless loner is a blunder, though nothing else could catch up', () => {
  const standing = { rules: { handsToPlay: 8 }, score: [3, 7], handsPlayed: 7, isForPoints: true };
  const hands = { S: ['9H', 'AC', 'TS', '9S', 'QD'] };
  const view = { ...standing, seat: 'S', dealer: 'N', upCard: 'TH', hands, actions: ['pass'] };
  const { grade, loss, options } = judge([view], 'order alone');
  expect(grade).toBe('blunder');
  expect(loss).toBeCloseTo(options[0].points - options.find(({ action }) => action === 'order alone').points, 2);
  expect(advise(view).options[0].action).toBe('pass');
});

test('thoughtless play scores far below good play', () => {
  const { random, leftmost } = thoughtless('accuracy');
  const accuracy = (south, handsToPlay) =>
    accuracyIn(southsFindings(botGame('medium', 'accuracy', { handsToPlay }, south)), 'S');
  expect(accuracy(random, 8)).toBeLessThan(50);
  expect(accuracy(leftmost, 24)).toBeLessThan(65);
  expect(accuracy((view) => chooseAction(view, 'hard'), 8)).toBeGreaterThan(70);
});

test('each decision belongs to one part of the game', () => {
  const areasIn = (record) => record.actions.slice(0, 7).map((action, index) => areaOf(replay(record), index, action));
  expect(areasIn(MISSED_MARCH)).toEqual(['order1', 'order2', 'order3', 'order4', 'alone', 'lead', 'stopLoner']);
  expect(areasIn(UNNAMED_DISCARD).slice(0, 5)).toEqual(['order1', 'discard', 'lead', 'defence', 'making']);
  const passed = replay({ ...MISSED_MARCH, actions: Array(6).fill('pass') });
  expect(['call H', 'call H alone'].map((best) => areaOf(passed, 5, best))).toEqual(['call2', 'alone']);
});
