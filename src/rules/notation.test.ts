import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAction } from './actions.ts';
import { parseRecord, parseView } from './notation.ts';
import { PRESETS, parseRules } from './options.ts';
import { replay } from './record.ts';
import { recordOf, refusalOf } from './testing.ts';

const record = recordOf('order, discard TS, JH');
const withNorth = (N) => ({ ...record, hands: { ...record.hands, N } });

test.each([
  ['PASS', 'pass'],
  [' Order  Alone ', 'order alone'],
  ['call ♥ alone', 'call H alone'],
  ['call nt', 'call NT'],
  ['play 10♠', 'play TS'],
  ['discard jk', 'discard JK'],
  ['Give ?', 'give ?'],
  ['under 10h 9d 9c', 'under 9C 9D TH'],
  ['under ? ? ?', 'under ? ? ?'],
])('the action %j reads as %j', (text, action) => {
  expect(parseAction(text)).toBe(action);
});

test.each(['', 'fold', 'play ?', 'play 6H', 'order H', 'defend', 'under 9C 9D', 'under 9C 9D XX'])(
  '%j is no action',
  (text) => expect(parseAction(text)).toBeUndefined(),
);

describe('a record', () => {
  test('is put in standard notation, and loses fields that it does not know', () => {
    const hands = { ...record.hands, S: undefined, s: ['9♣', '10c', '9d', '10♦', '9s'] };
    const typed = { dealer: 'w', upCard: '10♥', hands, actions: ['Order', 'discard 10s', 'PLAY j♥'], note: 'mine' };
    expect(parseRecord(JSON.parse(JSON.stringify(typed)))).toEqual(record);
  });

  test.each([
    [null, 'record: expected an object, got null'],
    [[], 'record: expected an object, got a list'],
    [{ ...record, dealer: undefined }, 'dealer: expected N, E, S or W, got nothing'],
    [{ ...record, dealer: 'X' }, 'dealer: expected N, E, S or W, got "X"'],
    [{ ...record, upCard: '?' }, 'upCard: expected a card'],
    [{ ...record, upCard: 'JH' }, 'upCard: JH is a duplicate'],
    [{ ...record, upCard: 'JK' }, 'upCard: JK is in the deck only under the joker rule'],
    [{ ...record, hands: [] }, 'hands: expected an object'],
    [{ ...record, hands: { ...record.hands, n: record.hands.N } }, 'hands: N is given twice'],
    [{ ...record, hands: { N: record.hands.N } }, 'hands.E: a record needs all 5 cards'],
    [withNorth(['JH']), 'hands.N: expected 5 cards, got 1'],
    [withNorth('JH JD AH KH QH'), 'hands.N: expected a list'],
    [withNorth(['JH', 'JD', 'AH', 'KH', '6H']), 'hands.N: expected a card such as "JH", got "6H"'],
    [withNorth(['JH', 'JD', 'AH', 'KH', '?']), 'hands.N: a record needs all 5 cards'],
    [withNorth(['JH', 'JD', 'AH', 'KH', 'j♥']), 'hands.N: JH is a duplicate'],
    [{ ...record, kitty: ['9H', 'KD'] }, 'kitty: expected 3 cards, got 2'],
    [{ ...record, kitty: ['9H', 'KD', 'TH'] }, 'kitty: TH is a duplicate'],
    [{ ...record, kitty: ['9H', 'KD', '?'] }, 'kitty: a record names every card'],
    [{ ...record, score: [1] }, 'score: expected two numbers'],
    [{ ...record, score: [-1, 0] }, 'score: expected a whole number'],
    [{ ...record, score: [0, 1.5] }, 'score: expected a whole number'],
    [{ ...record, handsPlayed: '1' }, 'handsPlayed: expected a whole number'],
    [{ ...record, actions: undefined }, 'actions: expected a list'],
    [{ ...record, actions: ['pass', 7] }, 'actions[1]: 7 is not an action'],
    [{ ...record, actions: Array(65).fill('pass') }, 'actions: no hand has 65 actions'],
    [{ ...record, rules: { stick: true } }, 'rules: unknown rule "stick"'],
  ])('names the field at fault (%#)', (input, message) => {
    expect(() => parseRecord(input)).toThrow(message);
  });

  test('quotes outside text briefly, and without control characters', () => {
    const dealer = `\x1b[2J${'x'.repeat(1000)}`;
    expect(() => parseRecord({ ...record, dealer })).toThrow(/got "\ufffd\[2Jx{36}…"$/);
  });

  test('with any JSON in any field is read or refused, and never crashes the reader', () => {
    const field = fc.constantFrom(...Object.keys(record), 'rules', 'score', 'kitty', 'handsPlayed');
    const attempt = (key, value) => {
      expect([null, 'badInput']).toContain(refusalOf(() => parseRecord({ ...record, [key]: value })));
      expect([null, 'badInput']).toContain(refusalOf(() => parseView({ ...record, [key]: value })));
    };
    fc.assert(fc.property(field, fc.jsonValue(), attempt), { seed: 1, numRuns: 500 });
  });
});

describe('rules', () => {
  test('read back as they were chosen', () => {
    const edges = [{ pointsToWin: 1 }, { pointsToWin: 99 }, { joker: true, noTrump: false }];
    for (const rules of [...Object.values(PRESETS), ...edges]) expect(parseRules(rules)).toEqual(rules);
  });

  test.each([
    ['{"pointsToWin":5,"handsToPlay":8}', 'pointsToWin and handsToPlay cannot be chosen together'],
    ['{"joker":true,"noTrump":true}', 'joker and noTrump cannot be chosen together'],
    ['{"pointsToWin":0}', 'rules.pointsToWin: expected a whole number from 1 to 99, got 0'],
    ['{"pointsToWin":100}', 'rules.pointsToWin'],
    ['{"handsToPlay":2.5}', 'rules.handsToPlay'],
    ['{"joker":"yes"}', 'rules.joker: expected true or false, got "yes"'],
    ['{"farmersHand":true}', 'rules.farmersHand: expected "redeal" or "goUnder"'],
    ['{"__proto__":{}}', 'unknown rule "__proto__"'],
  ])('%s is refused', (json, message) => {
    expect(() => parseRules(JSON.parse(json))).toThrow(message);
  });
});

describe('a view', () => {
  const view = { ...record, hands: { E: record.hands.E }, actions: ['order', 'discard ?', 'play JH'] };

  test('belongs to the one seat whose hand it holds', () => {
    expect(parseView(view)).toEqual({ ...view, seat: 'E' });
    expect(() => parseView(record)).toThrow('hands: a view holds the hand of one seat, not of 4');
    expect(() => parseView({ ...view, hands: {} })).toThrow('not of 0');
  });

  test('drops what its seat could not know', () => {
    const leaky = { ...view, kitty: ['9H', 'KD', 'AS'], actions: record.actions };
    expect(parseView(leaky)).toEqual(parseView(view));
  });

  test.each([
    [{}, 'play 8C'],
    [{}, 'play JK'],
    [{ deckSize: 28 }, 'play 7C'],
  ])('under %j cannot show another seat’s %s', (rules, action) => {
    const actions = ['order', 'discard ?', action];
    expect(() => parseView({ ...view, rules, actions })).toThrow(`${action.slice(5)} is not in this game's deck`);
    expect(parseView({ ...view, rules: { deckSize: 28 }, actions: actions.with(2, 'play 8C') }).seat).toBe('E');
  });

  test('of a dealer under the joker is refused by the seats of its own game', () => {
    const blind = { rules: { joker: true, players: 3 }, dealer: 'X', upCard: 'JK', hands: {}, actions: [] };
    expect(() => parseView(blind)).toThrow('dealer: expected E, S or W, got "X"');
  });

  test('must show its seat’s own cards', () => {
    expect(() => parseView({ ...view, hands: { E: ['AC', 'KC', 'QC', 'AD', '?'] } })).toThrow('hands.E');
    expect(() => parseView({ ...view, hands: { W: record.hands.W } })).toThrow("W's card must be named");
    const under = { rules: { farmersHand: 'goUnder' }, actions: ['pass', 'pass', 'under 9C TC 9D'] };
    expect(() => parseView({ ...view, ...under, hands: { S: record.hands.S } })).toThrow('kitty: S went under');
  });

  test.each([{}, { W: [] }, { W: Array(5).fill('?') }])(
    'of a dealer under the joker may have the hands %j',
    (hands) => {
      const blind = parseView({ rules: { joker: true }, dealer: 'W', upCard: 'JK', hands, actions: [] });
      expect([blind.seat, replay(blind).phase]).toEqual(['W', 'jokerCall']);
    },
  );
});
