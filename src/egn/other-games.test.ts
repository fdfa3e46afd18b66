/** Files for two and three players and with larger decks, as another program would write them. */
import { expect, test } from 'vitest';
import { standingOf } from '../rules/game.ts';
import { recordOf } from '../rules/testing.ts';
import { deal, egn, readEgn, refusal } from './testing.ts';
import { fileOfGame, writeEgn } from './write.ts';

/** The last seat deals and turns up the 7♠. The first orders it up, and takes every trick. */
const TRICKS = {
  2: ['Js 7s', 'Jc 7h', 'As 7d', 'Ks 7c', 'Qs 9h'],
  3: ['Js 8s 7s', 'Jc 8h 7h', 'As 8d 7d', 'Ks 8c 7c', 'Qs 9d 9h'],
};

function fileFor(players, { state, bidding, ...metadata } = {}) {
  const hand = deal({ state: { dealer: players - 1, upCard: '7s', ...state }, bidding, tricks: TRICKS[players] });
  const ruleset = { num_players: players, min_rank: 7 };
  return egn([hand], { players: ['Ann', 'Bob', 'Cy'].slice(0, players), ruleset, ...metadata });
}

test('the seats of a game for three are East, South and West, and it is said to be scored by our rules', () => {
  const { game, names, warnings } = readEgn(fileFor(3, { finalScore: [3, 0], teamNames: ['Reds', 'Blues'] }));
  expect(game.rules).toEqual({ stickTheDealer: true, players: 3, deckSize: 32 });
  expect(names).toEqual({ N: null, E: 'Ann', S: 'Bob', W: 'Cy' });
  expect(game.hands[0]).toMatchObject({ dealer: 'W', hands: { S: ['8S', '8H', '8D', '8C', '9D'] } });
  expect(standingOf(game).score).toEqual([3, 0, 0]);
  expect(warnings).toEqual([{ code: 'ownScoring', players: 3 }]);
});

test('with two, the two scores are North’s and South’s', () => {
  const file = readEgn(fileFor(2, { initialScore: [8, 3], finalScore: [10, 3] }));
  expect([file.names.N, file.names.S, standingOf(file.game).score]).toEqual(['Ann', 'Bob', [10, 3]]);
  expect(file.warnings).toEqual([{ code: 'ownScoring', players: 2 }]);
  expect(readEgn(writeEgn(file)).game).toEqual(file.game);
});

test.each([[[]], [[0, 0]], [[0, 0, 0]]])('three may start from %j, and no final score is written', (initialScore) => {
  const { game } = readEgn(fileFor(3, { initialScore }));
  const { metadata } = JSON.parse(writeEgn(fileOfGame({ ...game, rules: { ...game.rules, pointsToWin: 3 } })));
  expect(metadata).toEqual({
    players: ['East', 'South', 'West'],
    initialScore: [0, 0],
    ruleset: { std: true, min_rank: 7, num_players: 3, winning_score: 3 },
  });
});

test('a game for three that began with points is neither read nor written', () => {
  expect(refusal(fileFor(3, { initialScore: [4, 2] })).message).toMatch(/no way to record three scores/);
  const { game } = readEgn(fileFor(3));
  expect(() => fileOfGame({ ...game, startScore: [0, 0, 4] })).toThrow(/no way to record three scores/);
});

test.each([
  [fileFor(3, { state: { dealer: 3 } }), 'deal 1: a game for 3 has no seat 3'],
  [fileFor(2, { state: { playerCards: [[], [], ['Ah']] } }), 'deal 1: a game for 2 has no seat 2'],
  [fileFor(3, { bidding: { isAlone: true } }), 'deal 1: isAlone is set, but nobody goes alone'],
  [fileFor(3, { ruleset: { num_players: 3, min_rank: 8 } }), "7s is not in this game's deck"],
  [fileFor(3, { ruleset: { num_players: 3, canadian: true } }), '"num_players": 3, "canadian": true'],
  [fileFor(3, { ruleset: { min_rank: 7, joker: true } }), '"min_rank": 7, "joker": true'],
])('refusal %# names its cause', (file, cause) => {
  expect(refusal(file).message).toContain(cause);
});

test('a hand shown as ace, no face reads back with that rule', () => {
  const { rules, ...shown } = recordOf('pass, pass, redeal', {
    rules: { aceNoFace: true },
    S: '9C TC 9D TD AS',
  });
  const game = { rules, hands: [shown, { ...shown, actions: [] }] };
  const read = readEgn(writeEgn(fileOfGame(game))).game;
  expect([read.rules, read.hands[0].actions]).toEqual([rules, shown.actions]);
});
