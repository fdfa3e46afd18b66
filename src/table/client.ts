/**
 * One person's line to an online table. It rejoins after any break, and repeats a command until it is answered.
 *
 *     const client = new TableClient('http://127.0.0.1:2410/');
 *     client.subscribe(() => console.log(client.status, client.table?.game));
 *     client.join({ table: '48291307', token: randomSeed(), name: 'Ann' });
 *     await client.send({ type: 'say', phrase: 'hello' });
 */
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { randomSeed } from '../rules/deal.ts';
import type { Game } from '../rules/game.ts';
import {
  type ClientEvents,
  type News,
  type OwnGame,
  type PersonId,
  PROTOCOL,
  type Reason,
  type Reply,
  type RevealedGame,
  type Room,
  reasonOf,
  refusalFor,
  type ServerEvents,
  type Update,
} from './protocol.ts';
import type { Command, Request } from './requests.ts';
import type { Finishing } from './table.ts';

export interface RemoteTable {
  readonly you: PersonId;
  readonly room: Room;
  readonly game: Game;
  readonly step: number;
  readonly deadline: number | null;
  readonly finishing: Finishing | null;
  readonly finished: RevealedGame | null;
  readonly own: OwnGame | null;
  /** What the latest update had to tell. */
  readonly news: readonly News[];
  /** Add this to a time of the server's to get the same moment on this device's clock. */
  readonly clockOffset: number;
}

/** `delayed`: the line is up, but the server cannot take a command just now. */
export type Status = 'connecting' | 'connected' | 'delayed';
type Ticket = Omit<Extract<Request, { type: 'join' }>, 'type'>;

const REPLY_MS = 8000;
const RETRY_MS = 1000;
const ID_LENGTH = 16;
const UNANSWERED: Reply = { ok: false, code: 'unavailable' };

function isTemporary(reply: Reply): boolean {
  return !reply.ok && (reply.code === 'unavailable' || reply.code === 'rateLimited');
}

function merge(known: RemoteTable | null, update: Update): RemoteTable {
  // A connection's first update has every part.
  const before = (known ?? update) as RemoteTable;
  const { you = before.you, room = before.room, step, deadline, finishing, news = [] } = update;
  const { finished = known?.finished ?? null, own = known?.own ?? null } = update;
  const hands = [...(known?.game.hands.slice(0, update.from) ?? []), ...update.hands];
  const game = { rules: room.settings.rules, hands };
  return { you, room, game, step, deadline, finishing, finished, own, news, clockOffset: Date.now() - update.now };
}

export class TableClient {
  status: Status = 'connecting';
  table: RemoteTable | null = null;
  /** Why this person is not at the table, once trying again cannot help. */
  dismissal: Reason | null = null;
  /** Where invitations must lead, if not to the address that this client came by. */
  network: string | undefined;
  /** Whether a bot had taken over this player's seat when they last came back. */
  botStoodIn = false;
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly #listeners = new Set<() => void>();
  #ticket: Ticket | undefined;
  #closed = false;

  /** `site` is the address of the app, which may lie under a sub-path. */
  constructor(site: string, options: Partial<ManagerOptions> = {}) {
    const { origin, pathname: path } = new URL('socket.io', site);
    const always = { path, transports: ['websocket'], forceNew: true, auth: { protocol: PROTOCOL } };
    // A try that was begun while the network was down may hang, and holds up the next until it times out.
    const retries = { reconnectionDelay: 400, reconnectionDelayMax: 3000, timeout: REPLY_MS };
    this.socket = io(origin, { ...retries, ...options, ...always });
    this.socket.on('connect', () => this.#enter());
    this.socket.on('disconnect', () => this.#change({ status: 'connecting' }));
    this.socket.on('connect_error', (error) => error.message === 'outdated' && this.#change({ dismissal: 'outdated' }));
    this.socket.on('update', (update) => this.#change({ table: merge(this.table, update) }));
    this.socket.on('dismissed', (code, detail) => this.#change({ dismissal: detail ?? code }));
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves as soon as `holds` does. */
  until(holds: () => unknown): Promise<void> {
    if (holds()) return Promise.resolve();
    return new Promise((resolve) => {
      const stop = this.subscribe(() => {
        if (!holds()) return;
        stop();
        resolve();
      });
    });
  }

  /** Asks once. No answer in good time counts as `unavailable`, and a line that silent is made anew. */
  async ask(request: Request): Promise<Reply> {
    const line = this.socket.id;
    try {
      return await this.socket.timeout(REPLY_MS).emitWithAck('request', request);
    } catch {
      if (line && line === this.socket.id) this.reconnect();
      return this.dismissal ? refusalFor(this.dismissal) : UNANSWERED;
    }
  }

  join(ticket: Ticket): void {
    this.#ticket = ticket;
    this.#change({ dismissal: null, table: null, status: 'connecting' });
    if (this.socket.connected) void this.#enter();
  }

  /** Resolves once the server has stored the command, or has refused it for good. */
  async send(command: Command): Promise<Reply> {
    const id = randomSeed().slice(0, ID_LENGTH);
    for (;;) {
      await this.until(() => this.status !== 'connecting' || this.dismissal || this.#closed);
      if (this.dismissal || this.#closed) return refusalFor(this.dismissal ?? 'notAtTable');
      const reply = await this.ask({ type: 'command', id, command });
      const status = isTemporary(reply) ? 'delayed' : 'connected';
      if (this.status !== 'connecting' && this.status !== status) this.#change({ status });
      if (!isTemporary(reply)) return !reply.ok && reply.code === 'repeated' ? { ok: true } : reply;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** After a sleep or a change of network the old line may be dead, and would take many seconds to show it. */
  reconnect(): void {
    if (!this.#closed && !this.dismissal) this.socket.disconnect().connect();
  }

  close(): void {
    this.#closed = true;
    this.socket.disconnect();
    this.#change({});
  }

  async #enter(): Promise<void> {
    const ticket = this.#ticket;
    const line = this.socket.id;
    if (!ticket || this.dismissal) return;
    const reply = await this.ask({ type: 'join', ...ticket });
    if (line !== this.socket.id) return;
    if (reply.ok) this.#change({ status: 'connected', network: reply.network, botStoodIn: Boolean(reply.botStoodIn) });
    else if (!isTemporary(reply)) this.#change({ dismissal: reasonOf(reply) });
    else setTimeout(() => line === this.socket.id && this.#enter(), RETRY_MS);
  }

  #change(change: Partial<Pick<TableClient, 'status' | 'table' | 'dismissal' | 'network' | 'botStoodIn'>>): void {
    Object.assign(this, change);
    for (const listener of [...this.#listeners]) listener();
  }
}
