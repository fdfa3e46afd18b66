/** What would have worked had everyone seen every card. It is shown beside a judgement, and never counts toward one. */

import type { Action } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { isSeen } from '../rules/cards.ts';
import { legalActions } from '../rules/legal.ts';
import { onSameSide, type Position, sitsOut, tricksWon } from '../rules/position.ts';
import type { Seat } from '../rules/seats.ts';
import { HAND_SIZE } from '../rules/shape.ts';
import { solve } from '../search/solve.ts';

/** The tricks that the acting seat's side takes in the whole hand after each action, with perfect play by all. */
export type Hindsight = Partial<Record<Action, number>>;

/** Null where trump is not made, or a hand that matters is not known. */
function makerTricks(position: Position): number | null {
  const { contract, phase, toAct, hands, shape } = position;
  if (!contract) return null;
  if (!toAct) return tricksWon(position, contract.maker);
  if (phase === 'defend') return makerTricks(apply(position, 'pass'));
  const matters = (seat: Seat): boolean => !sitsOut(contract, seat) || phase === 'give';
  if (shape.seats.some((seat) => matters(seat) && !hands[seat].every(isSeen))) return null;
  const outcomes =
    phase === 'play'
      ? Object.values(solve(position))
      : legalActions(position).map((action) => makerTricks(apply(position, action)));
  if (outcomes.length === 0 || !outcomes.every((tricks) => tricks !== null)) return null;
  return onSameSide(position, toAct, contract.maker) ? Math.max(...outcomes) : Math.min(...outcomes);
}

/** An action whose outcome cannot be told, such as a pass, is left out. */
export function hindsightAt(position: Position): Hindsight {
  const { toAct, phase } = position;
  if (!toAct || phase === 'jokerCall') return {};
  const outcomes = legalActions(position).flatMap((action) => {
    const next = apply(position, action);
    const tricks = makerTricks(next);
    if (tricks === null || !next.contract) return [];
    return [[action, onSameSide(next, toAct, next.contract.maker) ? tricks : HAND_SIZE - tricks]];
  });
  return Object.fromEntries(outcomes);
}
