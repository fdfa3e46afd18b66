/**
 * Bots think in a pool of worker threads, so that no table waits for another's bot. They are given a view alone.
 * A night's seating is found there too, as a large one takes a second.
 */
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { Night, Seating } from '../night/night.ts';
import type { Action } from '../rules/actions.ts';
import type { Level } from '../rules/levels.ts';
import type { View } from '../rules/view.ts';
import type { Question } from './bot-worker.ts';

export type Think = (view: View, level: Level) => Promise<Action>;

export interface Bots {
  readonly think: Think;
  readonly plan: (night: Night) => Promise<Seating[]>;
  close(): Promise<void>;
}

const IDLE_MS = 5 * 60_000;
/**
 * Half a share of a busy core: with much less, any other program would starve the bots. Only Linux makes one thread
 * nicer in this way, as macOS would slow the whole process, and Windows counts otherwise.
 */
const NICENESS = process.platform === 'linux' ? 3 : 0;

export function startBots(): Bots {
  const pool = new Piscina({
    filename: new URL(`bot-worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: 0,
    // Bots may use every core, but give way to the tables themselves.
    maxThreads: availableParallelism(),
    niceIncrement: NICENESS,
    idleTimeout: IDLE_MS,
  });
  // A worker that dies while idle is replaced, and one that dies at work rejects its task, which is asked again.
  pool.on('error', () => {});
  return {
    think: (view, level) => pool.run({ view, level, seed: randomInt(2 ** 32) } satisfies Question),
    plan: (night) => pool.run(night, { name: 'planFor' }),
    close: () => pool.destroy(),
  };
}
