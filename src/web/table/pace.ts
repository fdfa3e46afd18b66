/** How long each thing takes at each pace, in milliseconds. */
import type { Shape } from '../../rules/shape.ts';
import type { Settings } from '../data/settings.ts';

export interface Timing {
  /** A card's journey. */
  readonly travel: number;
  /** Between the packets of a deal. */
  readonly packet: number;
  /** Before another player's card, and before their bid, which has words to read. */
  readonly card: number;
  readonly bid: number;
  /** A full trick lies on the table. */
  readonly trick: number;
  /** The player's only card is shown raised, with a word, before it is played for them. */
  readonly forced: number;
  /** A result that nobody is asked to dismiss. */
  readonly result: number;
  /** The player reads a result before the game goes on by itself. */
  readonly reading: number;
}

export const TIMINGS: Readonly<Record<Settings['pace'], Timing>> = {
  slow: { travel: 450, packet: 190, card: 750, bid: 1200, trick: 2200, forced: 1800, result: 4000, reading: 9000 },
  normal: { travel: 320, packet: 130, card: 330, bid: 650, trick: 1350, forced: 1100, result: 2800, reading: 6000 },
  fast: { travel: 190, packet: 55, card: 50, bid: 170, trick: 650, forced: 500, result: 1600, reading: 3000 },
  instant: { travel: 0, packet: 0, card: 0, bid: 0, trick: 0, forced: 0, result: 0, reading: 0 },
};

/** For watching a hand in which the player has no more say. */
export function hurriedFrom({ reading }: Timing): Timing {
  return { ...TIMINGS.fast, travel: 130, card: 0, bid: 0, trick: 350, reading };
}

/** Twice round the table. */
export function packetsIn({ seats }: Shape): number {
  return 2 * seats.length;
}
