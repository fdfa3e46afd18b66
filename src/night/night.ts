/**
 * A Euchre night, as one value. It changes only by the events in `events.ts`, whether one device keeps it or a server.
 *
 *     let night = newNight({ title: 'Friday', rounds: 7, moving: 'chart', rules: PRESETS.clubRound });
 *     night = nightAfter(night, { type: 'entered', names });
 *     night = nightAfter(night, { type: 'planned', plan: planFor(night) });
 *     night = nightAfter(night, { type: 'begun' });
 */
import type { Rules } from '../rules/options.ts';
import type { Score } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';

export const MOST_PLAYERS = 200;
export const MOST_ROUNDS = 30;
export const TABLE_SIZE = 4;
export const MOST_TABLES = MOST_PLAYERS / TABLE_SIZE;
/** For one side in one round. */
export const MOST_POINTS = 999;
/** In UTF-16 units. */
export const MAX_TITLE_SIZE = 60;

/** By a chart, with winners moving up a table, or as fixed pairs in a round robin. */
export const MOVINGS = ['chart', 'winners', 'pairs'] as const;

export interface Format {
  readonly title: string;
  readonly rounds: number;
  readonly moving: (typeof MOVINGS)[number];
  /** What each table plays in a round. */
  readonly rules: Rules;
  /** Bots fill the last table, so that nobody sits out. */
  readonly hasBots?: boolean;
  /** Every table plays the same deals, and scores by comparison with the others. */
  readonly isDuplicate?: boolean;
}

/** A place in `Night.players`, from which nobody is ever taken out. */
export type PlayerId = number;

export interface Player {
  readonly name: string;
  /** Whether they are to be seated in the rounds to come. */
  readonly isHere: boolean;
  /** The table that they never leave, counted from 0. */
  readonly keptTable?: number | null;
  /** Their choice of a fixed partner, which holds where it is mutual. */
  readonly partner?: PlayerId | null;
}

/** North, East, South and West. Null is a bot. */
export type Foursome = readonly (PlayerId | null)[];

export interface Seating {
  readonly tables: readonly Foursome[];
  readonly out: readonly PlayerId[];
}

export interface TableScore {
  readonly points: Score;
  /** Loners that took all five tricks. */
  readonly loners: Score;
  /** Points taken off, as for a renege. */
  readonly penalties?: Score;
  /** In duplicate, the points of each hand. */
  readonly hands?: readonly Score[];
  /** The organiser gave it, so the table cannot change it. */
  readonly isFinal?: boolean;
}

export interface Round extends Seating {
  /** By table. Null until it is in. */
  readonly scores: readonly (TableScore | null)[];
}

export interface Night {
  readonly format: Format;
  readonly players: readonly Player[];
  /** Those that have begun. The last is the one being played. */
  readonly rounds: readonly Round[];
  /**
   * The seating of the rounds to come, as far as it can be known. It is kept, so that a printed chart stays true, and it
   * is null from any change that outdates it until the next `planned`.
   */
  readonly plan: readonly Seating[] | null;
  readonly isOver: boolean;
}

export function newNight(format: Format): Night {
  return { format, players: [], rounds: [], plan: null, isOver: false };
}

export function playersHere({ players }: Night): PlayerId[] {
  return players.flatMap(({ isHere }, player) => (isHere ? [player] : []));
}

/** A player's table, and their place at it from North. Null if they do not play in that round. */
export function placeOf({ tables }: Seating, player: PlayerId): { table: number; seat: number } | null {
  const table = tables.findIndex((foursome) => foursome.includes(player));
  return table < 0 ? null : { table, seat: tables[table].indexOf(player) };
}

/** In the round being played, people may have come and gone since it was seated. */
export function sittingOut(night: Night, seating: Seating): readonly PlayerId[] {
  const isBeingPlayed = seating === night.rounds.at(-1) && !night.isOver;
  return isBeingPlayed ? playersHere(night).filter((player) => !placeOf(seating, player)) : seating.out;
}

export function isForFour({ rules }: Format): boolean {
  return shapeOf(rules).seats.length === TABLE_SIZE;
}

/** Whether it has a table, names only these players, and none of them twice. */
export function isSeatingOf(players: readonly Player[], { tables, out }: Seating): boolean {
  const named = [...tables.flat(), ...out].filter((player) => player !== null);
  return tables.length > 0 && new Set(named).size === named.length && named.every((player) => player < players.length);
}
