import { expect, test } from 'vitest';
import { partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { legalActions } from '../rules/legal.ts';
import { onSameSide, tricksWon } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import { shapeOf } from '../rules/shape.ts';
import { recordOf } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { distinct, frameOf, setOf } from './bits.ts';
import { solve } from './solve.ts';
import { randomHand } from './testing.ts';

function minimax(position) {
  const { maker } = position.contract;
  if (!position.toAct) return tricksWon(position, maker);
  const results = legalActions(position).map((action) => minimax(apply(position, action)));
  return onSameSide(position, position.toAct, maker) ? Math.max(...results) : Math.min(...results);
}

const inPlay = (seed) =>
  randomHand(seed)
    .map(replay)
    .filter(({ phase }) => phase === 'play');
const cardOf = (action) => partsOf(action).cards[0];

test('the solver agrees with plain minimax in every game, under random house rules', () => {
  const contracts = new Set();
  const shapes = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const positions = inPlay(seed);
    // Minimax is slow, so only a few hands are joined at the opening lead.
    const first = seed < 3 ? 0 : Math.max(positions.length - 12 + (seed % 4), 0);
    for (const position of positions.filter((_, index) => index === first || index === first + 5)) {
      const expected = legalActions(position).map((action) => [cardOf(action), minimax(apply(position, action))]);
      expect(solve(position), `seed ${seed}`).toEqual(Object.fromEntries(expected));
      const { trump, alone, loneDefender } = position.contract;
      shapes.add(`${position.shape.seats.length} with ${position.shape.deck.length}`);
      contracts.add(trump === 'NT' ? 'no trump' : loneDefender ? 'lone defence' : alone ? 'loner' : 'together');
    }
  }
  expect([contracts.size, shapes.size]).toEqual([4, 15]);
});

test('cards play alike only within a suit, and with no other card between them', () => {
  const { aboveLowest } = frameOf(shapeOf(), 'H');
  expect(distinct(0b110101, 0b001000, aboveLowest)).toBe(0b010001);
  expect(distinct(0b1_1000_0000, 0, aboveLowest)).toBe(0b1_1000_0000);
  expect(distinct(0b10_0100_0000, 0, aboveLowest)).toBe(0b10_0100_0000);
});

test('the ninth trump is a trump, and not the lowest card of the next suit', () => {
  const frame = frameOf(shapeOf({ deckSize: 32 }), 'H');
  const set = (cards) => setOf(frame, cards.split(' '));
  expect(distinct(set('JD JH 7D 8D KS AS'), 0, frame.aboveLowest)).toBe(set('JD 7D KS'));
});

test('a view, or a hand still being bid, cannot be solved', () => {
  expect(() => solve(replay(viewOf(recordOf('order, discard TH'), 'N')))).toThrow('every card');
  expect(() => solve(replay(recordOf()))).toThrow('has not begun');
});
