/** What the people and the sides at a table are called, by whoever is looking at it. */

import type { BySeat, Score, Seat, Team } from '../../rules/seats.ts';
import { type Shape, shapeOf } from '../../rules/shape.ts';
import { botAt, type Face, personFace } from '../../table/cast.ts';
import type { Player, TableState } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { seatName } from '../../text/words.ts';

const t = messagesOf('table');

export interface Seating {
  readonly shape: Shape;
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

export function seatingOf({ game, seat, players }: Pick<TableState, 'game' | 'seat' | 'players'>): Seating {
  return { shape: shapeOf(game.rules), seat, players };
}

/** The seat at the bottom of the screen. */
export function nearSeat({ seat, near = 'S' }: Seating): Seat {
  return seat ?? near;
}

/** Where each seat is drawn, the near one first. */
export function placesOf(seating: Seating): { side: Side; seat: Seat }[] {
  const inOrder = seating.shape.clockwiseFrom(nearSeat(seating));
  return inOrder.map((seat, index) => ({ side: SIDES[inOrder.length][index], seat }));
}

/** Clockwise, the viewer's first. */
export function teamsOf(seating: Seating): Team[] {
  const { clockwiseFrom, teams, teamOf } = seating.shape;
  return clockwiseFrom(nearSeat(seating)).slice(0, teams.length).map(teamOf);
}

/** A person's own name, or else the bot's. */
function givenName(seat: Seat, { players }: Seating): string | null {
  const player = players?.[seat];
  return player?.name ?? (player?.bot ? (player.botName ?? botAt(seat, player.bot)) : null);
}

export function nameOf(seat: Seat, seating: Seating): string {
  const name = seat === seating.seat ? null : givenName(seat, seating);
  if (!name) return seatName(seat, seating.seat, seating.shape);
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

export function isAmongBots({ shape, seat, players }: Seating): boolean {
  return shape.seats.every((other) => other === seat || players?.[other].bot);
}

/** The values with which a message speaks of a seat. */
export function person(seat: Seat, seating: Seating): { who: string; name: string } {
  const isPartner = isPartnerOf(seat, seating) && !givenName(seat, seating);
  return { who: seat === seating.seat ? 'you' : isPartner ? 'partner' : 'other', name: nameOf(seat, seating) };
}

/** Whether a seat is the viewer's partner. */
export function isPartnerOf(seat: Seat, { shape, seat: viewer }: Seating): boolean {
  return viewer !== null && shape.partnerOf(viewer) === seat;
}

/**
 * The values with which a message speaks of a team. Only partners are `us` or `them`: a team of one is `you`, or `other`
 * like any team to someone who watches. `count` is how many `names` there are.
 */
export function pair(team: Team, seating: Seating): { side: string; names: string; count: number } {
  const { shape, seat } = seating;
  const [one, other] = shape.seatsOf(team).map((member) => nameOf(member, seating));
  const isOwn = seat !== null && shape.teamOf(seat) === team;
  if (!other) return { side: isOwn ? 'you' : 'other', names: one, count: 1 };
  return { side: isOwn ? 'us' : seat ? 'them' : 'other', names: t('pair', { one, other }), count: 2 };
}

/** "Us", "N–S", or a team of one by name. */
export function teamName(team: Team, seating: Seating): string {
  const { side, names, count } = pair(team, seating);
  if (side === 'us' || side === 'them') return t(side);
  return count === 1 ? names : t('side', { team });
}

/** "Us 7, Them 4" */
export function tally(score: Score, seating: Seating): string {
  return teamsOf(seating)
    .map((team) => t('tally', { name: teamName(team, seating), points: score[team] }))
    .reduce((before, next) => t('tallies', { before, next }));
}

/** "7 – 4" */
export function figuresOf(score: Score, seating: Seating): string {
  return teamsOf(seating)
    .map((team) => score[team])
    .join(' – ');
}
