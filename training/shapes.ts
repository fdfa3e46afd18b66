import { type ByNet, ENDS } from '../src/bots/learned/model.ts';
import type { NetShape } from '../src/bots/learned/net.ts';

/** The first layers are as wide as the first visit can afford to fetch, and the second as a playout can afford to run. */
export const SHAPES: ByNet<NetShape> = {
  bid: { ...ENDS.bid, first: 64, second: 32 },
  lead: { ...ENDS.lead, first: 64, second: 32 },
  follow: { ...ENDS.follow, first: 64, second: 16 },
  discard: { ...ENDS.discard, first: 32, second: 16 },
};
