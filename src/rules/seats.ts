/** Every seat of any game, clockwise. A `Shape` says which of them a game uses. */
export const SEATS = ['N', 'E', 'S', 'W'] as const;
export type Seat = (typeof SEATS)[number];
export type BySeat<T> = Readonly<Record<Seat, T>>;

/** Those who score together, as an index into a `Score`. With four players, 0 is North and South. */
export type Team = number;
export type Score = readonly number[];

/** Only four players go alone, so this is the partner whom a loner leaves out. */
export function acrossFrom(seat: Seat): Seat {
  return SEATS[(SEATS.indexOf(seat) + 2) % SEATS.length];
}

export function bySeat<T>(valueFor: (seat: Seat) => T): BySeat<T> {
  return { N: valueFor('N'), E: valueFor('E'), S: valueFor('S'), W: valueFor('W') };
}
