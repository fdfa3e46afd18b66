/** The cards with which to play a view out. */
import { chooseAction } from '../bots/choose.ts';
import { partsOf } from '../rules/actions.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import { type View, viewOf } from '../rules/view.ts';
import { dealsFitting } from '../search/deals.ts';
import { seededRandom } from '../search/random.ts';
import { upTo } from './known.ts';

/** Making trump says more about a hand than all the passes together. */
const MAKING_WEIGHT = 10;

/** How much of the other seats' bidding a club player would have done otherwise, with these cards. */
function surpriseIn(record: HandRecord, view: View): number {
  return replay(record).turns.reduce((sum, { seat, phase, action }, index) => {
    if (seat === view.seat || (phase !== 'order' && phase !== 'call')) return sum;
    const expected = chooseAction(viewOf(upTo(record, index), seat), 'medium');
    return expected === action ? sum : sum + (partsOf(action).verb === 'pass' ? 1 : MAKING_WEIGHT);
  }, 0);
}

/** A deal that fits the view, and if one is found, in which the bidding makes sense too. Null if none fits. */
export function likelyDeal(view: View, seed: string): HandRecord | null {
  let best: { record: HandRecord | null; surprise: number } = { record: null, surprise: Infinity };
  for (const record of dealsFitting(view, seededRandom(seed))) {
    const surprise = surpriseIn(record, view);
    if (surprise === 0) return record;
    if (surprise < best.surprise) best = { record, surprise };
  }
  return best.record;
}
