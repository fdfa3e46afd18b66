/**
 * Which seat each person gets, as they join and when the number of players changes. A log does not record these seats,
 * so a change here would reseat every stored table.
 */
import type { Seat } from '../../rules/seats.ts';
import type { Shape } from '../../rules/shape.ts';
import type { Member, Members } from './members.ts';

/** With four, the first to join is the host's partner. */
const SEATING_ORDER: readonly Seat[] = ['S', 'N', 'W', 'E'];

export function freeSeats(members: Members, { seats }: Shape): Seat[] {
  return SEATING_ORDER.filter((seat) => seats.includes(seat) && !members.some((member) => member.seat === seat));
}

/**
 * Gives out another game's seats. Where they are too few, the host comes first, then those who had a seat, who are here,
 * who need not move and who joined first, in that order. A player whose seat is still there stays in it.
 */
export function refit(members: Members, shape: Shape, host: Member): Members {
  const canStay = ({ seat }: Member): boolean => seat !== null && shape.seats.includes(seat);
  const claimOf = (member: Member): number =>
    [member === host, member.seat, member.node, canStay(member)].reduce((claim, has) => 2 * claim + (has ? 1 : 0), 0);
  const players = members
    .filter(({ seat, gone, lapsed, isWatcher }) => seat || !(gone || lapsed || isWatcher))
    .sort((one, other) => claimOf(other) - claimOf(one))
    .slice(0, shape.seats.length);
  const free = freeSeats(players, shape);
  const movers = players.filter((player) => !canStay(player));
  return members.map((member) => {
    if (!players.includes(member)) return { ...member, seat: null };
    return canStay(member) ? member : { ...member, seat: free[movers.indexOf(member)] };
  });
}
