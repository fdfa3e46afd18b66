import { expect, test } from 'vitest';
import { apply } from '../rules/apply.ts';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { clockwiseFrom } from '../rules/seats.ts';
import { ALL_PASSED, afterPass, bidderAt, bidsAllowed, stateAfter, turnOf } from './auction.ts';
import { PRINTED, seatIndex, setOf } from './bits.ts';
import { playStateOf } from './play-state.ts';
import { randomHand } from './testing.ts';

test('the quick auction is the rules engine’s: who bids, what they may bid, and what follows', () => {
  for (let seed = 0; seed < 500; seed++) {
    for (const position of randomHand(seed).slice(0, 9).map(replay)) {
      if (!['order', 'call'].includes(position.phase)) continue;
      const turn = turnOf(position);
      const seats = clockwiseFrom(position.dealer);
      const hands = seats.map((seat) => setOf(PRINTED, position.hands[seat]));
      const bids = bidsAllowed(turn, hands[bidderAt(turn)]);
      expect(seats[bidderAt(turn)]).toBe(position.toAct);
      expect(bids.map(({ action }) => action)).toEqual(
        legalActions(position).filter((action) => !/^(under|redeal)/.test(action)),
      );

      const bid = bids[seed % bids.length];
      const after = apply(position, bid.action);
      if (!after.contract) {
        expect(after.phase === 'over').toBe(afterPass(turn).passes === ALL_PASSED);
        continue;
      }
      const [quick, real] = [stateAfter(turn, bid, hands), playStateOf(after, after.contract)];
      expect(quick.hands).toEqual(seats.map((seat) => real.hands[seatIndex(seat)]));
      expect([quick.step, seatIndex(seats[quick.turn]), seatIndex(seats[quick.leader])]).toEqual([
        real.step,
        real.turn,
        real.leader,
      ]);
    }
  }
});
