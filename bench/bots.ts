/**
 * The speed of the solver and of the expert. `--rival` names another solver's command, to race on the same leads, and
 * `--beside` a built copy of another release, whose expert is timed on the same views.
 *
 *     npm run bench -- --rival "node other-solver.js" --beside ../older-release
 */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findBrowser, LAUNCH_OPTIONS } from '../e2e/browser.ts';
import { chooseAction } from '../src/bots/choose.ts';
import { dealCards } from '../src/rules/deal.ts';
import type { Rules } from '../src/rules/options.ts';
import { type HandRecord, replay } from '../src/rules/record.ts';
import { STANDARD } from '../src/rules/shape.ts';
import { viewOf } from '../src/rules/view.ts';
import { bundledMoves } from './bundle.ts';
import { millisecondsOf, moveTimes, viewsIn } from './moves.ts';

const LEADS = 50_000;
const RUNS = 3;
const SLOWDOWN = 4;
const HOUSE_RULES: Rules = { joker: true, defendAlone: true, partnersBest: true, farmersHand: 'goUnder' };

const OTHER_GAMES: readonly Rules[] = [{ deckSize: 32 }, { players: 3 }, { players: 3, deckSize: 32 }, { players: 2 }];

function openingLead(index: number): HandRecord {
  const { dealer, hands, upCard } = dealCards(`lead ${index}`, STANDARD.leftOf('N', index));
  let record: HandRecord = { rules: { stickTheDealer: true }, dealer, hands, upCard, actions: [] };
  for (let position = replay(record); position.phase !== 'play'; position = replay(record)) {
    record = { ...record, actions: [...record.actions, chooseAction(viewOf(record, position.toAct), 'medium')] };
  }
  // The dealer is stuck only so that every deal is played. The bids are as legal under the standard rules.
  return { dealer, hands, upCard, actions: record.actions };
}

/** The best of a few runs, from the start of the process to its end. */
function raceSolver(command: string, input: string): void {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stdout } = spawnSync(command, { input, shell: true, encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (status !== 0 || stdout.match(/makerTricks/g)?.length !== LEADS)
      throw new Error(`${command} did not solve every lead`);
    return (performance.now() - start) / 1000;
  });
  console.log(`${LEADS} opening leads in ${Math.min(...times).toFixed(2)} s: ${command}`);
}

function meanOf(times: readonly number[]): number {
  return times.reduce((sum, time) => sum + time) / times.length;
}

function reportMoves(where: string, times: readonly number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  const mean = meanOf(times).toFixed(1);
  console.log(
    `${times.length} expert moves ${where}: mean ${mean} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms`,
  );
}

/** Chromium slows a page's own thread but not its workers, so the bot is timed on the page. */
async function browserMoveTimes(hands: number): Promise<number[]> {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage();
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.addScriptTag({ content: await bundledMoves() });
    return await page.evaluate<number[]>(`bench.moveTimes(${hands}, {})`);
  } finally {
    await browser.close();
  }
}

/** Both builds answer each view in turn, so that a machine whose speed drifts slows them alike. */
async function raceExperts(other: string): Promise<void> {
  const folders = ['.', other];
  const builds: typeof import('../src/index.ts')[] = await Promise.all(
    folders.map((folder) => import(pathToFileURL(resolve(folder, 'dist/index.js')).href)),
  );
  const views = viewsIn(100, {}).map(({ seat, ...record }) => record as HandRecord);
  const byView = views.map((view) => builds.map(({ askBot }) => millisecondsOf(() => askBot(view, 'expert'))));
  const [ours, theirs] = folders.map((_, build) => byView.map((times) => times[build]));
  reportMoves('in this build', ours);
  reportMoves(`in ${other}`, theirs);
  console.log(`This build takes ${(meanOf(ours) / meanOf(theirs)).toFixed(2)} of the time.`);
}

const { values } = parseArgs({ options: { rival: { type: 'string' }, beside: { type: 'string' } } });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);

if (values.beside) await raceExperts(values.beside);
else reportMoves('in Node', moveTimes(100, {}));
reportMoves(`in Node, under ${JSON.stringify(HOUSE_RULES)}`, moveTimes(60, HOUSE_RULES));
for (const rules of OTHER_GAMES) reportMoves(`in Node, under ${JSON.stringify(rules)}`, moveTimes(100, rules));
if (findBrowser()) reportMoves(`in the browser, slowed ${SLOWDOWN} times`, await browserMoveTimes(40));
else console.log('No browser was found, so none was timed.');

const leads = Array.from({ length: LEADS }, (_, index) => `${JSON.stringify(openingLead(index))}\n`).join('');
raceSolver('node dist/cli/main.js solve', leads);
if (values.rival) raceSolver(values.rival, leads);
