/**
 * What tells one game from another: its deck, its seats, who scores together, and what a march is worth. The engine,
 * the search, the bots, the screen and the server all read this one value.
 *
 *     const shape = shapeOf({ players: 3 });
 *     shape.leftOf('W');  // 'E'
 *     shape.teamOf('W');  // 2
 */
import { CARDS, type Card, JOKER, RANKS, type Rank, rankOf, SUITS } from './cards.ts';
import { DEFAULTS, type PlayerCount, type Rules } from './options.ts';
import { bySeat, type Score, type Seat, type Team } from './seats.ts';

export const HAND_SIZE = 5;
export const TRICKS_TO_MAKE = 3;

export interface Shape {
  /** Suit by suit, low to high, and then any joker. */
  readonly deck: readonly Card[];
  /** The same as a set, since every card that is read is looked for there. */
  readonly cards: ReadonlySet<Card>;
  readonly ranks: readonly Rank[];
  /** How many cards lie under the up-card. */
  readonly kittySize: number;
  /** Clockwise. */
  readonly seats: readonly Seat[];
  /** In the order of a `Score`. A player who scores alone is a team of one. */
  readonly teams: readonly Team[];
  /** Without a partner to leave out, nobody goes alone. */
  readonly hasPartners: boolean;
  /** For all five tricks, by a maker who has not gone alone. */
  readonly marchPoints: number;
  readonly noPoints: Score;
  readonly leftOf: (seat: Seat, steps?: number) => Seat;
  /** Every seat in turn, starting with `first`. */
  readonly clockwiseFrom: (first: Seat) => readonly Seat[];
  readonly teamOf: (seat: Seat) => Team;
  /** Every team, starting with this seat's. */
  readonly teamsFrom: (seat: Seat) => readonly Team[];
  readonly seatsOf: (team: Team) => readonly Seat[];
  readonly partnerOf: (seat: Seat) => Seat | null;
}

interface Table {
  readonly seats: readonly Seat[];
  /** The seats take turns to belong to each. */
  readonly teamCount: number;
  readonly marchPoints: number;
}

const TABLES: Readonly<Record<PlayerCount, Table>> = {
  2: { seats: ['N', 'S'], teamCount: 2, marchPoints: 2 },
  3: { seats: ['E', 'S', 'W'], teamCount: 3, marchPoints: 3 },
  4: { seats: ['N', 'E', 'S', 'W'], teamCount: 2, marchPoints: 2 },
};

function makeShape({ seats, teamCount, marchPoints }: Table, deckSize: number, hasJoker: boolean): Shape {
  const ranks = RANKS.slice(-deckSize / SUITS.length);
  const deck = CARDS.filter((card) => (card === JOKER ? hasJoker : ranks.includes(rankOf(card) as Rank)));
  const teams = Array.from({ length: teamCount }, (_, team) => team);
  const rounds = bySeat((first) =>
    seats.map((_, steps) => seats.at(seats.indexOf(first) + steps - seats.length) as Seat),
  );
  const teamOf = (seat: Seat): Team => seats.indexOf(seat) % teamCount;
  return {
    deck,
    cards: new Set(deck),
    ranks,
    kittySize: deck.length - seats.length * HAND_SIZE - 1,
    seats,
    teams,
    hasPartners: seats.length > teamCount,
    marchPoints,
    noPoints: teams.map(() => 0),
    leftOf: (seat, steps = 1) => rounds[seat][steps % seats.length],
    clockwiseFrom: (first) => rounds[first],
    teamOf,
    teamsFrom: (seat) => rounds[seat].slice(0, teamCount).map(teamOf),
    seatsOf: (team) => seats.filter((seat) => teamOf(seat) === team),
    partnerOf: (seat) => rounds[seat].at(teamCount) ?? null,
  };
}

const shapes = new Map<number, Shape>();

/** The same game always has the same object, so shapes compare with `===`. */
export function shapeOf({
  players = DEFAULTS.players,
  deckSize = DEFAULTS.deckSize,
  joker = false,
}: Rules = {}): Shape {
  const key = players * 100 + deckSize + Number(joker);
  if (!shapes.has(key)) shapes.set(key, makeShape(TABLES[players], deckSize, joker));
  return shapes.get(key) as Shape;
}

/** Four players in two teams, with 24 cards. */
export const STANDARD: Shape = shapeOf();
