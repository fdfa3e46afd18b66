import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dealCards } from '../../rules/deal.ts';
import { gameSeenBy, standingOf, withAction, withDeal } from '../../rules/game.ts';
import { bySeat } from '../../rules/seats.ts';
import { createPlayback } from './playback.ts';
import { bookmarkOf, scoreAt } from './scene.ts';
import { gameAfter, MARCH } from './testing.ts';
import { undoNote, wordingOf } from './wording.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A table that does only what the test tells it to, and the screen's playback of it. */
function watch(game, { seat = 'S', pace = 'normal', playForced = false, dealNext = false, ...own } = {}) {
  const players = bySeat(() => ({ name: null, bot: null, away: false }));
  const seen = [];
  const asked = [];
  let listener = null;
  const set = (next, more) => listener({ game: gameSeenBy(next, seat), seat, players, canUndo: false, ...more });
  const table = {
    ...own,
    subscribe(given) {
      listener = given;
      set(game);
      return () => {};
    },
    act: (action) => asked.push(action),
    finish: () => asked.push('finish'),
    nextHand: () => asked.push('nextHand'),
  };
  const playback = createPlayback(table, () => ({ pace, playForced, dealNext }));
  playback.shown.subscribe((shown) => shown && shown.scene !== seen.at(-1) && seen.push(shown.scene));
  playback.start();
  const send = (move) => playback.send(playback.shown.value.scene, move);
  return { table, send, playback, set, seen, asked, now: () => playback.shown.value };
}

function withNextDeal(game) {
  return withDeal(game, dealCards(`deal ${game.hands.length}`, standingOf(game).nextDealer, game.rules));
}

test.each(['S', null])('a hand that arrives finished is shown to %s step by step, with no card early', (seat) => {
  const { set, seen, now } = watch(gameAfter(''), { seat });
  set(gameAfter(MARCH));
  vi.runAllTimers();
  expect([...new Set(seen.map(({ view }) => view.actions.length))]).toEqual([...Array(23).keys()]);
  expect(seen.filter(({ beat }) => beat === 'trick')).toHaveLength(5);
  for (const scene of seen) {
    const { N, E } = scene.position.hands;
    expect([...N, ...E, ...scene.position.kitty].filter((card) => card !== '?')).toEqual([]);
    expect(JSON.stringify([scene.view, { ...scene.position, shape: null }])).not.toContain('KS');
    expect(scoreAt(scene, now().state)).toEqual(scene.beat === 'result' ? [2, 0] : [0, 0]);
  }
});

test('a move is dropped unless its scene is still shown, and still waits for one', () => {
  const { playback, send, set, asked, now } = watch(gameAfter('pass, pass, pass'), { seat: 'W' });
  send('pass');
  vi.runAllTimers();
  const bidding = now().scene;
  send('order');
  send('pass');
  set(gameAfter('pass, pass, pass, order'));
  vi.runAllTimers();
  playback.send(bidding, 'pass');
  const discarding = now().scene;
  set(gameAfter('pass, pass, pass'));
  vi.runAllTimers();
  playback.send(discarding, 'discard KS');
  expect(asked).toEqual(['order']);
});

test('whichever scene is left is the one that is shown on coming back, with all that follows it', () => {
  const game = gameAfter(MARCH, { pointsToWin: 2 });
  const { set, seen } = watch(gameAfter('', game.rules), { pace: 'instant' });
  set(game);
  vi.runAllTimers();
  expect(seen.at(-1).beat).toBe('end');
  for (const [index, scene] of seen.entries()) {
    const back = watch(game, { pace: 'instant', bookmark: bookmarkOf(scene) });
    vi.runAllTimers();
    expect(back.seen).toEqual(seen.slice(index));
    expect(back.table.bookmark).toEqual({ hand: 0, actions: 22, beat: 'end' });
  }
});

test.each([
  { hand: 1, actions: 0, beat: 'deal' },
  { hand: 0, actions: 9, beat: 'turn' },
  { hand: 0, actions: 1, beat: 'trick' },
  { hand: 0, actions: 3, beat: 'end' },
])('a bookmark that the game does not have is passed over: %j', (bookmark) => {
  const { now } = watch(gameAfter('pass, pass, pass'), { bookmark });
  expect(bookmarkOf(now().scene)).toEqual({ hand: 0, actions: 3, beat: 'turn' });
});

test('an action that the table loses can be tried again', () => {
  const { send, asked } = watch(gameAfter('pass, pass'));
  for (const _ of [1, 2]) {
    vi.runAllTimers();
    send('pass');
  }
  expect(asked).toEqual(['pass', 'pass']);
});

test('an action that is still on its way cannot be changed, until it is refused', () => {
  const game = gameAfter('pass, pass');
  const { send, set, asked, now } = watch(game);
  vi.runAllTimers();
  send('order alone');
  set(game, { isSending: true });
  vi.runAllTimers();
  expect(now()).toMatchObject({ sent: 'order alone', stalled: true });
  send('order');
  set(game);
  vi.runAllTimers();
  send('pass');
  expect(asked).toEqual(['order alone', 'pass']);
});

test('an undo, or a long absence, jumps', () => {
  const { set, now } = watch(gameAfter('pass, pass, pass, pass, pass, pass'));
  set(gameAfter('pass, pass'));
  expect(now()).toMatchObject({ jumped: true, scene: { beat: 'turn', view: { actions: ['pass', 'pass'] } } });
  const passedOut = (game) => Array(8).fill('pass').reduce(withAction, game);
  set(withNextDeal(passedOut(withNextDeal(passedOut(gameAfter(''))))));
  expect(now()).toMatchObject({ jumped: true, scene: { hand: 2 } });
});

test('a result waits for the player, unless the table has moved on', () => {
  const { set, now } = watch(gameAfter(MARCH));
  vi.runAllTimers();
  expect(now()).toMatchObject({ ready: true, scene: { beat: 'result' } });
  set(withNextDeal(gameAfter(MARCH)));
  expect(now().ready).toBe(false);
  vi.runAllTimers();
  expect(now().scene.hand).toBe(1);
});

test('the screen discards for a dealer who sits out, and plays a forced card only if asked to', () => {
  const forced = gameAfter('order, discard KS, play JH, play QC');
  const tables = [
    watch(gameAfter('pass, order alone'), { seat: 'W', pace: 'instant' }),
    watch(forced, { pace: 'instant', playForced: true }),
    watch(forced, { pace: 'instant' }),
  ];
  vi.advanceTimersByTime(100);
  expect(tables.map(({ asked }) => asked)).toEqual([['discard 9H'], ['play JD'], []]);
});

test('a held table shows nothing new, and then goes on from where it was', () => {
  const { playback, set, now } = watch(gameAfter(''));
  const release = playback.hold();
  set(gameAfter(MARCH));
  vi.runAllTimers();
  expect(now().scene.view.actions).toEqual([]);
  release();
  expect(now().scene.view.actions).toEqual([]);
  vi.runAllTimers();
  expect(now().scene.beat).toBe('result');
});

const marchTo = (count) => gameAfter(MARCH.split(/,\s+/).slice(0, count).join(', '));

test.each([
  ['the last card, whatever the settings', marchTo(20), {}, 'play TS', 'The last trick plays itself'],
  [
    'a forced card',
    marchTo(4),
    { playForced: true, bookmark: { hand: 0, actions: 4, beat: 'turn' } },
    'play JD',
    'The J♦ is your only heart',
  ],
])('the screen says so before it plays %s', (_, game, options, action, line) => {
  const { asked, now } = watch(game, options);
  expect([wordingOf(now()).line, asked]).toEqual([line, []]);
  vi.advanceTimersToNextTimer();
  expect([now().ready, asked]).toEqual([false, [action]]);
});

describe('a result that has just been reached', () => {
  function reach(options, rules = {}) {
    const watched = watch(gameAfter('', rules), { dealNext: true, ...options });
    watched.set(gameAfter(MARCH, rules));
    while (!watched.now().ready) vi.advanceTimersToNextTimer();
    return watched;
  }

  test('counts down to the next deal', () => {
    const { now, asked } = reach();
    expect([now().counting, asked]).toEqual([true, []]);
    vi.runAllTimers();
    expect(asked).toEqual(['nextHand']);
  });

  test.each([
    ['once it is kept', {}, (playback) => playback.keep()],
    ['with the setting off', { dealNext: false }],
    ['in a lesson', { isLesson: true }],
    ['for a program', { pace: 'instant' }],
  ])('waits for the player %s', (_, options, act) => {
    const { playback, send, now, asked } = reach(options);
    act?.(playback);
    vi.runAllTimers();
    expect([now().counting, asked]).toEqual([false, []]);
    send('nextHand');
    expect(asked).toEqual(['nextHand']);
  });

  test.each([false, true])('leads to the game’s end without asking for a rematch (lesson: %s)', (isLesson) => {
    const { send, now, asked } = reach({ isLesson }, { pointsToWin: 2 });
    vi.runAllTimers();
    expect(now().scene.beat).toBe(isLesson ? 'result' : 'end');
    if (isLesson) send('nextHand');
    expect([now().scene.beat, asked]).toEqual(['end', []]);
  });

  test('stops dealing for a player who has left, until they move', () => {
    const { set, send, asked } = reach();
    let game = gameAfter(MARCH);
    function timeOutAHand() {
      vi.runAllTimers();
      game = Array(8).fill('pass').reduce(withAction, withNextDeal(game));
      set(game);
      vi.runAllTimers();
    }
    for (const _ of [1, 2, 3, 4]) timeOutAHand();
    expect(asked).toHaveLength(2);
    send('nextHand');
    timeOutAHand();
    expect(asked).toHaveLength(4);
  });
});

test('a claim is offered beside the cards, and then nobody is asked for one', () => {
  const [north, south] = ['N', 'S'].map((seat) => watch(marchTo(10), { seat }));
  vi.runAllTimers();
  expect(north.now()).toMatchObject({ ready: true, finish: { claim: ['KH', 'QH', 'AS'] } });
  north.send('finish');
  for (const { set } of [north, south])
    set(marchTo(12), { finishing: { hand: 0, actions: 10, seat: 'N', isClaim: true } });
  vi.runAllTimers();
  expect([north.asked, south.asked, south.now().ready]).toEqual([['finish'], [], false]);
  expect([north, south].map(({ now }) => wordingOf(now()).line)).toEqual([
    'The rest are yours',
    'Partner takes the rest',
  ]);
});

test('a lesson plays no card for the learner, and offers no short cut', () => {
  const tables = [watch(marchTo(20), { isLesson: true }), watch(marchTo(10), { isLesson: true, seat: 'N' })];
  vi.runAllTimers();
  for (const { now } of tables) expect(now()).toMatchObject({ ready: true, automatic: null, finish: null });
});

test.each([
  [marchTo(14), marchTo(8), ['Undone: back to hand 1, trick 2.']],
  [gameAfter('pass, pass, pass, pass'), gameAfter('pass, pass'), ['Undone: back to hand 1, your bid.']],
  [
    withNextDeal(gameAfter(MARCH)),
    marchTo(12),
    ['Undone: back to hand 1, trick 3.', 'The score is back to Us 0, Them 0.'],
  ],
])('an undo says where it went back to: %#', (from, to, note) => {
  const { set, now } = watch(from, { undo() {} });
  expect(undoNote(now())).toEqual([]);
  set(to);
  expect(undoNote(now())).toEqual(note);
});
