import { describe, expect, test } from 'vitest';
import { currentRecord, gameSeenBy, parseGame, standingOf, winnerAt, withAction, withDeal } from './game.ts';
import { PRESETS } from './options.ts';
import { ALL_PASS, playOut, recordOf } from './testing.ts';

const march = playOut(recordOf('order, discard TH'));
const passedOut = recordOf(`${ALL_PASS}, ${ALL_PASS}`);

test.each([
  [{}, [9, 9], 30, null],
  [{}, [10, 9], 0, 0],
  [{}, [9, 13], 0, 1],
  [{ pointsToWin: 11 }, [10, 0], 0, null],
  [{ pointsToWin: 1 }, [0, 1], 0, 1],
  [{ handsToPlay: 8 }, [20, 0], 7, null],
  [{ handsToPlay: 8 }, [3, 4], 8, 1],
  [{ handsToPlay: 8 }, [4, 4], 8, 'tie'],
])('under %j at %j after %i hands, the winner is %s', (rules, score, handsPlayed, winner) => {
  expect(winnerAt(rules, score, handsPlayed)).toBe(winner);
});

test('the presets', () => {
  expect(PRESETS).toEqual({
    standard: {},
    tournament: { stickTheDealer: true },
    canadian: { stickTheDealer: true, canadianLoner: true },
    british: { joker: true, defendAlone: true, pointsToWin: 11 },
    clubRound: { stickTheDealer: true, handsToPlay: 8 },
  });
});

describe('the deal', () => {
  test('moves left after a played hand, and after a passed-out one', () => {
    const next = { handsPlayed: 1, winner: null, nextDealer: 'N' };
    expect(standingOf({ rules: {}, startScore: [3, 4], hands: [march] })).toEqual({ ...next, score: [5, 4] });
    expect(standingOf({ rules: {}, hands: [passedOut] })).toEqual({ ...next, score: [0, 0] });
  });

  test('stays after a farmer’s redeal, which is no hand', () => {
    const rules = { farmersHand: 'redeal', handsToPlay: 1 };
    const hands = [recordOf('pass, pass, redeal', { rules })];
    expect(standingOf({ rules, hands })).toEqual({ score: [0, 0], handsPlayed: 0, winner: null, nextDealer: 'W' });
  });

  test('counts toward handsToPlay when it is passed out', () => {
    expect(standingOf({ rules: { handsToPlay: 1 }, hands: [passedOut] })).toMatchObject({ winner: 'tie' });
  });

  test('stays, and does not count, when it is passed out under redealPassed', () => {
    const rules = { handsToPlay: 1, redealPassed: true };
    expect(standingOf({ rules, hands: [passedOut] })).toMatchObject({ handsPlayed: 0, winner: null, nextDealer: 'W' });
  });

  test('is refused out of turn, during a hand and after the game', () => {
    const next = recordOf('', { dealer: 'N' });
    expect(currentRecord(withDeal({ rules: {}, hands: [march] }, next))).toMatchObject({
      score: [2, 0],
      handsPlayed: 1,
    });
    expect(() => withDeal({ rules: {}, hands: [march] }, recordOf())).toThrow("it is N's deal");
    expect(() => withDeal({ rules: {}, hands: [recordOf('pass')] }, next)).toThrow('the hand is not over');
    expect(() => withDeal({ rules: { pointsToWin: 2 }, hands: [march] }, next)).toThrow('the game is over');
  });
});

test('the same hand scores by the rules of the game that it is in', () => {
  const hands = [playOut(recordOf('order alone, discard TH'))];
  expect([{}, { lonerMarchPoints: 6 }].map((rules) => standingOf({ rules, hands }).score[0])).toEqual([4, 6]);
});

test('an action is refereed by the game’s rules, and leaves the game before it as it was', () => {
  const game = { rules: { canadianLoner: true }, hands: [recordOf('pass')] };
  expect(withAction(game, 'order alone').hands[0].actions).toEqual(['pass', 'order alone']);
  expect(game.hands[0].actions).toEqual(['pass']);
  expect(() => withAction(game, 'order')).toThrow('canadianLoner');
  expect(() => withAction({ rules: {}, hands: [] }, 'pass')).toThrow('no hand has been dealt');
});

test('a seat sees finished hands face up, and only its view of the one in progress', () => {
  const current = recordOf('order, discard TH', { dealer: 'N', kitty: '9H KD AS' });
  expect(gameSeenBy({ rules: {}, hands: [march, current] }, 'S').hands).toEqual([
    march,
    { dealer: 'N', upCard: 'TH', hands: { S: current.hands.S }, actions: ['order', 'discard ?'] },
  ]);
});

test.each([
  ['a game', 'game: expected an object'],
  [{ rules: {} }, 'hands: expected a list'],
  [{ rules: {}, hands: Array(2001).fill(march) }, 'at most 2000 hands'],
  [{ rules: { wild: true }, hands: [] }, 'unknown rule "wild"'],
  [{ rules: {}, startScore: [1], hands: [] }, 'startScore'],
  [{ rules: { stickTheDealer: true }, hands: [passedOut, march] }, 'stickTheDealer'],
])('a damaged stored game is refused (%#)', (input, message) => {
  expect(() => parseGame(input)).toThrow(message);
});
