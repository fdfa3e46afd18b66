/** One connection: checks each request, carries it out, and replies. */
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { hashOf } from '../table/fairness.ts';
import type { Acceptance, ClientEvents, Reply, ServerEvents } from '../table/protocol.ts';
import { parseRequest, type Request } from '../table/requests.ts';
import { Limit, RATES } from './limits.ts';
import { Refused, refuseUnless } from './refusal.ts';
import { decide, decideJoin, newcomerNamed } from './tables/decide.ts';
import type { Guest, LiveTable } from './tables/live-table.ts';
import { hostOf } from './tables/members.ts';
import type { Tables } from './tables/tables.ts';

export interface Venue {
  readonly tables: Tables;
  readonly limits: Readonly<Record<'tables' | 'wrongCodes' | 'messages', Limit>>;
  readonly log: Logger;
  /** Where a caller's invitations must lead, if not to the address that it came by. */
  siteFor(request: IncomingMessage): string | undefined;
}

export class Session {
  readonly #socket: Socket<ClientEvents, ServerEvents>;
  readonly #address: string;
  readonly #venue: Venue;
  readonly #limit = new Limit(RATES.ownMessages);
  #place: { table: LiveTable; guest: Guest } | undefined;
  /** A connection's requests are carried out in the order sent: each waits for this, which never rejects. */
  #latest = Promise.resolve();

  constructor(socket: Socket<ClientEvents, ServerEvents>, address: string, venue: Venue) {
    this.#socket = socket;
    this.#address = address;
    this.#venue = venue;
  }

  get isAtTable(): boolean {
    return this.#place !== undefined;
  }

  receive(name: unknown, ...rest: unknown[]): void {
    const last = rest.at(-1);
    const respond = (reply: Reply): void => (typeof last === 'function' ? last(reply) : undefined);
    if (!this.#limit.take() || !this.#venue.limits.messages.take(this.#address)) {
      respond({ ok: false, code: 'rateLimited' });
      return;
    }
    const request = name === 'request' ? parseRequest(rest[0]) : undefined;
    this.#latest = this.#latest.then(() => this.#answer(request)).then(respond);
  }

  end(): void {
    this.#latest = this.#latest.then(() => this.#leave());
  }

  async #answer(request: Request | undefined): Promise<Reply> {
    try {
      refuseUnless(request, 'malformed');
      return { ok: true, ...(await this.#carryOut(request)) };
    } catch (error) {
      if (error instanceof Refused) return error.reply;
      this.#venue.log.error({ table: this.#place?.table.state.tag, request: request?.type, error }, 'request failed');
      return { ok: false, code: 'unavailable' };
    }
  }

  async #carryOut(request: Request): Promise<Omit<Acceptance, 'ok'>> {
    const { tables, limits, siteFor } = this.#venue;
    switch (request.type) {
      case 'create': {
        const host = newcomerNamed(request.name, hashOf(request.token));
        refuseUnless(limits.tables.take(this.#address), 'rateLimited');
        return { table: await tables.create(host, request.settings) };
      }
      case 'look':
        return { host: hostOf((await this.#find(request.table)).state.members).name };
      case 'join': {
        const welcome = await this.#join(request.table, hashOf(request.token), request.name);
        return { ...welcome, network: siteFor(this.#socket.request) };
      }
      case 'command': {
        refuseUnless(this.#place, 'notAtTable');
        const cause = { person: this.#place.guest.person, id: request.id };
        const isStored = await this.#place.table.write((state, now) => decide(state, cause, request.command, now));
        refuseUnless(isStored, 'unavailable');
        return {};
      }
    }
  }

  /**
   * An address that has guessed wrongly too often is not told whether a code is right. Someone who is at the table
   * already has nothing to learn, and gets back in whatever their neighbours have been up to.
   */
  async #find(code: string, tokenHash?: string): Promise<LiveTable> {
    const { tables, limits } = this.#venue;
    const table = await tables.find(code);
    if (table?.state.members.some((member) => member.tokenHash === tokenHash)) return table;
    refuseUnless(limits.wrongCodes.take(this.#address), 'rateLimited');
    refuseUnless(table, 'noSuchTable');
    limits.wrongCodes.giveBack(this.#address);
    return table;
  }

  async #join(code: string, tokenHash: string, name: string | undefined): Promise<Pick<Acceptance, 'botStoodIn'>> {
    const table = await this.#find(code, tokenHash);
    await table.write((state) => decideJoin(state, tokenHash, name));
    const member = table.state.members.find((each) => each.tokenHash === tokenHash);
    refuseUnless(member, 'unavailable');
    this.#leave();
    const guest: Guest = {
      person: member.id,
      update: (update) => this.#socket.emit('update', update),
      dismiss: (reason) => {
        this.#place = undefined;
        this.#socket.emit('dismissed', reason);
      },
    };
    this.#place = { table, guest };
    const wasPlaying = member.seat && ['playing', 'betweenHands'].includes(table.state.stage);
    await table.admit(guest);
    return wasPlaying && member.lapsed ? { botStoodIn: true } : {};
  }

  #leave(): void {
    this.#place?.table.release(this.#place.guest);
    this.#place = undefined;
  }
}
