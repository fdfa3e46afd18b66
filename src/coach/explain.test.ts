import { expect, test } from 'vitest';
import { chooseAction } from '../bots/choose.ts';
import { evaluate } from '../bots/evaluate.ts';
import { selfPlay } from '../bots/testing/hands.ts';
import { recordOf } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { verdictText } from '../text/why.ts';
import { accountOf, explain, explainAll } from './explain.ts';

const RUTH = { name: 'Ruth', isDealer: false };

test('an expert’s odds are the ones that it chose by, from its own seed', () => {
  const view = viewOf(recordOf('pass'), 'E');
  for (const seed of [1, 2]) {
    const { odds } = accountOf({ view, played: chooseAction(view, 'expert', seed) }, { level: 'expert', seed });
    expect(odds).toMatchObject(evaluate(view, { seed }));
  }
});

test('where the coach disagrees, it says what it prefers and by how much, and that is asked about first', () => {
  const turns = selfPlay('easy', 3).filter(({ seed }) => seed === 2);
  const { answers, first } = explainAll(turns, turns[0]);
  const { coach, odds } = answers[first];
  expect(odds).toBeNull();
  expect(coach.cost).toBe(Math.max(...answers.map((answer) => answer.coach?.cost ?? 0)));
  expect(verdictText(answers[first], RUTH)[0]).toMatch(
    /^The coach disagrees, and prefers .+ \d+\.\d%, against \d+\.\d%\.$/,
  );
});

test('a bot that would now do otherwise makes up no reason', () => {
  const { statements, odds } = explain({ view: viewOf(recordOf(), 'N'), played: 'pass' }, { level: 'medium', seed: 0 });
  expect([statements, odds]).toEqual([[{ code: 'changed', rivals: ['order alone'] }], null]);
});
