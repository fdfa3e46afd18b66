/** `euchre serve`: the app, and its online tables. */
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Server } from '../server/server.ts';
import type { Location } from '../server/store/store.ts';
import { HOME_PORT } from '../table/hosting.ts';
import { wholeNumber } from './flags.ts';
import { DEFAULTS, timingOf } from './serve-defaults.ts';

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly open: boolean;
  readonly openTables?: boolean;
  readonly site: string;
  readonly publicUrl?: string;
  readonly trustProxy?: readonly string[];
  readonly seatHold: number;
  readonly botPause: number;
  readonly keepDays: number;
  readonly logLevel: string;
}

const MAX_URL_LENGTH = 200;
/** Left to itself, V8 lets a busy heap grow to four times what is in use, which a small host cannot spare. */
const HEAP_GROWTH = '--heap-growing-percent=150';

/** The app's folder, so with a slash at its end. An empty value, as a container's unset variable has, means none. */
function readPublicUrl(text: string): string {
  if (text === '') return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.href !== url.origin + url.pathname ||
    text.length > MAX_URL_LENGTH
  ) {
    throw new InvalidArgumentError(
      `Expected an address such as https://cards.example.org, of at most ${MAX_URL_LENGTH} characters, with no password, ? or #.`,
    );
  }
  return url.href.replace(/\/*$/, '/');
}

function explain(error: NodeJS.ErrnoException, { host, port }: Flags): never {
  const other = `choose another, as in "--port ${port < 1024 || port === 65_535 ? HOME_PORT : port + 1}"`;
  const noSuchHost = `--host ${host} is not an address of this computer: plain "--host" listens on them all`;
  const reasons: Readonly<Record<string, string>> = {
    EADDRINUSE: `port ${port} is already in use, perhaps by Right Bower itself: stop that program, or ${other}`,
    EACCES: `this user may not listen on port ${port}: ${other}`,
    EADDRNOTAVAIL: noSuchHost,
    ENOTFOUND: noSuchHost,
    EAI_AGAIN: noSuchHost,
  };
  throw new Error(reasons[error.code ?? ''] ?? error.message, { cause: error });
}

async function announce({ local, network }: Server, publicUrl?: string): Promise<void> {
  const { url, addresses } = network.state;
  console.log(`Right Bower is at ${local}`);
  for (const { address } of url ? addresses : []) console.log(`On your network: ${network.urlAt(address)}`);
  if (publicUrl) console.log(`Invitations lead to ${publicUrl}`);
  else if (url) {
    const { renderUnicodeCompact } = await import('uqr');
    console.log(`\n${renderUnicodeCompact(url, { border: 2 })}\n`);
  }
  console.log('Press Ctrl+C to stop.');
}

/** With no browser to open, the address that was printed is enough. */
async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  const browser = await open(address).catch(() => undefined);
  browser?.on('error', () => {});
}

async function databaseFor({ data }: Flags): Promise<Location> {
  const url = process.env.DATABASE_URL;
  if (url && !/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must start with postgres:// or be unset');
  const { default: pathsFor } = await import('env-paths');
  return url ? { url } : { folder: resolve(data ?? pathsFor('right-bower', { suffix: '' }).data) };
}

async function serve(flags: Flags): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const [{ startServer }, { makeLog }] = await Promise.all([import('../server/server.ts'), import('../server/log.ts')]);
  const database = await databaseFor(flags);
  const server = await startServer({
    ...flags,
    ...timingOf(flags),
    database,
    site: resolve(flags.site),
    publicUrl: flags.publicUrl || undefined,
    trustProxy: flags.trustProxy ?? [],
    log: makeLog(flags.logLevel, process.stderr),
  }).catch((error) => explain(error, flags));

  // Ctrl+C under npm arrives twice, and the second must not cut the first short.
  let stopping: Promise<void> | undefined;
  const stop = (): unknown => (stopping ??= server.close().finally(() => process.exit()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  await announce(server, flags.publicUrl);
  if (server.trouble) {
    const place = 'url' in database ? 'PostgreSQL' : `the database in ${database.folder}`;
    const [reason] = (server.trouble.message || String((server.trouble as NodeJS.ErrnoException).code)).split('\n');
    console.log(`Solo play works, but online tables are off until ${place} can be opened: ${reason}`);
  }
  if (flags.open) await openBrowser(server.local);
}

export const command = new Command('serve')
  .description('serve the game and its online tables, and open it in the browser')
  .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), HOME_PORT)
  .addOption(
    new Option('--host [address]', 'the address to listen on; alone, opens the game to your network')
      .default('127.0.0.1')
      .preset('0.0.0.0'),
  )
  .option('--data <folder>', 'where online tables are kept (default: your data folder)')
  .option('--no-open', 'do not open the browser')
  .option('--open-tables', 'offer Quick game, which seats strangers together')
  .addOption(
    new Option('--public-url <url>', 'where players reach the game through a proxy or tunnel, for invitations')
      .env('PUBLIC_URL')
      .argParser(readPublicUrl),
  )
  .option(
    '--trust-proxy <addresses>',
    'believe X-Forwarded headers from these proxies: addresses, ranges or "loopback", with commas between',
    (text) => text.split(',').map((address) => address.trim()),
  )
  .option(
    '--seat-hold <seconds>',
    "how long an absent player's seat is held before a bot plays",
    wholeNumber(1, 3600),
    DEFAULTS.seatHold,
  )
  .option(
    '--bot-pause <milliseconds>',
    'how long a bot waits before it acts',
    wholeNumber(0, 10_000),
    DEFAULTS.botPause,
  )
  .option('--keep-days <days>', 'how long an unused table is kept', wholeNumber(1, 3650), DEFAULTS.keepDays)
  .addOption(
    new Option('--log-level <level>', 'the least that is logged, as JSON on standard error')
      .choices(['info', 'warn', 'error', 'silent'])
      .default(process.stderr.isTTY ? 'warn' : 'info', 'warn in a terminal, otherwise info'),
  )
  .addOption(
    new Option('--site <folder>', 'the built site to serve').default(
      fileURLToPath(new URL('../../dist/web', import.meta.url)),
      'the one in this package',
    ),
  )
  .action(serve);
