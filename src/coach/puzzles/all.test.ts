import { expect, test } from 'vitest';
import { legalActions } from '../../rules/legal.ts';
import { replay } from '../../rules/record.ts';
import { advise } from '../advice.ts';
import { reasonsFor } from '../reasons/reason.ts';
import { PUZZLES } from './all.ts';
import { DIFFICULTIES, SOLVER, THEMES } from './puzzle.ts';

const countOf = (key, value) => PUZZLES.filter((puzzle) => puzzle[key] === value).length;

test('there are a thousand different puzzles, spread over the themes and the difficulties', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(1000);
  expect(THEMES.filter((theme) => countOf('theme', theme) < 50)).toEqual([]);
  expect(DIFFICULTIES.filter((difficulty) => countOf('difficulty', difficulty) < 50)).toEqual([]);
});

test('each is the solver’s turn, and has a reason that the coach would give today', () => {
  for (const { id, view, answer, rival, reason } of PUZZLES) {
    const position = replay(view);
    expect(position.toAct, id).toBe(SOLVER);
    expect(legalActions(position), id).toEqual(expect.arrayContaining([answer, rival]));
    expect(reasonsFor(view, answer, rival), id).toContainEqual(reason);
  }
});

test('the hint agrees with the answers, or else the puzzles must be mined again', () => {
  const sample = PUZZLES.filter((_, index) => index % 40 === 0);
  expect(sample.map(({ view }) => advise(view).options[0].action)).toEqual(sample.map(({ answer }) => answer));
});
