/** One of the training threads: it takes the shared weights, learns from some hands, and sends back its own. */
import { workerData } from 'piscina';
import { type ByNet, blankNets, byNet } from '../src/bots/learned/model.ts';
import { seededRandom } from '../src/search/random.ts';
import { SelfPlay } from './self-play.ts';
import { SHAPES } from './shapes.ts';

export type Weights = ByNet<Float32Array>;

export interface Lesson {
  readonly weights: Weights;
  readonly hands: number;
  /** The share of all the training that is still to come. */
  readonly left: number;
}

export interface Report {
  readonly weights: Weights;
  readonly outcomeCounts: readonly number[];
}

const selfPlay = new SelfPlay(workerData.model, blankNets(SHAPES), seededRandom(workerData.seed));

export default function learn({ weights, hands, left }: Lesson): Report {
  byNet((name) => selfPlay.learners[name].setWeights(weights[name]));
  selfPlay.coolTo(left);
  selfPlay.outcomeCounts.fill(0);
  for (let hand = 0; hand < hands; hand++) selfPlay.playHand();
  return { weights: byNet((name) => selfPlay.learners[name].weights.slice()), outcomeCounts: selfPlay.outcomeCounts };
}
