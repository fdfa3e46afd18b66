/** Who plays with whom, where pairs are fixed. */
import { type Night, type PlayerId, placeOf, playersHere } from '../night.ts';

export type Pair = readonly [PlayerId | null, PlayerId | null];

function lastPartner({ rounds }: Night, player: PlayerId): PlayerId | null {
  const partners = rounds.flatMap((round) => {
    const place = placeOf(round, player);
    return place ? [round.tables[place.table][place.seat ^ 2]] : [];
  });
  return partners.at(-1) ?? null;
}

/**
 * Those who chose each other, then those who last played together, then those who were listed together, and then the
 * rest in their order. One may be left alone.
 */
export function pairsIn(night: Night): Pair[] {
  const single = new Set(playersHere(night));
  const pairs: Pair[] = [];
  function pairOff(partnerOf: (player: PlayerId) => PlayerId | null | undefined): void {
    for (const player of single) {
      const partner = partnerOf(player) ?? player;
      if (partner === player || !single.has(partner) || partnerOf(partner) !== player) continue;
      pairs.push([player, partner]);
      single.delete(player);
      single.delete(partner);
    }
  }
  pairOff((player) => night.players[player].partner);
  pairOff((player) => lastPartner(night, player));
  pairOff((player) => player ^ 1);
  const rest = [...single];
  return [...pairs, ...rest.flatMap((player, at): Pair[] => (at % 2 === 0 ? [[player, rest[at + 1] ?? null]] : []))];
}
