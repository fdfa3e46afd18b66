import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assemble } from '../../../training/assemble.ts';
import { replay } from '../../rules/record.ts';
import { viewOf } from '../../rules/view.ts';
import { seededRandom } from '../../search/random.ts';
import { randomHand } from '../../search/testing.ts';
import { moveIn } from '../choose.ts';
import { situationWith } from '../situation.ts';
import stored from '../weights/standard.json' with { type: 'json' };
import { plainKernel, simdKernel } from './kernel.ts';
import { byNet, ENDS, loadModel, storeModel } from './model.ts';
import { layerSizes, ONE, ROW_WEIGHT_ONE } from './net.ts';
import { exp } from './softmax.ts';

/** Nets of 128 and 48 units. */
function wideModel(weightAt) {
  const shapes = byNet((name) => ({ ...ENDS[name], first: 128, second: 48 }));
  const sizeOf = (name) => layerSizes(shapes[name]).reduce((sum, size) => sum + size);
  const weights = byNet((name) => new Int16Array(sizeOf(name)).map((_, at) => weightAt(at, shapes[name])));
  return storeModel(shapes, weights);
}

function outputsOf(net, inputs) {
  net.own.count = 0;
  for (const input of inputs) net.own.add(input);
  net.run();
  return [...net.outputs];
}

test('a net of any width gives the sum that its weights say', () => {
  // Each first unit gets 1/64 from each input, and every later weight and bias is 1/128.
  const { lead } = loadModel(wideModel(() => 1));
  const second = (128 * (2 / ROW_WEIGHT_ONE) + 1) / 128;
  expect(outputsOf(lead, [0, 5])).toEqual([((48 * second + 1) / 128) * ONE]);
});

test('the two kernels agree to the bit, even where the sums overflow', () => {
  for (const spread of [20, 4000]) {
    const random = seededRandom(spread);
    const wide = wideModel(() => Math.round((random() - 0.5) * spread));
    const [plain, simd] = [plainKernel, simdKernel].map((kernel) => loadModel(wide, kernel).bid);
    for (let run = 0; run < 50; run++) {
      const inputs = Array.from({ length: run % 30 }, () => Math.floor(random() * ENDS.bid.inputs));
      expect(outputsOf(simd, inputs)).toEqual(outputsOf(plain, inputs));
    }
  }
});

test('the expert makes the same move, with the same figures, without WebAssembly', () => {
  const models = [plainKernel, simdKernel].map((kernel) => loadModel(stored, kernel));
  for (const record of randomHand(1).slice(0, 10)) {
    const [plain, simd] = models.map((model) =>
      moveIn(situationWith(model, viewOf(record, replay(record).toAct), 7), 'expert'),
    );
    expect(JSON.stringify(simd)).toBe(JSON.stringify(plain));
  }
});

test('the assembled kernel is that of its source', async () => {
  const assembled = JSON.parse(readFileSync(new URL('kernel.json', import.meta.url), 'utf8'));
  expect([...(await assemble(new URL('kernel.wat', import.meta.url)))], 'run npm run kernel').toEqual(assembled);
});

const withLead = (change) => ({ shapes: { ...stored.shapes, lead: { ...stored.shapes.lead, ...change } } });

test.each([
  [{ version: undefined }, 'they are of version 1, not 2'],
  [{ weights: { ...stored.weights, follow: stored.weights.follow.slice(0, 900) } }, 'the follow net has 900 weights'],
  [{ weights: { ...stored.weights, bid: undefined } }, 'the bid net is missing'],
  [withLead({ first: 128 }), /the lead net has \d+ weights, and its shape needs/],
  [withLead({ first: 40 }), "the lead net's first layer has 40 units, not a multiple of 32"],
  [withLead({ inputs: 7 }), 'the lead net has 7 inputs'],
])('weights that do not fit their header are refused: %#', (damage, message) => {
  expect(() => loadModel({ ...stored, ...damage })).toThrow(message);
});

test('the portable exponential is as good as the built-in one', () => {
  for (const power of [-30, -5, -0.3, 0, 1, 12]) expect(exp(power) / Math.exp(power)).toBeCloseTo(1, 3);
});
