/** The nets that play one kind of game, and their stored form. */
import { BID_INPUTS } from './bid-inputs.ts';
import { CARD_INPUTS } from './card-inputs.ts';
import { DENSE_CHUNK, type Kernel, quickestKernel, ROW_CHUNK } from './kernel.ts';
import { cellsFor, layerSizes, Net, type NetShape } from './net.ts';
import { FORECAST_OUTPUTS } from './outcomes.ts';

/** The code fixes what each net is told and answers. The widths between are the model's own. */
export const ENDS = {
  bid: { inputs: BID_INPUTS, outputs: FORECAST_OUTPUTS },
  lead: { inputs: CARD_INPUTS, outputs: 1 },
  follow: { inputs: CARD_INPUTS, outputs: 1 },
  discard: { inputs: CARD_INPUTS, outputs: 1 },
} as const;

export type NetName = keyof typeof ENDS;
export type ByNet<T> = Readonly<Record<NetName, T>>;
export type Model = ByNet<Net>;

/** It goes up whenever the inputs or the numbers change their meaning, since older weights would then play nonsense. */
const VERSION = 2;

export interface StoredModel {
  readonly version: number;
  readonly shapes: ByNet<NetShape>;
  readonly weights: ByNet<string>;
}

export function byNet<T>(valueFor: (name: NetName) => T): ByNet<T> {
  return { bid: valueFor('bid'), lead: valueFor('lead'), follow: valueFor('follow'), discard: valueFor('discard') };
}

/** Nets that share one kernel, and whose weights are all zero. */
export function blankNets(shapes: ByNet<NetShape>, kernelOf: (size: number) => Kernel = quickestKernel): Model {
  const kernel = kernelOf(Object.values(shapes).reduce((size, shape) => size + cellsFor(shape), 0));
  let used = 0;
  return byNet((name) => {
    const net = new Net(shapes[name], kernel, used);
    used += cellsFor(net.shape);
    return net;
  });
}

/**
 * A stored weight is one character. It counts from zero in the order 0, −1, 1, −2…, starting at this code, so that the
 * common small weights are plain ASCII and compress well: the first visit has to fetch them all.
 */
const ZERO = 35;

function encode(weights: Int16Array): string {
  return Array.from(weights, (weight) => String.fromCharCode(ZERO + ((weight << 1) ^ (weight >> 31)))).join('');
}

function decode(text: string): Int16Array {
  return new Int16Array(text.length).map((_, index) => {
    const code = text.charCodeAt(index) - ZERO;
    return (code >> 1) ^ -(code & 1);
  });
}

export function storeModel(shapes: ByNet<NetShape>, weights: ByNet<Int16Array>): StoredModel {
  return { version: VERSION, shapes, weights: byNet((name) => encode(weights[name])) };
}

function demand(condition: boolean, fault: string): asserts condition {
  if (!condition) throw new Error(`The bots' weights cannot be used: ${fault}.`);
}

function checkNet(name: NetName, shape: NetShape | undefined, weights: string | undefined): void {
  demand(shape !== undefined && weights !== undefined, `the ${name} net is missing`);
  for (const end of ['inputs', 'outputs'] as const) {
    demand(shape[end] === ENDS[name][end], `the ${name} net has ${shape[end]} ${end}, not ${ENDS[name][end]}`);
  }
  for (const [layer, chunk] of [['first', ROW_CHUNK] as const, ['second', DENSE_CHUNK] as const]) {
    const fits = shape[layer] > 0 && shape[layer] % chunk === 0;
    demand(fits, `the ${name} net's ${layer} layer has ${shape[layer]} units, not a multiple of ${chunk}`);
  }
  const size = layerSizes(shape).reduce((sum, layer) => sum + layer);
  demand(weights.length === size, `the ${name} net has ${weights.length} weights, and its shape needs ${size}`);
}

/** Throws an error that names the fault, if the weights do not fit their header or this code. */
export function loadModel(stored: StoredModel, kernelOf?: (size: number) => Kernel): Model {
  const { version, shapes, weights } = stored;
  demand(version === VERSION, `they are of version ${version ?? 1}, not ${VERSION}`);
  byNet((name) => checkNet(name, shapes?.[name], weights?.[name]));
  const nets = blankNets(shapes, kernelOf);
  byNet((name) => nets[name].setWeights(decode(weights[name])));
  return nets;
}
