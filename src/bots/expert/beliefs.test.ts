import { expect, test } from 'vitest';
import { parseView } from '../../rules/notation.ts';
import { STANDARD } from '../../rules/shape.ts';
import { bitOf, printedFrame, seatIndex } from '../../search/bits.ts';
import { termsOf } from '../../search/terms.ts';
import { situationOf } from '../situation.ts';
import { beliefsInAuction, beliefsInPlay, effectiveCount } from './beliefs.ts';

const PASSES = ['pass', 'pass', 'pass', 'pass'];

const weightOf = (beliefs) => beliefs.reduce((sum, { weight }) => sum + weight, 0);
const shareOf = (beliefs, holds) => weightOf(beliefs.filter(holds)) / weightOf(beliefs);

/** North's belief that a seat holds a card. West dealt. */
function chanceOf(seat, card, actions) {
  const view = parseView({ dealer: 'W', upCard: '9D', hands: { N: ['AC', 'KC', 'QS', '9S', 'TS'] }, actions });
  const situation = situationOf(view, 1);
  const terms = termsOf(situation.position, situation.position.contract);
  const holds = ({ layout }) => layout[seatIndex(seat)] & (1 << bitOf(terms.frame, card));
  return shareOf(beliefsInPlay(situation, terms)(300), holds);
}

test('a maker probably holds the right bower, but may not', () => {
  const chance = chanceOf('E', 'JH', [...PASSES, 'pass', 'call H alone']);
  expect(chance).toBeGreaterThan(2 * (5 / 18));
  expect(chance).toBeLessThan(1);
});

test('a dealer who turned a suit down seldom holds its jack', () => {
  expect(chanceOf('W', 'JD', [...PASSES, 'call S'])).toBeLessThan(0.7 * (5 / 18));
});

test('the passes count already while the bidding goes on', () => {
  const view = parseView({ dealer: 'W', upCard: '9D', hands: { N: ['AC', 'KC', 'QS', '9S', 'TS'] }, actions: PASSES });
  // In the auction, the dealer's hand comes first.
  const holds = ({ layout }) => layout[0] & (1 << bitOf(printedFrame(STANDARD), 'JD'));
  const chance = shareOf(beliefsInAuction(situationOf(view, 1))(300), holds);
  expect(chance).toBeGreaterThan(0);
  expect(chance).toBeLessThan(0.7 * (5 / 18));
});

test('a seat that throws away a king has none of the suit led, and likelier its ace than its nine', () => {
  const trick = (card) => [...PASSES, 'call C', 'play QS', 'play JD', 'play TD', `play ${card}`];
  expect(chanceOf('W', 'KS', trick('QD'))).toBe(0);
  expect(chanceOf('W', 'AH', trick('KH'))).toBeGreaterThan(chanceOf('W', '9H', trick('KH')));
});

test('a bid that few hands would make leaves many layouts to reckon with, and not a lucky handful', () => {
  const view = parseView({
    rules: { partnersBest: true },
    dealer: 'W',
    upCard: '9D',
    hands: { N: ['AH', 'KH', 'QS', '9S', 'TS'] },
    actions: [...PASSES, 'pass', 'pass', 'call C alone'],
  });
  for (let seed = 0; seed < 5; seed++) {
    const situation = situationOf(view, seed);
    const terms = termsOf(situation.position, situation.position.contract);
    expect(effectiveCount(beliefsInPlay(situation, terms)(100))).toBeGreaterThan(20);
  }
});
