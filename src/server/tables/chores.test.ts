import { expect, test, vi } from 'vitest';
import { dealCards } from '../../rules/deal.ts';
import { legalActions } from '../../rules/legal.ts';
import { DEFAULT_SETTINGS } from '../../table/protocol.ts';
import { doChore, nextChore } from './chores.ts';
import { decideJoin } from './decide.ts';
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
  expect(chore(after(dealt(), 1000, PASS))).toEqual({ type: 'bot', seat: 'W', due: 1500 });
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
