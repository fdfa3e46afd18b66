/**
 * Shuffling and dealing. The same seed always gives the same cards.
 *
 *     dealCards(randomSeed(), 'N');
 */

import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Card } from './cards.ts';
import type { Rules } from './options.ts';
import type { BySeat, Seat } from './seats.ts';
import { HAND_SIZE, shapeOf } from './shape.ts';

export interface Deal {
  readonly dealer: Seat;
  readonly hands: Partial<BySeat<readonly Card[]>>;
  readonly upCard: Card;
  /** The cards under the up-card, top first. */
  readonly kitty: readonly Card[];
}

/** 256 bits: a smaller seed could be searched for from one's own five cards. */
export function randomSeed(): string {
  return bytesToHex(randomBytes(32));
}

/** The ChaCha20 key stream whose key is the SHA-256 of the seed. */
function* keyStream(seed: string): Generator<number, never> {
  const key = sha256(utf8ToBytes(seed));
  for (let block = 0; ; block++) yield* chacha20(key, new Uint8Array(12), new Uint8Array(64), undefined, block);
}

/** Fisher–Yates. Bytes beyond the last whole multiple of the range are thrown away, so no order is favoured. */
function shuffle(deck: readonly Card[], seed: string): Card[] {
  const cards = [...deck];
  const bytes = keyStream(seed);
  for (let range = cards.length; range > 1; range--) {
    let byte = bytes.next().value;
    while (byte >= 256 - (256 % range)) byte = bytes.next().value;
    [cards[range - 1], cards[byte % range]] = [cards[byte % range], cards[range - 1]];
  }
  return cards;
}

export function dealCards(seed: string, dealer: Seat, rules: Rules = {}): Deal {
  const { deck, seats } = shapeOf(rules);
  const cards = shuffle(deck, seed);
  const hands = Object.fromEntries(seats.map((seat) => [seat, cards.splice(0, HAND_SIZE)]));
  const [upCard, ...kitty] = cards;
  return { dealer, hands, upCard, kitty };
}
