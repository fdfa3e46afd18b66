import { closeSync, openSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { describeReport } from '../arena/describe.ts';
import { type Entrant, isEntrant, type Match, type Pair } from '../arena/match.ts';
import { runMatch } from '../arena/run.ts';
import { Tally } from '../arena/tally.ts';
import { LEVELS } from '../rules/levels.ts';
import { parseRules, type Rules } from '../rules/options.ts';
import { type Shape, shapeOf } from '../rules/shape.ts';
import { readSeed, wholeNumber } from './flags.ts';
import { showProgress } from './progress.ts';

interface Flags {
  readonly deals?: number;
  readonly games?: number;
  readonly aPartner?: Entrant;
  readonly bPartner?: Entrant;
  readonly seed: number;
  readonly rules?: Rules;
  readonly workers?: number;
  readonly timeout: number;
  readonly log?: string;
  readonly json?: boolean;
}

const ENTRANTS = `${LEVELS.join(', ')}, random or exec:COMMAND`;
const readPairs = wholeNumber(1, 100_000_000);

function readEntrant(text: string): Entrant {
  if (!isEntrant(text)) throw new InvalidArgumentError(`Expected ${ENTRANTS}.`);
  return text;
}

function readRules(text: string): Rules {
  try {
    return parseRules(JSON.parse(text));
  } catch (error) {
    const isJson = !(error instanceof SyntaxError);
    throw new InvalidArgumentError(isJson ? (error as Error).message : 'Expected JSON such as {"joker":true}.');
  }
}

function logLines({ seatsOf }: Shape, { index, legs }: Pair): string {
  const hands = legs.flatMap(({ a, hands }) =>
    hands.map(({ record, result }) => ({ pair: index, a: seatsOf(a).join(''), points: result.points, ...record })),
  );
  return hands.map((hand) => `${JSON.stringify(hand)}\n`).join('');
}

async function arena(a: Entrant, b: Entrant, flags: Flags): Promise<void> {
  const pairs = flags.deals ?? flags.games;
  if (!pairs) throw new Error('say how long the match is, with --deals N or --games N');
  const shape = shapeOf(flags.rules);
  if (!shape.hasPartners && (flags.aPartner || flags.bPartner)) {
    throw new Error(
      `--a-partner and --b-partner cannot be used with ${shape.seats.length} players, who have no partners`,
    );
  }
  const match: Match = {
    a: { player: a, partner: flags.aPartner ?? a },
    b: { player: b, partner: flags.bPartner ?? b },
    unit: flags.deals ? 'deals' : 'games',
    pairs,
    seed: flags.seed,
    rules: flags.rules ?? {},
    timeoutSeconds: flags.timeout,
  };
  const log = flags.log === undefined ? null : openSync(flags.log, 'w');
  const tally = new Tally();
  const progress = showProgress(pairs, match.unit);
  try {
    await runMatch(match, flags.workers ?? availableParallelism(), (pair) => {
      tally.add(pair);
      if (log !== null) writeFileSync(log, logLines(shape, pair));
      progress.step();
    });
  } finally {
    progress.end();
    if (log !== null) closeSync(log);
  }
  const report = tally.report(match);
  console.log(flags.json ? JSON.stringify(report) : describeReport(report));
}

export const command = new Command('arena')
  .description('play a duplicate match between two bots')
  .argument('<A>', ENTRANTS, readEntrant)
  .argument('<B>', 'the other side, likewise', readEntrant)
  .addOption(
    new Option('--deals <N>', 'play N deals at 0-0, each from every side').argParser(readPairs).conflicts('games'),
  )
  .option('--games <N>', 'play N games, each from every side', readPairs)
  .option('--a-partner <bot>', 'seat another bot opposite A', readEntrant)
  .option('--b-partner <bot>', 'seat another bot opposite B', readEntrant)
  .option('--seed <N>', 'the same seed gives the same deals', readSeed, 1)
  .option('--rules <JSON>', 'house rules, as in a record', readRules)
  .option('--workers <N>', 'threads to play in (default: one a core)', wholeNumber(1, 256))
  .option('--timeout <seconds>', 'how long an outside program may take to answer', wholeNumber(1, 86_400), 10)
  .option('--log <file>', 'write every hand to a file, as a record a line')
  .option('--json', 'print the report as JSON')
  .action(arena);
