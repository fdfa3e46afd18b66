/** How tables are run, in the units of `euchre serve`'s flags. The Windows app has no flags, and takes the defaults. */

import type { Upkeep } from '../server/logs/logs.ts';
import type { Timing } from '../server/tables/chores.ts';

export const DEFAULTS = { seatHold: 60, botPause: 600, keepDays: 30 };

const ROUND_EVERY_MS = 3000;

export function timingOf({ seatHold, botPause, keepDays }: typeof DEFAULTS): Timing & Upkeep {
  return { seatHold: seatHold * 1000, botPause, keepDays, roundEvery: ROUND_EVERY_MS };
}
