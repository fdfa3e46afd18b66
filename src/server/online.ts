/** Online play: opens the store, and lets WebSockets in to the tables and nights. */
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import { MAX_NIGHT_MESSAGE_BYTES, NIGHT_CHANNEL } from '../night/protocol.ts';
import { hashOf } from '../table/fairness.ts';
import { type ClientEvents, type Glance, PROTOCOL, type ServerEvents } from '../table/protocol.ts';
import { MAX_MESSAGE_BYTES } from '../table/requests.ts';
import { type Bots, startBots } from './bots.ts';
import { addressOf, isFromThisComputer, isLocalPage, isOwnOrigin, type Trust } from './caller.ts';
import { Limit, MAX_CONNECTIONS_AN_ADDRESS, RATES } from './limits.ts';
import { Logs, type Upkeep } from './logs/logs.ts';
import type { Network } from './network.ts';
import { type Nights, nightKind } from './nights/kind.ts';
import { NightSession } from './nights/session.ts';
import { decideReport } from './nights/tables.ts';
import { glanceAtNight } from './nights/updates.ts';
import { QuickGames } from './quick-games.ts';
import type { Venue } from './session.ts';
import { type Location, openStore } from './store/store.ts';
import type { Timing } from './tables/chores.ts';
import { tableKind } from './tables/kind.ts';
import type { Reporter } from './tables/night-table.ts';
import { TableSession } from './tables/session.ts';
import { glanceOf } from './tables/updates.ts';

export interface OnlineOptions extends Timing, Upkeep {
  readonly database: Location;
  readonly log: Logger;
  /** Where everyone reaches the site, if that is through a proxy or tunnel. It ends with a slash. */
  readonly publicUrl?: string;
  /** Whether anyone may ask for a quick game with strangers. */
  readonly openTables?: boolean;
  /** In place of the worker pool. */
  readonly bots?: Bots;
}

export interface Online {
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  /** Whether anyone is at a table or a night, apart from this computer's own pages. */
  hasGuests(): boolean;
  /** Writes nothing, so nobody sees that the person looked. */
  glance(table: string, token: string): Promise<Glance | null>;
  close(): Promise<void>;
}

interface Notices {
  advanced(code: string, seq: number): void;
}

type Sockets = Server<ClientEvents, ServerEvents<unknown>, Notices>;

/** A phone that has gone silent is seen to be away within twice this time. */
const PING_MS = 8000;

function guardedSockets(trust: Trust, { log, publicUrl }: OnlineOptions): Sockets {
  const attempts = new Limit(RATES.connections);
  const open = new Map<string, number>();

  function objectionTo(request: IncomingMessage): string | null {
    const address = addressOf(request, trust);
    const count = open.get(address) ?? 0;
    if (!attempts.take(address) || count >= MAX_CONNECTIONS_AN_ADDRESS) return 'rateLimited';
    if (!isOwnOrigin(request, trust, publicUrl)) {
      const { origin, host } = request.headers;
      log.warn({ origin: origin?.slice(0, 200), host: host?.slice(0, 200) }, 'refused a page from another origin');
      return 'origin';
    }
    open.set(address, count + 1);
    request.socket.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
    return null;
  }

  return new Server({
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_NIGHT_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    allowRequest(request, answer) {
      const objection = objectionTo(request);
      answer(objection, !objection);
    },
  });
}

function checkProtocol({ handshake }: Socket, next: (error?: Error) => void): void {
  next(handshake.auth.protocol === PROTOCOL ? undefined : new Error('outdated'));
}

export async function startOnline(
  http: HttpServer,
  options: OnlineOptions & { readonly trust: Trust; readonly network: Network },
): Promise<Online> {
  const { database, log, trust, network, publicUrl } = options;
  const store = await openStore(database, log);
  const relay = 'url' in database ? (await import('./store/postgres.ts')).openRelay(database.url, log) : undefined;
  const bots = options.bots ?? startBots();
  const io = guardedSockets(trust, options);
  if (relay) io.adapter(relay.adapter);

  const announce = (code: string, seq: number): void => void (relay && io.serverSideEmit('advanced', code, seq));
  const logs = new Logs({ store, log, announce }, options);
  const report: Reporter = async (posting, news) =>
    (await nights.find(posting.night))?.write((state) => decideReport(state, posting, news));
  const tables = logs.keep(tableKind(options, bots.think, report));
  const nights: Nights = logs.keep(nightKind(tables, options, bots.plan));
  io.on('advanced', (code, seq) => logs.notice(code, seq));
  await logs.start();

  const limits = {
    tables: new Limit(RATES.tables),
    quickGames: new Limit(RATES.quickGames),
    wrongCodes: new Limit(RATES.wrongCodes),
    nightViews: new Limit(RATES.nightViews),
    messages: new Limit(RATES.messages),
  };
  const siteFor: Venue['siteFor'] = (request) =>
    publicUrl ?? ((isFromThisComputer(request) && network.state.url) || undefined);
  const quickGames = options.openTables ? new QuickGames(store, tables) : undefined;
  const venue: Venue = { tables, nights, quickGames, timing: options, limits, log, siteFor };
  const guests = new Set<TableSession | NightSession>();
  function serve(socket: Socket, Session: typeof TableSession | typeof NightSession): void {
    const session = new Session(socket, addressOf(socket.request, trust), venue);
    socket.onAny((name, ...rest) => session.receive(name, ...rest));
    if (!isLocalPage(socket.request)) guests.add(session);
    socket.on('disconnect', () => {
      guests.delete(session);
      session.end();
    });
  }
  io.use(checkProtocol).on('connection', (socket) => {
    // The socket's own limit is the nights', which is larger.
    socket.conn.on('message', (data) => Buffer.byteLength(data) > MAX_MESSAGE_BYTES && socket.conn.close(true));
    serve(socket, TableSession);
  });
  const nightChannel = io.of(NIGHT_CHANNEL);
  nightChannel.use(checkProtocol).on('connection', (socket) => serve(socket, NightSession));
  io.attach(http);

  return {
    ping: () => store.ping(),
    hasGuests: () => [...guests].some((session) => session.hasPlace),
    async glance(code, token) {
      const table = await tables.find(code);
      if (table) return glanceOf(table.state, hashOf(token), options);
      const night = await nights.find(code);
      return night ? glanceAtNight(night.state, hashOf(token)) : null;
    },
    async close() {
      // Logs first: a write that has begun is answered, and nobody is marked away for a restart.
      await logs.close();
      io.engine.close();
      await Promise.all([io.sockets.adapter.close(), nightChannel.adapter.close()]);
      await Promise.all([bots.close(), relay?.close(), store.close()]);
    },
  };
}
