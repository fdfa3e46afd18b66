/** The logs that this process has in hand, and the regular sweep that makes up for any notice that was lost. */
import { randomInt, randomUUID } from 'node:crypto';
import { setImmediate as giveWay } from 'node:timers/promises';
import { CODE_LENGTH } from '../../table/protocol.ts';
import type { Kind, Types } from './kind.ts';
import { appendOf, DEFERENCE_MS, LiveLog, type Services } from './live-log.ts';
import type { Census } from './presence.ts';

export interface Upkeep {
  /** The time between sweeps, in milliseconds. */
  readonly roundEvery: number;
  /** A log is deleted this many days after its last entry. */
  readonly keepDays: number;
}

/** The logs of one kind. All kinds share one set of codes. */
export interface LogsOf<T extends Types> {
  /** Returns the new log's code. */
  create(opening: T['event']): Promise<string>;
  /** Begins a log under a given code, unless it has been begun already. */
  open(code: string, opening: T['event']): Promise<LiveLog<T>>;
  find(code: string): Promise<LiveLog<T> | undefined>;
  /** For a decision that writes nothing, and so would not find out that it was made on an old state. */
  findLatest(code: string): Promise<LiveLog<T> | undefined>;
}

/** A process counts as dead after this many sweeps without a heartbeat. */
const MISSED_BEATS = 5;
/** A log with nobody here is dropped from memory this many sweeps after it was last asked for. */
const IDLE_SWEEPS = 10;
/** A sweep checks this many logs at a time, and lets players' moves in between. */
const CHECKED_AT_ONCE = 100;
const HOUR_MS = 3_600_000;

export class Logs {
  readonly #kinds: Kind<Types>[] = [];
  readonly #held = new Map<string, { live: LiveLog<Types>; askedAt: number }>();
  readonly #services: Services;
  readonly #upkeep: Upkeep;
  #census: Census = { node: randomUUID(), living: new Set(), cutoff: 0 };
  #expiredAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #sweeping: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(services: Omit<Services, 'census'>, upkeep: Upkeep) {
    this.#services = { ...services, census: () => this.#census };
    this.#upkeep = upkeep;
  }

  /** Every kind must be named before `start`, as a sweep may come upon a log of any. */
  keep<T extends Types>(particular: Kind<T>): LogsOf<T> {
    // Logs of every kind are held together, and each goes back out only as the kind that it came in as.
    const kind = particular as unknown as Kind<Types>;
    this.#kinds.push(kind);
    async function ofKind(finding: Promise<LiveLog<Types> | undefined>): Promise<LiveLog<T> | undefined> {
      const live = await finding;
      return live?.kind === kind ? (live as unknown as LiveLog<T>) : undefined;
    }
    return {
      create: async (opening) => {
        for (;;) {
          const code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
          if (await this.#begin(kind, code, opening)) return code;
        }
      },
      open: async (code, opening) => {
        if (!this.#held.has(code)) await this.#begin(kind, code, opening);
        return (await ofKind(this.#find(code))) as LiveLog<T>;
      },
      find: (code) => ofKind(this.#find(code)),
      findLatest: async (code) => {
        const live = await ofKind(this.#find(code));
        await live?.refresh(Infinity);
        return live;
      },
    };
  }

  /** Resolves after the first sweep, from which on it is known which other processes are alive. */
  start(): Promise<void> {
    this.#sweeping = this.#sweep()
      .catch((error) => this.#services.log.error({ error }, 'the database is not answering'))
      .then(() => {
        this.#timer = setTimeout(() => this.start(), this.#upkeep.roundEvery);
      });
    return this.#sweeping;
  }

  /** Another process says that a log has reached `seq`. */
  notice(code: string, seq: number): void {
    void this.#held.get(code)?.live.refresh(seq);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const closing = [...this.#held.values()].map(({ live }) => live.close());
    await this.#sweeping;
    clearTimeout(this.#timer);
    await Promise.all(closing);
  }

  /** Tells whether the code was free. */
  async #begin(kind: Kind<Types>, code: string, event: Types['event']): Promise<boolean> {
    const entry = { seq: 1, at: Date.now(), event };
    const state = kind.stateAfter(kind.blank, entry);
    if (!(await this.#services.store.append(appendOf(kind, code, entry, state)))) return false;
    this.#services.log.info({ [kind.name]: state.tag }, `${kind.name} made`);
    this.#hold(kind, code, state).takeUp();
    return true;
  }

  async #find(code: string): Promise<LiveLog<Types> | undefined> {
    const known = this.#held.get(code)?.live;
    if (known) return this.#hold(known.kind, code, known.state);
    const entries = await this.#services.store.read<Types['event']>(code, 0);
    const kind = this.#kinds.find(({ opening }) => opening === entries[0]?.event.type);
    return kind && this.#hold(kind, code, entries.reduce(kind.stateAfter, kind.blank));
  }

  /** The state is used only if nobody else has brought the log in meanwhile. */
  #hold(kind: Kind<Types>, code: string, state: Types['state']): LiveLog<Types> {
    const live = this.#held.get(code)?.live ?? new LiveLog(kind, code, state, this.#services);
    this.#held.set(code, { live, askedAt: Date.now() });
    if (this.#isClosed) void live.close();
    return live;
  }

  async #sweep(): Promise<void> {
    const { store } = this.#services;
    const { node } = this.#census;
    const now = Date.now();
    const cutoff = now - MISSED_BEATS * this.#upkeep.roundEvery;
    this.#census = { node, cutoff, living: new Set(await store.heartbeat(node, now, cutoff)) };
    if (now - this.#expiredAt > HOUR_MS) await this.#expire(now);
    for (const code of await store.overdue(now - DEFERENCE_MS)) {
      // One log that cannot be read must not stop the sweep for the others.
      await this.#find(code).catch((error) => this.#services.log.error({ error }, 'could not load a log'));
    }
    const known = [...this.#held];
    while (known.length > 0) {
      await this.#resync(known.splice(0, CHECKED_AT_ONCE), now - IDLE_SWEEPS * this.#upkeep.roundEvery);
      await giveWay();
    }
  }

  async #resync(known: readonly [string, { live: LiveLog<Types> }][], idleSince: number): Promise<void> {
    const heads = await this.#services.store.heads(known.map(([code]) => code));
    for (const [code, { live }] of known) {
      const seq = heads.get(code);
      const isIdle = live.isEmpty && (this.#held.get(code)?.askedAt ?? 0) < idleSince;
      if (seq === undefined || isIdle) {
        this.#held.delete(code);
        void live.close('noSuchTable');
      } else void live.refresh(seq);
    }
  }

  async #expire(now: number): Promise<void> {
    const count = await this.#services.store.expire(now - this.#upkeep.keepDays * 24 * HOUR_MS);
    this.#expiredAt = now;
    if (count > 0) this.#services.log.info({ count }, 'old tables deleted');
  }
}
