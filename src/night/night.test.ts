import { describe, expect, test } from 'vitest';
import { PRESETS } from '../rules/options.ts';
import { doubtAbout } from './doubts.ts';
import { earnedAt, nightStandings, ranked } from './standings.ts';
import { after, nightOf, planned, withRound } from './testing.ts';

const scored = (table, points, more = {}) => ({
  type: 'scored',
  round: 0,
  table,
  score: { points, loners: [0, 0], ...more },
});

describe('events', () => {
  test('the chart outlasts a score, a new spelling and a round taken back, but not a leaver', () => {
    const night = planned(nightOf(9));
    const begun = withRound(night);
    expect(after(begun, scored(0, [7, 5]), { type: 'changed', player: 0, change: { name: 'Al' } }).plan).toBe(
      begun.plan,
    );
    expect(after(begun, { type: 'takenBack' })).toEqual(night);
    const left = after(begun, { type: 'changed', player: 0, change: { isHere: false } });
    expect(left.plan).toBeNull();
    expect(after(planned(left), { type: 'takenBack' }).plan).toBeNull();
  });

  test('someone who is given a seat changes places with whoever had it', () => {
    const night = withRound(nightOf(5));
    const [{ tables, out }] = night.rounds;
    const [round] = after(night, { type: 'reseated', table: 0, seat: 1, player: out[0] }).rounds;
    expect(round).toMatchObject({ tables: [tables[0].with(1, out[0])], out: [tables[0][1]] });
  });

  test.each([
    ['sameName', { type: 'entered', names: ['PLAYER 1'] }],
    ['sameName', { type: 'changed', player: 1, change: { name: 'Player 1' } }],
    ['tooManyPlayers', { type: 'entered', names: Array.from({ length: 193 }, (_, at) => `Guest ${at}`) }],
    ['noSuchPlayer', { type: 'changed', player: 8, change: {} }],
    ['noSuchTable', scored(2, [8, 4])],
    ['scoreIsFinal', scored(0, [8, 4])],
    ['hasScores', { type: 'takenBack' }],
    ['noRoundsLeft', { type: 'begun' }],
  ])('%s is refused', (fault, event) => {
    const night = after(withRound(nightOf(8, { rounds: 1 })), scored(0, [7, 5], { isFinal: true }));
    expect(() => after(night, event)).toThrow(fault);
  });
});

describe('standings', () => {
  test('both partners get their side’s points, less a penalty', () => {
    const night = after(withRound(nightOf(5)), scored(0, [8, 7], { loners: [1, 0], penalties: [2, 0] }));
    const [
      {
        tables: [[n, e, s, w]],
        out,
      },
    ] = night.rounds;
    const of = (player) => nightStandings(night).find((standing) => standing.player === player);
    for (const player of [e, w]) expect(of(player)).toMatchObject({ rank: 1, points: 7, wins: 1, loners: 0 });
    for (const player of [n, s]) expect(of(player)).toMatchObject({ rank: 3, points: 6, wins: 0, loners: 1 });
    expect(of(out[0])).toMatchObject({ rank: 5, rounds: 0, byRound: [null] });
  });

  test('the mean ranks, then rounds won, then loners', () => {
    const best = [
      { rounds: 2, points: 18, wins: 0, loners: 0 },
      { rounds: 3, points: 24, wins: 3, loners: 0 },
      { rounds: 3, points: 24, wins: 2, loners: 2 },
      { rounds: 3, points: 24, wins: 2, loners: 1 },
    ];
    expect(ranked(best.toReversed())).toEqual(best.map((totals, at) => ({ ...totals, rank: at + 1 })));
  });

  test('in duplicate a side scores against those who held its cards, and an unplayed hand is a tie', () => {
    const hands = [
      [
        [2, 0],
        [0, 1],
      ],
      [
        [1, 0],
        [0, 1],
      ],
      [[0, 2]],
    ];
    const events = hands.map((each, table) => scored(table, [0, 0], { hands: each }));
    const [round] = after(withRound(nightOf(12, { isDuplicate: true })), ...events).rounds;
    expect([0, 1, 2].map((table) => earnedAt(round, table, true))).toEqual([
      [3, 1],
      [2, 2],
      [1, 3],
    ]);
  });
});

test.each([
  ['clubRound', [7, 5], [0, 0], null],
  ['clubRound', [4, 4], [0, 0], null],
  ['clubRound', [16, 0], [0, 0], null],
  ['clubRound', [14, 6], [2, 0], null],
  ['clubRound', [4, 3], [0, 0], 'tooLow'],
  ['clubRound', [6, 4], [1, 0], 'tooLow'],
  ['clubRound', [9, 7], [0, 0], 'needsLoner'],
  ['clubRound', [71, 5], [0, 0], 'tooHigh'],
  ['clubRound', [3, 9], [1, 0], 'tooManyLoners'],
  ['standard', [11, 9], [0, 0], null],
  ['standard', [4, 13], [1, 1], null],
  ['standard', [12, 3], [0, 0], 'needsLoner'],
  ['standard', [14, 3], [2, 0], 'tooHigh'],
  ['standard', [9, 7], [0, 0], 'noWinner'],
  ['standard', [11, 10], [0, 0], 'twoWinners'],
])('under %s, %j with loners %j is doubted as %s', (preset, points, loners, doubt) => {
  expect(doubtAbout(PRESETS[preset], { points, loners })).toBe(doubt);
});
