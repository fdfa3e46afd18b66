/** Where the coach is less sure, and so shows its margin of error. This needs none of the thinking, so a page can hold it. */
import { modelNameOf } from '../bots/learned/models.ts';
import { partsOf } from '../rules/actions.ts';
import { legalActions } from '../rules/legal.ts';
import type { Phase, Position } from '../rules/position.ts';
import type { Shape } from '../rules/shape.ts';

/** The standard errors by which a loss must exceed nothing to be believed. */
const CLEARLY = 2;

/** By how much a chance to win must fall short of the best for the coach to call it worse. */
export function marginOf({ error }: { readonly error: number }): number {
  return CLEARLY * error;
}

/** The nets of the other games have had fewer hands of each deck. */
export function isLessPractised(shape: Shape): boolean {
  return modelNameOf(shape) !== 'standard';
}

/** What the coach has practised less: the whole game, or a decision that no net is trained for. */
export type Unpractised = 'game' | 'decision';

const WITHOUT_NET: readonly Phase[] = ['defend', 'give', 'jokerOrder'];

export function unpractisedAt(position: Position): Unpractised | null {
  if (isLessPractised(position.shape)) return 'game';
  const maySwapOrRedeal = legalActions(position).some((action) => ['under', 'redeal'].includes(partsOf(action).verb));
  return maySwapOrRedeal || WITHOUT_NET.includes(position.phase) ? 'decision' : null;
}
