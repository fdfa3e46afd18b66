/**
 * One table as one process sees it: a cache of its state, the connections here, and a timer for its next chore. The
 * process does not own the table. Others may append to the same log, and the log's key decides who was first.
 */
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { PersonId, Reason, Update } from '../../table/protocol.ts';
import type { Think } from '../bots.ts';
import { refuseUnless } from '../refusal.ts';
import type { Append, Store } from '../store/store.ts';
import { dismissalOf } from './admission.ts';
import { type Chore, doChore, nextChore, type Timing } from './chores.ts';
import type { Draft, Entry } from './events.ts';
import { openSeatsAt } from './open-table.ts';
import { type Census, presenceChange } from './presence.ts';
import { type LoggedTable, stateAfter } from './state.ts';
import { type Sent, updatesOf } from './updates.ts';

export interface Services {
  readonly store: Store;
  readonly think: Think;
  readonly timing: Timing;
  readonly log: Logger;
  census(): Census;
  /** Tells the other processes that a table's log has grown. */
  announce(code: string, seq: number): void;
}

export interface Guest {
  readonly person: PersonId;
  readonly tokenHash: string;
  update(update: Update): void;
  dismiss(reason: Reason): void;
}

/** The process that wrote last does the next chore. Any other gives it this long, so that a bot seldom thinks twice. */
export const DEFERENCE_MS = 1500;
const RETRY_MS = 1000;

/** An entry, with what the store keeps beside the log about the state that it leads to. */
export function appendOf(code: string, entry: Entry, state: LoggedTable, timing: Timing): Append {
  return { code, entry, due: nextChore(state, timing)?.due ?? null, openSeats: openSeatsAt(state, entry.at) };
}

export class LiveTable {
  state: LoggedTable;
  readonly #code: string;
  readonly #services: Services;
  readonly #guests = new Map<Guest, Sent | null>();
  /** Reads and writes of the log take turns, so that each starts from the state that the last one left. */
  readonly #inTurn = pLimit(1);
  #timer: NodeJS.Timeout | undefined;
  #isWorking = false;
  #wroteLast = false;
  #isClosed = false;

  constructor(code: string, state: LoggedTable, services: Services) {
    this.#code = code;
    this.state = state;
    this.#services = services;
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0 && !this.#isWorking;
  }

  /** Stores what `decide` makes of the latest state, and only then shows it to anyone. Tells whether it wrote. */
  write(decide: (state: LoggedTable, now: number) => Draft | null): Promise<boolean> {
    return this.#inTurn(async () => {
      const { store, timing, announce } = this.#services;
      for (;;) {
        const at = Date.now();
        let draft: Draft | null;
        try {
          draft = decide(this.state, at);
        } catch (refusal) {
          // The client may know of entries that this process has not yet heard of.
          if (await this.#readOn()) continue;
          throw refusal;
        }
        if (!draft || this.#isClosed) return false;
        const entry = { seq: this.state.seq + 1, at, ...draft };
        const next = stateAfter(this.state, entry);
        if (await store.append(appendOf(this.#code, entry, next, timing))) {
          this.#adopt(next, true);
          announce(this.#code, entry.seq);
          return true;
        }
        if (!(await this.#readOn())) throw new Error(`entry ${entry.seq} is neither free nor in the log`);
      }
    });
  }

  async admit(guest: Guest): Promise<void> {
    // It may have been dropped as idle while the guest's name was being stored. They will ask again.
    refuseUnless(!this.#isClosed, 'unavailable');
    this.#guests.set(guest, null);
    const { person } = guest;
    const { node } = this.#services.census();
    await this.#inTurn(() => this.#readOn());
    await this.#settlePresence();
    // The newest connection speaks for a person: their old one may linger elsewhere after a change of network.
    await this.write(({ members }) =>
      members[person].node === node || members[person].gone ? null : { event: { type: 'connected', person, node } },
    );
    this.#show();
    this.#schedule();
  }

  release(guest: Guest): void {
    if (this.#guests.delete(guest)) void this.refresh();
  }

  /** Catches up with the log if that has reached `seq`, and mends what it says of who is here. Never rejects. */
  async refresh(seq = 0): Promise<void> {
    try {
      if (seq > this.state.seq) await this.#inTurn(async () => seq > this.state.seq && this.#readOn());
      await this.#settlePresence();
      if (!this.#timer) this.#schedule();
    } catch (error) {
      this.#services.log.warn({ table: this.state.tag, error }, 'could not refresh a table');
    }
  }

  /** Resolves once any write that had begun has ended. Guests are dismissed only if a reason is given. */
  async close(reason?: Reason): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    if (reason) for (const guest of this.#guests.keys()) guest.dismiss(reason);
    await this.#inTurn(() => {});
  }

  /** Tells whether the log held anything new. */
  async #readOn(): Promise<boolean> {
    const entries = await this.#services.store.read(this.#code, this.state.seq);
    if (entries.length > 0) this.#adopt(entries.reduce(stateAfter, this.state), false);
    return entries.length > 0;
  }

  async #settlePresence(): Promise<void> {
    const change = ({ members }: LoggedTable): Draft | null =>
      presenceChange(members, new Set([...this.#guests.keys()].map(({ person }) => person)), this.#services.census());
    while (!this.#isClosed && change(this.state)) await this.write(change);
  }

  #adopt(state: LoggedTable, isOwn: boolean): void {
    const { tag: table, stage } = state;
    if (isOwn && stage === 'over' && this.state.stage !== 'over') this.#services.log.info({ table }, 'game finished');
    this.state = state;
    this.#wroteLast = isOwn;
    this.#show();
    this.#schedule();
  }

  #show(): void {
    const updateFor = updatesOf(this.state, this.#services.timing);
    for (const [guest, sent] of this.#guests) {
      const dismissal = dismissalOf(this.state, guest.person, guest.tokenHash);
      if (dismissal) {
        this.#guests.delete(guest);
        guest.dismiss(dismissal);
      } else if (sent?.state !== this.state) {
        const [update, next] = updateFor(guest.person, sent);
        this.#guests.set(guest, next);
        guest.update(update);
      }
    }
  }

  #schedule(atLeast = 0): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const chore = nextChore(this.state, this.#services.timing);
    if (!chore || this.#isWorking || this.#isClosed) return;
    const wait = chore.due - Date.now() + (this.#wroteLast ? 0 : DEFERENCE_MS);
    this.#timer = setTimeout(() => this.#work(chore), Math.max(wait, atLeast));
  }

  async #work(chore: Chore): Promise<void> {
    const { timing, think, log } = this.#services;
    const before = this.state;
    // A bot takes time to think, and the table may move on meanwhile.
    const isStillDue = (state: LoggedTable): boolean =>
      state.step === before.step &&
      state.shares === before.shares &&
      isDeepStrictEqual(nextChore(state, timing), chore);
    let rest = 0;
    this.#isWorking = true;
    try {
      // The chore may be owed only to people whose process has died.
      await this.#settlePresence();
      const event = await doChore(before, chore, think);
      await this.write((state) => (isStillDue(state) ? { event } : null));
    } catch (error) {
      if (!this.#isClosed) log.warn({ table: before.tag, chore: chore.type, error }, 'could not carry a table on');
      rest = RETRY_MS;
    }
    this.#isWorking = false;
    this.#schedule(rest);
  }
}
