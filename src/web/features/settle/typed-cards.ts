/**
 * Reads cards as people write them, in a text field or in a link.
 *
 *     readCards('jd, A♥ 9h ace of clubs 10S', {}).cards;  // ['JD', 'AH', '9H', 'AC', 'TS']
 */

import { type Card, JOKER, parseCard } from '../../../rules/cards.ts';
import { quote } from '../../../rules/error.ts';
import type { Rules } from '../../../rules/options.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { shortCard } from '../../../text/words.ts';

const t = messagesOf('settle');

const RANK_WORDS: Readonly<Record<string, string>> = {
  SEVEN: '7',
  EIGHT: '8',
  NINE: '9',
  TEN: 'T',
  JACK: 'J',
  QUEEN: 'Q',
  KING: 'K',
  ACE: 'A',
};
const OUTLINED: Readonly<Record<string, string>> = { '♧': '♣', '♢': '♦', '♡': '♥', '❤': '♥', '♤': '♠' };

const RANK = `(${Object.keys(RANK_WORDS).join('|')}|10|[2-9TJQKA])`;
const SUIT = '(CLUBS?|DIAMONDS?|HEARTS?|SPADES?|[CDHS♣♦♥♠])';
const ONE_CARD = `JOKER|JK|${RANK}(?: OF | )?${SUIT}|([♣♦♥♠]) ?${RANK}`;
const CARD = new RegExp(ONE_CARD, 'g');
/** Cards may run together, but a word is cards only if all of it is. */
const WORD = new RegExp(`((?:${ONE_CARD})+)(?![^ ])|[^ ]+`, 'g');
/** These name no card, and are no mistake: `X` is a card that a link's author did not know. */
const FILLER = /^(X|AND|UP|CARD|UPCARD|TURNED)$/;

function tidied(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/[♧♢♡❤♤]/g, (sign) => OUTLINED[sign])
    .replace(/[\s\p{P}+|]+/gu, ' ');
}

/** Keeps every card that it can, up to `most`, and has a sentence for each thing that it cannot. */
export function readCards(text: string, rules: Rules, most: number): { cards: Card[]; problems: string[] } {
  const { deck, ranks } = shapeOf(rules);
  const cards: Card[] = [];
  const problems: string[] = [];
  for (const [word, run] of tidied(text).matchAll(WORD)) {
    if (!run && !FILLER.test(word)) problems.push(t('problem.notCard', { text: quote(word) }));
    for (const [written, rankFirst, suitLast, suit = suitLast, rank = rankFirst] of run?.matchAll(CARD) ?? []) {
      const card = rank ? parseCard((RANK_WORDS[rank] ?? rank) + suit[0]) : JOKER;
      if (card === JOKER && !deck.includes(card)) problems.push(t('problem.joker'));
      else if (!card || !deck.includes(card)) {
        problems.push(t('problem.notInDeck', { text: quote(written), lowest: ranks[0], canAdd: Boolean(card) }));
      } else if (cards.includes(card)) problems.push(t('problem.twice', { card: shortCard(card) }));
      else cards.push(card);
    }
  }
  if (cards.length > most) problems.push(t('problem.tooMany', { count: cards.length, most }));
  return { cards: cards.slice(0, most), problems };
}
