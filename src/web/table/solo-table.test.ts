import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { chooseAction } from '../../bots/choose.ts';
import { decisionsOf } from '../../coach/decisions.ts';
import { assess } from '../../coach/review.ts';
import { finishOf } from '../../rules/finish.ts';
import { currentRecord, standingOf } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { PRESETS } from '../../rules/options.ts';
import { replay } from '../../rules/record.ts';
import { EVERY_SHAPE, randomGame } from '../../rules/testing.ts';
import { viewOf } from '../../rules/view.ts';
import { pick, seededRandom } from '../../search/random.ts';
import { isFinished, newSoloGame, SOLO_GAME } from '../data/solo-game.ts';
import { SoloTable } from './solo-table.ts';

const bot = async (view, _level, seed) => chooseAction(view, 'medium', seed);
const settle = () => new Promise((resolve) => setImmediate(resolve));
const positionAt = (table) => replay(currentRecord(table.solo.game));
const finishAt = (table) => finishOf(viewOf(currentRecord(table.solo.game), 'S'));
const newGame = (seed, rules = {}) => newSoloGame({ seed, rules, partner: 'expert', opponents: 'easy' });

async function sit(solo, options = {}) {
  const table = new SoloTable(solo, { bot, ...options });
  const states = [];
  const leave = table.subscribe((state) => states.push(state));
  await settle();
  return { table, states, leave };
}

async function step(table) {
  const [action] = legalActions(positionAt(table));
  if (action) table.act(action);
  else table.nextHand();
  await settle();
}

async function playUntil(table, isDone) {
  while (!isDone(table.solo)) await step(table);
}

describe('a solo table', () => {
  test('shows the player and each bot only their own hand, and asks each at its level', async () => {
    const asked = new Set();
    const spy = (view, level, seed) => {
      asked.add(`${view.seat} ${level} sees ${Object.keys(view.hands)}`);
      return bot(view, level, seed);
    };
    const { table, states } = await sit(newGame('views'), { bot: spy });
    await playUntil(table, isFinished);
    expect([...asked].sort()).toEqual(['E easy sees E', 'N expert sees N', 'W easy sees W']);
    const inProgress = states.map(({ game }) => currentRecord(game)).filter((record) => replay(record).toAct);
    expect(new Set(inProgress.flatMap((record) => Object.keys(record.hands)))).toEqual(new Set(['S']));
  });

  test.each([
    [2, ['N easy']],
    [3, ['E medium', 'W easy']],
  ])('with %i players, seats only opponents, of whom one alone is no mixture', async (players, seated) => {
    const asked = new Set();
    const spy = (view, level, seed) => {
      asked.add(`${view.seat} ${level}`);
      return bot(view, level, seed);
    };
    const solo = newSoloGame({ seed: 'fewer', rules: { players }, partner: 'expert', opponents: 'mixed' });
    await playUntil((await sit(solo, { bot: spy })).table, isFinished);
    expect([...asked].sort()).toEqual(seated);
  });

  test('resumes from a save at any point, under any preset and in every game, into the same game', async () => {
    const games = [...Object.values(PRESETS), { farmersHand: 'goUnder', partnersBest: true }, ...EVERY_SHAPE];
    for (const [index, chosen] of games.entries()) {
      const saves = [];
      const short = chosen.handsToPlay ? { handsToPlay: 3 } : { pointsToWin: 3 };
      const { table } = await sit(newGame(`resume ${index}`, { ...chosen, ...short }), {
        onChange: (solo) => saves.push(solo),
      });
      await playUntil(table, isFinished);
      const resumed = await sit(v.parse(SOLO_GAME, JSON.parse(JSON.stringify(pick(saves, seededRandom(index))))));
      await playUntil(resumed.table, isFinished);
      expect(resumed.table.solo).toEqual(table.solo);
    }
  });

  test('lets the bots rest when nobody is there', async () => {
    const { table, leave } = await sit(newGame('rest'));
    leave();
    await step(table);
    expect(positionAt(table).turns.at(-1).seat).toBe('S');
  });

  test('asks again after a bot has failed', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const flaky = vi.fn(bot).mockResolvedValueOnce('play JK');
    const { table } = await sit(newGame('flaky'), { bot: flaky });
    if (flaky.mock.calls.length === 0) await step(table);
    expect(positionAt(table).toAct).not.toBe('S');
    await vi.runAllTimersAsync();
    await settle();
    expect(positionAt(table).toAct).toBe('S');
    logged.mockRestore();
    vi.useRealTimers();
  });
});

describe('finishing a hand', () => {
  /** The first moment of a random hand at which the seat to act has both a choice and an offer. */
  function offerIn(seed) {
    const [hand] = randomGame({ handsToPlay: 1 }, seed, seededRandom(seed)).hands;
    for (const done of hand.actions.keys()) {
      const record = { ...hand, actions: hand.actions.slice(0, done) };
      const position = replay(record);
      const finish = finishOf(viewOf(record, position.toAct));
      if (finish && legalActions(position).length > 1)
        return { game: { rules: {}, hands: [record] }, position, finish };
    }
    return [];
  }

  test('plays ordinary cards, which the review does not mark and one undo takes back', async () => {
    const offers = [...Array(400).keys()].flatMap(offerIn);
    expect(new Set(offers.map(({ finish }) => finish.reason)).size).toBe(4);
    for (const { game, position, finish } of offers) {
      const seat = position.toAct;
      const { table } = await sit({ ...newGame('finish'), seat, game });
      table.finish();
      await settle();
      const winners = positionAt(table).tricks.map(({ winner }) => winner);
      expect(winners).toHaveLength(5);
      if (finish.claim) expect(winners.slice(position.tricks.length)).toEqual(finish.claim.map(() => seat));
      const played = decisionsOf(table.solo.game).slice(position.turns.length);
      for (const card of played.filter((decision) => decision.seat === seat)) {
        expect(assess(currentRecord(table.solo.game), card).grade ?? 'best').toBe('best');
      }
      table.undo();
      expect(table.solo.game).toEqual(game);
    }
  });

  test('does nothing while the hand is open', async () => {
    const { table } = await sit(newGame('open'));
    const before = table.solo.game;
    table.finish();
    await settle();
    expect(table.solo.game).toBe(before);
  });
});

describe('undo', () => {
  test('walks back through every decision, past forced cards and finished hands, and then deals the same cards again', async () => {
    const { table, states } = await sit(newGame('undo'));
    const decisions = [];
    async function playTwoHands() {
      while (table.solo.game.hands.length < 3) {
        const isChoice = legalActions(positionAt(table)).length > 1;
        if (isChoice) decisions.push(table.solo.game);
        if (isChoice && finishAt(table)) table.finish();
        await (isChoice && finishAt(table) ? settle() : step(table));
      }
    }
    await playTwoHands();
    const reached = table.solo.game;
    for (const game of decisions.toReversed()) {
      table.undo();
      expect(table.solo.game).toEqual(game);
    }
    expect(states.at(-1).canUndo).toBe(false);
    await playTwoHands();
    expect(table.solo).toMatchObject({ game: reached, usedUndo: true, usedHints: false });
  });

  test('drops the answer of a bot that was still thinking', async () => {
    const { table } = await sit(newGame('thinking'));
    const before = table.solo.game;
    table.act(legalActions(positionAt(table))[0]);
    table.undo();
    await settle();
    expect(table.solo.game).toEqual(before);
  });

  test('stops at the floor, and at the end of the game', async () => {
    const first = await sit(newGame('floor'));
    await playUntil(first.table, ({ game }) => game.hands.length === 2);
    const floor = first.table.solo.game;
    const { table, states } = await sit(first.table.solo, { floor });
    expect(states.at(-1).canUndo).toBe(false);
    await step(table);
    table.undo();
    table.undo();
    expect(table.solo.game).toEqual(floor);
    await playUntil(table, isFinished);
    table.undo();
    expect(standingOf(table.solo.game).winner).not.toBeNull();
  });
});
