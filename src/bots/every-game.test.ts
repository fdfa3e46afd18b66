import { expect, test } from 'vitest';
import { legalActions } from '../rules/legal.ts';
import { LEVELS } from '../rules/levels.ts';
import { EVERY_SHAPE } from '../rules/testing.ts';
import { selfPlay } from './testing/hands.ts';

test.each(LEVELS)('%s plays legally with every number of players and every deck', (level) => {
  // A hand that is passed out tries no card, so each game is dealt more than once.
  const turns = selfPlay(level, EVERY_SHAPE.length * (level === 'expert' ? 2 : 4), EVERY_SHAPE);
  expect(turns.filter(({ position, played }) => !legalActions(position).includes(played))).toEqual([]);
  const inPlay = turns.filter(({ position }) => position.phase === 'play');
  expect(new Set(inPlay.map(({ position }) => position.shape)).size).toBe(EVERY_SHAPE.length);
});
