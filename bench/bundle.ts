import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** A script that gives a page all of moves.ts, as `bench`. */
export async function bundledMoves(): Promise<string> {
  const lib = { entry: fileURLToPath(new URL('moves.ts', import.meta.url)), name: 'bench', formats: ['iife' as const] };
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  return bundle.output[0].code;
}
