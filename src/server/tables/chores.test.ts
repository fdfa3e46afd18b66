import { expect, test, vi } from 'vitest';
import { dealCards } from '../../rules/deal.ts';
import { legalActions } from '../../rules/legal.ts';
import { DEFAULT_SETTINGS } from '../../table/protocol.ts';
import { decideJoin } from './admission.ts';
import { doChore, nextChore } from './chores.ts';
import { openSeatsAt, openTableFor } from './open-table.ts';
import { NO_TABLE, stateAfter } from './state.ts';

const TIMING = { seatHold: 60_000, botPause: 500 };
const after = (state, at, ...events) =>
  events.reduce((before, event) => stateAfter(before, { seq: before.seq + 1, at, event }), state);
const chore = (state) => nextChore(state, TIMING);
const connected = (person) => ({ type: 'connected', person, node: 'node' });
const disconnected = (person) => ({ type: 'disconnected', person });
const PASS = { type: 'acted', action: 'pass' };

/** Ann sits South and Bob North. */
function started(settings = {}) {
  const host = { name: 'Ann', tokenHash: 'a' };
  const opened = { type: 'opened', host, settings: { ...DEFAULT_SETTINGS, ...settings }, secret: 'secret' };
  const joined = { type: 'joined', newcomer: { name: 'Bob', tokenHash: 'b' } };
  return after(NO_TABLE, 0, opened, joined, connected(0), connected(1), { type: 'started' });
}

/** It is Ann's turn. */
const dealt = (settings) => after(started(settings), 0, { type: 'dealt', deal: dealCards('seed', 'E') });

test("the first deal waits a moment for every player's share", () => {
  const share = (person) => ({ type: 'shared', person, value: 'random' });
  expect(chore(after(started(), 5, share(0)))).toEqual({ type: 'deal', due: 3000 });
  expect(chore(after(started(), 5, share(0), share(1)))).toEqual({ type: 'deal', due: 0 });
});

test('a person has all the time they want, and a bot acts after its pause', () => {
  expect(chore(dealt())).toBeNull();
  expect(chore(after(dealt(), 1000, PASS))).toMatchObject({ type: 'bot', seat: 'W', due: 1500 });
});

test('when a turn timer runs out, a bot takes that one turn', async () => {
  const state = dealt({ turnSeconds: 30 });
  expect(chore(state)).toEqual({ type: 'timeout', seat: 'S', due: 33_000 });
  expect(await doChore(state, chore(state), async (view) => view.seat === 'S' && 'pass')).toEqual(PASS);
});

test('a bot is asked for every card that is a choice, and for none that is forced', async () => {
  let state = after(dealt(), 0, { type: 'acted', action: 'order' });
  state = after(state, 0, { type: 'acted', action: legalActions(state.position)[0] });
  while (state.stage === 'playing') {
    const legal = legalActions(state.position);
    const think = vi.fn(async () => legal.at(-1));
    const event = await doChore(state, { type: 'bot', seat: state.position.toAct, due: 0 }, think);
    expect([event.action, think.mock.calls.length]).toEqual([legal.at(-1), legal.length > 1 ? 1 : 0]);
    state = after(state, 0, event);
  }
  expect(state.position.tricks).toHaveLength(5);
});

test('the turn timer gives way to the wait for an absent player, and starts again at their return', () => {
  const away = after(dealt({ turnSeconds: 15 }), 1000, disconnected(0));
  expect(chore(away)).toEqual({ type: 'lapse', person: 0, due: 61_000 });
  expect(chore(after(away, 50_000, connected(0)))).toEqual({ type: 'timeout', seat: 'S', due: 68_000 });
  expect(chore(after(away, 61_000, { type: 'lapsed', person: 0 }))).toMatchObject({ type: 'bot', seat: 'S' });
});

test('an empty table stands still, and the wait starts afresh when someone returns', () => {
  const empty = after(dealt(), 1000, PASS, disconnected(0), disconnected(1));
  expect(chore(empty)).toBeNull();
  const woken = after(empty, 900_000, connected(1), PASS);
  expect(chore(woken)).toEqual({ type: 'lapse', person: 0, due: 960_000 });
});

test('the next hand is dealt when all are ready, or a little after the first is', () => {
  const passedOut = after(dealt(), 1000, ...new Array(8).fill(PASS));
  expect(chore(passedOut)).toBeNull();
  const oneReady = after(passedOut, 2000, { type: 'readied', person: 0 });
  expect(chore(oneReady)).toEqual({ type: 'deal', due: 17_000 });
  expect(chore(after(oneReady, 3000, { type: 'readied', person: 1 }))).toEqual({ type: 'deal', due: 3000 });
});

test('a full log lets its people back in to finish their game, but their coming and going cannot grow it for ever', () => {
  expect(decideJoin({ ...dealt(), seq: 100_000 }, 'a', undefined)).toBeNull();
  expect(() => decideJoin({ ...dealt(), seq: 110_000 }, 'a', undefined)).toThrow('tableFull');
});

const ready = (person) => ({ type: 'readied', person });
const PASSED_OUT = new Array(8).fill(PASS);
/** The events of a hand that everyone passes, without anyone's time running out. */
const passOut = (state, at) => ({ ...after(state, at, ...PASSED_OUT), missedTurns: [] });

test('a rematch waits for a player whose seat is being held, and not for one whose wait is over', () => {
  const reloading = after(passOut(dealt({ rules: { handsToPlay: 1 } }), 0), 1000, disconnected(1), ready(0));
  expect(chore(reloading)).toEqual({ type: 'lapse', person: 1, due: 61_000 });
  expect(chore(after(reloading, 2000, connected(1)))).toBeNull();
  expect(chore(after(reloading, 2000, connected(1), ready(1)))).toEqual({ type: 'rematch', due: 2000 });
  expect(chore(after(reloading, 61_000, { type: 'lapsed', person: 1 }))).toMatchObject({ type: 'rematch' });
});

test("a turn that the timer ends is news, and so is a bot's taking over, but its later turns are not", () => {
  const kinds = ({ news }) => news.map(({ kind, name }) => `${name} ${kind}`);
  const state = after(dealt(), 0, PASS, PASS, disconnected(1), { type: 'lapsed', person: 1 }, PASS);
  expect(kinds(state)).toEqual(['Ann missedTurn', 'Bob lapsed']);
});

test('the lobby knows who cut a game short, until the next is started', () => {
  const event = { type: 'renewed', secret: 'next', started: false };
  const reopen = (state) => stateAfter(state, { seq: 99, at: 0, event, cause: { person: 0, id: 'id' } });
  expect(reopen(dealt()).endedBy).toBe('Ann');
  expect(after(reopen(dealt()), 0, { type: 'started' }).endedBy).toBeNull();
  expect(reopen(passOut(dealt({ rules: { handsToPlay: 1 } }), 0)).endedBy).toBeNull();
});

/** One stranger sits South, and it is their turn. */
function open(rules = {}) {
  const opened = openTableFor('0000');
  const deal = { type: 'dealt', deal: dealCards('seed', 'E') };
  return after(NO_TABLE, 0, { ...opened, settings: { ...opened.settings, rules } }, connected(0), deal);
}
const NEWCOMER = [{ type: 'joined', newcomer: { name: 'Wren', tokenHash: 'w' } }, connected(1)];

test("an open table's timer runs only in company, from when that comes, and does not stop for an absence", () => {
  expect(chore(open())).toBeNull();
  const joined = after(open(), 100_000, ...NEWCOMER);
  const timeout = { type: 'timeout', seat: 'S', due: 133_000 };
  expect(chore(joined)).toEqual(timeout);
  expect(chore(after(joined, 110_000, disconnected(0)))).toEqual(timeout);
  expect(chore(after(joined, 110_000, disconnected(0), connected(0)))).toEqual(timeout);
});

test('a stranger who lets three turns run out loses their seat', () => {
  const twice = after(open(), 0, ...NEWCOMER, ...PASSED_OUT);
  expect(chore(twice).type).toBe('deal');
  const thrice = after(twice, 0, { type: 'dealt', deal: dealCards('seed', 'S') }, PASS, PASS, PASS, PASS);
  expect(chore(thrice)).toMatchObject({ type: 'dismiss', person: 0 });
});

test('a stranger who stays away loses their seat, and is told why', () => {
  const away = after(open(), 0, ...NEWCOMER, disconnected(1));
  expect(chore(away)).toEqual({ type: 'dismiss', person: 1, due: 60_000 });
  expect(() => decideJoin(after(away, 60_000, { type: 'removed', person: 1 }), 'w', undefined)).toThrow('timedOut');
});

test('someone who waits for a seat is not kept waiting by a player who never asks for the next hand or game', () => {
  const placings = [{ person: 1, seat: 'N' }];
  expect(chore(after(passOut(open(), 1000), 5000, ...NEWCOMER))).toEqual({ type: 'deal', due: 20_000, placings });
  const over = passOut(after(open({ handsToPlay: 1 }), 0, ...NEWCOMER), 1000);
  expect(chore(over)).toEqual({ type: 'dismiss', person: 0, due: 31_000 });
  expect(chore(after(over, 31_000, { type: 'removed', person: 0 }))).toMatchObject({ type: 'rematch' });
});

test('only an open table with someone at it has seats for strangers', () => {
  const states = [dealt(), open(), after(open(), 0, ...NEWCOMER), after(open(), 0, disconnected(0))];
  expect(states.map((state) => openSeatsAt(state, 0))).toEqual([0, 3, 2, 0]);
});
