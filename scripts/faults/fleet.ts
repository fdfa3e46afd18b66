/** Server processes on one database, behind a balancer, that are killed in turn. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Location } from '../../src/server/store/store.ts';
import { type ServerProcess, startProcess } from '../server-process.ts';
import { startBalancer } from './balancer.ts';

export interface Setup {
  readonly folder: string;
  readonly database: Location;
  readonly processes: number;
  breakDatabase(): Promise<unknown>;
  mendDatabase(): Promise<unknown>;
}

export interface Fleet {
  readonly site: string;
  kills(): number;
  /** Resolves once another has taken its place. */
  killOne(): Promise<void>;
  stop(): Promise<unknown>;
}

const FLAGS = ['--bot-pause', '0', '--log-level', 'silent'];

export async function until(holds: () => boolean): Promise<void> {
  while (!holds()) await sleep(2);
}

export async function startFleet({ folder, database, processes }: Setup): Promise<Fleet> {
  const launch = (): Promise<ServerProcess> => startProcess(folder, FLAGS, 'url' in database ? database.url : '');
  const servers = await Promise.all(Array.from({ length: processes }, launch));
  let kills = 0;
  return {
    site: await startBalancer(servers),
    kills: () => kills,
    async killOne() {
      const victim = kills++ % processes;
      await servers[victim].stop('SIGKILL');
      servers[victim] = await launch();
    },
    stop: () => Promise.all(servers.map((server) => server.stop('SIGTERM'))),
  };
}
