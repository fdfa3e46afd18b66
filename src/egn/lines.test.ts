import { expect, test } from 'vitest';
import { recordsOf } from '../rules/game.ts';
import { replay } from '../rules/record.ts';
import { playOut, randomGame } from '../rules/testing.ts';
import { pick, seededRandom } from '../search/random.ts';
import { biddingOf } from './document.ts';
import { lineOf } from './lines.ts';
import { stepsOf } from './notes.ts';
import { spell } from './spelling.ts';
import { cards, deal, egn, RULE_SETS, readEgn } from './testing.ts';
import { fileOfGame } from './write.ts';

const play = (tricks, playAnnotations) => ({ type: 'TRICK_PLAY', tricks: cards(tricks), playAnnotations });
const bidding = (calls) => ({ type: 'EUCHRE_BIDDING', calls });
/** In the deal, North orders up spades, and West puts away a card that the file does not name. */
const lineAt = (branchIndex, ...phases) =>
  lineOf(readEgn(egn([{ ...deal(), alternativeLines: [{ branchIndex, phases }] }])), 0, 0);

test('a line that branches within a trick finishes that trick, and has its notes on its own cards', () => {
  const { hand, shared, notes } = lineAt(3, play(['Kc Qc', 'Kd Ts'], { 3: ['[!] Trumped'] }));
  expect(shared).toBe(4);
  expect(hand.actions.slice(2)).toEqual(['9C', 'AC', 'KC', 'QC', 'KD', 'TS'].map((card) => `play ${card}`));
  expect(hand.hands.N.toSorted()).toEqual(['9C', '9D', 'AS', 'KS', 'QS']);
  expect(notes).toMatchObject([{ action: 7, mark: '!', text: 'Trumped' }]);
});

test('a line may write out the whole of the trick that it branches in', () => {
  expect(lineAt(3, play(['9c Ac Kc Qc']))).toEqual(lineAt(3, play(['Kc Qc'])));
});

test('a line may bid differently, and then names its bowers by its own trump', () => {
  const calls = ['Pass', 'Pass', 'Pass', 'Pass', 'Pass', 'Pass', 'h'];
  const { hand, shared } = lineAt(0, bidding(calls), play(['9c Ac Tc Qc', 'Th R']));
  expect(shared).toBe(0);
  expect(hand.actions.slice(6)).toEqual([
    'call H',
    ...['9C', 'AC', 'TC', 'QC', 'TH', 'JH'].map((card) => `play ${card}`),
  ]);
});

test.each([
  ['plays a card of another hand', 1, play(['Ac'])],
  ['does not follow suit', 2, play(['Ad'])],
  ['branches after the end', 99, play(['Ad'])],
  ['only repeats what was played', 1, play(['9c'])],
])('a line that %s is not followed, and the file is read all the same', (_, branchIndex, phase) => {
  expect(lineAt(branchIndex, phase)).toBeNull();
});

test.each(RULE_SETS)('any legal way on from any card is followed: %o', (rules) => {
  const random = seededRandom('lines');
  const game = randomGame(rules, 1, random);
  const file = fileOfGame(game);
  const ways = recordsOf(game).flatMap((record, hand) => {
    const { cards: played } = stepsOf(replay(record));
    const card = Math.floor(random() * played.length);
    const other = playOut({ ...record, actions: record.actions.slice(0, played[card]) }, (legal) =>
      pick(legal, random),
    );
    if (String(other.actions) === String(record.actions)) return [];
    const { tricks } = replay(other);
    const size = tricks[0].plays.length;
    const rest = tricks.map(({ plays }, at) =>
      plays.slice(Math.max(card - at * size, 0)).map((one) => spell(one.card)),
    );
    const phases = [{ type: 'TRICK_PLAY', tricks: rest.filter((trick) => trick.length > 0) }];
    const { calls } = biddingOf(file.document.deals[hand].phases);
    file.document.deals[hand].alternativeLines = [{ branchIndex: calls.length + card, phases }];
    return [[lineOf(file, hand, 0)?.hand.actions, other.actions]];
  });
  expect(ways.length).toBeGreaterThan(2);
  for (const [followed, meant] of ways) expect(followed).toEqual(meant);
});
