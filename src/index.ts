/**
 * The library. It works on records, the plain JSON that the commands read, and checks whatever it is given.
 *
 *     const record = deal({ dealer: 'W' });
 *     const action = askBot(viewOf(record, 'N'), 'expert');
 *     referee({ ...record, actions: [action] }).toAct;
 */
export { askBot } from './library/bot.ts';
export { deal, viewOf } from './library/record.ts';
export { referee } from './library/referee.ts';
export { solve } from './library/solve.ts';
export type {
  Action,
  AnyAction,
  AnyCard,
  AnyRecord,
  AnyRules,
  AnyRuling,
  AnySolution,
  AnyView,
  Card,
  DealOptions,
  HandRecord,
  Rules,
  Ruling,
  Score,
  Solution,
  View,
} from './library/types.ts';
export { type ErrorCode, EuchreError } from './rules/error.ts';
export type { Level } from './rules/levels.ts';
export type { Seat } from './rules/seats.ts';
