import { expect, test } from 'vitest';
import { beats, bowerOf, CARDS, parseCard, strength, suitOf } from './cards.ts';
import { shapeOf } from './shape.ts';

const highToLow = (suit, trump, deck = shapeOf().deck) =>
  deck
    .filter((card) => suitOf(card, trump) === suit)
    .sort((a, b) => strength(b, trump) - strength(a, trump))
    .join(' ');

test('the deck has 24 different cards, and the joker makes 25', () => {
  expect(new Set(shapeOf().deck).size).toBe(24);
  expect(shapeOf({ joker: true }).deck).toEqual([...shapeOf().deck, 'JK']);
});

test.each([
  ['C', 'JC JS AC KC QC TC 9C'],
  ['D', 'JD JH AD KD QD TD 9D'],
  ['H', 'JH JD AH KH QH TH 9H'],
  ['S', 'JS JC AS KS QS TS 9S'],
])('with %s as trump, the trumps rank %s, under any joker', (trump, order) => {
  expect(highToLow(trump, trump)).toBe(order);
  expect(highToLow(trump, trump, CARDS)).toBe(`JK ${order} 8${trump} 7${trump}`);
});

test('the left bower leaves its printed suit, and the other jacks stay under their queens', () => {
  expect(highToLow('D', 'H')).toBe('AD KD QD TD 9D');
  expect(highToLow('S', 'H')).toBe('AS KS QS JS TS 9S');
  expect(['JH', 'JD', 'JS', 'JK', 'AH'].map((card) => bowerOf(card, 'H'))).toEqual(['right', 'left', null, null, null]);
});

test('no trump has no bowers', () => {
  for (const s of 'CDHS') expect(highToLow(s, 'NT')).toBe(`A${s} K${s} Q${s} J${s} T${s} 9${s}`);
});

test.each([
  ['9H', 'AS', 'H', true],
  ['AS', '9H', 'H', false],
  ['AS', '9C', 'H', false],
  ['TC', '9C', 'H', true],
  ['JD', 'AH', 'H', true],
  ['AD', 'JD', 'H', false],
  ['JD', 'JH', 'H', false],
  ['JK', 'JH', 'H', true],
  ['JH', 'JK', 'H', false],
  ['AH', '9C', 'NT', false],
])('%s on %s, with %s as trump, takes the trick: %s', (card, best, trump, expected) => {
  expect(beats(card, best, trump)).toBe(expected);
});

test('a card is read in any letter case, with 10 and with suit signs', () => {
  for (const card of CARDS) expect([parseCard(card), parseCard(card.toLowerCase())]).toEqual([card, card]);
  expect(['10h', '10♣', 'j♦', 'A♥\ufe0f', '9♠'].map(parseCard)).toEqual(['TH', 'TC', 'JD', 'AH', '9S']);
});

test.each(['', '6H', '1H', 'HJ', 'J', 'JHH', '?', 'constructor'])('%j is no card', (text) => {
  expect(parseCard(text)).toBeUndefined();
});
