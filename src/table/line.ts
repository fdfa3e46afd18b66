/** One person's line to a table or a night on the server. It goes back in after any break, and repeats a command until it is answered. */
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { randomSeed } from '../rules/deal.ts';
import {
  type Acceptance,
  type ClientEvents,
  PROTOCOL,
  type Reason,
  type Reply,
  reasonOf,
  refusalFor,
  type ServerEvents,
} from './protocol.ts';
import { REVISION } from './revision.ts';

/** `delayed`: the line is up, but the server cannot take a command just now. */
export type Status = 'connecting' | 'connected' | 'delayed';

const REPLY_MS = 8000;
const RETRY_MS = 1000;
const ID_LENGTH = 16;

function isTemporary(reply: Reply): boolean {
  return !reply.ok && (reply.code === 'unavailable' || reply.code === 'rateLimited');
}

export abstract class Line<Request, Update> {
  status: Status = 'connecting';
  /** Why this person is not let in, once trying again cannot help. */
  dismissal: Reason | null = null;
  /** Where invitations must lead, if not to the address that this client came by. */
  network: string | undefined;
  readonly socket: Socket<ServerEvents<Update>, ClientEvents>;
  protected isClosed = false;
  readonly #listeners = new Set<() => void>();
  #entrance: Request | undefined;

  /** `site` is the address of the app, which may lie under a sub-path. */
  constructor(site: string, options: Partial<ManagerOptions> = {}, channel = '/') {
    const { origin, pathname: path } = new URL('socket.io', site);
    const always = {
      path,
      transports: ['websocket'],
      forceNew: true,
      auth: { protocol: PROTOCOL, revision: REVISION },
    };
    // A try that was begun while the network was down may hang, and holds up the next until it times out.
    const retries = { reconnectionDelay: 400, reconnectionDelayMax: 3000, timeout: REPLY_MS };
    this.socket = io(origin + channel, { ...retries, ...options, ...always });
    this.socket.on('connect', () => this.#enter());
    this.socket.on('disconnect', () => this.#change({ status: 'connecting' }));
    this.socket.on('connect_error', (error) => error.message === 'outdated' && this.#change({ dismissal: 'outdated' }));
    this.socket.on('dismissed', (code, detail) => this.#change({ dismissal: detail ?? code }));
    this.socket.on('update', (update) => {
      this.takeIn(update);
      this.#change({});
    });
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
      return refusalFor(this.dismissal ?? 'unavailable');
    }
  }

  /** After a sleep or a change of network the old line may be dead, and would take many seconds to show it. */
  reconnect(): void {
    if (!this.isClosed && !this.dismissal) this.socket.disconnect().connect();
  }

  close(): void {
    this.isClosed = true;
    this.socket.disconnect();
    this.#change({});
  }

  protected abstract takeIn(update: Update): void;

  /** Called each time that the server lets this person in, before the listeners hear of it. */
  protected welcome(_: Acceptance): void {}

  /** Goes in with this request now, and after every break. */
  protected enterWith(entrance: Request): void {
    this.#entrance = entrance;
    this.#change({ dismissal: null, status: 'connecting' });
    if (this.socket.connected) void this.#enter();
  }

  /** Resolves once the server has stored a command, or has refused it for good. Every try has the same id. */
  protected async deliver(requestWith: (id: string) => Request): Promise<Reply> {
    const request = requestWith(randomSeed().slice(0, ID_LENGTH));
    for (;;) {
      await this.until(() => this.status !== 'connecting' || this.dismissal || this.isClosed);
      if (this.dismissal || this.isClosed) return refusalFor(this.dismissal ?? 'notAtTable');
      const reply = await this.ask(request);
      this.#noteAnswer(reply);
      if (!isTemporary(reply)) return !reply.ok && reply.code === 'repeated' ? { ok: true } : reply;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  #noteAnswer(reply: Reply): void {
    const status = isTemporary(reply) ? 'delayed' : 'connected';
    if (this.status !== 'connecting' && this.status !== status) this.#change({ status });
  }

  async #enter(): Promise<void> {
    const entrance = this.#entrance;
    const line = this.socket.id;
    if (!entrance || this.dismissal) return;
    const reply = await this.ask(entrance);
    if (line !== this.socket.id) return;
    if (reply.ok) {
      this.welcome(reply);
      this.#change({ status: 'connected', network: reply.network });
    } else if (!isTemporary(reply)) this.#change({ dismissal: reasonOf(reply) });
    else setTimeout(() => line === this.socket.id && this.#enter(), RETRY_MS);
  }

  #change(change: { status?: Status; dismissal?: Reason | null; network?: string }): void {
    Object.assign(this, change);
    for (const listener of [...this.#listeners]) listener();
  }
}
