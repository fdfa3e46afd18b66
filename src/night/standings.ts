/** Who is ahead. Both partners get their side's points, and bots are not ranked. */
import type { Score } from '../rules/seats.ts';
import { STANDARD } from '../rules/shape.ts';
import type { Night, PlayerId, Round, TableScore } from './night.ts';

export interface Totals {
  /** Those whose score is in. */
  readonly rounds: number;
  readonly points: number;
  readonly wins: number;
  readonly loners: number;
}

export interface PlayerStanding extends Totals {
  readonly player: PlayerId;
  /** The points in each round. Null where they did not play, or the score is not in. */
  readonly byRound: readonly (number | null)[];
}

/** In the order in which they break ties. */
const MEASURES = ['points', 'wins', 'loners'] as const;

/**
 * On one hand, given what a side netted at each table: one for each other table that it beat, and a half for a tie. A
 * hand that either left unplayed is a tie.
 */
export function matchPointsOn(nets: readonly (number | null)[], table: number): number {
  const own = nets[table];
  const against = (net: number | null): number => (own === null || net === null ? 0.5 : (1 + Math.sign(own - net)) / 2);
  return nets.reduce((sum: number, net, other) => sum + (other === table ? 0 : against(net)), 0);
}

function matchPoints({ scores }: Round, own: TableScore): Score {
  const finished = scores.filter((score) => score !== null);
  const count = Math.max(...finished.map(({ hands }) => hands?.length ?? 0));
  let northSouth = 0;
  for (let hand = 0; hand < count; hand++) {
    const nets = finished.map(({ hands }) => (hands?.[hand] ? hands[hand][0] - hands[hand][1] : null));
    northSouth += matchPointsOn(nets, finished.indexOf(own));
  }
  return [northSouth, count * (finished.length - 1) - northSouth];
}

/** What a table's two sides earned in a round, after penalties. Null until its score is in. */
export function earnedAt(round: Round, table: number, isDuplicate = false): Score | null {
  const score = round.scores[table];
  if (!score) return null;
  const [ns, ew] = isDuplicate ? matchPoints(round, score) : score.points;
  const [nsPenalty, ewPenalty] = score.penalties ?? [0, 0];
  return [ns - nsPenalty, ew - ewPenalty];
}

function totalsIn(round: Round, isDuplicate?: boolean): Map<PlayerId | null, Totals> {
  return new Map(
    round.tables.flatMap((foursome, table) => {
      const [earned, score] = [earnedAt(round, table, isDuplicate), round.scores[table]];
      if (!earned || !score) return [];
      return foursome.map((player, seat): [PlayerId | null, Totals] => {
        const team = STANDARD.teamOf(STANDARD.seats[seat]);
        const wins = Number(earned[team] > Math.min(...earned));
        return [player, { rounds: 1, points: earned[team], wins, loners: score.loners[team] }];
      });
    }),
  );
}

export function sumOf(all: readonly Totals[]): Totals {
  const sum = (key: keyof Totals): number => all.reduce((total, totals) => total + totals[key], 0);
  return { rounds: sum('rounds'), points: sum('points'), wins: sum('wins'), loners: sum('loners') };
}

/** By their means, which is by their totals where they have played as many rounds. Negative if `one` is ahead. */
function compare(one: Totals, other: Totals): number {
  if (one.rounds === 0 || other.rounds === 0) return Math.sign(other.rounds - one.rounds);
  return MEASURES.map((key) => other[key] * one.rounds - one[key] * other.rounds).find((gap) => gap !== 0) ?? 0;
}

/** Whether those who have played have done so for different numbers of rounds, so that only their means compare. */
export function areUneven(all: readonly Totals[]): boolean {
  return new Set(all.map(({ rounds }) => rounds).filter(Boolean)).size > 1;
}

/** Best first. Ranks count from 1, and those who are level on every measure share one. */
export function ranked<T extends Totals>(all: readonly T[]): (T & { readonly rank: number })[] {
  const sorted = [...all].sort(compare);
  return sorted.map((one) => ({ ...one, rank: 1 + sorted.findIndex((other) => compare(one, other) === 0) }));
}

/** Everyone who is here or has played. */
export function nightStandings({ format, players, rounds }: Night): (PlayerStanding & { readonly rank: number })[] {
  const results = rounds.map((round) => totalsIn(round, format.isDuplicate));
  const all = players.map((_, player): PlayerStanding => {
    const own = results.map((result) => result.get(player));
    return { player, ...sumOf(own.flatMap((one) => one ?? [])), byRound: own.map((one) => one?.points ?? null) };
  });
  return ranked(all.filter(({ player, rounds: played }) => played > 0 || players[player].isHere));
}

/** Leaves out a round in which tables are still playing, as it would only order people by whose score came first. */
export function settled(night: Night): Night {
  const isPlaying = !night.isOver && night.rounds.at(-1)?.scores.includes(null);
  return isPlaying ? { ...night, rounds: night.rounds.slice(0, -1) } : night;
}
