/** What the table says with two players, with three, and with a longer deck. */
import { expect, test } from 'vitest';
import { currentRecord } from '../../rules/game.ts';
import { replay } from '../../rules/record.ts';
import { bySeat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { viewOf } from '../../rules/view.ts';
import { cardName } from '../../text/words.ts';
import { isPlayingOn, outcomeOf, resultLine } from './narration.ts';
import { nameOf, sidesOf, tally } from './seating.ts';
import { sortHand } from './sort.ts';
import { EUCHRE_OF_THREE, MARCH_OF_THREE, MARCH_OF_TWO, otherGameAfter } from './testing.ts';
import { questionOf } from './wording.ts';

const after = (...game) => replay(currentRecord(otherGameAfter(...game)));
const PEOPLE = bySeat((seat) => ({ name: { N: 'Ned', E: 'Eve', S: 'Sue', W: 'Wes' }[seat], bot: null }));
const seatedAt = ({ shape }, seat, players = PEOPLE) => ({ shape, seat, players });

test.each([
  [3, MARCH_OF_THREE, 'W', 'You took all five tricks: 3 points'],
  [3, MARCH_OF_THREE, 'S', 'Wes took all five tricks: 3 points'],
  [3, EUCHRE_OF_THREE, 'E', 'Sue and Wes euchred you: 2 points each'],
  [3, EUCHRE_OF_THREE, 'W', 'You and Sue euchred Eve: 2 points each'],
  [3, EUCHRE_OF_THREE, null, 'Sue and Wes euchred Eve: 2 points each'],
  [2, MARCH_OF_TWO, null, 'Ned took all five tricks: 2 points'],
  [2, `pass, ${MARCH_OF_TWO}`, 'S', 'Ned euchred you: 2 points'],
  [2, `pass, ${MARCH_OF_TWO}`, 'N', 'You euchred Sue: 2 points'],
])('result %#, with %i players', (players, actions, seat, line) => {
  const position = after(actions, { players });
  expect(resultLine(outcomeOf(position), seatedAt(position, seat))).toBe(line);
});

test.each([
  [2, 'S', [1, 2], 'You 2, Ned 1'],
  [3, 'W', [1, 2, 3], 'You 3, Eve 1, Sue 2'],
  [3, null, [1, 2, 3], 'Sue 2, Wes 3, Eve 1'],
  [4, 'E', [1, 2], 'Us 2, Them 1'],
  [4, null, [1, 2], 'Ned & Sue 1, Eve & Wes 2'],
])('with %i players, %s reads the score %j as %s', (players, seat, score, words) => {
  expect(tally(score, seatedAt({ shape: shapeOf({ players }) }, seat))).toBe(words);
});

test('partners without names go by the compass', () => {
  expect(tally([1, 2], { shape: shapeOf(), seat: null })).toBe('N–S 1, E–W 2');
});

test('the two who are against the maker are one side', () => {
  const position = after('order', { players: 3 });
  expect(['S', 'W'].map((seat) => sidesOf(position, seatedAt(position, seat)).join(' against '))).toEqual([
    'E,S against W',
    'W against E,S',
  ]);
});

test('nobody across the table is a partner, and Ruth is never an opponent', () => {
  const shape = shapeOf({ players: 2 });
  const bots = bySeat(() => ({ name: null, bot: 'hard' }));
  expect([undefined, bots].map((players) => nameOf('N', { shape, seat: 'S', players }))).toEqual(['North', 'Otis']);
});

test.each([
  [{ players: 3 }, [10, 10, 4], true],
  [{ players: 3 }, [11, 10, 10], false],
  [{ players: 3 }, [9, 9, 4], false],
  [{ players: 3, handsToPlay: 20 }, [10, 10, 4], false],
])('under %j, %j is played on: %s', (rules, score, isOn) => {
  expect(isPlayingOn(rules, score)).toBe(isOn);
});

const [ACE, LOW] = ['AC 9D TD TC TH', '7C 8D TD TC TH'];

test.each([
  [{}, 'JH AH KH QH AS', 'Hearts would be trump. Sue deals.'],
  [{ mustHoldTrump: true }, 'AC KC QC JC AS', 'You can only make a suit trump if you hold it.'],
  [{ aceNoFace: true, farmersHand: 'redeal' }, ACE, 'With one ace and no face card, you may have a new deal.'],
  [{ deckSize: 32, farmersHand: 'redeal' }, LOW, 'With nothing above a ten, you may have a new deal.'],
  [{ deckSize: 32, farmersHand: 'goUnder' }, LOW, 'You may first swap three cards, ten or lower, with the kitty.'],
])('face to face under %j, %s is told: %s', (rules, cards, detail) => {
  const position = after('', { players: 2, ...rules }, { N: cards.split(' ') });
  expect(questionOf(position, 'N', seatedAt(position, 'N')).detail).toBe(detail);
});

test.each([
  [{ aceNoFace: true }, 'S', 'Ned held one ace and no face card: a new deal'],
  [{ aceNoFace: true, farmersHand: 'redeal' }, 'N', 'You held one ace and no face card: a new deal'],
  [{ aceNoFace: true, farmersHand: 'redeal' }, 'S', 'Ned held no face card: a new deal'],
])('under %j, %s hears of a redeal: %s', (rules, seat, line) => {
  const record = currentRecord(otherGameAfter('redeal', { players: 2, ...rules }, { N: ACE.split(' ') }));
  const position = replay(viewOf(record, seat));
  expect(resultLine(outcomeOf(position), seatedAt(position, seat))).toBe(line);
});

test('sevens and eights have names, and are held below the nines', () => {
  expect(sortHand(['7H', '9H', '8H', 'JD'], 'H').map((card) => cardName(card))).toEqual([
    'Jack of diamonds',
    'Nine of hearts',
    'Eight of hearts',
    'Seven of hearts',
  ]);
});
