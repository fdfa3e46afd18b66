/**
 * What stays the same throughout the play of one contract.
 *
 * Every game is played here in four chairs, 0 to 3 clockwise, where `chair & 1` is the side. Four players keep their
 * places. Fewer are seated as a loner's hand leaves them, so that the solver and the nets need know of no other table.
 */
import { type Contract, openingLeader, type Position, sitsOut } from '../rules/position.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import type { Shape } from '../rules/shape.ts';
import { bitOf, type CardSet, type Frame, frameOf, sizeOf } from './bits.ts';

export const CHAIRS = 4;
export const NO_CHAIR = -1;

export interface Terms {
  readonly frame: Frame;
  /** The cards that may be in a hand: a turned-down card is not among them. */
  readonly deck: CardSet;
  readonly upCard: number;
  readonly pickedUp: boolean;
  /** Partner's best: the maker's partner gives them a card. */
  readonly hasGift: boolean;
  /** The seats of the game, by chair. */
  readonly seats: readonly (Seat | undefined)[];
  /** These three are chairs. */
  readonly dealer: number;
  readonly maker: number;
  readonly leader: number;
  /** For each chair, the next one in play. */
  readonly next: readonly number[];
  readonly players: number;
}

/** The `next` for each set of chairs in play, which has a bit for each. */
const NEXT = Array.from({ length: 1 << CHAIRS }, (_, inPlay) =>
  SEATS.map(
    (_, chair) => [1, 2, 3, 0].map((steps) => (chair + steps) & 3).find((next) => inPlay & (1 << next)) ?? chair,
  ),
);

function seated({ hasPartners, seats, clockwiseFrom }: Shape, maker: Seat): Terms['seats'] {
  if (hasPartners) return seats;
  const [, left, right] = clockwiseFrom(maker);
  return [maker, left, undefined, right];
}

export function termsOf(position: Pick<Position, 'rules' | 'shape' | 'dealer' | 'upCard'>, contract: Contract): Terms {
  const frame = frameOf(position.shape, contract.trump);
  const upCard = bitOf(frame, position.upCard);
  const seats = seated(position.shape, contract.maker);
  const inPlay = seats.reduce((set, seat, chair) => (seat && !sitsOut(contract, seat) ? set | (1 << chair) : set), 0);
  return {
    frame,
    deck: frame.deck & ~(contract.pickedUp ? 0 : 1 << upCard),
    upCard,
    pickedUp: contract.pickedUp,
    hasGift: contract.alone && Boolean(position.rules.partnersBest),
    seats,
    dealer: seats.indexOf(position.dealer),
    maker: seats.indexOf(contract.maker),
    leader: seats.indexOf(openingLeader(position, contract)),
    next: NEXT[inPlay],
    players: sizeOf(inPlay),
  };
}

export function chairOf({ seats }: Terms, seat: Seat): number {
  return seats.indexOf(seat);
}
