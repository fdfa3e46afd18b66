/** The page's side of the workers in which the bots and the coach think. One that dies or falls silent is replaced. */

import { type Remote, wrap } from 'comlink';
import type { Action } from '../../rules/actions.ts';
import type { Level } from '../../rules/levels.ts';
import type { Rules } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import type { Bots } from './bots.worker.ts';
import type { Coach } from './coach.worker.ts';

const ATTEMPTS = 3;
const BOT_PATIENCE_MS = 5000;
const COACH_PATIENCE_MS = 20_000;

type Job<Api, Result> = (api: Remote<Api>) => Promise<Result>;

/** Each attempt gets twice as long as the last, in case the device or the network is only slow. */
export function resilientWorker<Api>(start: () => Worker, timeoutMs: number): <T>(job: Job<Api, T>) => Promise<T> {
  let running: { readonly worker: Worker; readonly api: Remote<Api> } | undefined;

  function launch(): NonNullable<typeof running> {
    const worker = start();
    worker.addEventListener('error', () => {
      worker.terminate();
      if (running?.worker === worker) running = undefined;
    });
    return { worker, api: wrap<Api>(worker) };
  }

  function attempt<T>(job: Job<Api, T>, patience: number): Promise<T> {
    running ??= launch();
    const { worker, api } = running;
    const done = new AbortController();
    // A worker that the browser has killed sends no event: silence is the only sign.
    const timer = setTimeout(() => worker.dispatchEvent(new Event('error')), patience);
    return new Promise<T>((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Error('the worker stopped')), { signal: done.signal });
      job(api).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      done.abort();
    });
  }

  return async (job) => {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(job, timeoutMs * 2 ** failures);
      } catch (error) {
        if (failures + 1 === ATTEMPTS) throw error;
      }
    }
  };
}

/** All that crosses to the bots' worker is one seat's view. */
const inBotsWorker = resilientWorker<Bots>(
  () => new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' }),
  BOT_PATIENCE_MS,
);

export function askBot(view: View, level: Level, seed: number): Promise<Action> {
  return inBotsWorker((bots) => bots.chooseAction(view, level, seed));
}

/** Fetches and starts the worker, so that the first bid need not wait for it. */
export function wakeBots(rules: Rules): Promise<void> {
  return inBotsWorker((bots) => bots.ready(rules));
}

/** The coach has a worker of its own, so that neither waits for the other. */
export const askCoach = resilientWorker<Coach>(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
  COACH_PATIENCE_MS,
);
