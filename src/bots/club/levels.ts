/** The two levels that go by rules of thumb. */

import { type Action, partsOf } from '../../rules/actions.ts';
import { type Card, inSuit, suitOf, type Trump } from '../../rules/cards.ts';
import { sparesMaker, sparingPlay } from '../cutthroat.ts';
import { undominated } from '../dominance.ts';
import { after, type BotMove, because } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { countedBid } from './bid.ts';
import { bestDiscard, highest, lowest } from './hand.ts';
import { bidOnHolding, plainBid } from './plain-bids.ts';
import { clubPlay, helperOf } from './play.ts';

/** The most that a hand is under- or overrated, in tricks. */
const TIMIDITY = 0.65;
const RASHNESS = 0.35;
const LONERS_DARED = 0.4;
const CARDS_THOUGHT_THROUGH = 3;

function clubDiscard(hand: readonly Card[], trump: Trump): BotMove {
  const card = bestDiscard(hand, trump);
  const suit = suitOf(card, trump);
  const isToRuff = inSuit(hand, suit, trump).length === 1 && inSuit(hand, trump, trump).length > 0;
  return because(`discard ${card}`, isToRuff ? 'discardToVoid' : 'keepBestFive', { suit });
}

/** What a club player's rules say, and so what a partner expects. */
export function byTheBook(situation: Situation): BotMove {
  const { contract, phase } = situation.position;
  if (contract && phase === 'play') return sparingPlay(situation, contract) ?? clubPlay(situation, contract);
  if (contract && phase === 'discard') return clubDiscard(situation.hand, contract.trump);
  if (contract && phase === 'give') return because(`give ${highest(situation.hand, contract.trump)}`, 'giveHighest');
  return plainBid(situation) ?? countedBid(situation);
}

function trumpsIn({ position: { trick } }: Situation, action: Action, trump: Trump): boolean {
  const card = partsOf(action).cards[0] as Card;
  return trick.length > 0 && suitOf(trick[0].card, trump) !== trump && suitOf(card, trump) === trump;
}

/** Late in a hand, all through a loner, and before trumping in, a club player thinks a card through. */
export function thoughtThrough(situation: Situation, move: BotMove): BotMove {
  const { contract, phase } = situation.position;
  if (!contract || phase !== 'play') return move;
  const isLate = situation.hand.length <= CARDS_THOUGHT_THROUGH;
  return isLate || contract.alone || trumpsIn(situation, move.action, contract.trump)
    ? undominated(situation, move)
    : move;
}

/** A sound club player. */
export function medium(situation: Situation): BotMove {
  return thoughtThrough(situation, byTheBook(situation));
}

function beginnersBid(situation: Situation): BotMove {
  const optimism = situation.random() * (TIMIDITY + RASHNESS) - TIMIDITY;
  const bid = bidOnHolding(situation, ['bothBowers', 'rightBower']) ?? countedBid(situation, optimism);
  const together = situation.legal.find((other) => `${other} alone` === bid.action);
  if (together && situation.random() > LONERS_DARED) return because(together, 'shy', { suit: bid.motives[0].suit });
  const isGuessed = bid.motives.some(({ code }) => code === 'enough' || code === 'tooFew' || code === 'stuck');
  return isGuessed ? after({ code: 'guess' }, bid) : bid;
}

/**
 * A beginner: knows a bower but misjudges other hands, is shy of going alone, sits on trumps instead of leading them, and discards the lowest
 * card without a thought for voids. They follow as a club player does, so they never throw a trick away.
 */
export function easy(situation: Situation): BotMove {
  const { position, hand, seat } = situation;
  const { contract, phase, trick } = position;
  if (!contract || phase === 'jokerOrder') return beginnersBid(situation);
  const { trump } = contract;
  if (phase === 'discard') return because(`discard ${lowest(hand, trump)}`, 'carelessDiscard');
  const side = hand.filter((card) => !inSuit(hand, trump, trump).includes(card));
  const mindsTrumps = (contract.maker === seat && !helperOf(position, seat)) || sparesMaker(situation);
  const leadsSideCard = phase === 'play' && trick.length === 0 && side.length > 0 && !mindsTrumps;
  return leadsSideCard ? because(`play ${highest(side, trump)}`, 'carelessLead') : byTheBook(situation);
}
