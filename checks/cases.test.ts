import { describe, expect, test } from 'vitest';
import { replay } from '../src/rules/record.ts';
import { perft } from '../src/rules/testing.ts';
import { answersOf, casesIn, hasShared, SHARED } from './shared.ts';

describe.skipIf(!hasShared)('the shared cases', () => {
  test('referee agrees on every refereed hand’s tricks and points', () => {
    const cases = casesIn('refereed');
    const answers = answersOf(
      ['referee'],
      cases.map(({ record }) => record),
    );
    expect(answers).toEqual(cases.map(({ winners, points }) => ({ toAct: null, legal: [], winners, points })));
  });

  test('referee agrees on who plays each card, and which cards are allowed', () => {
    const plays = casesIn('refereed').flatMap(({ record, players, legal }) =>
      legal.map((cards, index) => ({
        record: { ...record, actions: record.actions.slice(0, index - legal.length) },
        expected: [
          players[index],
          ...cards
            .split(' ')
            .map((card) => `play ${card}`)
            .sort(),
        ],
      })),
    );
    const answers = answersOf(
      ['referee'],
      plays.map(({ record }) => record),
    );
    expect(answers.map(({ toAct, legal }) => [toAct, ...legal.sort()])).toEqual(plays.map(({ expected }) => expected));
  });

  test('referee agrees on every turn of the hands for two, for three and with larger decks', () => {
    const moments = casesIn('other-games').flatMap(({ record, turns, winners, points }) => [
      ...turns.map(({ toAct, legal }, done) => ({
        record: { ...record, actions: record.actions.slice(0, done) },
        expected: { toAct, legal: legal.sort(), points: null },
      })),
      { record, expected: { toAct: null, legal: [], winners, points } },
    ]);
    const answers = answersOf(
      ['referee'],
      moments.map(({ record }) => record),
    );
    const sorted = answers.map((answer) => ({ ...answer, legal: answer.legal.sort() }));
    expect(sorted).toMatchObject(moments.map(({ expected }) => expected));
  });

  // Tens of millions of lines are too many for a pipe, so these are counted in the engine, and one through the command.
  test('the engine finds every perft count', () => {
    const cases = casesIn('perft');
    expect(cases.map(({ record }) => perft(replay(record)))).toEqual(cases.map(({ lines }) => lines));
  });

  test('referee finds the smallest perft count', () => {
    const [{ record, lines }] = casesIn('perft').sort((a, b) => a.lines - b.lines);
    let finished = 0;
    for (let records = [record]; records.length > 0; ) {
      const answers = answersOf(['referee'], records);
      finished += answers.filter(({ points }) => points).length;
      records = records.flatMap(({ actions }, index) =>
        answers[index].legal.map((action) => ({ ...record, actions: [...actions, action] })),
      );
    }
    expect(finished).toBe(lines);
  });

  test('solve agrees on every solved position', () => {
    const cases = casesIn('solved');
    const answers = answersOf(
      ['solve'],
      cases.map(({ record }) => record),
    );
    expect(answers).toEqual(cases.map(({ toAct, makerTricks }) => ({ toAct, makerTricks })));
  });

  test('the arena plays a program written apart from this project', () => {
    const sparring = `exec:node "${SHARED}sparring/sparring.cjs" rules`;
    const [report] = answersOf(['arena', sparring, 'random', '--deals', '100', '--json'], []);
    expect(report.pointsPerHand.interval[0]).toBeGreaterThan(0);
  });
});
