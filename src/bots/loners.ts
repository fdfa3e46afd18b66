/** Where playing without a partner cannot gain. Every level asks this before it goes, or defends, alone. */

import { type Action, partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { beats, bowerOf } from '../rules/cards.ts';
import { type Contract, onSameSide } from '../rules/position.ts';
import { makerPoints } from '../rules/result.ts';
import { HAND_SIZE } from '../rules/shape.ts';
import { stakesFor } from './expert/stakes.ts';
import type { Motive } from './motive.ts';
import type { Situation } from './situation.ts';

/** An opposing dealer who picks up a trump that the loner cannot beat is sure of a trick. */
function isStoppedByUpCard({ position, seat, hand }: Situation, { pickedUp, trump }: Contract): boolean {
  const { dealer, upCard, rules } = position;
  if (!pickedUp || onSameSide(position, dealer, seat)) return false;
  const mayBeGivenBetter = rules.partnersBest && !bowerOf(upCard, trump);
  return !mayBeGivenBetter && !hand.some((card) => beats(card, upCard, trump));
}

/** Null for any other action, and for a Canadian loner, who has no way to make trump with their partner. */
export function againstGoingAlone(situation: Situation, action: Action): Motive | null {
  const { position, seat, legal } = situation;
  const { verb, alone } = partsOf(action);
  if (!alone || (verb === 'order' && !legal.includes('order'))) return null;
  const contract = apply(position, action).contract as Contract;
  const { win } = stakesFor(situation, seat);
  if (verb === 'defend') {
    const afterEuchre = (terms: Contract): number => win(-makerPoints(position.rules, terms, 0));
    return afterEuchre(contract) > afterEuchre({ ...contract, loneDefender: null })
      ? null
      : { code: 'pointlessDefence' };
  }
  const afterMarch = (terms: Contract): number => win(makerPoints(position.rules, terms, HAND_SIZE));
  if (afterMarch(contract) <= afterMarch({ ...contract, alone: false })) return { code: 'pointlessLoner' };
  return isStoppedByUpCard(situation, contract) ? { code: 'stoppedLoner', other: position.upCard } : null;
}
