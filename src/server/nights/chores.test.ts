/** What a night and its tables wait for, and for how long. */
import { expect, test } from 'vitest';
import { newNight } from '../../night/night.ts';
import { DEFAULT_PACE } from '../../night/protocol.ts';
import { dealCards } from '../../rules/deal.ts';
import { DEFAULT_SETTINGS } from '../../table/protocol.ts';
import * as tableChores from '../tables/chores.ts';
import * as tableState from '../tables/state.ts';
import { nextChore } from './chores.ts';
import { NO_NIGHT, stateAfter } from './state.ts';
import { decideReport } from './tables.ts';

const MINUTE = 60_000;
const replayer =
  (step) =>
  (state, at, ...events) =>
    events.reduce((before, { cause, ...event }) => step(before, { seq: before.seq + 1, at, event, cause }), state);
const [after, tableAfter] = [replayer(stateAfter), replayer(tableState.stateAfter)];
const connected = (person) => ({ type: 'connected', person, node: 'node' });
const disconnected = (person) => ({ type: 'disconnected', person });
const amended = (change) => ({ type: 'amended', change });
const directed = (state) => after(state, 0, { type: 'directed', version: state.ordered.version });

const HAND = { outcome: 'march', makerTricks: 5, points: [0, 4], contract: { maker: 'E', trump: 'H', alone: true } };
const REPORT = { hands: [HAND], handsPlayed: 1, isOver: true };

/** The organiser, who does not play, and Ann. */
function playing() {
  const night = newNight({ title: '', rounds: 2, moving: 'chart', rules: {}, hasBots: true });
  const plan = Array(2).fill({ tables: [[0, null, null, null]], out: [] });
  const founded = { type: 'founded', version: 1, night, pace: DEFAULT_PACE, tokenHash: 'o', secret: 's' };
  const people = [{ type: 'joined', name: 'Ann', tokenHash: 'a' }, connected(0), connected(1)];
  const begun = [amended({ type: 'planned', plan }), amended({ type: 'begun' })];
  return directed(after(NO_NIGHT, 0, founded, ...people, ...begun));
}

const resting = () => after(playing(), 1000, { type: 'reported', table: 0, report: REPORT });

test('a report becomes a score, and is taken once', () => {
  expect(resting().night.rounds[0].scores).toEqual([{ points: [0, 4], loners: [0, 1] }]);
  expect(decideReport(resting(), { round: 0, table: 0 }, REPORT)).toBeNull();
});

test('the next round begins after the break, without the organiser, but not in an empty room', () => {
  expect(nextChore(playing())).toBeNull();
  expect(nextChore(after(resting(), 2000, disconnected(0)))).toEqual({ type: 'begin', due: 1000 + MINUTE });
  const empty = after(resting(), 2000, disconnected(1));
  expect(nextChore(empty)).toBeNull();
  expect(nextChore(after(empty, 9 * MINUTE, connected(1)))).toEqual({ type: 'begin', due: 10 * MINUTE });
});

test('a pause lasts for as long as the organiser is there, and a quarter of an hour more', () => {
  const paused = directed(after(resting(), 2000, { type: 'paused', isPaused: true }));
  expect(nextChore(paused)).toBeNull();
  expect(nextChore(after(paused, MINUTE, disconnected(0)))).toEqual({ type: 'resume', due: 16 * MINUTE });
});

test('a player who lets the timer end two turns is hurried, until they choose again', () => {
  const ann = { player: 0, name: 'Ann', tokenHash: 'a', isAway: false };
  const direction = { version: 1, seats: { N: null, E: null, S: ann, W: null }, isPaused: false, isStopped: false };
  const settings = { ...DEFAULT_SETTINGS, turnSeconds: 30 };
  const opened = { type: 'opened', posting: { round: 0, table: 0 }, direction, settings, secret: 's' };
  const [deal, pass] = [
    { type: 'dealt', deal: dealCards('seed', 'E') },
    { type: 'acted', action: 'pass' },
  ];
  const chore = (state) => tableChores.nextChore(state, { seatHold: MINUTE, botPause: 0 });
  const reported = { type: 'reported', tally: { hands: 1, isOver: false } };

  const first = tableAfter(tableState.NO_TABLE, 0, opened, connected(0), deal);
  expect(chore(first)).toEqual({ type: 'timeout', seat: 'S', due: 33_000 });
  const passedOut = tableAfter(first, 0, ...Array(8).fill(pass));
  expect(chore(passedOut).type).toBe('report');
  expect(chore(tableAfter(passedOut, 0, reported))).toEqual({ type: 'deal', due: 30_000 });
  const again = tableAfter(passedOut, 0, reported, { ...deal, deal: dealCards('seed', 'S') }, pass, pass, pass);
  expect(chore(again)).toEqual({ type: 'timeout', seat: 'S', due: 8000 });
  const chosen = tableAfter(again, 0, { ...pass, cause: { person: 0, id: 'a' } }, pass, pass, pass);
  expect(chore(chosen)).toEqual({ type: 'timeout', seat: 'S', due: 33_000 });
});
