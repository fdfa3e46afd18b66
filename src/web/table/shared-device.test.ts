/** The solo table and its playback together, with several people at one device. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseAction } from '../../bots/choose.ts';
import { currentRecord, withAction } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { replay } from '../../rules/record.ts';
import { seededRandom } from '../../search/random.ts';
import { newSoloGame, playersOf } from '../data/solo-game.ts';
import { createPlayback } from './playback.ts';
import { SoloTable } from './solo-table.ts';
import { gameAfter, MARCH } from './testing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const NAMES = { S: 'Ann', W: 'Bob', N: 'Cy', E: 'Di' };
const rest = () => vi.runAllTimersAsync();

function newGame(seats, more) {
  const people = Object.fromEntries([...seats].map((seat) => [seat, NAMES[seat]]));
  return newSoloGame({ rules: {}, partner: 'hard', opponents: 'easy', seed: seats, people, ...more });
}

async function sit(solo, pace = 'normal') {
  const table = new SoloTable(solo, { bot: async (view, _, seed) => chooseAction(view, 'medium', seed) });
  const playback = createPlayback(table, () => ({ pace, playForced: true, dealNext: true }));
  playback.start();
  await rest();
  const now = () => playback.shown.value;
  const take = () => playback.showHand(now().scene);
  const send = (move) => playback.send(now().scene, move);
  return { table, playback, now, take, send };
}

test.each([
  ['SN', { players: 2 }, 'normal'],
  ['SW', { players: 3, deckSize: 32 }, 'instant'],
  ['SWE', { players: 3, farmersHand: 'goUnder', joker: true }, 'fast'],
  ['SN', { partnersBest: true, defendAlone: true }, 'normal'],
  ['SW', {}, 'instant'],
  ['SWNE', { stickTheDealer: true }, 'normal'],
])(
  'with people at %s and %j, a hand is shown only to its owner, who is never asked idly',
  async (seats, rules, pace) => {
    const { table, playback, now, take, send } = await sit(
      newGame(seats, { rules: { ...rules, handsToPlay: 6 } }),
      pace,
    );
    const random = seededRandom(1);
    let [holder, lastAsked] = [null, null];
    const leaks = [];
    playback.shown.subscribe(({ scene, state }) => {
      if (state.seat === null) holder = null;
      const live = state.game.hands.filter((hand) => replay({ ...hand, rules }).toAct);
      leaks.push(...[scene.view, ...live].flatMap(({ hands }) => Object.keys(hands).filter((seat) => seat !== holder)));
    });
    while (now().scene.beat !== 'end') {
      const { passTo, scene, ready, finish, state } = now();
      const { toAct, hands } = replay(currentRecord(table.solo.game));
      if (passTo) {
        expect([passTo, state.near]).toEqual([toAct, toAct]);
        expect(hands[passTo].length).toBeGreaterThan(1);
        expect(`${scene.hand} ${passTo}`).not.toBe(lastAsked);
        [holder, lastAsked] = [passTo, `${scene.hand} ${passTo}`];
        take();
      } else {
        expect([ready, state.seat]).toEqual([true, toAct]);
        const legal = legalActions(scene.position);
        send(!toAct ? 'nextHand' : finish && random() < 0.5 ? 'finish' : legal[Math.floor(random() * legal.length)]);
      }
      await rest();
    }
    expect(leaks).toEqual([]);
  },
);

test('a hand cannot be asked for until a double tap would be over', async () => {
  const { now, take, send } = await sit(newGame('SWNE', { game: gameAfter('') }));
  take();
  await rest();
  send('pass');
  expect(now().state.seat).toBeNull();
  await vi.advanceTimersByTimeAsync(700);
  take();
  expect([now().state.seat, now().passTo]).toEqual([null, null]);
  await rest();
  expect(now().passTo).toBe('E');
});

test('undo takes back one turn, a forced one too, and never another’s from behind one’s own hand', async () => {
  const { table, now, take } = await sit(
    newGame('SWNE', { game: gameAfter('order, discard KS, play JH, play QC, play JD') }),
  );
  take();
  expect(now().state).toMatchObject({ seat: 'W', canUndo: false });
  table.showHand(false);
  table.undo();
  await rest();
  expect([now().state.seat, now().passTo]).toEqual([null, 'S']);
});

test('a result waits for someone to go on, and its hand cannot be undone', async () => {
  const { now } = await sit(newGame('SW', { game: gameAfter(MARCH) }));
  expect(now()).toMatchObject({ ready: true, counting: false, state: { seat: null, canUndo: false } });
});

test('another tab’s move hides the hand at once, even behind a dialog', async () => {
  const { table, playback, now, take } = await sit(newGame('SWNE', { game: gameAfter('') }));
  take();
  playback.hold();
  table.load({ ...table.solo, game: withAction(table.solo.game, 'pass') });
  expect(now().scene.view.hands).toEqual({});
});

test('a bot plays at the partner’s level only where its partner is a person', () => {
  const levels = (seats) => Object.values(playersOf(newGame(seats))).map(({ name, bot }) => name ?? bot);
  expect(levels('SN')).toEqual(['Cy', 'easy', 'Ann', 'easy']);
  expect(levels('SW')).toEqual(['hard', 'hard', 'Ann', 'Bob']);
});
