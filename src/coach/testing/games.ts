/** A whole game between bots, for the coach's tests and benchmark. */
import { chooseAction } from '../../bots/choose.ts';
import type { Action } from '../../rules/actions.ts';
import { dealCards } from '../../rules/deal.ts';
import { currentRecord, type Game, recordsOf, standingOf, withAction, withDeal } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import type { Level } from '../../rules/levels.ts';
import type { Rules } from '../../rules/options.ts';
import { replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { type View, viewOf } from '../../rules/view.ts';
import { pick, seededRandom } from '../../search/random.ts';
import { decisionsOf } from '../decisions.ts';
import { assess, type Finding } from '../review.ts';

export type Chooser = (view: View) => Action;

/** Ways to play without thinking. The leftmost card's player bids well, so that only the cards are at fault. */
export function thoughtless(seed: string): Record<'random' | 'leftmost', Chooser> {
  const random = seededRandom(seed);
  return {
    random: (view) => pick(legalActions(replay(view)), random),
    leftmost: (view) => (replay(view).phase === 'play' ? legalActions(replay(view))[0] : chooseAction(view, 'hard')),
  };
}

/** `south` takes the place of that seat's bot. */
export function botGame(level: Level, seed: string, rules: Rules = {}, south?: Chooser): Game {
  let game: Game = { rules, hands: [] };
  for (let dealer: Seat | null = shapeOf(rules).seats[0]; dealer; dealer = standingOf(game).nextDealer) {
    game = withDeal(game, dealCards(`${seed} ${game.hands.length}`, dealer, rules));
    for (let seat = replay(currentRecord(game)).toAct; seat; seat = replay(currentRecord(game)).toAct) {
      const view = viewOf(currentRecord(game), seat);
      game = withAction(game, south && seat === 'S' ? south(view) : chooseAction(view, level));
    }
  }
  return game;
}

export function southsFindings(game: Game): Finding[] {
  const records = recordsOf(game);
  return decisionsOf(game).flatMap((one) => (one.seat === 'S' ? [assess(records[one.hand], one)] : []));
}
