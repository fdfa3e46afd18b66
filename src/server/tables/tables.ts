/** The tables that this process has in hand, and the regular round that makes up for any notice that was lost. */
import { randomInt, randomUUID } from 'node:crypto';
import { setImmediate as giveWay } from 'node:timers/promises';
import { CODE_LENGTH } from '../../table/protocol.ts';
import type { Entry, TableEvent } from './events.ts';
import { appendOf, DEFERENCE_MS, LiveTable, type Services } from './live-table.ts';
import type { Census } from './presence.ts';
import { NO_TABLE, stateAfter } from './state.ts';

export interface Upkeep {
  /** The time between rounds, in milliseconds. */
  readonly roundEvery: number;
  /** A table is deleted this many days after anything last happened at it. */
  readonly keepDays: number;
}

/** A process counts as dead after this many rounds without a heartbeat. */
const MISSED_BEATS = 5;
/** A table with nobody here is dropped from memory this many rounds after it was last asked for. */
const IDLE_ROUNDS = 10;
/** A round checks this many tables at a time, and lets players' moves in between. */
const CHECKED_AT_ONCE = 100;
const HOUR_MS = 3_600_000;

export class Tables {
  readonly #live = new Map<string, { table: LiveTable; askedAt: number }>();
  readonly #services: Services;
  readonly #upkeep: Upkeep;
  #census: Census = { node: randomUUID(), living: new Set(), cutoff: 0 };
  #expiredAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> = Promise.resolve();

  constructor(services: Omit<Services, 'census'>, upkeep: Upkeep) {
    this.#services = { ...services, census: () => this.#census };
    this.#upkeep = upkeep;
  }

  /** Resolves after the first round, from which on it is known which other processes are alive. */
  start(): Promise<void> {
    this.#round = this.#doRound()
      .catch((error) => this.#services.log.error({ error }, 'the database is not answering'))
      .then(() => {
        this.#timer = setTimeout(() => this.start(), this.#upkeep.roundEvery);
      });
    return this.#round;
  }

  /** Returns the new table's code. */
  async create(opened: TableEvent): Promise<string> {
    const { store, timing, log } = this.#services;
    const entry: Entry = { seq: 1, at: Date.now(), event: opened };
    const state = stateAfter(NO_TABLE, entry);
    for (;;) {
      const code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
      if (!(await store.append(appendOf(code, entry, state, timing)))) continue;
      log.info({ table: state.tag }, 'table made');
      return code;
    }
  }

  async find(code: string): Promise<LiveTable | undefined> {
    const entries = this.#live.has(code) ? [] : await this.#services.store.read(code, 0);
    let table = this.#live.get(code)?.table;
    if (!table && entries[0]?.seq !== 1) return undefined;
    table ??= new LiveTable(code, entries.reduce(stateAfter, NO_TABLE), this.#services);
    this.#live.set(code, { table, askedAt: Date.now() });
    return table;
  }

  /** For a decision that writes nothing, and so would not find out that it was made on an old state. */
  async findLatest(code: string): Promise<LiveTable | undefined> {
    const table = await this.find(code);
    await table?.refresh(Infinity);
    return table;
  }

  /** Another process says that a table's log has reached `seq`. */
  notice(code: string, seq: number): void {
    void this.#live.get(code)?.table.refresh(seq);
  }

  async close(): Promise<void> {
    const closing = [...this.#live.values()].map(({ table }) => table.close());
    await this.#round;
    clearTimeout(this.#timer);
    await Promise.all([...closing, ...[...this.#live.values()].map(({ table }) => table.close())]);
  }

  async #doRound(): Promise<void> {
    const { store } = this.#services;
    const { node } = this.#census;
    const now = Date.now();
    const cutoff = now - MISSED_BEATS * this.#upkeep.roundEvery;
    this.#census = { node, cutoff, living: new Set(await store.heartbeat(node, now, cutoff)) };
    if (now - this.#expiredAt > HOUR_MS) await this.#expire(now);
    for (const code of await store.overdue(now - DEFERENCE_MS)) {
      // One log that cannot be read must not stop the round for the others.
      await this.find(code).catch((error) => this.#services.log.error({ error }, 'could not load a table'));
    }
    const known = [...this.#live];
    while (known.length > 0) {
      await this.#resync(known.splice(0, CHECKED_AT_ONCE), now - IDLE_ROUNDS * this.#upkeep.roundEvery);
      await giveWay();
    }
  }

  async #resync(known: readonly [string, { table: LiveTable }][], idleSince: number): Promise<void> {
    const heads = await this.#services.store.heads(known.map(([code]) => code));
    for (const [code, { table }] of known) {
      const seq = heads.get(code);
      const isIdle = table.isEmpty && (this.#live.get(code)?.askedAt ?? 0) < idleSince;
      if (seq === undefined || isIdle) {
        this.#live.delete(code);
        void table.close('noSuchTable');
      } else void table.refresh(seq);
    }
  }

  async #expire(now: number): Promise<void> {
    const count = await this.#services.store.expire(now - this.#upkeep.keepDays * 24 * HOUR_MS);
    this.#expiredAt = now;
    if (count > 0) this.#services.log.info({ count }, 'old tables deleted');
  }
}
