/** Positions in which any partner knows what to expect. West deals. Each has the actions that will do. */
import type { View } from '../../rules/view.ts';
import { sketch } from './hands.ts';

type Lesson = readonly [name: string, view: View, expected: RegExp];

const passes = (count: number): string => new Array(count).fill('pass').join(', ');
const TOP_SPADES = 'JS JC AS KS AD';
const STUCK = { rules: { stickTheDealer: true } };
const BEST = { rules: { partnersBest: true } };
const NO_TRUMP = { rules: { noTrump: true } };
const lastHand = (ns: number, ew: number) => ({ rules: { handsToPlay: 8 }, handsPlayed: 7, score: [ns, ew] as const });

/** Even a beginner keeps their partner here. */
export const POINTLESS_LONERS: readonly Lesson[] = [
  ['an opponent takes the right bower', sketch('N', 'JC AS KS QS AH', 'JS'), /^(order|pass)$/],
  ['the same, from third seat', sketch('S', 'JC AS KS QS TS', 'JS', passes(2)), /^(order|pass)$/],
  [
    'the same, with the joker unseen',
    sketch('N', 'JC AS KS QS TS', 'JS', '', { rules: { joker: true } }),
    /^(order|pass)$/,
  ],
  ['the same, with partner’s best', sketch('N', 'JC AS KS QS TS', 'JS', '', BEST), /^(order|pass)$/],
  ['an opponent takes an ace that is too high', sketch('N', 'KS QS TS 9S AH', 'AS'), /^(order|pass)$/],
  ['a march wins the game', sketch('W', TOP_SPADES, '9S', passes(3), { score: [2, 8] }), /^order$/],
  [
    'a point wins a short game',
    sketch('N', TOP_SPADES, '9H', passes(4), { rules: { pointsToWin: 5 }, score: [4, 0] }),
    /^call .$/,
  ],
  [
    'a lone march scores no more',
    sketch('W', TOP_SPADES, '9S', passes(3), { rules: { lonerMarchPoints: 2 } }),
    /^order$/,
  ],
  ['a march wins the last hand', sketch('W', TOP_SPADES, '9S', passes(3), lastHand(6, 5)), /^order$/],
  [
    'the joker is turned up on nine',
    sketch('W', TOP_SPADES, 'JK', 'call S', { rules: { joker: true }, score: [0, 9] }),
    /^order$/,
  ],
  [
    'any euchre wins',
    sketch('N', 'JS JC AS KS QS', '9S', `${passes(3)}, order alone, discard ?`, {
      rules: { defendAlone: true },
      score: [8, 0],
    }),
    /^pass$/,
  ],
];

export const LESSONS: readonly Lesson[] = [
  ['takes a lay-down at no trump', sketch('N', 'AH KH QH 9H AS', '9D', passes(4), NO_TRUMP), /^call NT alone$/],
  [
    'takes a lay-down at no trump without the lead',
    sketch('W', 'AS AH AD AC KS', 'TC', passes(7), NO_TRUMP),
    /^call NT alone$/,
  ],
  [
    'defends alone on three sure tricks',
    sketch('S', 'JS JC AS 9D TH', '9H', `${passes(5)}, call S alone, pass`, { rules: { defendAlone: true } }),
    /^defend alone$/,
  ],
  [
    'picks up the right bower to two aces at 9–9',
    sketch('W', 'AH AD 9S TD QH', 'JC', passes(3), { score: [9, 9] }),
    /^order$/,
  ],
  ['takes a lay-down from any seat', sketch('S', 'JD JH AD KD TD', '9S', passes(6)), /^call D alone$/],
  ['picks up the right bower to a nine', sketch('W', '9D TC QC KS AH', 'JD', passes(3), { score: [9, 9] }), /^order$/],
  ['orders on both bowers and a third trump', sketch('S', 'JD JH AD 9C TS', 'QD', passes(2)), /^order/],
  [
    'orders a Canadian loner on them',
    sketch('E', 'JD JH AD AC TS', 'QD', 'pass', { rules: { canadianLoner: true } }),
    /^order alone$/,
  ],
  ['orders three trumps to partner', sketch('E', 'AD TD 9D KS 9C', 'QD', 'pass'), /^order$/],
  ['blocks at 9–6', sketch('N', '9C TC QH TH KS', 'JD', '', { score: [9, 6] }), /^order$/],
  ['blocks at 9–7', sketch('N', '9C TC QH TH 9D', 'JD', '', { score: [9, 7] }), /^order$/],
  ['does not block at 9–8', sketch('N', '9C TC QH TH KS', 'JD', '', { score: [9, 8] }), /^pass$/],
  ['calls next', sketch('N', 'JC KS 9S AH 9D', 'AC', passes(4)), /^call S$/],
  ['crosses', sketch('E', 'JH KD 9D AS 9C', 'AC', passes(5)), /^call D$/],
  [
    'goes alone when nothing less will do',
    sketch('W', 'JS AS 9H TH AD', '9S', passes(3), lastHand(7, 4)),
    /^order alone$/,
  ],
  [
    'does not pass the last hand out when behind',
    sketch('W', 'QS TS 9H TC KD', '9D', passes(7), lastHand(5, 4)),
    /^call/,
  ],
  [
    'throws in a farmer’s hand',
    sketch('E', '9H TH 9S TS TC', 'AD', 'pass', { rules: { farmersHand: 'redeal' } }),
    /^redeal$/,
  ],
  ['gives a loner the ace', sketch('S', 'AD KD QC KH 9C', '9H', `${passes(4)}, call S alone`, BEST), /^give [AK]D$/],
  [
    'gives a loner the best trump',
    sketch('S', 'JC 9S KD KH 9C', '9H', `${passes(4)}, call S alone`, BEST),
    /^give JC$/,
  ],
  ['leads a bower to partner', sketch('N', 'JC 9H TH QD KD', '9S', `${passes(2)}, order, discard ?`), /^play JC$/],
  ['draws trumps before cashing aces', sketch('N', 'JC AS QS AH AD', '9C', `${passes(4)}, call S`), /^play (JC|.S)$/],
  [
    'spares a stuck partner’s trumps',
    sketch('E', 'AH 9S AD TC TD', '9C', `${passes(7)}, call S, 9H, AH, TH, QH`, STUCK),
    /^play AD$/,
  ],
  [
    'does not draw partner’s last trump',
    sketch('N', 'JS AH 9S AD 9D', '9C', `${passes(4)}, call S, JS, TC, QS, TD`),
    /^play .[HD]$/,
  ],
  [
    'leads the last trump before a loser',
    sketch('N', 'JS JC AS 9S QH', '9C', `${passes(4)}, call S, JS, TS, QS, KS, JC, TC, 9D, TD, AS, QC, QD, JD`),
    /^play 9S$/,
  ],
  [
    'does not trump partner’s ace',
    sketch('S', 'KS 9C TC AD 9D', 'QC', `${passes(5)}, call S alone, AH, 9H`),
    /^play (9C|TC|9D)$/,
  ],
  [
    'keeps the left bower guarded',
    sketch('S', 'JC 9S TH QH 9C', 'JS', `${passes(3)}, order alone, discard ?, 9D`),
    /^play (TH|QH|9C)$/,
  ],
  [
    'saves the best trump for the last trick',
    sketch(
      'N',
      '9H 9C 9S JS JH',
      'KS',
      `${passes(3)}, order, discard ?, 9H, QH, AH, TS, QD, 9S, 9D, JD, 9C, TC, QC, AS, TD`,
    ),
    /^play JH$/,
  ],
  [
    'trumps high enough when alone',
    sketch('E', 'JS JC AS KS TS', '9C', `${passes(5)}, call S alone, AC`),
    /^play (J.|AS|KS)$/,
  ],
];
