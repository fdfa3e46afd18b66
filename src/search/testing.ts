import fc from 'fast-check';
import { dealCards } from '../rules/deal.ts';
import type { HandRecord } from '../rules/record.ts';
import { shapeOf } from '../rules/shape.ts';
import { anyRules, playOut } from '../rules/testing.ts';
import { pick, seededRandom } from './random.ts';

/** One hand of any game, under random house rules, played at random: its record before each action. */
export function randomHand(seed: number): HandRecord[] {
  const random = seededRandom(seed);
  const [rules] = fc.sample(anyRules, { seed, numRuns: 1, unbiased: true });
  const deal = { ...dealCards(String(seed), pick(shapeOf(rules).seats, random), rules), rules, actions: [] };
  const { actions } = playOut(deal, (legal) =>
    legal.includes('pass') && random() < 0.6 ? 'pass' : pick(legal, random),
  );
  return actions.map((_, count) => ({ ...deal, actions: actions.slice(0, count) }));
}
