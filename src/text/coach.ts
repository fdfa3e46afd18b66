/** The coach's findings in words, for the page, the terminal and game files alike. */

import type { Fault } from '../coach/grades.ts';
import type { Reason } from '../coach/reasons/reason.ts';
import type { Finding, Judged } from '../coach/review.ts';
import type { Mark, Note } from '../egn/notes.ts';
import { type Action, partsOf } from '../rules/actions.ts';
import type { RuleKey, Rules } from '../rules/options.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import { messagesOf } from './messages.ts';
import { ruleName } from './rules.ts';
import { actionName, shortCardInSentence, withMinus } from './words.ts';

const t = messagesOf('coach');
const reasons = messagesOf('reasons');

const LEAST_CHANCE_TOLD = 0.002;

export const FAULT_MARKS: Readonly<Record<Fault, Mark>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** "the J♦", or for any action but a single card's, "“Pass”". */
function choiceText(action: Action, isDealer?: boolean): string {
  const { cards } = partsOf(action);
  if (cards.length === 1) return reasons('aCard', { card: shortCardInSentence(cards[0]) });
  return reasons('aBid', { bid: actionName(action, { isDealer }) });
}

export function reasonText({ code, card, other, actions, figures, isDealer, ...facts }: Reason): string {
  const [cardName, otherName] = [card, other].map((one) => (one ? shortCardInSentence(one) : ''));
  const [best = '', rival = ''] = actions?.map((action) => choiceText(action, isDealer)) ?? [];
  const [figure, rivalFigure] = figures ?? [0, 0];
  const text = reasons(code, {
    ally: 'partner',
    ...facts,
    card: cardName,
    other: otherName,
    best,
    rival,
    figure,
    rivalFigure,
  });
  return text.replace(/-(?=\d)/g, '−');
}

/** "61.5%" */
export function chanceText(chance: number): string {
  return t('chance', { chance });
}

/** "±1.2", in the percentage points of a chance to win. It is rounded up, so that none is shown as nothing. */
export function marginText(margin: number): string {
  return t('margin', { margin: Math.ceil(1000 * margin) / 10 });
}

/** A rule by its name, or where only its value would tell the game, "3 players" and "32 cards". */
export function ruleInForce(key: RuleKey, rules: Rules): string {
  return key === 'players' || key === 'deckSize' ? t('ruleInForce', { key, value: rules[key] ?? 0 }) : ruleName(key);
}

/** "+0.4" */
export function pointsText(points: number): string {
  return withMinus(t('netPoints', { points }));
}

/** "Hand 3, trick 2": where the action at `index` falls. Before the first, it is just the hand. */
export function placeText(record: HandRecord, hand: number, index: number): string {
  if (index < 0) return t('hand', { hand: hand + 1 });
  const { phase, tricks } = replay({ ...record, actions: record.actions.slice(0, index) });
  const place = phase === 'play' ? 'handTrick' : phase === 'discard' ? 'handDiscard' : 'handBidding';
  return t(place, { hand: hand + 1, trick: tricks.length + 1 });
}

/** A chance to win says nothing in a game for points, nor where the game is so far gone that it hardly moves. */
export function isToldInPoints({ cost }: Judged, isForPoints = false): boolean {
  return isForPoints || cost < LEAST_CHANCE_TOLD;
}

/** "Better: Play 9♥, with a 78.0% chance to win the game against 69.0%." */
export function betterText(judged: Judged, isForPoints?: boolean): string {
  const [{ action, win }] = judged.options;
  const best = actionName(action);
  if (isToldInPoints(judged, isForPoints)) return t('betterInPoints', { best, points: judged.loss });
  return t('better', { best, bestChance: chanceText(win), playedChance: chanceText(win - judged.cost) });
}

/** Null unless a card would have taken more tricks than the one chosen. Bids are not ranked by their tricks. */
export function hindsightText({ hindsight, played }: Judged): string | null {
  const taken = hindsight[played];
  const [best] = Object.entries(hindsight).sort(([, a = 0], [, b = 0]) => b - a);
  const [action, most = 0] = best ?? [];
  if (taken === undefined || most <= taken || !/^(play|discard|give)/.test(played)) return null;
  return t('hindsight', { best: actionName(action as Action), most, played: actionName(played), taken });
}

/** An annotation for each marked decision. */
export function notesOf(findings: readonly Finding[], isForPoints?: boolean): Note[] {
  return findings.flatMap((finding) => {
    if (finding.kind !== 'judged' || !(finding.grade in FAULT_MARKS)) return [];
    const { hand, index, grade, played, reason, isDiscardUnknown } = finding;
    const sentences = [
      t('annotation', { played: actionName(played), better: betterText(finding, isForPoints) }),
      ...(reason ? [reasonText(reason)] : []),
      ...(isDiscardUnknown ? [t('discardUnknown')] : []),
    ];
    return [{ hand, action: index, mark: FAULT_MARKS[grade as Fault], text: sentences.join(' ') }];
  });
}
