import { describe, expect, test } from 'vitest';
import { answersOf, casesIn, hasShared } from './shared.ts';

const SEEDS = Array.from({ length: 10 }, (_, index) => String(index + 1));

describe.skipIf(!hasShared).each(['medium', 'hard', 'expert'])('on ten seeds, %s', (level) => {
  test('makes none of the listed blunders, and keeps its manners', () => {
    const cases = [...casesIn('blunders'), ...casesIn('manners')];
    const views = cases.map(({ view }) => view);
    const bySeed = SEEDS.map((seed) => answersOf(['bot', '--level', level, '--seed', seed], views));
    const made = cases.filter(({ reject }, index) => bySeed.some((answers) => reject.includes(answers[index].action)));
    expect(made.map(({ lesson }) => lesson)).toEqual([]);
  });
});
