import { Command } from 'commander';
import { nightAfter } from '../night/events.ts';
import { MOST_PLAYERS, newNight, type PlayerId, TABLE_SIZE } from '../night/night.ts';
import { planFor } from '../night/seating/plan.ts';
import { wholeNumber } from './flags.ts';

interface Flags {
  readonly players: number;
  readonly rounds?: number;
  readonly json?: boolean;
}

interface PrintedRound {
  readonly tables: readonly number[][];
  readonly out: readonly number[];
}

/** More than any club plays, and enough for the whist chart of 20 people. */
const MOST_BY_DEFAULT = 21;

function chartOf({ players, rounds }: Flags): PrintedRound[] {
  const everyPartner = players % 2 === 0 ? players - 1 : players;
  const format = {
    title: '',
    rounds: rounds ?? Math.min(everyPartner, MOST_BY_DEFAULT),
    moving: 'chart',
    rules: {},
  } as const;
  const names = Array.from({ length: players }, (_, player) => String(player + 1));
  const numbers = (people: readonly (PlayerId | null)[]): number[] => people.map((player) => (player as PlayerId) + 1);
  return planFor(nightAfter(newNight(format), { type: 'entered', names })).map(({ tables, out }) => ({
    tables: tables.map(numbers),
    out: numbers(out),
  }));
}

function describe({ tables, out }: PrintedRound, round: number): string {
  const lines = tables.map(([n, e, s, w], table) => `  Table ${table + 1}: ${n} and ${s} against ${e} and ${w}`);
  return [`Round ${round + 1}`, ...lines, ...(out.length > 0 ? [`  Sitting out: ${out.join(', ')}`] : [])].join('\n');
}

export const command = new Command('rotation')
  .description('print a seating chart for a Euchre night')
  .requiredOption('--players <N>', `from ${TABLE_SIZE} to ${MOST_PLAYERS}`, wholeNumber(TABLE_SIZE, MOST_PLAYERS))
  .option(
    '--rounds <R>',
    `by default, enough to partner everyone, up to ${MOST_BY_DEFAULT}`,
    wholeNumber(1, MOST_PLAYERS),
  )
  .option('--json', 'print the chart as JSON')
  .action((flags: Flags) => {
    const rounds = chartOf(flags);
    console.log(flags.json ? JSON.stringify({ rounds }) : rounds.map(describe).join('\n\n'));
  });
