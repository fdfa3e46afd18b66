import { expect, test } from 'vitest';
import { partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { legalActions } from '../rules/legal.ts';
import { tricksWon } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import { teamOf } from '../rules/seats.ts';
import { recordOf } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { distinct } from './bits.ts';
import { solve } from './solve.ts';
import { randomHand } from './testing.ts';

function minimax(position) {
  const makers = teamOf(position.contract.maker);
  if (!position.toAct) return tricksWon(position, makers);
  const results = legalActions(position).map((action) => minimax(apply(position, action)));
  return teamOf(position.toAct) === makers ? Math.max(...results) : Math.min(...results);
}

const inPlay = (seed) =>
  randomHand(seed)
    .map(replay)
    .filter(({ phase }) => phase === 'play');
const cardOf = (action) => partsOf(action).cards[0];

test('the solver agrees with plain minimax under random house rules', () => {
  const contracts = new Set();
  for (let seed = 0; seed < 250; seed++) {
    const positions = inPlay(seed);
    // Minimax is slow, so only a few hands are joined at the opening lead.
    const first = seed < 3 ? 0 : Math.max(positions.length - 12 + (seed % 4), 0);
    for (const position of positions.filter((_, index) => index === first || index === first + 5)) {
      const expected = legalActions(position).map((action) => [cardOf(action), minimax(apply(position, action))]);
      expect(solve(position), `seed ${seed}`).toEqual(Object.fromEntries(expected));
      const { trump, alone, loneDefender } = position.contract;
      contracts.add(trump === 'NT' ? 'no trump' : loneDefender ? 'lone defence' : alone ? 'loner' : 'together');
    }
  }
  expect(contracts.size).toBe(4);
});

test('cards play alike only within a suit, and with no other card between them', () => {
  expect(distinct(0b110101, 0b001000)).toBe(0b010001);
  expect(distinct(0b1_1000_0000, 0)).toBe(0b1_1000_0000);
  expect(distinct(0b10_0100_0000, 0)).toBe(0b10_0100_0000);
});

test('a view, or a hand still being bid, cannot be solved', () => {
  expect(() => solve(replay(viewOf(recordOf('order, discard TH'), 'N')))).toThrow('every card');
  expect(() => solve(replay(recordOf()))).toThrow('has not begun');
});
