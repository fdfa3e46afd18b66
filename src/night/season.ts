/** What carries over from one night to another. A person is known by their name. */
import { nameKey } from '../table/name.ts';
import { type Night, newNight, type PlayerId } from './night.ts';
import { pairsIn } from './seating/pairs.ts';
import { nightStandings, ranked, sumOf, type Totals } from './standings.ts';

export interface SeasonStanding extends Totals {
  readonly name: string;
  readonly rank: number;
  /** The points of each night. Null where they did not play. */
  readonly byNight: readonly (number | null)[];
}

/** Everyone who has played, under the name that they last used. */
export function seasonStandings(nights: readonly Night[], ranking: 'total' | 'mean'): SeasonStanding[] {
  const results = nights.map((night) => {
    const played = nightStandings(night).filter(({ rounds }) => rounds > 0);
    const named = played.map((one) => ({ ...one, name: night.players[one.player].name }));
    return new Map(named.map((one) => [nameKey(one.name), one]));
  });
  const all = [...new Map(results.flatMap((result) => [...result]))].map(([key, { name }]) => {
    const own = results.map((result) => result.get(key));
    return { name, ...sumOf(own.flatMap((one) => one ?? [])), byNight: own.map((one) => one?.points ?? null) };
  });
  if (ranking === 'mean') return ranked(all);
  return ranked(all.map((one) => ({ ...one, rounds: 1, one }))).map(({ one, rank }) => ({ ...one, rank }));
}

/** A new night for some of the same people, who keep their tables and their fixed partners. */
export function repeated(last: Night, coming: readonly PlayerId[]): Night {
  const pairs = last.format.moving === 'pairs' ? pairsIn(last) : [];
  // Those at the end of the list sit out first, so whoever rested most last time goes to its head.
  const rests = (player: PlayerId): number => last.rounds.filter(({ out }) => out.includes(player)).length;
  const order = [...coming].sort((one, other) => rests(other) - rests(one) || one - other);
  const players = order.map((player) => {
    const { name, keptTable = null } = last.players[player];
    const partner = order.indexOf(pairs.find((pair) => pair.includes(player))?.find((one) => one !== player) ?? -1);
    return { name, isHere: true, keptTable, partner: partner < 0 ? null : partner };
  });
  return { ...newNight(last.format), players };
}
