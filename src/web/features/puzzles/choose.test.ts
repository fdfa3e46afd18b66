import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../../coach/puzzles/all.ts';
import { DIFFICULTIES, THEMES } from '../../../coach/puzzles/puzzle.ts';
import { seededRandom } from '../../../search/random.ts';
import { daysAfter } from '../../data/day.ts';
import { countSolved, levelOf, nextPuzzle, puzzleOfDay } from './choose.ts';

const puzzlesOf = (each) =>
  DIFFICULTIES.flatMap((difficulty) =>
    Array.from({ length: each }, (_, index) => ({ id: `${index}-${difficulty}`, difficulty })),
  );

/** The attempts of a player who answers `count` puzzles as they are served. */
function practise(puzzles, count, solves, rating = undefined) {
  const [random, attempts] = [seededRandom(1), []];
  for (let at = 0; at < count; at++) {
    const puzzle = nextPuzzle(puzzles, attempts, levelOf(attempts, rating), random);
    attempts.push({ ...puzzle, at, isRight: solves(puzzle) });
  }
  return attempts;
}

describe('the level', () => {
  test('starts from the rating, within the scale', () => {
    const levels = [undefined, 0, 1300, 1600, 9000].map((rating) => levelOf([], rating));
    expect(levels).toEqual(levels.toSorted());
    expect([levels[0], levels[1], levels[4]]).toEqual([1, 1, 4]);
    expect(new Set(levels).size).toBe(4);
  });

  test('starts low when the rating rests on one game', () => {
    expect(levelOf([], 1556, 482)).toBeLessThan(1.5);
    expect(levelOf([], 1556, 40)).toBeGreaterThan(2.5);
  });

  test.each([1, 2, 3, 4])('finds a player who solves up to difficulty %i, from either end', (best) => {
    for (const rating of [0, 9000]) {
      const late = practise(puzzlesOf(200), 150, ({ difficulty }) => difficulty <= best, rating).slice(50);
      expect(late.filter(({ difficulty }) => difficulty !== best && difficulty !== best + 1).length).toBeLessThan(10);
      expect(late.filter(({ isRight }) => isRight).length).toBeGreaterThan(55);
    }
  });

  test('is not moved by a puzzle seen before, or by a mistake of the player’s own', () => {
    const first = { id: 'a', difficulty: 2, isRight: false };
    const more = [first, { ...first, isRight: true }, { id: 'game/0/3', isRight: true }];
    expect(levelOf(more, 1500)).toBe(levelOf([first], 1500));
  });
});

describe('the next puzzle', () => {
  const puzzles = puzzlesOf(5);

  test('is never a repeat until all have been seen, and then the missed ones come first', () => {
    const ids = practise(puzzles, 22, ({ difficulty }) => difficulty < 4).map(({ id }) => id);
    expect(new Set(ids.slice(0, 20)).size).toBe(20);
    expect(ids.slice(20)).toEqual(ids.filter((id) => id.endsWith('-4')).slice(0, 2));
  });

  test('is not the one whose answer has just been shown', () => {
    const ids = practise(puzzles, 40, ({ id }) => id !== '0-1').map(({ id }) => id);
    expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
  });

  test('can be found in every theme of the mined file', () => {
    expect(new Set(PUZZLES.map(({ theme }) => theme))).toEqual(new Set(THEMES));
  });
});

test('the puzzle of the day follows from the date alone, and each has its turn before any comes again', () => {
  const puzzles = puzzlesOf(10);
  const month = (from) => Array.from({ length: 30 }, (_, day) => puzzleOfDay(from, daysAfter('2026-12-20', day)));
  expect(new Set(month(puzzles)).size).toBe(30);
  expect(month(puzzles.toReversed())).toEqual(month(puzzles));
});

test('a puzzle counts as solved once, and not at all when it has left the file', () => {
  const attempts = ['0-1', '0-1', 'gone'].map((id) => ({ id, isRight: true }));
  expect(countSolved(puzzlesOf(1), [...attempts, { id: '0-2', isRight: false }])).toBe(1);
});
