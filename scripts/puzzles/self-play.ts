/** The decisions of a hand between hard bots, each turned round so that it falls to the solver's seat. */
import { chooseAction } from '../../src/bots/choose.ts';
import { SOLVER } from '../../src/coach/puzzles/puzzle.ts';
import type { Action } from '../../src/rules/actions.ts';
import { apply } from '../../src/rules/apply.ts';
import { dealCards } from '../../src/rules/deal.ts';
import { DEFAULTS } from '../../src/rules/options.ts';
import type { Position } from '../../src/rules/position.ts';
import { startOf } from '../../src/rules/record.ts';
import type { Score, Seat } from '../../src/rules/seats.ts';
import { STANDARD } from '../../src/rules/shape.ts';
import { type View, viewOf } from '../../src/rules/view.ts';
import { pick, seededRandom } from '../../src/search/random.ts';

/** With a longer lead, little hangs on any one decision. */
const LONGEST_LEAD = 4;
const POINTS = [...new Array(DEFAULTS.pointsToWin).keys()];
const CLOSE = POINTS.flatMap((ours) => POINTS.map((theirs): Score => [ours, theirs])).filter(
  ([ours, theirs]) => Math.abs(ours - theirs) <= LONGEST_LEAD,
);
/** The score seldom changes a bid until a side needs only one point, so those scores come up more often. */
const GAME_POINT = CLOSE.filter((score) => score.includes(DEFAULTS.pointsToWin - 1));
const SCORES = [CLOSE, GAME_POINT, GAME_POINT, GAME_POINT].flat();

function turned({ dealer, score = [0, 0], upCard, hands, actions }: View, seat: Seat): View {
  const { clockwiseFrom, leftOf, teamOf } = STANDARD;
  return {
    seat: SOLVER,
    score: [score[teamOf(seat)], score[teamOf(leftOf(seat))]],
    dealer: leftOf(SOLVER, clockwiseFrom(seat).indexOf(dealer)),
    upCard,
    hands: { [SOLVER]: hands[seat] },
    actions,
  };
}

/** The seed settles the cards and the score. */
export function selfPlay(seed: string, isWorthGoingOn: (position: Position) => boolean): View[] {
  const deal = { ...dealCards(seed, SOLVER), score: pick(SCORES, seededRandom(seed)) };
  const actions: Action[] = [];
  const views: View[] = [];
  for (let position = startOf(deal); position.toAct && isWorthGoingOn(position); ) {
    const view = viewOf({ ...deal, actions }, position.toAct, position);
    const action = chooseAction(view, 'hard');
    views.push(turned(view, position.toAct));
    position = apply(position, action);
    actions.push(action);
  }
  return views;
}
