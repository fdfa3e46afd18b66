/**
 * A small neural net in whole numbers: a few active inputs out of some hundreds, two hidden layers of rectifiers, and
 * linear outputs.
 */
import { DENSE_CHUNK, densePlace, type Kernel } from './kernel.ts';

export interface NetShape {
  readonly inputs: number;
  /** The hidden layers' widths: multiples of `ROW_CHUNK` and of `DENSE_CHUNK`. */
  readonly first: number;
  readonly second: number;
  readonly outputs: number;
}

/** What a unit holds when its value is 1. */
export const ONE = 1024;
/** A weight of 1 in the first layer. That has most of the weights, so it is coarser than the others' `WEIGHT_ONE`. */
export const ROW_WEIGHT_ONE = 32;
const MOST_ACTIVE = 64;
/** A hidden layer is followed by a pair of cells that hold 1 and 0, so that a bias is just one more weight. */
const BIAS_PAIR = 2;

/** A list of active inputs. */
export class Inputs {
  readonly active: Int16Array;
  count = 0;

  constructor(active: Int16Array) {
    this.active = active;
  }

  add(input: number): void {
    this.active[this.count++] = input;
  }
}

/**
 * Numbers a net's inputs, a feature at a time. A feature has one input for each mix of its parts' values:
 * after `const TRICKS = features.add(6, 6)`, the input for 2 tricks against 1 is `TRICKS(2, 1)`.
 */
export class Features {
  /** Input 0 is always on, and is the first layer's bias. */
  size = 1;

  add<const Parts extends number[]>(...parts: Parts): (...values: { [Part in keyof Parts]: number }) => number;
  add(...parts: number[]): (...values: number[]) => number {
    const start = this.size;
    const [, second, third, fourth] = parts;
    this.size += parts.reduce((size, part) => size * part, 1);
    // A function for each number of parts is short enough for the compiler always to inline it.
    if (parts.length === 1) return (a) => a + start;
    if (parts.length === 2) return (a, b) => a * second + b + start;
    if (parts.length === 3) return (a, b, c) => (a * second + b) * third + c + start;
    return (a, b, c, d) => ((a * second + b) * third + c) * fourth + d + start;
  }
}

/** Each layer's weights are a row for each of its inputs, and in the later layers one more of biases. */
export function layerSizes({ inputs, first, second, outputs }: NetShape): [number, number, number] {
  return [inputs * first, (first + 1) * second, (second + 1) * outputs];
}

function chunked(width: number): number {
  return Math.ceil(width / DENSE_CHUNK) * DENSE_CHUNK;
}

/** Where a net's parts lie among the kernel's cells. Each starts on a line of the processor's cache. */
function placesFrom(start: number, { inputs, first, second, outputs }: NetShape) {
  let end = start;
  function room(size: number): number {
    const place = end;
    end += Math.ceil(size / 32) * 32;
    return place;
  }
  return {
    sharedList: room(MOST_ACTIVE),
    ownList: room(MOST_ACTIVE),
    zeros: room(first),
    sharedSum: room(first),
    first: room(first + BIAS_PAIR),
    second: room(second + BIAS_PAIR),
    outputs: room(chunked(outputs)),
    firstWeights: room(inputs * first),
    secondWeights: room((first + BIAS_PAIR) * second),
    outputWeights: room((second + BIAS_PAIR) * chunked(outputs)),
    end,
  } as const;
}

export function cellsFor(shape: NetShape): number {
  return placesFrom(0, shape).end;
}

export class Net {
  readonly shape: NetShape;
  /** The inputs that several runs have in common: what is true whichever action is being weighed. */
  readonly shared: Inputs;
  /** The inputs of the next run alone. */
  readonly own: Inputs;
  /** The layers of the latest run, before rectifying. */
  readonly first: Int16Array;
  readonly second: Int16Array;
  readonly outputs: Int16Array;
  private readonly kernel: Kernel;
  private readonly at: ReturnType<typeof placesFrom>;

  /** The net takes `cellsFor(shape)` of the kernel's cells, from `start` on. */
  constructor(shape: NetShape, kernel: Kernel, start: number) {
    const at = placesFrom(start, shape);
    const cells = (place: number, size: number): Int16Array => kernel.cells.subarray(place, place + size);
    this.shape = shape;
    this.kernel = kernel;
    this.at = at;
    this.shared = new Inputs(cells(at.sharedList, MOST_ACTIVE));
    this.own = new Inputs(cells(at.ownList, MOST_ACTIVE));
    this.first = cells(at.first, shape.first);
    this.second = cells(at.second, shape.second);
    this.outputs = cells(at.outputs, shape.outputs);
    kernel.cells[at.first + shape.first] = kernel.cells[at.second + shape.second] = ONE;
  }

  /** Takes all three layers' weights, one after another, as whole numbers. */
  setWeights(weights: Int16Array): void {
    const { at, shape } = this;
    const { cells } = this.kernel;
    let next = 0;
    for (const end = shape.inputs * shape.first; next < end; next++) {
      cells[at.firstWeights + next] = weights[next] * (ONE / ROW_WEIGHT_ONE);
    }
    for (const [place, inputs, units] of [
      [at.secondWeights, shape.first, shape.second],
      [at.outputWeights, shape.second, shape.outputs],
    ]) {
      for (let input = 0; input <= inputs; input++) {
        for (let unit = 0; unit < units; unit++) {
          cells[place + densePlace(input, unit, inputs + BIAS_PAIR)] = weights[next++];
        }
      }
    }
  }

  /** Takes in the `shared` inputs, for the runs that follow. */
  share(): void {
    const { at } = this;
    this.kernel.addRows(at.sharedSum, at.zeros, this.shape.first, at.firstWeights, at.sharedList, this.shared.count);
  }

  /** Works out the `outputs` for the shared inputs and its `own`. */
  run(): void {
    const { at, kernel, shape } = this;
    kernel.addRows(at.first, at.sharedSum, shape.first, at.firstWeights, at.ownList, this.own.count);
    kernel.dense(at.second, shape.second, at.secondWeights, at.first, shape.first + BIAS_PAIR);
    kernel.dense(at.outputs, shape.outputs, at.outputWeights, at.second, shape.second + BIAS_PAIR);
  }
}
