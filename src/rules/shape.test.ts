import { describe, expect, test } from 'vitest';
import { dealCards } from './deal.ts';
import { winnerAt, withDeal } from './game.ts';
import { parseRecord } from './notation.ts';
import { LONER_RULES, parseRules } from './options.ts';
import { allyOf } from './position.ts';
import { replay } from './record.ts';
import { netPoints, resultOf } from './result.ts';
import { shapeOf } from './shape.ts';
import { after, brokenBy, legalAfter, playOut, recordOf } from './testing.ts';

const TOP_HEARTS = 'JH JD AH KH QH';
const pointsAfter = (actions, sketch) => resultOf(replay(playOut(recordOf(actions, sketch)))).points;

test.each([
  [{}, 24, 3],
  [{ deckSize: 28, joker: true }, 29, 8],
  [{ deckSize: 32 }, 32, 11],
  [{ players: 3 }, 24, 8],
  [{ players: 2, deckSize: 32 }, 32, 21],
])('%j deals from %i cards, and leaves %i under the up-card', (rules, cards, kitty) => {
  const deal = dealCards('seed', 'S', rules);
  expect(new Set([...Object.values(deal.hands).flat(), deal.upCard, ...deal.kitty]).size).toBe(cards);
  expect([Object.keys(deal.hands), deal.kitty.length]).toEqual([shapeOf(rules).seats, kitty]);
});

describe('for three', () => {
  const sketch = { rules: { players: 3 }, S: TOP_HEARTS };

  test('the bidding goes from West to East, and nobody goes alone', () => {
    expect(after('', sketch).toAct).toBe('E');
    expect(legalAfter('pass, pass, pass', sketch)).toEqual(['pass', 'call C', 'call D', 'call S']);
    expect(() => after('order alone', sketch)).toThrow('nobody goes alone with 3 players');
  });

  test('a march scores 3, and a euchre 2 for each defender', () => {
    expect(pointsAfter('pass, order', sketch)).toEqual([0, 3, 0]);
    expect(pointsAfter('order', sketch)).toEqual([0, 2, 2]);
    expect([0, 1].map((team) => netPoints([0, 2, 2], team))).toEqual([-2, 1]);
  });

  test('the defenders are allies for the hand', () => {
    expect(['E', 'S', 'W'].map((seat) => allyOf(after('pass', sketch), seat))).toEqual([null, null, null]);
    expect(['E', 'S', 'W'].map((seat) => allyOf(after('pass, order', sketch), seat))).toEqual(['W', null, 'E']);
  });

  test.each([
    [{}, [10, 10, 9], null],
    [{}, [11, 10, 10], 0],
    [{}, [12, 12, 13], 2],
    [{ handsToPlay: 5 }, [4, 2, 4], 'tie'],
    [{ handsToPlay: 5 }, [2, 2, 4], 2],
  ])('under %j, the winner at %j is %j', (rules, score, winner) => {
    expect(winnerAt({ players: 3, ...rules }, score, 5)).toBe(winner);
  });

  test.each([
    [{ dealer: 'N' }, 'dealer: expected E, S or W, got "N"'],
    [{ score: [0, 0] }, 'score: expected three numbers, [E, S, W]'],
    [{ upCard: '8H' }, 'upCard: 8H is in the deck only under a larger deckSize'],
  ])('a record with %j is refused', (change, message) => {
    expect(() => parseRecord({ ...recordOf('', sketch), ...change })).toThrow(message);
  });
});

test('for two, a march and a euchre each score 2', () => {
  const sketch = { rules: { players: 2 }, dealer: 'S' };
  expect([pointsAfter('order', sketch), pointsAfter('pass, order', sketch)]).toEqual([
    [2, 0],
    [2, 0],
  ]);
});

test.each([
  ...LONER_RULES.map((key) => [
    'players',
    key,
    { players: 3, [key]: key === 'lonerLead' ? 'leftOfLoner' : key.endsWith('Points') ? 3 : true },
  ]),
  ['deckSize', 'joker', { deckSize: 32, joker: true }],
])('%s conflicts with %s', (one, other, rules) => {
  expect(() => parseRules(rules)).toThrow(`${one} and ${other} cannot be chosen together`);
});

test('four players go with any rule, and 28 cards with the joker', () => {
  const rules = { players: 4, defendAlone: true, deckSize: 28, joker: true };
  expect(parseRules(rules)).toEqual(rules);
});

test('a farmer’s hand may hold sevens and eights', () => {
  expect(
    legalAfter('', { rules: { farmersHand: 'redeal', deckSize: 32 }, N: '7C 8C 7D 8H TS', W: TOP_HEARTS }),
  ).toContain('redeal');
});

describe('ace, no face', () => {
  const sketch = (N, rules = {}) => ({
    rules: { aceNoFace: true, ...rules },
    N,
    E: 'AC KC QC QD QH',
    S: 'JH JD KH KD 9S',
    W: 'JC JS KS QS TS',
  });

  test.each([
    ['AH 9C TC 9D TD', true],
    ['AH AD 9C TC 9D', false],
    ['9H 9C TC 9D TD', false],
    ['AH JK 9C TC 9D', false],
  ])('%s may be shown: %s', (hand, isAllowed) => {
    expect(legalAfter('', sketch(hand, { joker: true })).includes('redeal')).toBe(isAllowed);
  });

  test('is named beside the farmer’s hand, where neither is chosen', () => {
    expect(() => after('redeal')).toThrow('this needs aceNoFace or farmersHand: "redeal"');
  });

  test('not in round two, nor with cards from the kitty', () => {
    expect(brokenBy('pass, pass, pass, pass, redeal', sketch('AH 9C TC 9D TD'))).toBe('wrongPhase');
    const under = {
      ...sketch('9H 9C TC 9D TD', { farmersHand: 'goUnder', deckSize: 28 }),
      kitty: 'AH 8C 8D 8H 8S AD AS',
    };
    expect(brokenBy('under 9C TC 9D, redeal', under)).toBe('farmersHand');
  });
});

test('a game takes no deal from a seat that it lacks', () => {
  const rules = { players: 3 };
  expect(() => withDeal({ rules, hands: [] }, dealCards('seed', 'N', rules))).toThrow('dealer: expected E, S or W');
});
