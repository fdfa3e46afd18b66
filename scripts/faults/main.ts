/** `npm run test:faults`: no acknowledged action is lost or applied twice, every game ends, and so does a night. All on loopback. */
import { join } from 'node:path';
import { openSqliteFile } from '../../src/server/store/sqlite-file.ts';
import { scratchFolder } from '../server-process.ts';
import type { Setup } from './fleet.ts';
import { NIGHT, type NightOutcome, nightOrdeal } from './night.ts';
import { type Outcome, ordeal, TABLES } from './ordeal.ts';
import { findPostgres, startCluster } from './postgres.ts';
import { FILE_FAULTS } from './sqlite.ts';

/** A game that never ends is a failure. This is several times what a run takes on a crowded machine. */
const LIMIT_MINUTES = 20;

function onSqlite(): Setup {
  const folder = scratchFolder();
  async function run(statement: string): Promise<void> {
    const file = await openSqliteFile(join(folder, 'tables.db'));
    file.exec(`pragma busy_timeout = 60000; ${statement}`);
    file.close();
  }
  return {
    folder,
    database: { folder },
    processes: 1,
    breakDatabase: () => run("create trigger fault before insert on entries begin select raise(abort, 'fault'); end"),
    mendDatabase: () => run('drop trigger fault'),
  };
}

async function onPostgres(bin: string): Promise<Setup> {
  const { url, crash, start } = await startCluster(bin);
  return { folder: scratchFolder(), database: { url }, processes: 2, breakDatabase: crash, mendDatabase: start };
}

function describe({ ended, kills, acknowledged, lost, doubled, repeated, outage }: Outcome): string {
  return (
    `${ended} of ${TABLES} games ended through ${kills} kills; ${acknowledged} actions acknowledged, ${lost} lost, ` +
    `${doubled} applied twice; ${repeated} repeats recognised; ${outage.refused} failed writes refused, ` +
    `${outage.accepted} acknowledged`
  );
}

const GAMES = NIGHT.rounds * NIGHT.tables;

function isWhole({ rounds, scores, ended, agreed, lost, doubled }: NightOutcome): boolean {
  return (
    rounds === NIGHT.rounds && scores === GAMES && ended === GAMES && agreed === NIGHT.players && lost + doubled === 0
  );
}

function describeNight({ rounds, kills, scores, agreed, lost, doubled }: NightOutcome): string {
  return (
    `A night of ${NIGHT.rounds} rounds began ${rounds} through ${kills} kills; ${scores} of ${GAMES} scores right, on ` +
    `${agreed} of ${NIGHT.players} screens; ${lost} actions lost, ${doubled} applied twice`
  );
}

setTimeout(() => {
  console.log(`FAILED: the run had not ended after ${LIMIT_MINUTES} minutes`);
  process.exit(1);
}, LIMIT_MINUTES * 60_000);

let isFileSafe = true;
for (const [name, tryFault] of Object.entries(FILE_FAULTS)) {
  const outcome = await tryFault().catch((error) => {
    isFileSafe = false;
    return `FAILED: ${error.message}`;
  });
  console.log(`${name}: ${outcome}.`);
}

const bin = findPostgres();
const setups = new Map([['SQLite', onSqlite()]]);
if (bin) setups.set('PostgreSQL, two processes and a database restart', await onPostgres(bin));
console.log(`Playing ${TABLES} tables, and then a night, on ${[...setups.keys()].join(', and on ')}…`);

const outcomes = await Promise.all([...setups.values()].map(ordeal));
const nights = await Promise.all([...setups.values()].map(nightOrdeal));
const hasPassed =
  isFileSafe &&
  nights.every(isWhole) &&
  outcomes.every(({ ended, lost, doubled, outage }) => ended === TABLES && lost + doubled + outage.accepted === 0);
const lines = [...setups.keys()].map(
  (name, index) => `${name}: ${describe(outcomes[index])}. ${describeNight(nights[index])}.`,
);
if (!bin) lines.push('PostgreSQL is not installed, so it was not tried.');
console.log([hasPassed ? 'PASSED.' : 'FAILED.', ...lines].join(' '));
process.exit(hasPassed ? 0 : 1);
