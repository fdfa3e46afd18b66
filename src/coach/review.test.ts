import { describe, expect, test } from 'vitest';
import { winChance } from '../bots/chances.ts';
import { recordsOf } from '../rules/game.ts';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { SEATS } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { viewOf } from '../rules/view.ts';
import { adviceFrom, advise } from './advice.ts';
import { decisionsOf } from './decisions.ts';
import { hindsightAt } from './hindsight.ts';
import { upTo } from './known.ts';
import { assess, judge } from './review.ts';
import { dealtOf, inWholePoints, summarise } from './summary.ts';
import { botGame } from './testing/games.ts';
import { MISSED_MARCH, UNNAMED_DISCARD } from './testing/hands.ts';

const gameOf = (...hands) => ({ rules: {}, hands });
const findingsOf = (game) => decisionsOf(game).map((decision) => assess(recordsOf(game)[decision.hand], decision));
const findingAt = (record, index) => assess(record, decisionsOf(gameOf(record))[index]);
const lead = viewOf(upTo(MISSED_MARCH, 5), 'N');

describe('a hint', () => {
  test('ranks every legal action, gives a reason, and calls equal cards the same', () => {
    const { options, reason } = advise(lead);
    const same = options.filter(({ isSame }) => isSame).map(({ action }) => action);
    expect(options.map(({ action }) => action).sort()).toEqual(legalActions(replay(lead)).sort());
    expect(same.sort()).toEqual(['play AH', 'play JD', 'play JH']);
    expect(reason).toEqual({ code: 'drawTrump', card: options[0].action.slice(-2) });
  });

  test('defends a call against passing, and gives no reason for one of several cards that are the same', () => {
    const ranked = (standings) => Object.entries(standings).map(([action, is]) => ({ action, [is]: true }));
    const dealer = { seat: 'W', dealer: 'W', upCard: 'KH', hands: { W: ['AS', 'QH', 'AC', 'JC', 'QD'] } };
    const codeFor = (standings) =>
      adviceFrom({ ...dealer, actions: ['pass', 'pass', 'pass'] }, ranked(standings)).reason.code;
    expect(codeFor({ order: 'isSame', pass: 'isClose', 'order alone': 'isWorse' })).toBe('trumpsAndAces');
    expect(codeFor({ order: 'isSame', 'order alone': 'isWorse', pass: 'isWorse' })).toBe('trumpsAndAces');
    const junk = { ...dealer, hands: { W: ['9S', 'QH', '9C', 'TC', 'QD'] }, actions: ['pass', 'pass', 'pass'] };
    expect(adviceFrom(junk, ranked({ order: 'isSame', pass: 'isClose', 'order alone': 'isWorse' })).reason).toBeNull();
    expect(adviceFrom(lead, ranked({ 'play JH': 'isSame', 'play 9H': 'isSame' })).reason).toBeNull();
  });

  test('says when there is nothing to choose', () => {
    expect(advise(viewOf(upTo(MISSED_MARCH, 6), 'E')).reason).toEqual({ code: 'equals' });
    const blind = { rules: { joker: true }, seat: 'W', dealer: 'W', upCard: 'JK', hands: {}, actions: [] };
    expect(advise(blind).reason).toEqual({ code: 'blindCall' });
  });
});

describe('a judgement', () => {
  test('marks a real loss, and takes any of three equal cards for the best', () => {
    expect(findingAt(MISSED_MARCH, 5)).toMatchObject({ grade: 'blunder', reason: { code: 'drawTrump' } });
    for (const card of ['JH', 'JD', 'AH'])
      expect(judge([lead], `play ${card}`)).toMatchObject({ grade: 'best', cost: 0 });
  });

  test('is the same wherever the unseen cards lie, and only hindsight changes', () => {
    const { E, S } = MISSED_MARCH.hands;
    const swapped = { ...upTo(MISSED_MARCH, 6), hands: { ...MISSED_MARCH.hands, E: S, S: E } };
    const [real, other] = [findingAt(MISSED_MARCH, 5), findingAt(swapped, 5)];
    expect({ ...other, hindsight: null }).toEqual({ ...real, hindsight: null });
    expect(real.hindsight).toMatchObject({ 'play 9H': 4, 'play JH': 5 });
    expect(other.hindsight).toMatchObject({ 'play 9H': 5, 'play JH': 5 });
  });

  test('does not mark what costs nothing that matters', () => {
    const { grade, cost } = judge([{ ...lead, score: [9, 0] }], 'play 9H');
    expect(['best', 'close', 'worse']).toContain(grade);
    expect(cost).toBeLessThan(0.001);
  });

  test('is not given once the hand’s points are settled, as free marks would flatter the accuracy', () => {
    const cards = 'JH TH JS 9C JD QH QS TC AS 9S KS TS 9H'.split(' ').map((card) => `play ${card}`);
    const after = (call) => ({ ...MISSED_MARCH, actions: ['pass', 'pass', 'pass', 'pass', ...call, ...cards] });
    // North has three tricks, and leads: as maker there is a march to play for, but a euchre is complete.
    expect(findingAt(after(['call H']), 17).kind).toBe('judged');
    expect(findingAt(after(['pass', 'call H']), 18)).toMatchObject({ kind: 'forced', reason: { code: 'decided' } });
  });
});

test('hindsight counts the tricks of the side that acts, and has none for a pass or with a hand unknown', () => {
  const calls = hindsightAt(replay(upTo(MISSED_MARCH, 4)));
  expect(calls).toMatchObject({ 'call H alone': 5 });
  expect(calls).not.toHaveProperty('pass');
  expect(hindsightAt(replay(upTo(MISSED_MARCH, 6)))).toEqual({ 'play QH': 1, 'play TH': 1 });
  expect(hindsightAt(replay(upTo(UNNAMED_DISCARD, 0)))).toEqual({});
});

describe('a part-known game', () => {
  test('has a dealer whose discard is not judged, and whose play is, with the benefit of the doubt', () => {
    const dealers = findingsOf(gameOf(UNNAMED_DISCARD)).filter(({ seat }) => seat === 'W');
    expect(dealers.map(({ kind }) => kind)).toEqual(['unknown', 'forced', 'judged', 'forced', 'forced', 'forced']);
    expect(dealers[2]).toMatchObject({ isDiscardUnknown: true, hindsight: { 'play TD': expect.any(Number) } });
  });

  test('has nothing judged in a hand that stops before its cards are shown', () => {
    const hands = { N: ['9C', '?', '?', '?', '?'] };
    const game = { ...gameOf({ ...upTo(UNNAMED_DISCARD, 3), hands }), startScore: [7, 2] };
    const { accuracy, unknown, split } = summarise(game, findingsOf(game), 'N');
    expect({ accuracy, unknown }).toEqual({ accuracy: null, unknown: 2 });
    const start = winChance({ rules: {}, score: [7, 2], handsPlayed: 0, dealer: 'W' }, 0);
    expect(split).toEqual({ start, luck: 0, own: 0, partner: 0, opponents: 0, end: start });
  });

  test('is not judged once it has been won', () => {
    const game = { ...gameOf(MISSED_MARCH, UNNAMED_DISCARD), startScore: [9, 0] };
    expect(new Set(decisionsOf(game).map(({ hand }) => hand))).toEqual(new Set([0]));
    expect(summarise(game, [], 'E').chances.at(-1)).toEqual({ hand: 0, done: 20, win: 0 });
    expect(decisionsOf({ ...game, startScore: [10, 0] })).toEqual([]);
  });
});

test('the jacks that each side was dealt are counted, unless a hand is not known', () => {
  expect(dealtOf(gameOf(MISSED_MARCH, MISSED_MARCH), 'J')).toEqual([6, 0]);
  expect(dealtOf(gameOf(MISSED_MARCH, UNNAMED_DISCARD), 'J')).toBeNull();
});

test('a blunder is its player’s own play, their partner’s partner’s, and a gain to the opponents', () => {
  const game = gameOf(MISSED_MARCH);
  const blunder = findingAt(MISSED_MARCH, 5);
  const [north, east, south] = SEATS.map((seat) => summarise(game, [blunder], seat));
  expect([north.split.own, south.split.partner, -east.split.opponents]).toEqual(Array(3).fill(-blunder.cost));
  expect([north.faults, south.faults]).toEqual([[blunder], []]);
  expect(north.chances.map(({ done }) => done)).toEqual([0, 6, 20]);
});

test.each([
  { pointsToWin: 3, joker: true, defendAlone: true, partnersBest: true },
  { handsToPlay: 3, noTrump: true, farmersHand: 'goUnder', stickTheDealer: true },
])('luck and play add up to the result, and one side’s luck is the other’s loss: %o', (rules) => {
  const game = botGame('easy', 'sums', rules);
  const findings = findingsOf(game);
  expect(findings.filter(({ kind }) => kind === 'unknown')).toEqual([]);
  const [north, east] = SEATS.map((seat) => summarise(game, findings, seat).split);
  const { start, luck, own, partner, opponents, end } = inWholePoints(north);
  expect([0, 50, 100]).toContain(end);
  expect(start + luck + own + partner + opponents).toBe(end);
  expect(Math.abs(luck - 100 * north.luck)).toBeLessThan(2.5);
  expect(north.luck).toBeCloseTo(-east.luck);
});

test.each([{ players: 3 }, { players: 2, deckSize: 32, aceNoFace: true }])(
  'without partners, what one player gives away the others gain, and all the luck adds up to nothing: %o',
  (rules) => {
    const game = botGame('easy', 'sums', { ...rules, pointsToWin: 3 });
    const findings = findingsOf(game);
    const splits = shapeOf(rules).seats.map((seat) => summarise(game, findings, seat).split);
    const total = (part) => splits.reduce((sum, split) => sum + split[part], 0);
    expect(total('own')).toBeLessThan(0);
    const sums = [
      total('start') - 1,
      total('end') - 1,
      total('own') + total('opponents'),
      total('partner'),
      total('luck'),
    ];
    for (const sum of sums) expect(sum).toBeCloseTo(0);
    expect(dealtOf(game, 'J')).toHaveLength(splits.length);
    const plays = findings.filter(({ kind, played }) => kind === 'judged' && played.startsWith('play'));
    expect(plays.filter(({ hindsight, played }) => hindsight[played] === undefined)).toEqual([]);
  },
);
