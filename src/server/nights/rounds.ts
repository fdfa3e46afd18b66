/** The rounds of an online night: what each table plays, and how its reports become scores. */
import { type NightEvent, nightAfter } from '../../night/events.ts';
import type { Format, Night, PlayerId, TableScore } from '../../night/night.ts';
import type { Board, Pace } from '../../night/protocol.ts';
import type { Deal } from '../../rules/deal.ts';
import type { Rules } from '../../rules/options.ts';
import { bySeat, type Score, type Team } from '../../rules/seats.ts';
import { STANDARD } from '../../rules/shape.ts';
import type { TableSettings } from '../../table/protocol.ts';
import type { Report } from '../tables/night-table.ts';
import type { LoggedNight } from './state.ts';

export interface OnlineRound {
  readonly beganAt: number;
  readonly settings: TableSettings;
  /** The organiser has ended it. */
  readonly isCalled: boolean;
  /** Everyone who has had a seat in it, and which. They may have seen its cards, so they can have no other. */
  readonly seats: ReadonlyMap<PlayerId, { readonly table: number; readonly seat: number }>;
  readonly reports: readonly Report[];
}

/** In duplicate nothing is dealt again, or a table would fall out of step with the others. */
function rulesOf({ rules, isDuplicate }: Format): Rules {
  const { redealPassed, aceNoFace, farmersHand, ...others } = rules;
  return isDuplicate ? { ...others, ...(farmersHand === 'goUnder' && { farmersHand }) } : rules;
}

function roundOf({ format, rounds }: Night, { turnSeconds, botLevel }: Pace, beganAt: number): OnlineRound {
  const { tables } = rounds[rounds.length - 1];
  const seats = tables.flatMap((foursome, table) =>
    foursome.flatMap((player, seat) => (player === null ? [] : [[player, { table, seat }] as const])),
  );
  return {
    beganAt,
    settings: { rules: rulesOf(format), turnSeconds, bots: bySeat(() => botLevel) },
    isCalled: false,
    seats: new Map(seats),
    reports: tables.map(() => ({ hands: [], handsPlayed: 0, isOver: false })),
  };
}

export function withLatest(state: LoggedNight, changes: Partial<OnlineRound>): LoggedNight {
  const { played } = state;
  return played.length > 0
    ? { ...state, played: played.with(-1, { ...played[played.length - 1], ...changes }) }
    : state;
}

/** The state's night has had the change already. */
export function afterAmendment(state: LoggedNight, change: NightEvent, at: number): LoggedNight {
  if (change.type === 'begun')
    return { ...state, isStarting: false, played: [...state.played, roundOf(state.night, state.pace as Pace, at)] };
  if (change.type === 'ended') return withLatest({ ...state, isStarting: false, since: at }, { isCalled: true });
  if (change.type !== 'reseated' || change.player === null) return state;
  const { player, table, seat } = change;
  return withLatest(state, { seats: new Map(state.played.at(-1)?.seats).set(player, { table, seat }) });
}

export function pointsIn({ hands }: Report): Score {
  const of = (team: Team): number => hands.reduce((sum, { points }) => sum + points[team], 0);
  return [of(0), of(1)];
}

function scoreOf(report: Report, isDuplicate: boolean | undefined): TableScore {
  const loners = (team: Team): number =>
    report.hands.filter(
      ({ outcome, contract }) => outcome === 'march' && contract?.alone && STANDARD.teamOf(contract.maker) === team,
    ).length;
  const hands = isDuplicate ? { hands: report.hands.map(({ points }) => points) } : {};
  return { points: pointsIn(report), loners: [loners(0), loners(1)], ...hands };
}

/** The night itself is sent to anyone who asks. So in duplicate it gets no score until every table has finished. */
export function afterReport(state: LoggedNight, table: number, news: Report): LoggedNight {
  const round = state.played.length - 1;
  const before = state.played[round].reports;
  const reports = before.with(table, { ...news, hands: [...before[table].hands, ...news.hands] });
  const { isDuplicate } = state.night.format;
  const finished = isDuplicate ? [...reports.keys()] : [table];
  const score = (night: Night, at: number): Night =>
    nightAfter(night, { type: 'scored', round, table: at, score: scoreOf(reports[at], isDuplicate) });
  const night = finished.every((at) => reports[at].isOver) ? finished.reduce(score, state.night) : state.night;
  return withLatest({ ...state, night }, { reports });
}

/** Undefined unless it is a duplicate round that every table has finished. */
export function boardsOf({ night, played }: LoggedNight, round: number): Board[] | undefined {
  const reports = played[round]?.reports;
  if (!night.format.isDuplicate || !reports?.every(({ isOver }) => isOver)) return undefined;
  const longest = reports.reduce((most, report) => (report.hands.length > most.hands.length ? report : most));
  return longest.hands.map((hand, index) => ({
    deal: hand.deal as Deal,
    outcomes: reports.map(({ hands }) => {
      if (!hands[index]) return null;
      const { deal, ...outcome } = hands[index];
      return outcome;
    }),
  }));
}
