/**
 * One log as one process sees it: a cache of its state, the connections here, and a timer for its next chore. The
 * process does not own the log. Others may append to it, and its key decides who was first.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { PersonId, Reason } from '../../table/protocol.ts';
import { refuseUnless } from '../refusal.ts';
import type { Append, Store } from '../store/store.ts';
import type { Draft, Entry, Kind, PresenceEvent, Types } from './kind.ts';
import { dismissalOf } from './members.ts';
import { type Census, presenceChange } from './presence.ts';

export interface Services {
  readonly store: Store;
  readonly log: Logger;
  census(): Census;
  /** Tells the other processes that a log has grown. */
  announce(code: string, seq: number): void;
}

export interface Guest<Update> {
  /** Someone who only looks on is no member, and the log holds nothing about them. */
  readonly person: PersonId;
  readonly tokenHash: string;
  /** Of the rules that their page knows. */
  readonly revision: number;
  update(update: Update): void;
  dismiss(reason: Reason): void;
}

type Decide<T extends Types> = (state: T['state'], now: number) => Draft<T['event'] | PresenceEvent> | null;

/** The process that wrote last does the next chore. Any other gives it this long, so that a bot seldom thinks twice. */
export const DEFERENCE_MS = 1500;
const RETRY_MS = 1000;

/** An entry, with what the store keeps beside the log about the state that it leads to. */
export function appendOf<T extends Types>(kind: Kind<T>, code: string, entry: Entry<object>, next: T['state']): Append {
  return { code, entry, due: kind.nextChore(next)?.due ?? null, openSeats: kind.openSeats?.(next, entry.at) };
}

export class LiveLog<T extends Types> {
  readonly kind: Kind<T>;
  readonly code: string;
  state: T['state'];
  readonly #services: Services;
  readonly #guests = new Map<Guest<T['update']>, T['sent'] | null>();
  /** Reads and writes of the log take turns, so that each starts from the state that the last one left. */
  readonly #inTurn = pLimit(1);
  #timer: NodeJS.Timeout | undefined;
  #gathering: NodeJS.Timeout | undefined;
  #isWorking = false;
  #wroteLast = false;
  #isClosed = false;

  constructor(kind: Kind<T>, code: string, state: T['state'], services: Services) {
    this.kind = kind;
    this.code = code;
    this.state = state;
    this.#services = services;
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0 && !this.#isWorking;
  }

  get revision(): number {
    return this.kind.revisionOf(this.state);
  }

  /** Stores what `decide` makes of the latest state, and only then shows it to anyone. Tells whether it wrote. */
  write(decide: Decide<T>): Promise<boolean> {
    return this.#inTurn(async () => {
      const { store, announce } = this.#services;
      for (;;) {
        const at = Date.now();
        let draft: ReturnType<Decide<T>>;
        try {
          draft = decide(this.state, at);
        } catch (refusal) {
          // The client may know of entries that this process has not yet heard of.
          if (await this.#readOn()) continue;
          throw refusal;
        }
        if (!draft || this.#isClosed) return false;
        const entry = { seq: this.state.seq + 1, at, ...draft };
        const next = this.kind.stateAfter(this.state, entry);
        if (await store.append(appendOf(this.kind, this.code, entry, next))) {
          this.#adopt(next, true);
          announce(this.code, entry.seq);
          return true;
        }
        if (!(await this.#readOn())) throw new Error(`entry ${entry.seq} is neither free nor in the log`);
      }
    });
  }

  async admit(guest: Guest<T['update']>): Promise<void> {
    // It may have been dropped as idle while the guest's name was being stored. They will ask again.
    refuseUnless(!this.#isClosed, 'unavailable');
    this.#guests.set(guest, null);
    const { person } = guest;
    const { node } = this.#services.census();
    await this.#inTurn(() => this.#readOn());
    await this.#settlePresence();
    // The newest connection speaks for a person: their old one may linger elsewhere after a change of network.
    await this.write(({ members: { [person]: member } }) =>
      member && member.node !== node && !member.gone ? { event: { type: 'connected', person, node } } : null,
    );
    this.showNow(guest);
    this.#schedule();
  }

  /** Brings one guest up to date, without waiting for more changes to gather. */
  showNow(guest: Guest<T['update']>): void {
    const sent = this.#guests.get(guest);
    if (sent !== undefined && sent?.state !== this.state) this.#show([[guest, sent]]);
  }

  release(guest: Guest<T['update']>): void {
    if (this.#guests.delete(guest)) void this.refresh();
  }

  /** Catches up with the log if that has reached `seq`, and mends what it says of who is here. Never rejects. */
  async refresh(seq = 0): Promise<void> {
    try {
      if (seq > this.state.seq) await this.#inTurn(async () => seq > this.state.seq && this.#readOn());
      await this.#settlePresence();
      if (!this.#timer) this.#schedule();
    } catch (error) {
      this.#warn('could not be refreshed', { error });
    }
  }

  /** For the process that has just begun the log: it need leave the first chore to no other. */
  takeUp(): void {
    this.#wroteLast = true;
    this.#schedule();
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
    const entries = await this.#services.store.read<T['event']>(this.code, this.state.seq);
    if (entries.length > 0) this.#adopt(entries.reduce(this.kind.stateAfter, this.state), false);
    return entries.length > 0;
  }

  async #settlePresence(): Promise<void> {
    const change = ({ members }: T['state']): Draft<PresenceEvent> | null =>
      presenceChange(members, new Set([...this.#guests.keys()].map(({ person }) => person)), this.#services.census());
    while (!this.#isClosed && change(this.state)) await this.write(change);
  }

  #adopt(state: T['state'], isOwn: boolean): void {
    const { remark, gatherMs } = this.kind;
    if (isOwn) remark(this.#services.log, this.state, state);
    this.state = state;
    this.#wroteLast = isOwn;
    if (gatherMs) this.#showSoon(gatherMs);
    else this.#show(this.#guests);
    this.#schedule();
  }

  #showSoon(wait: number): void {
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#show(this.#guests);
    }, wait);
  }

  #show(guests: Iterable<[Guest<T['update']>, T['sent'] | null]>): void {
    const updateFor = this.kind.updatesOf(this.state);
    const { revision } = this;
    for (const [guest, sent] of guests) {
      const dismissal = dismissalOf(this.state, guest.person, guest.tokenHash);
      if (dismissal) {
        this.#guests.delete(guest);
        guest.dismiss(dismissal);
      } else if (guest.revision < revision) {
        // They keep their place, and are away until they have updated.
        this.release(guest);
        guest.dismiss('outdated');
      } else if (sent?.state !== this.state) {
        const [update, next] = updateFor(guest.person, sent, guest.revision);
        this.#guests.set(guest, next);
        guest.update(update);
      }
    }
  }

  #schedule(atLeast = 0): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const chore = this.kind.nextChore(this.state);
    if (!chore || this.#isWorking || this.#isClosed) return;
    const wait = chore.due - Date.now() + (this.#wroteLast ? -(chore.headStart ?? 0) : DEFERENCE_MS);
    this.#timer = setTimeout(() => this.#work(chore), Math.max(wait, atLeast));
  }

  async #work(chore: T['chore']): Promise<void> {
    const { kind, state: before } = this;
    const isStillDue = (state: T['state']): boolean =>
      kind.stillFits(before, state) && isDeepStrictEqual(kind.nextChore(state), chore);
    let rest = 0;
    this.#isWorking = true;
    try {
      // The chore may be owed only to people whose process has died.
      await this.#settlePresence();
      const event = await kind.doChore(before, chore, this.code);
      if (chore.headStart && chore.due > Date.now()) await sleep(chore.due - Date.now());
      await this.write((state) => (isStillDue(state) ? { event } : null));
    } catch (error) {
      if (!this.#isClosed) this.#warn('could not be carried on', { chore: chore.type, error });
      rest = RETRY_MS;
    }
    this.#isWorking = false;
    this.#schedule(rest);
  }

  #warn(trouble: string, details: object): void {
    const { name } = this.kind;
    this.#services.log.warn({ [name]: this.state.tag, ...details }, `a ${name} ${trouble}`);
  }
}
