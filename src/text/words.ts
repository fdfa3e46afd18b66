/**
 * The names of the game's things, in the language being spoken. They are labels. Within a sentence, a suit is better
 * chosen by the message itself, with `{trump, select, …}`, as other languages inflect it.
 */

import { type Action, partsOf } from '../rules/actions.ts';
import {
  bowerOf,
  type Card,
  isSeen,
  type MaybeCard,
  printedSuit,
  rankOf,
  type Suit,
  type Trump,
} from '../rules/cards.ts';
import type { Level } from '../rules/levels.ts';
import type { Seat } from '../rules/seats.ts';
import { STANDARD } from '../rules/shape.ts';
import { currentLocale, messagesOf } from './messages.ts';

const t = messagesOf('words');

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** "Jack of diamonds", or with a trump that makes it one, "Jack of diamonds, left bower". */
export function cardName(card: MaybeCard, trump?: Trump | null): string {
  if (!isSeen(card)) return t('unseen');
  const [rank, suit] = [rankOf(card), printedSuit(card)];
  if (!rank || !suit) return t('joker');
  const name = t('card', { rank, suit });
  const side = trump && bowerOf(card, trump);
  return side ? t('bower', { card: name, side }) : name;
}

/** "jack of diamonds". Where the article depends on the card, it comes too: "le valet de carreau". */
export function cardInSentence(card: Card): string {
  const [rank, suit] = [rankOf(card), printedSuit(card)];
  return rank && suit ? t('cardInSentence', { rank, suit }) : t('jokerInSentence');
}

/** "J♦", as printed in the card's corner. */
export function shortCard(card: MaybeCard): string {
  if (!isSeen(card)) return card;
  const [rank, suit] = [rankOf(card), printedSuit(card)];
  return rank && suit ? `${rank === 'T' ? '10' : rank}${SUIT_SIGNS[suit]}` : t('joker');
}

/** "J♦", or with an article that depends on the card, "le J♦" and "l’A♦". */
export function shortCardInSentence(card: MaybeCard): string {
  if (!isSeen(card)) return card;
  const [rank, suit] = [rankOf(card), printedSuit(card)];
  return rank && suit ? t('shortInSentence', { rank, sign: SUIT_SIGNS[suit] }) : t('jokerInSentence');
}

/** "Hearts", "No trump" */
export function trumpName(trump: Trump): string {
  return t('trump', { trump });
}

/** "West", or as a viewer at the table would say, "You" and "Partner". */
export function seatName(seat: Seat, viewer: Seat | null = null, shape = STANDARD): string {
  if (seat === viewer) return t('you');
  return viewer && shape.partnerOf(viewer) === seat ? t('partner') : t('seat', { seat });
}

/** "Expert" */
export function levelName(level: Level): string {
  return t('level', { level });
}

/** "Expert bot" */
export function botName(level: Level): string {
  return t('bot', { level });
}

/** Browsers write a negative number with a hyphen, which is easy to miss beside a plus sign. */
export function withMinus(number: string): string {
  return number.replace('-', '−');
}

/** "A, B, and C" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(currentLocale()).format(items);
}

/** "Call hearts alone", "Play J♦". What others order up, the dealer picks up. */
export function actionName(action: Action, { isDealer = false } = {}): string {
  const { verb, trump, alone, cards } = partsOf(action);
  return t(`action.${verb}`, { trump: trump ?? '', alone, isDealer, cards: listOf(cards.map(shortCard)) });
}
