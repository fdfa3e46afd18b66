import { expect, test } from 'vitest';
import { recordsOf } from '../../rules/game.ts';
import { viewOf } from '../../rules/view.ts';
import { reasonText } from '../../text/coach.ts';
import { adviceFrom, asidesTo } from '../advice.ts';
import { decisionsOf } from '../decisions.ts';
import { isFault } from '../grades.ts';
import { upTo } from '../known.ts';
import { assess } from '../review.ts';
import { botGame } from '../testing/games.ts';
import { MISSED_MARCH } from '../testing/hands.ts';
import { figureAgainst, reasonFor } from './reason.ts';

const valued = (action, points, scores, win = 0.5) => ({ action, points, scores, win });
const maker = viewOf(upTo(MISSED_MARCH, 5), 'N');
const defender = viewOf(upTo(MISSED_MARCH, 6), 'E');
const dealer = { seat: 'W', dealer: 'W', upCard: 'KH', actions: ['pass', 'pass', 'pass'] };
const said = (view, best, rival) => reasonText(figureAgainst(view, best, rival));

test('the figure given is the one that most favours the better action, from its side of the table', () => {
  // North is alone, so the makers score -2, 1 or 4.
  expect([
    said(maker, valued('play JH', 0.7, 0.9), valued('play 9H', 0.1, 0.7)),
    said(maker, valued('play JH', 3.1, 0.9), valued('play 9H', 1.3, 0.9)),
    said(defender, valued('play QH', -0.1, 0.3), valued('play TH', -0.7, 0.1)),
    said(defender, valued('play QH', -1.6, 0), valued('play TH', -2.5, 0)),
    said({ ...dealer, hands: {} }, valued('pass', -0.4, 0.3), valued('order', -0.9, 0.4)),
  ]).toEqual([
    'You are euchred 10% of the time with the J♥, and 30% with the 9♥.',
    'You take all five tricks 80% of the time with the J♥, and 20% with the 9♥.',
    'You euchre them 30% of the time with the Q♥, and 10% with the 10♥.',
    'They take all five tricks 20% of the time against the Q♥, and 50% against the 10♥.',
    'You average −0.4 points with “Pass”, and −0.9 with “Pick it up”.',
  ]);
});

test('in cutthroat a march is three points, and a defender spares the maker rather than lose the game', () => {
  const lead = (seat, score) => ({
    ...{ seat, score, rules: { players: 3 }, dealer: 'W', upCard: 'KH' },
    hands: { [seat]: ['JH', '9H', 'AS', '9C', 'TC'] },
    actions: seat === 'E' ? ['order', 'discard ?'] : ['order', 'discard ?', 'play QH'],
  });
  // The maker nets -2, 1 or 3, and a defender 1, -0.5 or -1.5.
  const [high, low] = [valued('play JH', 0.4, 0.6), valued('play 9H', -0.2, 0.2)];
  expect([
    said(lead('E', [0, 0, 0]), valued('play JH', 2.2, 1), valued('play 9H', 1.2, 1)),
    said(lead('S', [0, 0, 0]), valued('play JH', -0.6, 0), valued('play 9H', -0.9, 0)),
    said(lead('S', [0, 0, 7]), high, low),
    said(lead('S', [0, 0, 8]), low, high),
  ]).toEqual([
    'You take all five tricks 60% of the time with the J♥, and 10% with the 9♥.',
    'The maker takes all five tricks 10% of the time against the J♥, and 40% against the 9♥.',
    'The maker is euchred 60% of the time with the J♥, and 20% with the 9♥.',
    'A euchre would win the game for the other defender, so spare the maker, who is euchred 20% of the time with the 9♥, and 60% with the J♥.',
  ]);
  expect([7, 8].map((points) => reasonFor(lead('S', [0, 0, points]), 'play JH', ['play 9H'])?.code)).toEqual([
    'takeTrick',
    undefined,
  ]);
});

test('a figure that favours the rival, or that would be shown the same for both, is never given', () => {
  const codeFor = (view, win) =>
    figureAgainst(view, valued('play JH', 1, 0.899, win), valued('play 9H', 1.2, 0.896)).code;
  expect([codeFor(maker, 0.52), codeFor(maker, 0.5001)]).toEqual(['winsMore', 'slightEdge']);
  expect(codeFor({ ...maker, isForPoints: true }, 0.52)).toBe('slightEdge');
});

test('a hint for a call says why not to pass, and then why not to go alone', () => {
  const options = [valued('order', 1, 0.95), valued('order alone', 0.8, 0.8), valued('pass', 0, 0.5)].map(
    (option, rank) => ({ ...option, isWorse: rank > 0 }),
  );
  const hintFor = (cards) => {
    const view = { ...dealer, hands: { W: cards.split(' ') } };
    const advice = adviceFrom(view, options);
    return [advice.reason, ...asidesTo(view, advice)].map(reasonText);
  };
  const [cost, partner] = [/^Your side scores 95% .* 50% with “Pass”\.$/, /^Keep your partner/].map((pattern) =>
    expect.stringMatching(pattern),
  );
  expect(hintFor('AH QH 9C TC QD')).toEqual(['With the up-card you have 3 trumps in hearts.', cost, partner]);
  expect(hintFor('9S QH 9C TC QD')).toEqual([cost, partner]);
});

test('every marked decision has a reason', () => {
  const game = botGame('easy', 'reasons', { handsToPlay: 4 });
  const records = recordsOf(game);
  const findings = decisionsOf(game).map((decision) => assess(records[decision.hand], decision));
  const marked = findings.filter(({ kind, grade }) => kind === 'judged' && isFault(grade));
  expect(marked.length).toBeGreaterThan(0);
  expect(marked.filter(({ reason }) => !reason)).toEqual([]);
});
