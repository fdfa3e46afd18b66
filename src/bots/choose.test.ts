import { describe, expect, test } from 'vitest';
import { legalActions } from '../rules/legal.ts';
import { LEVELS } from '../rules/levels.ts';
import { replay } from '../rules/record.ts';
import { viewOf } from '../rules/view.ts';
import { randomHand } from '../search/testing.ts';
import { chooseAction } from './choose.ts';
import { evaluate } from './evaluate.ts';
import { sketch } from './testing/hands.ts';

const PASSES = 'pass, pass, pass, pass';

test('under random house rules every level acts legally, and every legal action gets a value', () => {
  const phases = new Set();
  for (let seed = 0; seed < 600; seed++) {
    // A turned-up joker is rare, so the later seeds are searched for that alone.
    for (const record of randomHand(seed).filter(({ upCard }) => seed < 100 || upCard === 'JK')) {
      const position = replay(record);
      const [seen, legal] = [viewOf(record, position.toAct), legalActions(position)];
      if (position.phase === 'play' && seed > 30) continue;
      phases.add(position.phase);
      for (const level of ['easy', 'medium', 'hard']) expect(legal).toContain(chooseAction(seen, level, seed));
      const values = evaluate(seen, { seed, samples: 2 });
      expect(values.map(({ action }) => action).sort()).toEqual(legal.toSorted());
      for (const { win, error, points } of values)
        expect([win <= values[0].win, error >= 0, points < 10]).not.toContain(false);
    }
  }
  expect([...phases].sort().join()).toBe('call,defend,discard,give,jokerCall,jokerOrder,order,play');
});

test('the same view and seed give the same action, however the hand is ordered', () => {
  for (const level of LEVELS) {
    const [one, other] = ['9C TD QS KS AH', 'AH KS QS TD 9C'].map((hand) =>
      sketch('N', hand, '9H', 'pass, order, discard ?'),
    );
    expect(chooseAction(one, level, 7)).toBe(chooseAction(other, level, 7));
  }
});

test('a view whose seat is not to act is refused', () => {
  expect(() => chooseAction(sketch('S', '9C TD QS KS AH', '9H'), 'medium')).toThrow("it is N's turn");
});

describe.each(LEVELS)('%s', (level) => {
  test('does not trump its partner’s winner', () => {
    expect(chooseAction(sketch('W', '9H TH 9S QS TD', '9D', `${PASSES}, call H, 9C, AC, TC`), level)).toMatch(
      /play (9S|QS|TD)/,
    );
  });
  test('takes the trick cheaply when last', () => {
    expect(chooseAction(sketch('W', '9H JH 9S QS TD', '9D', `${PASSES}, call H, AC, 9C, TC`), level)).toBe('play 9H');
  });
  test('calls a sure thing, and passes a bust', () => {
    expect(chooseAction(sketch('N', 'JH JD AH KH AS', '9H'), level)).toMatch(/^order/);
    expect(chooseAction(sketch('N', '9C TC 9D QS TS', '9H'), level)).toBe('pass');
  });
  test('does not go alone when a march would win the game', () => {
    expect(chooseAction(sketch('N', 'JH JD AH KH AS', '9H', '', { score: [8, 3] }), level)).toBe('order');
  });
  test('takes a farmer’s way out, and gives a loner the best trump', () => {
    expect(chooseAction(sketch('N', '9C TC 9D TD 9S', 'JH', '', { rules: { farmersHand: 'redeal' } }), level)).toBe(
      'redeal',
    );
    expect(chooseAction(sketch('N', '9C TC 9D AS KS', 'JH', '', { rules: { farmersHand: 'goUnder' } }), level)).toMatch(
      /^under/,
    );
    const rules = { partnersBest: true };
    expect(chooseAction(sketch('S', '9C JD 9D QS TS', '9S', `${PASSES}, call H alone`, { rules }), level)).toBe(
      'give JD',
    );
  });
});

describe.each(['medium', 'hard', 'expert'])('%s', (level) => {
  test('goes alone on a lay-down', () => {
    expect(chooseAction(sketch('N', 'JH JD AH KH AS', '9D', PASSES), level)).toBe('call H alone');
  });
});

test('medium leads the right bower to a partner who made trump', () => {
  expect(chooseAction(sketch('N', 'JH 9C TC QS 9S', '9D', `${PASSES}, pass, pass, call H`), 'medium')).toBe('play JH');
});

describe('expert', () => {
  test('gives up two points to stop a loner only when the score calls for it', () => {
    const at = (score) => chooseAction(sketch('N', '9C TC 9S QS TS', 'JH', '', { score }), 'expert');
    expect([at([9, 6]), at([0, 0]), at([9, 8])]).toEqual(['order', 'pass', 'pass']);
  });
  test('puts a loss in points that a hand could hold, where only a loner can change who wins', () => {
    const last = { rules: { stickTheDealer: true, handsToPlay: 8 }, handsPlayed: 7, score: [8, 4] };
    const values = evaluate(sketch('S', 'QC TH KC AH QH', 'JS', 'pass, pass', last));
    expect(values[0].action).toBe('order');
    expect(values.find(({ action }) => action === 'pass').loss).toBeLessThan(8);
  });
  test('is surer of a close bid the more it tries it, and does not try a plain one', () => {
    const errorOf = (hand, samples) => evaluate(sketch('W', hand, '9H', 'pass, pass, pass'), { samples })[1].error;
    const [close, plain] = ['KH AS TC 9C 9D', 'JH JD AH KH AS'];
    expect(errorOf(close, 200)).toBeLessThan(0.8 * errorOf(close, 1));
    expect(errorOf(plain, 200)).toBe(errorOf(plain, 1));
  });
  test('keeps its ace when a nine will do, even once nothing is at stake', () => {
    const actions = `${PASSES}, call H, JH, 9H, TH, QH, KH, JD, 9C, TC, AH, QC, KC, JC, AD, QD`;
    expect(chooseAction(sketch('W', 'QH TC KC 9S AS', 'TD', actions), 'expert')).toBe('play 9S');
  });
  test('names trump for a turned-up joker without seeing its hand', () => {
    expect(chooseAction(sketch('W', '? ? ? ? ?', 'JK', '', { rules: { joker: true } }), 'expert')).toMatch(
      /^call [CDHS]$/,
    );
  });
});
