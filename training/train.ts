/**
 * `npm run train`: learns one of the bots' models from nothing, by self-play. Two threads learn side by side, and their
 * weights are averaged after every round, so a seed gives the same weights however busy the machine is.
 */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { byNet, storeModel } from '../src/bots/learned/model.ts';
import { MODEL_NAMES } from '../src/bots/learned/models.ts';
import { OUTCOMES } from '../src/bots/learned/outcomes.ts';
import { seededRandom } from '../src/search/random.ts';
import { initialWeights, rounded } from './learner.ts';
import { SHAPES } from './shapes.ts';
import type { Lesson, Report, Weights } from './worker.ts';

const WORKERS = 2;
const HANDS_PER_ROUND = 2000;

const { values: options } = parseArgs({
  options: {
    model: { type: 'string', default: 'standard' },
    seed: { type: 'string', default: '1' },
    hands: { type: 'string', default: '10000000' },
    out: { type: 'string', default: fileURLToPath(new URL('../src/bots/weights', import.meta.url)) },
  },
});
const model = MODEL_NAMES.find((name) => name === options.model);
if (!model) throw new Error(`--model must be one of ${MODEL_NAMES.join(', ')}, not "${options.model}"`);
const rounds = Math.ceil(Number(options.hands) / (WORKERS * HANDS_PER_ROUND));
if (!(rounds >= 1)) throw new Error(`--hands must be a positive number, not "${options.hands}"`);

// A pool each, as a learner keeps its optimiser and its random numbers from round to round.
const filename = new URL('./thread.js', import.meta.url).href;
const workers = Array.from(
  { length: WORKERS },
  (_, index) =>
    new Piscina<Lesson, Report>({
      filename,
      minThreads: 1,
      maxThreads: 1,
      workerData: { model, seed: `${options.seed}/${index}` },
    }),
);

function teach(lesson: Lesson): Promise<Report[]> {
  return Promise.all(workers.map((worker) => worker.run(lesson)));
}

function average([first, ...others]: readonly Report[]): Weights {
  return byNet((name) => {
    const sums = others.reduce(
      (sum, { weights }) => sum.map((value, at) => value + weights[name][at]),
      first.weights[name],
    );
    return sums.map((sum) => sum / WORKERS);
  });
}

mkdirSync(options.out, { recursive: true });
const random = seededRandom(options.seed);
const started = Date.now();
let weights = byNet((name) => initialWeights(SHAPES[name], random));

/** A tenth of the training. It writes the weights at its end, with how often each outcome came up during it. */
async function stage(firstRound: number, lastRound: number): Promise<void> {
  let outcomeCounts: number[] = new Array(OUTCOMES).fill(0);
  for (let round = firstRound; round <= lastRound; round++) {
    const reports = await teach({ weights, hands: HANDS_PER_ROUND, left: 1 - (round - 1) / rounds });
    weights = average(reports);
    for (const report of reports) outcomeCounts = outcomeCounts.map((count, at) => count + report.outcomeCounts[at]);
    const minutesLeft = ((Date.now() - started) / 60_000) * (rounds / round - 1);
    process.stderr.write(`\r${Math.floor((100 * round) / rounds)}% trained, ${Math.ceil(minutesLeft)} min left `);
  }
  const whole = byNet((name) => rounded(SHAPES[name], weights[name]));
  writeFileSync(join(options.out, `${model}.json`), `${JSON.stringify(storeModel(SHAPES, whole), null, 1)}\n`);
  writeFileSync(join(options.out, `${model}-outcomes.json`), `${JSON.stringify(outcomeCounts)}\n`);
}

const tenth = Math.ceil(rounds / 10);
for (let done = 0; done < rounds; done += tenth) await stage(done + 1, Math.min(done + tenth, rounds));
await Promise.all(workers.map((worker) => worker.destroy()));
process.stderr.write(`\nWrote the ${model} model in ${options.out}\n`);
