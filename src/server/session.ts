/** One connection: checks each request, carries it out, and replies. */
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { randomSeed } from '../rules/deal.ts';
import { hashOf } from '../table/fairness.ts';
import {
  type Acceptance,
  type ClientEvents,
  type Reply,
  refusalFor,
  type ServerEvents,
  type Update,
} from '../table/protocol.ts';
import { parseRequest, type Request } from '../table/requests.ts';
import { Limit, RATES } from './limits.ts';
import type { Guest, LiveLog } from './logs/live-log.ts';
import { decideMove, holderOf } from './logs/members.ts';
import type { QuickGames } from './quick-games.ts';
import { Refused, refuseUnless } from './refusal.ts';
import { decideJoin, invitationTo, newcomerNamed } from './tables/admission.ts';
import { decide } from './tables/decide.ts';
import type { Tables, TableTypes } from './tables/kind.ts';
import { hostOf } from './tables/members.ts';

export interface Venue {
  readonly tables: Tables;
  /** Absent unless the server has open tables. */
  readonly quickGames?: QuickGames;
  readonly limits: Readonly<Record<'tables' | 'quickGames' | 'wrongCodes' | 'messages', Limit>>;
  readonly log: Logger;
  /** Where a caller's invitations must lead, if not to the address that it came by. */
  siteFor(request: IncomingMessage): string | undefined;
}

export class Session {
  readonly #socket: Socket<ClientEvents, ServerEvents>;
  readonly #address: string;
  readonly #venue: Venue;
  readonly #limit = new Limit(RATES.ownMessages);
  #place: { table: LiveLog<TableTypes>; guest: Guest<Update> } | undefined;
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
    const { tables, quickGames, limits, siteFor } = this.#venue;
    switch (request.type) {
      case 'create': {
        const host = newcomerNamed(request.name, hashOf(request.token));
        refuseUnless(limits.tables.take(this.#address), 'rateLimited');
        return {
          table: await tables.create({ type: 'opened', host, settings: request.settings, secret: randomSeed() }),
        };
      }
      case 'quick':
        refuseUnless(quickGames, 'noOpenTables');
        refuseUnless(limits.quickGames.take(this.#address), 'rateLimited');
        return { table: await quickGames.place(hashOf(request.token)) };
      case 'look':
        return invitationTo((await this.#find(request.table)).state, request.name);
      case 'move':
        return this.#move(request.table, hashOf(request.token), hashOf(request.seatCode));
      case 'join': {
        const welcome = await this.#join(request.table, hashOf(request.token), request.name);
        return { ...welcome, network: siteFor(this.#socket.request) };
      }
      case 'command': {
        refuseUnless(this.#place, 'notAtTable');
        const { person, tokenHash } = this.#place.guest;
        const isStored = await this.#place.table.write((state, now) => {
          // The seat may have moved while this command waited its turn.
          refuseUnless(state.members[person].tokenHash === tokenHash, 'moved');
          return decide(state, { person, id: request.id }, request.command, now);
        });
        refuseUnless(isStored, 'unavailable');
        return {};
      }
    }
  }

  /**
   * An address that has guessed wrongly too often is not told whether a code is right. Someone who is at the table
   * already has nothing to learn, and gets back in whatever their neighbours have been up to.
   */
  async #find(code: string, tokenHash?: string): Promise<LiveLog<TableTypes>> {
    const { tables, limits } = this.#venue;
    const table = await (tokenHash ? tables.find(code) : tables.findLatest(code));
    if (table && tokenHash && holderOf(table.state, tokenHash)) return table;
    refuseUnless(limits.wrongCodes.take(this.#address), 'rateLimited');
    refuseUnless(table, 'noSuchTable');
    limits.wrongCodes.giveBack(this.#address);
    return table;
  }

  /** A wrong seat code counts against its address, like a wrong table code. */
  async #move(code: string, tokenHash: string, codeHash: string): Promise<Pick<Acceptance, 'host'>> {
    const { wrongCodes } = this.#venue.limits;
    const table = await this.#find(code);
    refuseUnless(wrongCodes.take(this.#address), 'rateLimited');
    await table.write((state, now) => decideMove(state, tokenHash, codeHash, now));
    wrongCodes.giveBack(this.#address);
    const [mover, host] = [holderOf(table.state, tokenHash), hostOf(table.state.members)];
    refuseUnless(mover, 'unavailable');
    return mover.id === 0 || mover === host ? {} : { host: host.name };
  }

  async #join(code: string, tokenHash: string, name: string | undefined): Promise<Pick<Acceptance, 'botStoodIn'>> {
    const table = await this.#find(code, tokenHash);
    await table.write((state) => decideJoin(state, tokenHash, name));
    const member = holderOf(table.state, tokenHash);
    refuseUnless(member, 'unavailable');
    this.#leave();
    const guest: Guest<Update> = {
      person: member.id,
      tokenHash,
      update: (update) => this.#socket.emit('update', update),
      dismiss: (reason) => {
        this.#place = undefined;
        const { code: refusal, detail } = refusalFor(reason);
        this.#socket.emit('dismissed', refusal, detail);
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
