import { describe, expect, test } from 'vitest';
import { apply } from '../rules/apply.ts';
import { LEVELS } from '../rules/levels.ts';
import { resultOf } from '../rules/result.ts';
import { dealsFitting } from '../search/deals.ts';
import { seededRandom } from '../search/random.ts';
import { chooseAction, chooseMove } from './choose.ts';
import { bestMannered } from './expert/manners.ts';
import { situationOf } from './situation.ts';
import { playOn, sketch } from './testing/hands.ts';
import { LESSONS, POINTLESS_LONERS } from './testing/lessons.ts';

const PASSES = 'pass, pass, pass, pass';

describe.each(LEVELS)('%s keeps its partner', (level) => {
  test.each(POINTLESS_LONERS)('where %s', (_, view, expected) => {
    // A beginner's nerve is a toss-up, so it gets more chances to go wrong.
    for (let seed = 0; seed < (level === 'easy' ? 20 : 2); seed++)
      expect(chooseAction(view, level, seed)).toMatch(expected);
  });
});

describe.each(['medium', 'hard', 'expert'])('%s', (level) => {
  test.each(LESSONS)('%s', (_, view, expected) => {
    for (const seed of [0, 1]) expect(chooseAction(view, level, seed)).toMatch(expected);
  });
});

describe('medium', () => {
  test('goes alone past an opponent’s right bower only with the joker', () => {
    expect(chooseAction(sketch('N', 'JK JC AS KS QS', 'JS', '', { rules: { joker: true } }), 'medium')).toBe(
      'order alone',
    );
  });
  test('claims a lay-down only where it takes every trick, on any deal', () => {
    const views = [
      sketch('N', 'AH KH QH 9H AS', '9D', PASSES, { rules: { noTrump: true } }),
      sketch('S', 'JD JH AD KD TD', '9S', `${PASSES}, pass, pass`),
      sketch('N', 'JD JH AD KD AS', '9D'),
    ];
    for (const view of views) {
      expect(chooseMove(view, 'medium', 0).motives[0].code).toBe('layDown');
      const deals = dealsFitting(view, seededRandom(1));
      for (let count = 0; count < 8; count++) {
        const { position, played } = [...playOn(deals.next().value, 'medium', 0)].at(-1);
        expect(resultOf(apply(position, played)).points).toEqual([4, 0]);
      }
    }
    const withoutLead = sketch('N', 'AH KH QH 9H AS', '9D', PASSES, {
      rules: { noTrump: true, lonerLead: 'leftOfLoner' },
    });
    expect(chooseMove(withoutLead, 'medium', 0).motives[0].code).not.toBe('layDown');
  });
  test('does not block with a sure trick', () => {
    expect(chooseAction(sketch('N', 'JH 9D QC TC KS', 'JD', '', { score: [9, 6] }), 'medium')).toBe('pass');
  });
  test('does not lead for partner to trump at no trump', () => {
    const view = sketch('N', 'AH 9H 9C TC QS', '9D', `${PASSES}, call NT, AH, TH, TD, JH`, {
      rules: { noTrump: true },
    });
    expect(chooseMove(view, 'medium', 0).motives.map(({ code }) => code)).toEqual(['leadLow']);
  });
});

test('expert keeps the card that may stop a march, where no likely layout needs it', () => {
  // North has no club. North is most unlikely to have kept the 9♦ either, but that is the one way to win the last trick.
  const cards = 'AD, 9H, TD, KD, AC, 9C, QH, TC, JH, AH, TS, TH, JD';
  const view = sketch('E', 'AD TC AH KC QD', 'JH', `pass, pass, pass, order, discard ?, ${cards}`, { dealer: 'N' });
  for (let seed = 0; seed < 40; seed++) expect(chooseAction(view, 'expert', seed)).toBe('play KC');
});

describe('a custom', () => {
  /** The choice among actions of these worths, where each gap has the same standard error. */
  function choice(view, worths, error) {
    const estimates = Object.entries(worths).map(([action, worth]) => ({
      action,
      worth,
      scores: 0.1,
      errorAgainst: () => error,
    }));
    const { action, motives } = bestMannered(situationOf(view, 0), estimates);
    return [action, ...motives.map(({ code }) => code)].join(', ');
  }
  const bowers = sketch('N', 'JH JD 9H AD KD', 'QH');
  const bust = sketch('N', '9C TC QS KS 9D', 'AH');

  test('holds against a gain that is small, or unsure', () => {
    expect(choice(bowers, { pass: 1.05, order: 1 }, 0.001)).toBe('order, customary');
    expect(choice(bowers, { pass: 1.5, order: 1 }, 0.3)).toBe('order, customary');
    expect(choice(bust, { pass: -2, order: -1.9 }, 0.05)).toBe('pass, customary');
  });
  test('of giving a loner the top of a suit holds against any figures', () => {
    const view = sketch('S', 'AD QD QC KH 9C', '9H', `${PASSES}, call S alone`, { rules: { partnersBest: true } });
    expect(choice(view, { 'give QD': 3, 'give AD': 1 }, 0.001)).toBe('give AD, customary');
  });
  test('gives way to a clear gain, with reasons', () => {
    expect(choice(bowers, { pass: 1.5, order: 1 }, 0.05)).toBe('pass, waitToEuchre, bowersInNext, clearGain');
    expect(choice(bust, { pass: -2.5, order: -1.9 }, 0.05)).toBe('order, sacrifice, clearGain');
  });
});
