import { expect, test } from 'vitest';
import { currentRecord } from '../../rules/game.ts';
import { replay } from '../../rules/record.ts';
import { bySeat, SEATS } from '../../rules/seats.ts';
import { STANDARD } from '../../rules/shape.ts';
import { callAt, outcomeOf, resultLine } from './narration.ts';
import { sortHand } from './sort.ts';
import { gameAfter, MARCH } from './testing.ts';
import { awaitedLine, finishReason, refusalOf } from './wording.ts';

const after = (...game) => replay(currentRecord(gameAfter(...game)));

test.each([
  ['order, discard KS, play JH, play QC', 'AD', 'The J♦ is a heart now: you must follow hearts'],
  ['order, discard KS, play AS, play QC', 'AD', 'You must follow spades'],
  ['order, discard KS, play AS, play QC', 'TS', null],
])('after %s, the %s is refused with: %s', (actions, card, reason) => {
  expect(refusalOf(after(actions), card)).toBe(reason);
});

test.each([
  ['topCards', '', 'Nobody can hold a card that beats yours.'],
  ['drawsOut', '', 'Lead from the top, 9♥ first: you cannot lose.'],
  ['topCards', ', play AS', 'To take every trick, play the 9♥ now.'],
  ['topTrumps', ', play AS', 'To take every trick, play the 9♥ now.'],
  ['drawsOut', ', play AS', 'To take every trick, play the 9♥ now.'],
])('a claim of %s after the discard%s is explained with: %s', (reason, played, words) => {
  expect(finishReason({ reason, claim: ['9H', 'KC'] }, after(`order, discard KS${played}`))).toBe(words);
});

test.each([
  ['SN', 'Waiting for Ann…'],
  ['NE', 'Waiting for the others…'],
])('while %s are not ready, South reads: %s', (awaited, line) => {
  const players = bySeat((seat) => ({ name: seat === 'N' ? 'Ann' : 'Bo', isAwaited: awaited.includes(seat) }));
  expect(awaitedLine({ shape: STANDARD, seat: 'S', players })).toBe(line);
});

test('the left bower cannot follow its printed suit', () => {
  const position = after('order, discard AS, play KD', {}, { dealer: 'N' });
  expect(refusalOf(position, 'JD')).toBe('The J♦ is a trump now: you must follow diamonds');
});

test.each([
  ['pass, pass', ['Pass', 'Pass', null, null]],
  ['pass, pass, pass, pass', [null, null, null, 'Turn it down']],
  ['pass, pass, pass, pass, pass, call C alone', ['Pass', 'Clubs, alone!', null, null]],
  ['pass, pass, pass, order', ['Pass', 'Pass', 'Pass', 'Pick it up']],
  [MARCH, [null, null, null, null]],
])('the calls that stand after %s', (actions, calls) => {
  expect(SEATS.map((seat) => callAt(after(actions), seat))).toEqual(calls);
});

test('a result is told from each side of the table, and to someone watching', () => {
  const outcome = outcomeOf(after(MARCH));
  const players = bySeat((seat) => ({ name: { N: 'שרה', S: '{Bo}' }[seat] ?? null }));
  expect(['S', 'E', null].map((seat) => resultLine(outcome, { shape: STANDARD, seat, players }))).toEqual([
    'We took all five tricks: 2 points',
    'They took all five tricks: 2 points',
    '\u2068שרה\u2069 and {Bo} took all five tricks: 2 points',
  ]);
});

test.each([
  [undefined, 'JD 9H AS JH AD', 'JH 9H AS AD JD'],
  ['H', 'JD 9H AS JH AD', 'JH JD 9H AS AD'],
  ['C', '9S JK AD JS 9C', 'JK JS 9C AD 9S'],
  ['S', '? 9S ?', '9S ? ?'],
])('with %s as trump, %s is held as %s', (trump, hand, sorted) => {
  expect(sortHand(hand.split(' '), trump).join(' ')).toBe(sorted);
});
