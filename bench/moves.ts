/** The expert's moves in some hands. This module runs in Node, and is bundled to run in a browser. */

import { chooseAction, chooseMove } from '../src/bots/choose.ts';
import { dealCards } from '../src/rules/deal.ts';
import type { Rules } from '../src/rules/options.ts';
import { type HandRecord, replay } from '../src/rules/record.ts';
import { shapeOf } from '../src/rules/shape.ts';
import { type View, viewOf } from '../src/rules/view.ts';

/** A hand that bots bid and play: its record before each action. */
function botHand(index: number, rules: Rules): HandRecord[] {
  let record: HandRecord = {
    ...dealCards(`bench ${index}`, shapeOf(rules).leftOf(shapeOf(rules).seats[0], index), rules),
    rules,
    actions: [],
  };
  const records: HandRecord[] = [];
  for (let seat = replay(record).toAct; seat; seat = replay(record).toAct) {
    records.push(record);
    record = { ...record, actions: [...record.actions, chooseAction(viewOf(record, seat), 'medium')] };
  }
  return records;
}

export function viewsIn(hands: number, rules: Rules): View[] {
  const records = Array.from({ length: hands }, (_, index) => botHand(index, rules)).flat();
  return records.map((record) => viewOf(record, replay(record).toAct));
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The milliseconds that expert takes over each move, from a cold start. */
export function moveTimes(hands: number, rules: Rules): number[] {
  return viewsIn(hands, rules).map((view) => millisecondsOf(() => chooseAction(view, 'expert')));
}

/** Each move with all its figures, to compare one device with another. */
export function movesMade(hands: number, rules: Rules): string[] {
  return viewsIn(hands, rules).map((view) => JSON.stringify(chooseMove(view, 'expert', 1)));
}
