import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordsOf } from '../rules/game.ts';
import { parseView } from '../rules/notation.ts';
import { shapeOf } from '../rules/shape.ts';
import { anyRules, randomGame } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { dealsFitting } from './deals.ts';
import { pick, seededRandom } from './random.ts';

const sorted = (view) => ({ ...view, hands: view.hands[view.seat].toSorted() });

test('every real view has a deal that fits it, of which it is the view', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const random = seededRandom(seed);
      const seat = pick(shapeOf(rules).seats, random);
      const [whole] = recordsOf(randomGame({ ...rules, pointsToWin: undefined, handsToPlay: 1 }, seed, random));
      const view = viewOf({ ...whole, actions: whole.actions.slice(0, random() * whole.actions.length) }, seat);
      const [record] = dealsFitting(view, random);
      expect(sorted(viewOf(record, seat))).toEqual(sorted(view));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('no deal fits an order by a seat that cannot hold the suit, where it must', () => {
  const view = { dealer: 'W', upCard: '9H', hands: { S: ['TH', 'JH', 'QH', 'KH', 'AH'] }, actions: ['order'] };
  const firstUnder = (rules) => dealsFitting(parseView({ ...view, rules }), seededRandom(1)).next().value;
  expect(firstUnder({})).toBeDefined();
  expect(firstUnder({ mustHoldTrump: true })).toBeUndefined();
});
