/**
 * Gradient descent on one net: back-propagation, and Adam. The learner keeps exact weights, and the net runs on their
 * rounded copy, so it learns to do well with just the whole numbers that are shipped.
 */
import { WEIGHT_ONE } from '../src/bots/learned/kernel.ts';
import { type Inputs, layerSizes, type Net, type NetShape, ONE, ROW_WEIGHT_ONE } from '../src/bots/learned/net.ts';
import type { Random } from '../src/search/random.ts';
import { adam, addScaled, dot, FLOAT_BYTES, floats } from './rows.ts';

const BATCH = 512;
/** The first steps are short, while Adam finds out how large the slopes are. */
const WARM_UP_STEPS = 200;
/** Keeps the steps of rarely seen inputs short. */
const DAMPING = 0.07;
/** Pulls weights toward zero, which keeps rarely seen inputs quiet and the stored weights small. */
const DECAY = 0.025;

/** Inputs start at zero, so that one which never comes up stays there. The later layers break the symmetry. */
export function initialWeights(shape: NetShape, random: Random): Float32Array {
  const [first, second, output] = layerSizes(shape);
  const spread = (fanIn: number): number => (2 * random() - 1) * Math.sqrt(3 / fanIn);
  return new Float32Array(first + second + output).map((_, index) => {
    if (index < first) return index < shape.first ? 0.1 : 0;
    return index < first + second ? spread(shape.first) : spread(shape.second) / 2;
  });
}

/** The whole numbers that a net runs on. */
export function rounded(shape: NetShape, weights: Float32Array): Int16Array {
  const whole = new Int16Array(weights.length);
  const [first] = layerSizes(shape);
  for (let index = 0; index < first; index++) whole[index] = Math.floor(weights[index] * ROW_WEIGHT_ONE + 0.5);
  for (let index = first; index < whole.length; index++) whole[index] = Math.floor(weights[index] * WEIGHT_ONE + 0.5);
  return whole;
}

export class Learner {
  readonly net: Net;
  readonly weights: Float32Array;
  rate = 0;
  private readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  /** The loss's slope at each hidden unit in the latest run, and at the first layer over the whole example. */
  private readonly firstSlopes: Float32Array;
  private readonly secondSlopes: Float32Array;
  private readonly sharedSlopes: Float32Array;
  private readonly firing: Int32Array;
  private readonly secondStart: number;
  private readonly outputStart: number;
  private examples = 0;

  constructor(net: Net) {
    const [first, second, output] = layerSizes(net.shape);
    const size = first + second + output;
    this.net = net;
    this.secondStart = first;
    this.outputStart = first + second;
    this.weights = floats(size);
    this.gradient = floats(size);
    this.mean = floats(size);
    this.square = floats(size);
    this.firstSlopes = floats(net.shape.first);
    this.secondSlopes = floats(net.shape.second);
    this.sharedSlopes = floats(net.shape.first);
    this.firing = new Int32Array(Math.max(net.shape.first, net.shape.second));
  }

  setWeights(weights: Float32Array): void {
    this.weights.set(weights);
    this.net.setWeights(rounded(this.net.shape, weights));
  }

  /** Lists the units that fired. It has no branch, as which those are cannot be guessed. */
  private listFiring(layer: Int16Array): number {
    let count = 0;
    for (let unit = 0; unit < layer.length; unit++) {
      this.firing[count] = unit;
      count += -layer[unit] >>> 31;
    }
    return count;
  }

  private throughOutputs(start: number, slopes: readonly number[]): void {
    const { gradient, weights, secondSlopes, firing } = this;
    const { second, shape } = this.net;
    const count = this.listFiring(second);
    secondSlopes.fill(0);
    for (let output = 0; output < slopes.length; output++) {
      const column = this.outputStart + start + output;
      const slope = slopes[output];
      gradient[column + shape.second * shape.outputs] += slope;
      for (let index = 0; index < count; index++) {
        const unit = firing[index];
        gradient[column + unit * shape.outputs] += (slope * second[unit]) / ONE;
        secondSlopes[unit] += slope * weights[column + unit * shape.outputs];
      }
    }
  }

  private throughSecond(): void {
    const { firstSlopes, firing } = this;
    const { first, shape } = this.net;
    const gradient = this.gradient.byteOffset + this.secondStart * FLOAT_BYTES;
    const weights = this.weights.byteOffset + this.secondStart * FLOAT_BYTES;
    const slopes = this.secondSlopes.byteOffset;
    const rowBytes = shape.second * FLOAT_BYTES;
    const count = this.listFiring(first);
    firstSlopes.fill(0);
    addScaled(gradient + shape.first * rowBytes, slopes, 1, shape.second);
    for (let index = 0; index < count; index++) {
      const unit = firing[index];
      addScaled(gradient + unit * rowBytes, slopes, first[unit] / ONE, shape.second);
      firstSlopes[unit] = dot(weights + unit * rowBytes, slopes, shape.second);
    }
  }

  private intoRows({ active, count }: Inputs, { byteOffset, length }: Float32Array): void {
    const gradient = this.gradient.byteOffset;
    for (let index = 0; index < count; index++) {
      addScaled(gradient + active[index] * length * FLOAT_BYTES, byteOffset, 1, length);
    }
  }

  /** Adds the gradient of the net's latest run, given the loss's slopes at the outputs from `start` on. */
  add(start: number, slopes: readonly number[]): void {
    this.throughOutputs(start, slopes);
    this.throughSecond();
    this.intoRows(this.net.own, this.firstSlopes);
    addScaled(this.sharedSlopes.byteOffset, this.firstSlopes.byteOffset, 1, this.firstSlopes.length);
  }

  /** Ends the runs that had the same shared inputs, and takes a step when a batch is full. */
  finishExample(): void {
    this.intoRows(this.net.shared, this.sharedSlopes);
    this.sharedSlopes.fill(0);
    if (++this.examples % BATCH === 0) this.step();
  }

  private step(): void {
    const { gradient, mean, square, weights } = this;
    const rate = this.rate * Math.min(this.examples / BATCH / WARM_UP_STEPS, 1);
    adam(
      weights.byteOffset,
      gradient.byteOffset,
      mean.byteOffset,
      square.byteOffset,
      weights.length,
      rate,
      DECAY,
      DAMPING,
    );
    this.setWeights(weights);
  }
}
