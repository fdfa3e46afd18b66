import { expect, test } from 'vitest';
import { apply } from '../rules/apply.ts';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { afterPass, bidderAt, bidsAllowed, isPassedOut, stateAfter, turnOf } from './auction.ts';
import { printedFrame, setOf } from './bits.ts';
import { playStateOf } from './play-state.ts';
import { chairOf } from './terms.ts';
import { randomHand } from './testing.ts';

test('the quick auction is the rules engine’s: who bids, what they may bid, and what follows', () => {
  for (let seed = 0; seed < 500; seed++) {
    for (const position of randomHand(seed).slice(0, 9).map(replay)) {
      if (!['order', 'call'].includes(position.phase)) continue;
      const turn = turnOf(position);
      const seats = position.shape.clockwiseFrom(position.dealer);
      const hands = seats.map((seat) => setOf(printedFrame(position.shape), position.hands[seat]));
      const bids = bidsAllowed(turn, hands[bidderAt(turn)]);
      expect(seats[bidderAt(turn)]).toBe(position.toAct);
      expect(bids.map(({ action }) => action)).toEqual(
        legalActions(position).filter((action) => !/^(under|redeal)/.test(action)),
      );

      const bid = bids[seed % bids.length];
      const after = apply(position, bid.action);
      if (!after.contract) {
        expect(after.phase === 'over').toBe(isPassedOut(afterPass(turn)));
        continue;
      }
      const [quick, real] = [stateAfter(turn, bid, hands), playStateOf(after, after.contract)];
      const fromDealer = ({ terms, hands, step, turn, leader }, order) => ({
        hands: order.map((seat) => hands[chairOf(terms, seat)]),
        step,
        seats: [turn, leader].map((chair) => order.indexOf(terms.seats[chair])),
      });
      expect(fromDealer(quick, position.shape.seats)).toEqual(fromDealer(real, seats));
    }
  }
});
