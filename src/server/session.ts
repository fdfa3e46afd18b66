/** One connection: checks each request, has it carried out, and replies. What can be asked depends on the kind of log. */
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { hashOf } from '../table/fairness.ts';
import {
  type Acceptance,
  type ClientEvents,
  type PersonId,
  type Reply,
  refusalFor,
  type ServerEvents,
} from '../table/protocol.ts';
import { Limit, RATES } from './limits.ts';
import type { Draft, Types } from './logs/kind.ts';
import type { Guest, LiveLog } from './logs/live-log.ts';
import { decideMove, dismissalOf, holderOf } from './logs/members.ts';
import type { Nights } from './nights/kind.ts';
import type { QuickGames } from './quick-games.ts';
import { Refused, refuseUnless } from './refusal.ts';
import type { Timing } from './tables/chores.ts';
import type { Tables } from './tables/kind.ts';

export interface Venue {
  readonly tables: Tables;
  readonly nights: Nights;
  /** Absent unless the server has open tables. */
  readonly quickGames?: QuickGames;
  readonly timing: Timing;
  readonly limits: Readonly<Record<'tables' | 'quickGames' | 'wrongCodes' | 'nightViews' | 'messages', Limit>>;
  readonly log: Logger;
  /** Where a caller's invitations must lead, if not to the address that it came by. */
  siteFor(request: IncomingMessage): string | undefined;
}

export type Answer = Omit<Acceptance, 'ok'>;

interface Place<T extends Types> {
  readonly live: LiveLog<T>;
  readonly guest: Guest<T['update']>;
}

export abstract class Session<T extends Types, Request extends { readonly type: string }> {
  protected readonly venue: Venue;
  readonly #socket: Socket<ClientEvents, ServerEvents<unknown>>;
  readonly #address: string;
  readonly #revision: number;
  readonly #limit = new Limit(RATES.ownMessages);
  #place: Place<T> | undefined;
  /** A connection's requests are carried out in the order sent: each waits for this, which never rejects. */
  #latest = Promise.resolve();

  constructor(socket: Socket<ClientEvents, ServerEvents<unknown>>, address: string, venue: Venue) {
    this.#socket = socket;
    this.#address = address;
    const { revision } = socket.handshake.auth;
    this.#revision = typeof revision === 'number' ? revision : 0;
    this.venue = venue;
  }

  get hasPlace(): boolean {
    return this.#place !== undefined;
  }

  receive(name: unknown, ...rest: unknown[]): void {
    const last = rest.at(-1);
    const respond = (reply: Reply): void => (typeof last === 'function' ? last(reply) : undefined);
    if (!this.#limit.take() || !this.venue.limits.messages.take(this.#address)) {
      respond({ ok: false, code: 'rateLimited' });
      return;
    }
    const request = name === 'request' ? this.parse(rest[0]) : undefined;
    this.#latest = this.#latest.then(() => this.#answer(request)).then(respond);
  }

  end(): void {
    this.#latest = this.#latest.then(() => this.#leave());
  }

  protected abstract parse: (input: unknown) => Request | undefined;

  protected abstract carryOut(request: Request): Promise<Answer>;

  protected get place(): Place<T> {
    refuseUnless(this.#place, 'notAtTable');
    return this.#place;
  }

  protected spend(limit: keyof Venue['limits']): void {
    refuseUnless(this.venue.limits[limit].take(this.#address), 'rateLimited');
  }

  /**
   * An address that has guessed wrongly too often is not told whether a code is right. Someone who has a place there
   * already has nothing to learn, and gets back in whatever their neighbours have been up to.
   */
  protected found<Found extends Types>(live: LiveLog<Found> | undefined, tokenHash?: string): LiveLog<Found> {
    if (!(live && tokenHash && holderOf(live.state, tokenHash))) {
      this.spend('wrongCodes');
      refuseUnless(live, 'noSuchTable');
      this.venue.limits.wrongCodes.giveBack(this.#address);
    }
    refuseUnless(this.#revision >= live.revision, 'outdated');
    return live;
  }

  /** A wrong seat code counts against its address, like a wrong table code. Returns who has moved. */
  protected async move(live: LiveLog<T>, { token, seatCode }: { token: string; seatCode: string }): Promise<PersonId> {
    this.spend('wrongCodes');
    await live.write((state, now) => decideMove(state, hashOf(token), hashOf(seatCode), now));
    this.venue.limits.wrongCodes.giveBack(this.#address);
    const mover = holderOf(live.state, hashOf(token));
    refuseUnless(mover, 'unavailable');
    return mover.id;
  }

  /** From now on this connection speaks for that person, and is sent their updates. */
  protected async enter(live: LiveLog<T>, person: PersonId, tokenHash: string): Promise<Answer> {
    this.#leave();
    const guest: Guest<T['update']> = {
      person,
      tokenHash,
      revision: this.#revision,
      update: (update) => this.#socket.emit('update', update),
      dismiss: (reason) => {
        this.#place = undefined;
        const { code, detail } = refusalFor(reason);
        this.#socket.emit('dismissed', code, detail);
      },
    };
    this.#place = { live, guest };
    await live.admit(guest);
    return { network: this.venue.siteFor(this.#socket.request) };
  }

  /** The sender has been shown its outcome by the time that this resolves. */
  protected async command(
    decide: (state: T['state'], person: PersonId, now: number) => Draft<T['event']>,
  ): Promise<void> {
    const { live, guest } = this.place;
    const isStored = await live.write((state, now) => {
      // The place may have been lost while this command waited its turn.
      const dismissal = dismissalOf(state, guest.person, guest.tokenHash);
      if (dismissal) throw new Refused(dismissal);
      return decide(state, guest.person, now);
    });
    refuseUnless(isStored, 'unavailable');
    live.showNow(guest);
  }

  async #answer(request: Request | undefined): Promise<Reply> {
    try {
      refuseUnless(request, 'malformed');
      return { ok: true, ...(await this.carryOut(request)) };
    } catch (error) {
      if (error instanceof Refused) return error.reply;
      const live = this.#place?.live;
      const where = live && { [live.kind.name]: live.state.tag };
      this.venue.log.error({ ...where, request: request?.type, error }, 'request failed');
      return { ok: false, code: 'unavailable' };
    }
  }

  #leave(): void {
    this.#place?.live.release(this.#place.guest);
    this.#place = undefined;
  }
}
