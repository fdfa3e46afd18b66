import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordsOf } from '../../../rules/game.ts';
import { legalActions } from '../../../rules/legal.ts';
import { replay } from '../../../rules/record.ts';
import { anyRules, randomGame } from '../../../rules/testing.ts';
import { viewOf } from '../../../rules/view.ts';
import { seededRandom } from '../../../search/random.ts';
import { paths } from '../../platform/paths.ts';
import { addressOf } from './address.ts';
import { blankDraft, highestChoice, withCardReplaced, withPoints, withRules } from './draft.ts';
import { lineOf } from './line.ts';
import { read } from './testing.ts';
import { readCards } from './typed-cards.ts';

const HAND = ['JD', 'AH', '9H', 'AC', 'TS'];
const LINK = 'JD-AH-9H-AC-TS?up=QH&seat=3&rules=stickTheDealer&after=pass.order.discard-x.KS.9S&score=6-7';

test('any decision of any seat, under any rules, comes back from its address', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const random = seededRandom(seed);
      const short = rules.handsToPlay ? { handsToPlay: 2 } : { pointsToWin: 2 };
      const record = recordsOf(randomGame({ ...rules, ...short }, seed, random)).at(-1);
      const cut = { ...record, actions: record.actions.slice(0, random() ** 2 * record.actions.length) };
      const view = viewOf(cut, replay(cut).toAct);
      const address = paths.settle(view);
      expect(address).toMatch(/^#\/settle\/[A-Za-z\d.?&=-]+\d$/);

      const { draft, problems } = read(address);
      const line = lineOf(draft);
      expect(problems).toEqual([]);
      expect(line.view.actions).toEqual(view.actions);
      expect(legalActions(line.position).sort()).toEqual(legalActions(replay(view)).sort());
      const { clockwiseFrom, teamOf } = line.position.shape;
      const scoresRound = ({ seat, score }) => clockwiseFrom(seat).map((each) => score[teamOf(each)]);
      expect(scoresRound(line.view)).toEqual(scoresRound(view));
      expect(draft.handsPlayed).toBe(rules.handsToPlay ? view.handsPlayed : 0);
      expect(lineOf(read(addressOf(draft, line)).draft).view).toEqual(line.view);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a link keeps its spelling, and survives what chat and mail programs do to it', () => {
  const { draft } = read(LINK);
  expect(draft).toMatchObject({ hand: HAND, upCard: 'QH', seat: 3, score: [6, 7], rules: { stickTheDealer: true } });
  expect(addressOf(draft, lineOf(draft))).toBe(`#/settle/${LINK}`);
  for (const sent of [`${LINK}).`, `${LINK}&fbclid=abc`, LINK.replaceAll('&', '&amp;')]) {
    expect(read(sent)).toEqual({ draft, problems: [] });
  }
});

const FOR_THREE = 'JD-AH-7H-AC-TS?up=8H&seat=3&rules=players-3.deckSize-32&after=order.discard-7H&score=6-7-4';

test('a link for three has three scores, the player’s first, and may have sevens', () => {
  const { draft, problems } = read(FOR_THREE);
  expect(problems).toEqual([]);
  expect(lineOf(draft).view).toMatchObject({ dealer: 'S', score: [4, 6, 7] });
  expect(addressOf(draft, lineOf(draft))).toBe(`#/settle/${FOR_THREE}`);
  for (let cut = 1; cut < FOR_THREE.length; cut++) expect(read(FOR_THREE.slice(0, cut)).problems).not.toEqual([]);
});

test.each([
  ['seat=3', 'seat=4', 'from 1 to 3, and not "4"'],
  ['6-7-4', '6-7', 'must be three numbers'],
  ['6-7-4', '6-11-10', 'once one player leads with more than 9'],
  ['deckSize-32', 'deckSize-28', '"7H" is not in the deck, which runs from the eights'],
  ['deckSize-32', 'deckSize-32.defendAlone', 'The rule "defendAlone"'],
])('a link for three with %s damaged to %s names the fault', (good, bad, problem) => {
  expect(read(FOR_THREE.replace(good, bad)).problems[0]).toContain(problem);
});

test('two who are level past ten play on, until a change would have ended the game', () => {
  const { draft, problems } = read(FOR_THREE.replace('6-7-4', '10-10-4'));
  expect([problems, draft.score]).toEqual([[], [10, 10, 4]]);
  expect(withPoints(draft, 1, 8).score).toEqual([9, 8, 4]);
  expect(read(LINK.replace('6-7', '10-10')).problems[0]).toContain('at most 9');
});

test('a score past ten can be chosen only in cutthroat, where the nearest rival is brought level', () => {
  const { draft } = read(FOR_THREE);
  expect([draft, blankDraft({}), blankDraft({ players: 2 })].map(highestChoice)).toEqual([15, 9, 9]);
  const level = withPoints(draft, 2, 11);
  expect(level.score).toEqual([6, 11, 11]);
  expect(withPoints(level, 0, 10).score).toEqual([10, 11, 11]);
  expect(withPoints(level, 1, 10).score).toEqual([6, 10, 10]);
});

test('with another number of players, the dealer is the dealer still, and the cards stay', () => {
  const { draft } = read(FOR_THREE);
  expect(withRules(draft, { deckSize: 32 })).toMatchObject({ seat: 4, score: [6, 7], hand: draft.hand, actions: [] });
  expect(withRules(read(LINK).draft, { players: 2 })).toMatchObject({ seat: 1, score: [6, 7] });
  expect(withRules(read(LINK).draft, { players: 3 })).toMatchObject({ seat: 2, score: [6, 7, 0] });
});

test('a low card that nobody played stands in for a discard that a game file leaves out', () => {
  const { draft, problems, standIn } = read('JD-AH-9H-AC-x?up=QH&seat=4&after=order.discard-x.9C.TC.KC&score=0-0');
  expect({ problems, standIn }).toEqual({ problems: [], standIn: '9D' });
  expect(lineOf(draft).state).toBe('decision');
  expect(lineOf(withCardReplaced(draft, '9D', 'TS')).dropped).toEqual([]);
});

test('a link that is cut anywhere says so', () => {
  for (let length = 1; length < LINK.length; length++) expect(read(LINK.slice(0, length)).problems).not.toEqual([]);
});

test.each([
  ['AH', 'ZZ', '"ZZ" is not a card', { hand: ['JD', '9H', 'AC', 'TS'], upCard: 'QH', score: [6, 7] }],
  ['AH', 'JD', 'J♦ is given twice', { seat: 3 }],
  ['up=QH', 'up=AH', 'A♥ is given twice', { hand: HAND, upCard: undefined }],
  ['up=QH', 'up=JK', 'The joker is not in the deck', { hand: HAND }],
  ['seat=3', 'seat=5', 'from 1 to 4, and not "5"', { hand: HAND }],
  ['6-7', '6-17', 'at most 9', { score: [6, 9] }],
  ['stickTheDealer', 'joker.noTrump', 'The rule "noTrump"', { rules: { joker: true } }],
  ['stickTheDealer', 'pointsToWin-0', 'The rule "pointsToWin-0"', { rules: {} }],
  ['.9S', '.AH', 'Step 5, “Play A♥”, is not possible', { actions: ['pass', 'order', 'discard ?', 'play KS'] }],
  ['discard-x', 'discard-9C', 'Step 3', { actions: ['pass', 'order'] }],
  ['order', 'odrer', 'Step 2, "odrer"', { actions: ['pass'] }],
])('with %s damaged to %s, it names the fault and keeps the rest', (good, bad, problem, kept) => {
  const { draft, problems } = read(LINK.replace(good, bad));
  expect(problems[0]).toContain(problem);
  expect(draft).toMatchObject(kept);
});

test.each([
  'JD AH 9H AC 10S',
  'jd,ah, 9h;ac / ts.',
  'J♦️ A♥️ 9♡ ♣A 10 ♠',
  'JDAH9HAC10S',
  '♦J ♥A ♥9 ♣A ♠10',
  'ＪＤ，ＡＨ、９Ｈ　ＡＣ １０Ｓ',
  'Jack of diamonds, ace of hearts, 9 hearts, A clubs and ten of spades',
])('%s is read as five cards', (text) => {
  expect(readCards(text, {}, 6)).toEqual({ cards: HAND, problems: [] });
});

test('sevens and eights are read where the deck has them', () => {
  expect(readCards('7H, eight of clubs', { deckSize: 32 }, 6)).toEqual({ cards: ['7H', '8C'], problems: [] });
});

test.each([
  ['JD 1H', '"1H" is not a card'],
  ['JD 8h', '"8H" is not in the deck'],
  ['JD joker', 'It can be added under Rules'],
  ['9C TC JC QC KC AC 9D', 'There are 7 cards where there is room for 6'],
])('%s is refused with its cause', (text, problem) => {
  expect(readCards(text, {}, 6).problems).toEqual([expect.stringContaining(problem)]);
});
