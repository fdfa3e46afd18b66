import { chooseAction } from '../bots/choose.ts';
import type { Action } from '../rules/actions.ts';
import type { Level } from '../rules/levels.ts';
import type { View } from '../rules/view.ts';

export { planFor } from '../night/seating/plan.ts';

export interface Question {
  readonly view: View;
  readonly level: Level;
  readonly seed: number;
}

export default function answer({ view, level, seed }: Question): Action {
  return chooseAction(view, level, seed);
}
