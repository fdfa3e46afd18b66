/** The parts of the game by which a player's losses are sorted. Each decision belongs to one. */
import { type Action, partsOf } from '../rules/actions.ts';
import { onSameSide, type Position } from '../rules/position.ts';

/** By seat, from the dealer's left. */
export const BIDS = {
  order: ['order1', 'order2', 'order3', 'order4'],
  call: ['call1', 'call2', 'call3', 'call4'],
} as const;

export const OTHER_AREAS = ['alone', 'discard', 'lead', 'making', 'defence', 'stopLoner'] as const;

export type Area = (typeof BIDS)[keyof typeof BIDS][number] | (typeof OTHER_AREAS)[number];

/** Of the action at `index` of a finished hand. A bid is about going alone if the player or the coach would have. */
export function areaOf(position: Position, index: number, best: Action): Area {
  const { turns, contract, dealer, shape } = position;
  const { seat, phase, action } = turns[index];
  if (phase === 'discard' || phase === 'give') return 'discard';
  if (phase === 'defend' || phase === 'jokerOrder' || partsOf(action).alone || partsOf(best).alone) return 'alone';
  if (phase !== 'play' || !contract) {
    return BIDS[phase === 'call' ? 'call' : 'order'][shape.clockwiseFrom(shape.leftOf(dealer)).indexOf(seat)];
  }
  const isMaking = onSameSide(position, seat, contract.maker);
  if (contract.alone && !isMaking) return 'stopLoner';
  if (turns[index - 1].phase !== 'play') return 'lead';
  return isMaking ? 'making' : 'defence';
}
