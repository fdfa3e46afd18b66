/** There is a model for each number of players, and one more for four players with a larger deck. */
import { type Shape, STANDARD } from '../../rules/shape.ts';

export const MODEL_NAMES = ['standard', 'large', 'three', 'two'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export function modelNameOf({ seats, ranks }: Shape): ModelName {
  const forFour = ranks.length > STANDARD.ranks.length ? 'large' : 'standard';
  return (['two', 'three', forFour] as const)[seats.length - 2];
}
