import { expect, test } from 'vitest';
import { simdKernel } from '../src/bots/learned/kernel.ts';
import { blankNets, byNet, loadModel, storeModel } from '../src/bots/learned/model.ts';
import { cellsFor, Net, ONE } from '../src/bots/learned/net.ts';
import { seededRandom } from '../src/search/random.ts';
import { initialWeights, Learner, rounded } from './learner.ts';
import { SelfPlay } from './self-play.ts';
import { SHAPES } from './shapes.ts';

function outputFor(net, inputs) {
  net.shared.count = net.own.count = 0;
  for (const input of [0, ...inputs]) net.own.add(input);
  net.share();
  net.run();
  return net.outputs[0] / ONE;
}

test('a net learns exclusive or, which takes its hidden layers', () => {
  const shape = { inputs: 3, first: 32, second: 16, outputs: 1 };
  const learner = new Learner(new Net(shape, simdKernel(cellsFor(shape)), 0));
  const cases = [[], [1], [2], [1, 2]];
  const answers = [0, 1, 1, 0];
  learner.setWeights(initialWeights(shape, seededRandom(1)));
  learner.rate = 0.005;
  for (let step = 0; step < 200_000; step++) {
    learner.add(0, [outputFor(learner.net, cases[step % 4]) - answers[step % 4]]);
    learner.finishExample();
  }
  for (const [at, inputs] of cases.entries())
    expect(Math.abs(outputFor(learner.net, inputs) - answers[at])).toBeLessThan(0.1);
});

function trained(seed) {
  const random = seededRandom(seed);
  const selfPlay = new SelfPlay('standard', blankNets(SHAPES), random);
  byNet((name) => selfPlay.learners[name].setWeights(initialWeights(SHAPES[name], random)));
  selfPlay.coolTo(1);
  for (let hand = 0; hand < 1000; hand++) selfPlay.playHand();
  return selfPlay;
}

test('self-play from a seed is repeatable, and its nets answer the same once stored', () => {
  const { learners } = trained(1);
  const { weights } = learners.bid;
  expect(Buffer.compare(Buffer.from(String(trained(1).learners.bid.weights)), Buffer.from(String(weights)))).toBe(0);
  expect(weights.subarray(SHAPES.bid.first, 10_000).some((weight) => Math.abs(weight) > 1e-7)).toBe(true);
  const whole = byNet((name) => rounded(SHAPES[name], learners[name].weights));
  const model = loadModel(JSON.parse(JSON.stringify(storeModel(SHAPES, whole))));
  byNet((name) => expect(outputFor(model[name], [3, 20])).toBe(outputFor(learners[name].net, [3, 20])));
});
