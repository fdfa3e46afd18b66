/**
 * Deals that can be checked. The server publishes the hash of a secret; each browser then adds a random share; every
 * deal follows from the secret and the shares; and at the game's end the secret is shown. So the server cannot choose
 * the cards, and no player can foresee them.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Deal, dealCards } from '../rules/deal.ts';
import { type Game, type GameHand, standingOf } from '../rules/game.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { type Shape, shapeOf } from '../rules/shape.ts';
import type { RevealedGame, Share } from './protocol.ts';

/** What a browser added to a game's deals. */
export interface Receipt {
  readonly commitment: string;
  readonly share: string;
  /** Whether the server said that the share came in time. */
  readonly accepted: boolean;
}

/** `unwitnessed`: the deals follow from the secret, but this browser came too late to add to them. */
export type DealCheck = 'verified' | 'unwitnessed' | 'failed';

export function hashOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

/** A browser's share. Nobody else can foresee it, and it cannot be made before the commitment is known. */
export function shareOf(seed: string, commitment: string): string {
  return hashOf(`${seed}:${commitment}`);
}

/** By the first byte of a hash that favours no seat: three do not divide 256. */
function firstDealer(seed: string, { seats }: Shape): Seat {
  const byte = sha256(utf8ToBytes(`${seed}:dealer`)).find((each) => each < 256 - (256 % seats.length)) ?? 0;
  return seats[byte % seats.length];
}

/** The deal that comes next in `game`. The first dealer is drawn in the same way. */
export function nextDeal(game: Game, secret: string, shares: readonly Share[]): Deal {
  const seed = [secret, ...shares.map(({ value }) => value)].join(':');
  const dealer = standingOf(game).nextDealer ?? firstDealer(seed, shapeOf(game.rules));
  return dealCards(`${seed}:${game.hands.length}`, dealer, game.rules);
}

function cardsOf({ dealer, upCard, hands, kitty }: Omit<GameHand, 'actions'>): string {
  return JSON.stringify([dealer, upCard, SEATS.map((seat) => hands[seat]), kitty]);
}

export function verifyDeals({ game, commitment, secret, shares }: RevealedGame, receipt?: Receipt): DealCheck {
  const follows = (hand: GameHand, index: number): boolean =>
    cardsOf(hand) === cardsOf(nextDeal({ ...game, hands: game.hands.slice(0, index) }, secret, shares));
  if (hashOf(secret) !== commitment || !game.hands.every(follows)) return 'failed';
  if (receipt?.commitment !== commitment) return 'unwitnessed';
  if (shares.some(({ value }) => value === receipt.share)) return 'verified';
  return receipt.accepted ? 'failed' : 'unwitnessed';
}
