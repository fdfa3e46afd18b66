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
import type { Model } from './learned/model.ts';
import { type BotMove, because } from './motive.ts';
import { type Situation, situationOf } from './situation.ts';

const BOTS: Readonly<Record<Level, (situation: Situation) => BotMove>> = { easy, medium, hard, expert };

/** A bot's action with its motives, and with its figures where it went by any. */
export function chooseMove(view: View, level: Level, seed: number, model?: Model): BotMove | Evaluation {
  const situation = situationOf(view, seed, model);
  return situation.legal.length === 1 ? because(situation.legal[0], 'forced') : BOTS[level](situation);
}

/** The same view, level and seed always give the same action. */
export function chooseAction(view: View, level: Level, seed = 0): Action {
  return chooseMove(view, level, seed).action;
}
