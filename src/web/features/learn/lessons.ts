/** The guided game: five fixed hands that come to exactly ten points. The learner sits South. */

import type { Action } from '../../../rules/actions.ts';
import type { Card, Trump } from '../../../rules/cards.ts';
import type { Deal } from '../../../rules/deal.ts';
import type { Game } from '../../../rules/game.ts';
import { type BySeat, bySeat, type Seat } from '../../../rules/seats.ts';
import { shapeOf } from '../../../rules/shape.ts';
import type { Key } from '../../../text/messages.ts';

type Message = Key<'learn'>;

/** One of the learner's turns. With `ask`, they first choose freely, and are told the answer only after a miss. */
export interface Prompt {
  readonly action: Action;
  readonly say: Message;
  readonly ask?: Message;
}

export interface Lesson {
  readonly name: 'tricks' | 'bowers' | 'bidding' | 'dealing' | 'alone';
  /** Cards that illustrate the introduction. */
  readonly picture: { readonly cards: readonly Card[]; readonly trump?: Trump };
  readonly deal: Deal;
  /** Every action of the hand, the bots' as bare actions. */
  readonly steps: readonly (Action | Prompt)[];
}

function deal(dealer: Seat, upCard: Card, written: BySeat<string>): Deal {
  const hands = bySeat((seat) => written[seat].split(' ') as Card[]);
  const dealt = [upCard, ...Object.values(hands).flat()];
  return { dealer, upCard, hands, kitty: shapeOf().deck.filter((card) => !dealt.includes(card)) };
}

function plays(...cards: Card[]): Action[] {
  return cards.map((card): Action => `play ${card}`);
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'tricks',
    picture: { cards: ['AH', 'KH', 'QH', 'JH', 'TH', '9H'] },
    deal: deal('W', '9S', { N: 'AS KS QS 9C 9D', E: 'AC AD TH KD QH', S: 'TC KC TS 9H JH', W: 'QC TD AH QD JD' }),
    steps: [
      'order',
      'discard JD',
      ...plays('9C', 'AC'),
      { action: 'play TC', say: 'tricks.follow' },
      ...plays('QC', 'AD'),
      { action: 'play TS', say: 'tricks.trump' },
      ...plays('TD', '9D'),
      { action: 'play 9H', say: 'tricks.lead' },
      ...plays('AH', 'QS', 'TH', 'AS', 'QH'),
      { action: 'play JH', say: 'tricks.throw' },
      ...plays('9S', 'KS', 'KD'),
      { action: 'play KC', say: 'tricks.last' },
      ...plays('QD'),
    ],
  },
  {
    name: 'bowers',
    picture: { cards: ['JH', 'JD', 'AH', 'KH', 'QH', 'TH', '9H'], trump: 'H' },
    deal: deal('N', '9H', { N: 'TC KS TD KD 9S', E: 'AH KH QH AS 9C', S: 'JH JD AC 9D TS', W: 'TH KC QC AD QS' }),
    steps: [
      'order',
      'discard 9S',
      ...plays('AH'),
      { action: 'play JD', say: 'bowers.left' },
      ...plays('TH', '9H'),
      { action: 'play AC', say: 'bowers.ace' },
      ...plays('KC', 'TC', '9C'),
      { action: 'play JH', ask: 'bowers.rightAsk', say: 'bowers.right' },
      ...plays('QC', 'TD', 'QH'),
      { action: 'play 9D', say: 'bowers.spare' },
      ...plays('AD', 'KD', 'KH', 'AS'),
      { action: 'play TS', say: 'bowers.last' },
      ...plays('QS', 'KS'),
    ],
  },
  {
    name: 'bidding',
    picture: { cards: ['JD', 'KD', '9D', 'AS', 'TC'], trump: 'D' },
    deal: deal('E', 'QH', { N: 'JC AS TD TH 9D', E: 'TC 9S KD KH QD', S: 'JS AC QC AD 9H', W: '9C KC TS AH QS' }),
    steps: [
      { action: 'pass', ask: 'bidding.passAsk', say: 'bidding.pass' },
      'pass',
      'pass',
      'pass',
      { action: 'call C', ask: 'bidding.callAsk', say: 'bidding.call' },
      { action: 'play QC', say: 'bidding.lead' },
      ...plays('9C', 'JC', 'TC', 'AS', '9S'),
      { action: 'play 9H', ask: 'bidding.spareAsk', say: 'bidding.spare' },
      ...plays('TS', 'TD', 'KD'),
      { action: 'play AD', say: 'bidding.follow' },
      ...plays('KC', 'AH', 'TH', 'KH'),
      { action: 'play AC', say: 'bidding.trump' },
      { action: 'play JS', say: 'bidding.last' },
      ...plays('QS', '9D', 'QD'),
    ],
  },
  {
    name: 'dealing',
    picture: { cards: ['JD', 'AD', 'TD', 'AH', 'KS', '9C'], trump: 'D' },
    deal: deal('S', 'JD', { N: 'TC QD 9H 9S AS', E: 'QC JH TH KH QS', S: 'AD TD KS 9C AH', W: 'AC 9D KD QH TS' }),
    steps: [
      'pass',
      'pass',
      'pass',
      { action: 'order', say: 'dealing.take' },
      { action: 'discard 9C', ask: 'dealing.discardAsk', say: 'dealing.discard' },
      ...plays('AC', 'TC', 'QC'),
      { action: 'play TD', ask: 'dealing.trumpAsk', say: 'dealing.trump' },
      { action: 'play JD', say: 'dealing.draw' },
      ...plays('9D', 'QD', 'JH'),
      { action: 'play AD', say: 'dealing.again' },
      ...plays('KD', '9H', 'TH'),
      { action: 'play AH', say: 'dealing.ace' },
      ...plays('QH', '9S', 'KH'),
      { action: 'play KS', say: 'dealing.last' },
      ...plays('TS', 'AS', 'QS'),
    ],
  },
  {
    name: 'alone',
    picture: { cards: ['JS', 'JC', 'AS', 'QS', 'AD'], trump: 'S' },
    deal: deal('W', '9H', { N: 'KC TC QD KD QS', E: 'AC TH 9D QC 9S', S: 'JH JD AH KH AS', W: '9C QH TD KS TS' }),
    steps: [
      'pass',
      'pass',
      { action: 'order alone', ask: 'alone.bidAsk', say: 'alone.bid' },
      'discard TD',
      ...plays('AC'),
      { action: 'play KH', say: 'alone.trump' },
      ...plays('9C'),
      { action: 'play JH', say: 'alone.draw' },
      ...plays('9H', 'TH'),
      { action: 'play JD', say: 'alone.again' },
      ...plays('QH', '9D'),
      { action: 'play AH', say: 'alone.safe' },
      ...plays('TS', 'QC'),
      { action: 'play AS', say: 'alone.last' },
      ...plays('KS', '9S'),
    ],
  },
];

export function actionOf(step: Action | Prompt): Action {
  return typeof step === 'string' ? step : step.action;
}

/** The game with the earlier lessons played out, and this one just dealt. */
export function gameAt(lesson: number): Game {
  const hands = LESSONS.slice(0, lesson + 1).map(({ deal, steps }, index) => ({
    ...deal,
    actions: index < lesson ? steps.map(actionOf) : [],
  }));
  return { rules: {}, hands };
}
