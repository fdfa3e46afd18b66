import { expect, test } from 'vitest';
import { finishOf } from '../rules/finish.ts';
import { currentRecord } from '../rules/game.ts';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { recordOf } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { DEFAULT_SETTINGS } from '../table/protocol.ts';
import { doChore, nextChore } from './tables/chores.ts';
import { decide } from './tables/decide.ts';
import { NO_TABLE, stateAfter } from './tables/state.ts';
import { start } from './testing/players.ts';
import { testServer } from './testing/servers.ts';

const after = (state, event) => stateAfter(state, { seq: state.seq + 1, at: 0, event });
const ask = (state, person, command) => decide(state, { person, id: 'id' }, { step: state.step, ...command }, 0).event;

/** Ann sits South, and Bob North. He has made hearts trump, and is to lead. */
function tableWith(sketch) {
  const { actions, ...deal } = recordOf('order, discard TS', sketch);
  return [
    { type: 'opened', host: { name: 'Ann', tokenHash: 'a' }, settings: DEFAULT_SETTINGS, secret: 'secret' },
    { type: 'joined', newcomer: { name: 'Bob', tokenHash: 'b' } },
    ...[0, 1].map((person) => ({ type: 'connected', person, node: 'node' })),
    { type: 'started' },
    { type: 'dealt', deal },
    ...actions.map((action) => ({ type: 'acted', action })),
  ].reduce(after, NO_TABLE);
}

test('a claim is played out at once for every seat, and nobody can play into it', async () => {
  const table = tableWith();
  expect(() => ask(table, 0, { type: 'finish' })).toThrow('outOfTurn');
  let state = after(table, ask(table, 1, { type: 'finish' }));
  expect(() => ask(state, 1, { type: 'act', action: 'play QH' })).toThrow('stale');
  while (state.stage === 'playing') {
    const chore = nextChore(state, { seatHold: 60_000, botPause: 500 });
    expect(chore).toMatchObject({ type: 'finish', due: 0 });
    state = after(state, await doChore(state, chore, async (view) => legalActions(replay(view))[0]));
  }
  expect(state.position.tricks.map(({ winner }) => winner).join('')).toBe('NNNNN');
  expect(state.finishing).toEqual({ hand: 0, actions: 2, seat: 'N', isClaim: true });
});

test('a claim that would win on this deal is refused, if the player cannot know it', () => {
  const table = tableWith({ N: 'JH JD AH AS AD', E: 'AC KC QC KD QD', kitty: 'KH QH 9H' });
  expect(() => ask(table, 1, { type: 'finish' })).toThrow('notNow');
});

test('everyone at a real table is told who finished a hand, and the next is played as usual', async () => {
  const party = await (await testServer()).party(4, { rules: { pointsToWin: 99 } });
  const { players } = party;
  await start(party);
  const offerTo = ({ known, me }) => finishOf(viewOf(currentRecord(known.game), me.seat));
  const catchUp = ({ known }) => Promise.all(players.map((other) => other.until(() => other.known.step >= known.step)));
  async function move() {
    // Between the last player's asking for a deal and its coming, nobody has anything to do.
    await Promise.race(players.map((each) => each.until(() => each.nextCommand())));
    const player = players.find((each) => each.nextCommand());
    await player.send(player.nextCommand());
    await catchUp(player);
  }
  while (!players.some(offerTo)) await move();
  const asker = players.find(offerTo);
  const hand = asker.known.game.hands.length - 1;
  expect(await asker.send({ type: 'finish', step: asker.known.step })).toEqual({ ok: true });
  await Promise.all(players.map((player) => player.until(() => player.position.phase === 'over')));
  for (const { known } of players) expect(known.finishing).toMatchObject({ hand, seat: asker.me.seat });

  for (const player of players) await player.send(player.nextCommand());
  await Promise.all(players.map((player) => player.until(() => player.position.toAct)));
  await move();
  expect(asker.position.turns).toHaveLength(1);
});
