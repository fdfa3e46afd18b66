import { expect, test } from 'vitest';
import { chooseAction } from '../bots/choose.ts';
import { readEgn } from '../egn/testing.ts';
import { fileOfGame, writeEgn } from '../egn/write.ts';
import { currentRecord, recordsOf, standingOf } from '../rules/game.ts';
import { parseRecord } from '../rules/notation.ts';
import { replay } from '../rules/record.ts';
import { resultOf } from '../rules/result.ts';
import { SEATS } from '../rules/seats.ts';
import { randomGame } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { seededRandom } from '../search/random.ts';
import { asSeen, faceUp, possibleViews, upTo } from './known.ts';
import { playedOut, retryFrom } from './retry.ts';
import { MISSED_MARCH, UNNAMED_DISCARD } from './testing/hands.ts';

/** The game as a file that lists neither hands nor discards, and that may break off in its last hand. */
function partKnown(game, cut) {
  const last = game.hands.length - 1;
  const hands = game.hands.with(last, upTo(game.hands[last], game.hands[last].actions.length - cut));
  const left = (key, value) => (key === 'playerCards' || key === 'discard' ? undefined : value);
  return readEgn(JSON.stringify(JSON.parse(writeEgn(fileOfGame({ ...game, hands }))), left)).game;
}

const random = seededRandom('known');
const RULE_SETS = [{}, { joker: true, defendAlone: true }, { partnersBest: true }, { farmersHand: 'goUnder' }];
const OTHER_GAMES = [{ players: 2, deckSize: 32 }, { players: 3 }, { deckSize: 28 }];
const games = [...RULE_SETS, ...RULE_SETS, ...RULE_SETS, ...OTHER_GAMES].map((chosen, index) => {
  const rules = { ...chosen, pointsToWin: 7 };
  const real = randomGame(rules, index, random);
  return { real, read: partKnown(real, index % 3 === 0 ? 7 : 0) };
});

test('whatever is shown or judged of a part-known hand is true of the real one', () => {
  let doubts = 0;
  for (const { real, read } of games) {
    recordsOf(read).forEach((record, hand) => {
      record.actions.forEach((_, done) => {
        const truth = replay(upTo(recordsOf(real)[hand], done));
        const shown = faceUp(record, done).hands;
        for (const seat of SEATS) expect([...truth.hands[seat], '?']).toEqual(expect.arrayContaining(shown[seat]));
        const known = (view) => JSON.stringify([replay(view).hands[view.seat].toSorted(), view.actions]);
        const views = possibleViews(record, done).map(known);
        if (views.length > 0) expect(views).toContain(known(viewOf(upTo(recordsOf(real)[hand], done), truth.toAct)));
        if (views.length > 1) doubts++;
      });
    });
  }
  expect(doubts).toBeGreaterThan(20);
});

test('the cards that a dealer kept are shown, though the discard is not known', () => {
  expect(faceUp(UNNAMED_DISCARD, 2).hands.W.toSorted()).toEqual(['9S', 'AH', 'QC', 'QD', 'TD']);
  const { W, N } = asSeen(UNNAMED_DISCARD, 6, 'W').hands;
  expect([W.toSorted(), N]).toEqual([['9S', 'AH', 'QD', 'TD'], Array(4).fill('?')]);
});

test('a dealer who goes alone and discards twice unseen is not judged', () => {
  const record = {
    rules: { partnersBest: true },
    dealer: 'W',
    upCard: '9S',
    hands: { W: ['AS', 'KS', 'QS', 'JS', '?'] },
    actions: [
      'pass',
      'pass',
      'pass',
      'order alone',
      'discard ?',
      'give ?',
      'discard ?',
      'play 9C',
      'play TC',
      'play AS',
    ],
  };
  expect(possibleViews(record, 9)).toEqual([]);
});

test('a retry keeps the score, the cards and the actions so far, and the hand its number', () => {
  const game = { rules: { handsToPlay: 4 }, hands: [MISSED_MARCH, MISSED_MARCH] };
  const { game: retry, isInvented } = retryFrom(game, 1, 5, random);
  expect(isInvented).toBe(false);
  expect(currentRecord(retry)).toMatchObject({
    ...upTo(MISSED_MARCH, 5),
    score: [1, 0],
    handsPlayed: 1,
    rules: { handsToPlay: 4 },
  });
});

test('a retry of a part-known hand is a whole, legal deal that fits the record, and says what it is', () => {
  for (const { read } of games) {
    read.hands.forEach(({ hands, actions }, hand) => {
      const { game, isInvented } = retryFrom(read, hand, actions.length, random);
      const record = parseRecord(currentRecord(game));
      expect(isInvented).toBe(Object.values(hands).flat().includes('?'));
      for (const seat of Object.keys(record.hands))
        expect([...record.hands[seat], '?']).toEqual(expect.arrayContaining(hands[seat]));
      expect(record.actions.filter((_, at) => !actions[at].includes('?'))).toEqual(
        actions.filter((a) => !a.includes('?')),
      );
    });
  }
});

test('a hand that comes after the game was won can be tried again', () => {
  const game = { rules: { pointsToWin: 1 }, hands: [MISSED_MARCH, MISSED_MARCH] };
  expect(standingOf(retryFrom(game, 1, 5, random).game)).toMatchObject({ score: [1, 0], winner: null });
});

test('another card is played out to the end of the hand, each seat seeing only its own cards', async () => {
  const { game } = retryFrom({ rules: {}, hands: [MISSED_MARCH] }, 0, 5, random);
  const record = await playedOut(game, 'play JH', (view) => {
    expect(Object.keys(view.hands)).toEqual([replay(view).toAct]);
    return chooseAction(view, 'medium');
  });
  expect(record.actions.slice(0, 6)).toEqual([...MISSED_MARCH.actions.slice(0, 5), 'play JH']);
  expect(resultOf(replay(record)).points).toEqual([4, 0]);
});
