import { expect, test } from 'vitest';
import { conflictsIn, PLAYER_COUNTS, PRESETS } from '../rules/options.ts';
import { presetFor, presetOf, presetsFor, ruleSentence, rulesName, withPlayers } from './rules.ts';

test.each(PLAYER_COUNTS)('every preset on offer for %i keeps that number, and is known again', (players) => {
  for (const preset of presetsFor(players)) {
    const rules = presetFor(preset, players);
    expect([rules.players ?? 4, conflictsIn(rules), presetOf(rules)]).toEqual([players, [], preset]);
    expect(withPlayers(rules, 4)).toEqual(PRESETS[preset]);
  }
});

test('a preset that is only about loners is not offered without partners', () => {
  expect(presetsFor(4)).toEqual(Object.keys(PRESETS));
  expect(presetsFor(3)).toEqual(['standard', 'tournament', 'british', 'clubRound']);
});

test('a mixture loses only what fewer players cannot have', () => {
  const rules = { noTrump: true, deckSize: 32, defendAlone: true, lonerMarchPoints: 5, lonerLead: 'leftOfLoner' };
  expect(withPlayers(rules, 4)).toEqual(rules);
  expect(withPlayers(rules, 2)).toEqual({ noTrump: true, deckSize: 32, players: 2 });
});

test('rules are named and explained for the number who play', () => {
  expect([{}, { players: 3 }, { players: 2, deckSize: 28 }].map(rulesName)).toEqual([
    'Standard',
    'Standard for three',
    'House rules for two',
  ]);
  expect(ruleSentence('pointsToWin', {})).toBe('The first team to reach 10 points wins.');
  expect(ruleSentence('pointsToWin', { players: 2 })).toBe('The first player to reach 10 points wins.');
  expect(ruleSentence('farmersHand', { farmersHand: 'redeal', deckSize: 32 })).toMatch(/nothing above a ten/);
});
