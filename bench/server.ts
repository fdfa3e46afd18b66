/**
 * `npm run bench:server`: how many tables one process holds, on SQLite. The players are real WebSocket clients in this
 * process, on loopback, so their own delays count against the server. It ends within `--minutes`, and
 * then plays a night of `--night` players, which takes half a minute.
 *
 *     npm run bench:server -- --people 100,1000 --bots 0 --night 0 --seconds 30 --minutes 5
 */
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { household, type ServerProcess, scratchFolder, startProcess } from '../scripts/server-process.ts';
import { gather, type Party, Player, start } from '../src/server/testing/players.ts';
import type { TableSettings } from '../src/table/protocol.ts';
import { holdNight } from './night.ts';

/** In milliseconds: from a person's action to all views of it, and how long after its pause a bot's action came. */
interface Samples {
  readonly actions: number[];
  readonly bots: number[];
}

const EVERY_MS = 2000;
const MAX = { actionMs: 100, botMs: 1000, megabytes: 500 };
const SETTLING_MS = 2 * EVERY_MS;
const SEATED_AT_ONCE = 40;
/** The tables of four people may take this much of the time. Those with bots get whatever is left. */
const PEOPLES_SHARE = 0.62;
const SETTINGS: Partial<TableSettings> = {
  rules: { pointsToWin: 99 },
  bots: { N: 'expert', E: 'expert', S: 'expert', W: 'expert' },
};

const { values: flags } = parseArgs({
  options: {
    people: { type: 'string', default: '100,1000,1500,2000,2500,3000,4000' },
    bots: { type: 'string', default: '100,300,500,750,1000' },
    night: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '10' },
    minutes: { type: 'string', default: '3.6' },
  },
});

let samples: Samples = { actions: [], bots: [] };

/**
 * Each table keeps to a beat of its own. Were its next action timed from its last, the tables that one stall of this
 * process had held up would act in the same instant ever after, as no people do.
 */
async function keepPlaying({ players, at }: Party): Promise<void> {
  let due = performance.now() + Math.random() * EVERY_MS;
  for (;;) {
    const { step } = players[0].known;
    const toAct = players[0].position?.toAct;
    const actors = toAct ? [at(toAct)].filter(Boolean) : players;
    if (actors.length > 0) await sleep(Math.max(0, due - performance.now()));
    const commands = actors.map((actor) => actor.nextCommand());
    const began = performance.now();
    for (const [index, command] of commands.entries()) if (command) void actors[index].send(command);
    for (const player of players) await player.until(() => player.known.step !== step);
    const took = performance.now() - began;
    if (actors.length === 0) samples.bots.push(took - EVERY_MS);
    else if (toAct) samples.actions.push(took);
    due = (actors.length > 0 ? due : performance.now()) + EVERY_MS;
  }
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.POSITIVE_INFINITY;
}

/** Prints one line, and tells whether the server kept up. */
async function measure(server: ServerProcess, tables: number, hasBots: boolean): Promise<boolean> {
  // Real players do not share one heap, so this one is swept beforehand, and given room by `npm run bench:server`.
  globalThis.gc?.();
  await sleep(SETTLING_MS);
  const seconds = Number(flags.seconds);
  const before = await server.usage();
  samples = { actions: [], bots: [] };
  await sleep(seconds * 1000);
  const { actions, bots } = samples;
  samples = { actions: [], bots: [] };
  const after = await server.usage();
  const cpu = (after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1e6;
  const [p99, late, megabytes] = [percentile(actions, 0.99), percentile(bots, 0.99), after.maxRSS / 1024];
  const rate = (actions.length + bots.length) / seconds;
  // A table that has stalled adds no slow sample, but it does lower the rate.
  const keptPace = rate > (0.75 * tables * 1000) / EVERY_MS;
  const holds = keptPace && p99 < MAX.actionMs && megabytes < MAX.megabytes && (!hasBots || late < MAX.botMs);
  const figures = [
    `${rate.toFixed(0)} actions/s`,
    `median ${percentile(actions, 0.5).toFixed(1)} ms`,
    `p99 ${p99.toFixed(1)} ms`,
    ...(hasBots ? [`bots late by ${late.toFixed(0)} ms at p99`] : []),
    `peak memory ${megabytes.toFixed(0)} MB`,
    `${((100 * cpu) / seconds).toFixed(0)}% of a core`,
  ];
  console.log(`${String(tables).padStart(6)} tables: ${figures.join(', ')}: ${holds ? 'holds' : 'does not hold'}`);
  return holds;
}

/** Adds tables to one server, a step at a time, until it no longer keeps up or that share of the time is spent. */
async function climb(title: string, people: number, list: string, share: number): Promise<void> {
  const steps = list
    .split(',')
    .map(Number)
    .filter((tables) => tables > 0);
  if (steps.length === 0) return;
  console.log(`\n${title}, acting every ${EVERY_MS / 1000} s`);
  const server = await startProcess(scratchFolder(), ['--bot-pause', String(EVERY_MS), '--log-level', 'warn']);
  const everyone: Player[] = [];
  const lastStart = share * Number(flags.minutes) * 60_000 - SETTLING_MS - Number(flags.seconds) * 1000;
  let [count, most] = [0, 0];
  for (const [index, tables] of steps.entries()) {
    const usher = async (): Promise<void> => {
      while (count < tables && server.isRunning()) {
        const options = household(count++);
        const players = Array.from({ length: people }, () => new Player(server.url, options));
        everyone.push(...players);
        const party = await gather(players, SETTINGS);
        await start(party);
        void keepPlaying(party);
      }
    };
    const seating = Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher)).then(() => null, String);
    const timeUp = sleep(Math.max(0, lastStart - performance.now()), 'out of time; see --minutes');
    const obstacle = await Promise.race([seating, timeUp]);
    if (obstacle) {
      console.log(`${String(tables).padStart(6)} tables: not measured (${obstacle})`);
      break;
    }
    if (await measure(server, tables, people < 4)) most = tables;
    // The first step has few samples and a cold server, so one stall in it does not end the climb.
    else if (index > 0) break;
  }
  console.log(`The most that it held, of the numbers tried: ${most}`);
  await server.stop('SIGKILL');
  for (const player of everyone) player.close();
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`To hold: p99 under ${MAX.actionMs} ms, under ${MAX.megabytes} MB, and bots under ${MAX.botMs} ms late`);
await climb('Four people a table', 4, flags.people, PEOPLES_SHARE);
await climb('One person and three expert bots a table', 1, flags.bots, 1);
if (Number(flags.night) > 0) await holdNight(Number(flags.night));
process.exit(0);
