import { allyOf, type Position } from '../rules/position.ts';
import type { Seat } from '../rules/seats.ts';

/** Who plays a hand with a seat, which decides the words of a sentence: in cutthroat, it may be the other defender. */
export type Ally = 'partner' | 'defender' | 'none';

export function allyIn(position: Position, seat: Seat): Ally {
  if (position.shape.hasPartners) return 'partner';
  return allyOf(position, seat) ? 'defender' : 'none';
}
