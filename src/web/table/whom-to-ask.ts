import type { Position } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';

/** The player's partner or, in a game without partners, anyone else. Each must have done something in the hand. */
export function seatsToAsk({ shape, turns }: Position, own: Seat): Seat[] {
  const others = shape.clockwiseFrom(own).slice(1);
  return others.filter((seat) => (shape.partnerOf(own) ?? seat) === seat && turns.some((turn) => turn.seat === seat));
}
