import { chooseAction } from '../bots/choose.ts';
import { badInput, quote } from '../rules/error.ts';
import { LEVELS, type Level } from '../rules/levels.ts';
import { parseView } from '../rules/notation.ts';
import type { Action, AnyAction, AnyRecord, HandRecord } from './types.ts';

/** A bot's action for the seat whose view this is. The same view, level and seed always give the same action. */
export function askBot(view: HandRecord, level: Level, seed?: number): Action;
export function askBot(view: AnyRecord, level: Level, seed?: number): AnyAction;
export function askBot(view: HandRecord, level: Level, seed?: number): Action;
export function askBot(view: AnyRecord, level: Level, seed?: number): AnyAction {
  if (!LEVELS.includes(level)) throw badInput('level', `expected one of ${LEVELS.join(', ')}, got ${quote(level)}`);
  return chooseAction(parseView(view), level, seed);
}
