/** What the people and the sides at a table are called, by whoever is looking at it. */

import {
  type BySeat,
  clockwiseFrom,
  otherTeam,
  partnerOf,
  type Score,
  SEATS,
  type Seat,
  type Team,
  teamOf,
} from '../../rules/seats.ts';
import { botAt, type Face, personFace } from '../../table/cast.ts';
import type { Player } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { seatName } from '../../text/words.ts';

const t = messagesOf('table');

export interface Seating {
  /** Null for someone who only watches. */
  readonly seat: Seat | null;
  /** The seat that someone who watches sits behind. */
  readonly near?: Seat;
  readonly players?: BySeat<Player>;
}

export type Side = 'bottom' | 'left' | 'top' | 'right';

/** Clockwise from the viewer, by the number of players. */
const SIDES: Readonly<Record<number, readonly Side[]>> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'left', 'right'],
  4: ['bottom', 'left', 'top', 'right'],
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The seat at the bottom of the screen. */
export function nearSeat({ seat, near = 'S' }: Seating): Seat {
  return seat ?? near;
}

/** Where each seat is drawn, the near one first. */
export function placesOf(seating: Seating, seats: readonly Seat[] = SEATS): { side: Side; seat: Seat }[] {
  const inOrder = clockwiseFrom(nearSeat(seating)).filter((seat) => seats.includes(seat));
  return inOrder.map((seat, index) => ({ side: SIDES[seats.length][index], seat }));
}

/** The viewer's side first. */
export function teamsOf(seating: Seating): [Team, Team] {
  const ours = teamOf(nearSeat(seating));
  return [ours, otherTeam(ours)];
}

/** A person's own name, or else the bot's. */
function givenName(seat: Seat, { players }: Seating): string | null {
  const player = players?.[seat];
  return player?.name ?? (player?.bot ? (player.botName ?? botAt(seat, player.bot)) : null);
}

export function nameOf(seat: Seat, seating: Seating): string {
  const name = seat === seating.seat ? null : givenName(seat, seating);
  if (!name) return seatName(seat, seating.seat);
  // Isolated, a Hebrew or Arabic name cannot reorder the sentence around it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** For wherever a name stands without its plate. */
export function labelledName(seat: Seat, seating: Seating): string {
  const [player, name] = [seating.players?.[seat], nameOf(seat, seating)];
  return player?.bot && !player.name ? t('namedBot', { name }) : name;
}

/** A person keeps their face while a bot stands in. */
export function faceOf(seat: Seat, { players }: Seating): Face {
  const player = players?.[seat];
  if (player?.bot && !player.name) return player.botName ?? botAt(seat, player.bot);
  return personFace(player?.portrait, seat);
}

export function isAmongBots({ seat, players }: Seating): boolean {
  return SEATS.every((other) => other === seat || players?.[other].bot);
}

/** The values with which a message speaks of a seat. */
export function person(seat: Seat, seating: Seating): { who: string; name: string } {
  const isPartner = partnerOf(seat) === seating.seat && !givenName(seat, seating);
  return { who: seat === seating.seat ? 'you' : isPartner ? 'partner' : 'other', name: nameOf(seat, seating) };
}

/** The values with which a message speaks of a team. */
export function pair(team: Team, seating: Seating): { side: string; names: string } {
  const [one, other] = SEATS.filter((seat) => teamOf(seat) === team).map((seat) => nameOf(seat, seating));
  const side = seating.seat ? (teamOf(seating.seat) === team ? 'us' : 'them') : 'other';
  return { side, names: t('pair', { one, other }) };
}

export function teamName(team: Team, { seat }: Seating): string {
  if (!seat) return t('side', { team });
  return teamOf(seat) === team ? t('us') : t('them');
}

/** The values with which a message gives a count for each team. */
export function tally(counts: Score, seating: Seating): Record<string, string | number> {
  const [ours, theirs] = teamsOf(seating);
  return { us: teamName(ours, seating), them: teamName(theirs, seating), ours: counts[ours], theirs: counts[theirs] };
}
