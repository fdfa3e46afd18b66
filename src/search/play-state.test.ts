import { expect, test } from 'vitest';
import { partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { legalActions } from '../rules/legal.ts';
import { tricksWon } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import { bitOf, bitsOf } from './bits.ts';
import { playStateOf } from './play-state.ts';
import { chairOf } from './terms.ts';
import { randomHand } from './testing.ts';

const stateOf = (position) => playStateOf(position, position.contract);
const positionsOf = (seed) => randomHand(seed).map(replay);

test('the bit-set state follows the rules engine through each discard, gift and card', () => {
  const steps = new Set();
  for (let seed = 0; seed < 200; seed++) {
    for (const position of positionsOf(seed).filter(({ phase }) => ['discard', 'give', 'play'].includes(phase))) {
      const state = stateOf(position);
      const actions = legalActions(position);
      const legal = actions.map((action) => bitOf(state.terms.frame, partsOf(action).cards[0]));
      expect(bitsOf(state.legal())).toEqual(legal.toSorted((a, b) => a - b));
      expect(state.turn).toBe(chairOf(state.terms, position.toAct));
      expect(state.makerTricks).toBe(tricksWon(position, position.contract.maker));
      steps.add(state.step);
      state.take(legal[0]);
      const { hands, buried, turn, step } = stateOf(apply(position, actions[0]));
      expect(state).toMatchObject({ hands, buried, turn, step });
    }
  }
  expect(steps.size).toBe(4);
});

test('a side takes its sure tricks even when everyone plays at random', () => {
  let foreseen = 0;
  for (let seed = 0; seed < 300; seed++) {
    const positions = positionsOf(seed);
    const end = apply(positions.at(-1), legalActions(positions.at(-1))[0]);
    for (const position of positions.filter(({ phase, trick }) => phase === 'play' && trick.length === 0)) {
      for (const seat of position.shape.seats) {
        const state = stateOf(position);
        const sure = state.sureTricks(chairOf(state.terms, seat));
        expect(sure).toBeLessThanOrEqual(tricksWon(end, seat));
        foreseen += sure - tricksWon(position, seat);
      }
    }
  }
  expect(foreseen).toBeGreaterThan(500);
});
