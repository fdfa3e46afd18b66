import { describe, expect, test } from 'vitest';
import { LEVELS } from '../rules/levels.ts';
import { chooseAction } from './choose.ts';
import { sketch } from './testing/hands.ts';

const cutthroat = (score) => ({ rules: { players: 3 }, score });
/** East makes hearts, and West defends with South. */
const CALL = 'pass, pass, pass, call H';

describe.each(LEVELS)('%s, defending in cutthroat', (level) => {
  const choices = (view) => [...new Set([1, 2, 3].map((seed) => chooseAction(view, level, seed)))];

  test('does not trump the other defender’s winner', () => {
    const view = sketch('W', '9H TH 9S QS TD', '9D', `${CALL}, 9C, AC`, cutthroat([0, 0, 0]));
    expect(choices(view).filter((action) => action.endsWith('H'))).toEqual([]);
  });

  // The defenders have two tricks, and West can trump the maker's ace.
  const lastChance = (score) =>
    sketch('W', '9H 9C TC 9S TS', '9D', `${CALL}, QC, AC, 9C, KC, TC, JC, QS, TS, AS, AD, TD`, cutthroat(score));

  test.each([[[0, 0, 0]], [[0, 7, 0]], [[0, 8, 9]], [[9, 8, 0]]])('takes the trick that euchres at %j', (score) => {
    expect(choices(lastChance(score))).toEqual(['play 9H']);
  });

  test.each([[[0, 8, 0]], [[5, 9, 8]]])('leaves it at %j, where it would win the game for South', (score) => {
    expect(choices(lastChance(score))).toEqual(['play 9S']);
  });

  test('still stops the march when it will not euchre', () => {
    const view = sketch(
      'W',
      '9H 9C TC 9S TS',
      '9D',
      `${CALL}, AC, QC, 9C, KC, JC, TC, AS, QS, TS, AD, TD`,
      cutthroat([7, 8, 0]),
    );
    expect(choices(view)).toEqual(['play 9H']);
  });
});

test.each(['medium', 'hard', 'expert'])(
  '%s, as dealer in cutthroat, picks up to the right bower and a trump, or to three trumps',
  (level) => {
    for (const hand of ['JH TH AS 9C TC', 'AH QH TH QS TS']) {
      expect(chooseAction(sketch('W', hand, '9H', 'pass, pass', cutthroat([0, 0, 0])), level)).toBe('order');
    }
  },
);

describe.each(LEVELS)('%s, with no partner', (level) => {
  test.each([2, 3])('makes trump on a sure thing and passes a bust, with %i players', (players) => {
    const bid = (hand) =>
      chooseAction(
        sketch('S', hand, '9H', players === 2 ? 'pass' : 'pass, pass', { rules: { players }, dealer: 'S' }),
        level,
      );
    expect([bid('JH JD AH KH AS'), bid('9C TC 9D QS TS')]).toEqual(['order', 'pass']);
  });

  test('throws in an ace with no face, when it is no hand to bid on', () => {
    const rules = { players: 3, deckSize: 32, aceNoFace: true };
    expect(chooseAction(sketch('E', 'AC 7C 8D 7S 9S', 'JH', '', { rules }), level)).toBe('redeal');
  });
});
