/** The whole server: the site, which needs no database, and online play, which starts as soon as one can be opened. */
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import Fastify from 'fastify';
import { PROTOCOL } from '../table/protocol.ts';
import type { Adapters } from './addresses.ts';
import { trustOf } from './caller.ts';
import { serveGlances } from './glance.ts';
import { Hosting } from './hosting.ts';
import { Network } from './network.ts';
import { type Online, type OnlineOptions, startOnline } from './online.ts';
import { serveSite } from './site.ts';

export interface ServerOptions extends OnlineOptions {
  readonly host: string;
  readonly port: number;
  /** The folder of the built site. */
  readonly site: string;
  readonly trustProxy: readonly string[];
  /** Whether pages on this computer are to keep a line open, so that `hosting.browsers` can count them. */
  readonly countsBrowsers?: boolean;
  /** In place of this computer's own. */
  readonly adapters?: () => Adapters;
}

export interface Server {
  /** For a browser on this computer. */
  readonly local: string;
  readonly network: Network;
  readonly hosting: Hosting;
  /** Why online play could not start, if it could not. It is tried again until it does. */
  readonly trouble: Error | undefined;
  /** Whether anyone is at a table, apart from this computer's own pages. */
  hasGuests(): boolean;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, log } = options;
  const trust = trustOf(options.trustProxy);
  let online: Online | undefined;
  let trouble: Error | undefined;
  let retry: NodeJS.Timeout | undefined;

  const app = Fastify({ forceCloseConnections: true });
  const network = new Network(app.server, options.adapters ?? networkInterfaces);
  const hosting = new Hosting(network, options.countsBrowsers ?? false);
  await serveSite(app, options.site, options.openTables);
  // A tunnel may leave no mark on what it passes, so a server behind one takes nobody for its own computer.
  if (!options.publicUrl) await app.register(async (routes) => hosting.addRoutes(routes), { prefix: '/host' });
  serveGlances(app, trust, () => online);
  app.get('/healthz', async (_, reply) => {
    await opening;
    const isWell = await (online?.ping() ?? Promise.reject()).then(
      () => true,
      () => false,
    );
    reply.code(isWell ? 200 : 503).header('cache-control', 'no-store');
    return { status: isWell ? 'ok' : 'noDatabase', protocol: PROTOCOL };
  });
  await app.listen({ host, port });

  async function open(): Promise<void> {
    try {
      online = await startOnline(app.server, { ...options, trust, network });
      log.info({ port: (app.server.address() as AddressInfo).port }, 'online play is open');
    } catch (error) {
      if (!trouble) log.error({ error }, 'could not open the database');
      trouble = error as Error;
      retry = setTimeout(() => (opening = open()), options.roundEvery);
    }
  }
  let opening = open();
  await opening;

  async function close(): Promise<void> {
    await opening;
    clearTimeout(retry);
    await online?.close();
    await network.choose(null);
    await app.close();
    log.info('stopped');
  }
  return { local: network.local, network, hosting, trouble, hasGuests: () => online?.hasGuests() ?? false, close };
}
