/**
 * Cards, and how trump reorders them.
 *
 *     suitOf('JD', 'H');                          // 'H': the left bower
 *     strength('JD', 'H') > strength('AH', 'H');  // true
 */

export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const RANKS = ['7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
export const JOKER = 'JK';
/** Stands for a card that has not been seen. */
export const UNSEEN = '?';

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}` | typeof JOKER;
export type MaybeCard = Card | typeof UNSEEN;
export type Trump = Suit | 'NT';

/** Every card of any deck: suit by suit, low to high, then the joker. */
export const CARDS: readonly Card[] = [...SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`)), JOKER];

export const SAME_COLOUR: Readonly<Record<Suit, Suit>> = { C: 'S', D: 'H', H: 'D', S: 'C' };

export function isSeen(card: MaybeCard): card is Card {
  return card !== UNSEEN;
}

export function rankOf(card: Card): Rank | null {
  return card === JOKER ? null : (card[0] as Rank);
}

export function printedSuit(card: Card): Suit | null {
  return card === JOKER ? null : (card[1] as Suit);
}

/** Nothing above a ten. */
export function isLow(card: Card): boolean {
  return '789T'.includes(card[0]);
}

export function bowerOf(card: Card, trump: Trump): 'right' | 'left' | null {
  if (trump === 'NT' || rankOf(card) !== 'J') return null;
  if (card[1] === trump) return 'right';
  return card[1] === SAME_COLOUR[trump] ? 'left' : null;
}

/** The suit that a card belongs to in play: the left bower and the joker are trumps. */
export function suitOf(card: Card, trump: Trump): Trump {
  return card === JOKER || bowerOf(card, trump) ? trump : (card[1] as Suit);
}

export function inSuit(cards: readonly Card[], suit: Trump, trump: Trump): Card[] {
  return cards.filter((card) => suitOf(card, trump) === suit);
}

/** Orders the cards of one suit, and puts every trump above every other card. */
export function strength(card: Card, trump: Trump): number {
  const rank = rankOf(card);
  const top = 2 * RANKS.length;
  if (!rank) return top + 2;
  const bower = bowerOf(card, trump);
  if (bower) return bower === 'right' ? top + 1 : top;
  return RANKS.indexOf(rank) + (card[1] === trump ? RANKS.length : 0);
}

/** Whether `card` takes a trick from `best`, the card that is winning it so far. */
export function beats(card: Card, best: Card, trump: Trump): boolean {
  const suit = suitOf(card, trump);
  return (suit === trump || suit === suitOf(best, trump)) && strength(card, trump) > strength(best, trump);
}

const SUIT_LETTERS: Readonly<Record<string, Suit>> = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S' };

/** Upper case, with `T` for 10 and letters for suit signs (which phones follow with a variation selector). */
export function normalise(text: string): string {
  return text
    .toUpperCase()
    .replaceAll('10', 'T')
    .replace(/([♣♦♥♠])[\ufe0e\ufe0f]?/g, (_, sign: string) => SUIT_LETTERS[sign]);
}

const BY_NAME: ReadonlyMap<string, Card> = new Map(CARDS.map((card) => [card, card]));

export function parseCard(text: string): Card | undefined {
  return BY_NAME.get(text) ?? BY_NAME.get(normalise(text));
}
