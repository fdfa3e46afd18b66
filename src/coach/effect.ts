/** What a card does, in a player's words. It is a fact that its player could see, and makes no claim about a motive. */
import type { Situation } from '../bots/situation.ts';
import { beats, type Card, suitOf } from '../rules/cards.ts';
import { allyOf, type Contract, winningPlay } from '../rules/position.ts';
import { type CardChoice, cardChoice, isLastOfSuit, isSure } from './reasons/card.ts';
import { type Facts, topsSuit } from './reasons/sight.ts';

export interface Effect extends Pick<Facts, 'other' | 'suit'> {
  readonly code:
    | ('voided' | 'keptTrumps' | 'spared' | 'gaveTrump' | 'pulledTrumps' | 'topOfSuit')
    | ('tookTrick' | 'trumpedIn' | 'wentAhead' | 'leftToYou' | 'cannotBeat' | 'heldBack');
  readonly trumps?: number;
}

function isTop({ card, theirs, partners, trump }: CardChoice): boolean {
  return topsSuit(card, [...theirs, ...partners], trump);
}

/** What letting a card go does to the rest of the hand. */
function ofParting(choice: CardChoice): Effect[] {
  const { isTrump, trumps, suit } = choice;
  if (isTrump || trumps.length === 0) return [];
  return [isLastOfSuit(choice) ? { code: 'voided', suit } : { code: 'keptTrumps', trumps: trumps.length }];
}

function ofFollowing(choice: CardChoice): Effect[] {
  const { position, seat, card, trump, choices, isTrump } = choice;
  const { seat: winner, card: other } = winningPlay(position.trick, trump);
  const led = suitOf(position.trick[0].card, trump);
  if (isSure(choice, card)) return [{ code: 'tookTrick' }];
  if (beats(card, other, trump))
    return [isTrump && led !== trump ? { code: 'trumpedIn', suit: led } : { code: 'wentAhead', other }];
  const parting = choice.suit === led ? [] : ofParting(choice);
  if (winner === allyOf(position, seat)) return [{ code: 'leftToYou', other }, ...parting];
  const kept = choices.find((held) => beats(held, other, trump));
  return kept ? [{ code: 'heldBack', other: kept }] : [{ code: 'cannotBeat', other }, ...parting];
}

/** Empty where there is nothing worth saying, as of a discard from six trumps. */
export function effectsOf(situation: Situation, contract: Contract, card: Card): Effect[] {
  const choice = cardChoice(situation, contract, card, card);
  const { position, isTrump, suit } = choice;
  if (position.trick.length > 0) return ofFollowing(choice);
  if (position.phase === 'discard' && (isTrump || isTop(choice))) return ofParting(choice);
  if (isTrump) return [{ code: position.phase === 'give' ? 'gaveTrump' : 'pulledTrumps' }];
  if (isTop(choice)) return [{ code: 'topOfSuit' }];
  if (position.phase === 'give') return [];
  const parting = ofParting(choice);
  return parting.length > 0 ? parting : [{ code: 'spared', suit }];
}
