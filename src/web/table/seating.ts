/** What the people and the sides at a table are called, by whoever is looking at it. */

import { onSameSide, type Position } from '../../rules/position.ts';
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
  /** The people share one device, and were seated from South in the order of their names. */
  readonly isShared?: boolean;
}

export type Side = 'bottom' | 'left' | 'top' | 'right';

/** Clockwise from the viewer, by the number of players. */
const SIDES: Readonly<Record<number, readonly Side[]>> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'left', 'right'],
  4: ['bottom', 'left', 'top', 'right'],
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export function seatingOf(state: Pick<TableState, 'game' | 'seat' | 'near' | 'players' | 'isShared'>): Seating {
  const { game, seat, near, players, isShared } = state;
  return { shape: shapeOf(game.rules), seat, near, players, isShared };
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
export function teamsOf(seating: Seating): readonly Team[] {
  return seating.shape.teamsFrom(nearSeat(seating));
}

/** The two sides of a hand in which trump is made, the viewer's first. */
export function sidesOf(position: Position, seating: Seating): Seat[][] {
  const isNear = (seat: Seat): boolean => onSameSide(position, nearSeat(seating), seat);
  return [seating.shape.seats.filter(isNear), seating.shape.seats.filter((seat) => !isNear(seat))];
}

/** A person's own name, or else the bot's. */
function givenName(seat: Seat, { shape, players }: Seating): string | null {
  const player = players?.[seat];
  return player?.name ?? (player?.bot ? (player.botName ?? botAt(seat, player.bot, shape)) : null);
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
export function faceOf(seat: Seat, { shape, players }: Seating): Face {
  const player = players?.[seat];
  if (player?.bot && !player.name) return player.botName ?? botAt(seat, player.bot, shape);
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

/** The order in which seats are named: "You and Walt", as is polite, and the same however a shared table is turned. */
export function inNamingOrder(seats: readonly Seat[], { shape, seat: viewer, isShared }: Seating): Seat[] {
  return shape.clockwiseFrom(viewer ?? (isShared ? 'S' : shape.seats[0])).filter((seat) => seats.includes(seat));
}

/**
 * The values with which a message speaks of one seat, or of two together. One seat is `you` or `one`. Two are `us` or
 * `them`, or `other` to someone who watches. `count` is how many `names` there are.
 */
export function group(seats: readonly Seat[], seating: Seating): { side: string; names: string; count: number } {
  const [one, other] = inNamingOrder(seats, seating).map((seat) => nameOf(seat, seating));
  const isOwn = seats.some((seat) => seat === seating.seat);
  if (!other) return { side: isOwn ? 'you' : 'one', names: one, count: 1 };
  return { side: isOwn ? 'us' : seating.seat ? 'them' : 'other', names: t('pair', { one, other }), count: 2 };
}

/** The same for a team. */
export function pair(team: Team, seating: Seating): ReturnType<typeof group> {
  return group(seating.shape.seatsOf(team), seating);
}

/** Someone who watches partners with no names to go by knows them by the compass. */
export function isByCompass(seating: Seating): boolean {
  const { shape, seat } = seating;
  return shape.hasPartners && !seat && !shape.seats.every((each) => givenName(each, seating));
}

/** As short as can be: "Us", "Walt", "Ann & Bo", "N–S". */
export function groupName(seats: readonly Seat[], seating: Seating, and = ' & '): string {
  const { side } = group(seats, seating);
  if (side === 'us' || side === 'them') return t(side);
  if (isByCompass(seating)) return t('side', { team: seating.shape.teamOf(seats[0]) });
  return inNamingOrder(seats, seating)
    .map((seat) => nameOf(seat, seating))
    .join(and);
}

export function teamName(team: Team, seating: Seating, and?: string): string {
  return groupName(seating.shape.seatsOf(team), seating, and);
}

/** The viewer is glad of their own luck. Someone who watches is glad of any person's. */
export function isCheered(seats: readonly Seat[], { seat: viewer, players }: Seating): boolean {
  return seats.some((seat) => (viewer ? seat === viewer : !players?.[seat].bot));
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
