/**
 * View in, action out.
 *
 *     chooseAction(viewOf(record, 'E'), 'expert');  // 'play 9D'
 */
import type { Action } from '../rules/actions.ts';
import type { Level } from '../rules/levels.ts';
import type { View } from '../rules/view.ts';
import { easy, medium } from './club/levels.ts';
import { type Evaluation, expert, hard } from './expert/levels.ts';
import { type BotMove, because } from './motive.ts';
import { type Situation, situationOf } from './situation.ts';

const BOTS: Readonly<Record<Level, (situation: Situation) => BotMove>> = { easy, medium, hard, expert };

export function moveIn(situation: Situation, level: Level): BotMove | Evaluation {
  return situation.legal.length === 1 ? because(situation.legal[0], 'forced') : BOTS[level](situation);
}

/** A bot's action with its motives, and with its figures where it went by any. */
export function chooseMove(view: View, level: Level, seed: number): BotMove | Evaluation {
  return moveIn(situationOf(view, seed), level);
}

/** The same view, level and seed always give the same action. */
export function chooseAction(view: View, level: Level, seed = 0): Action {
  return chooseMove(view, level, seed).action;
}
