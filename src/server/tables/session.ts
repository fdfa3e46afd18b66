/** One connection to a table. */
import { placeOf } from '../../night/night.ts';
import { randomSeed } from '../../rules/deal.ts';
import { hashOf } from '../../table/fairness.ts';
import { parseRequest, type Request } from '../../table/requests.ts';
import type { LiveLog } from '../logs/live-log.ts';
import { holderOf } from '../logs/members.ts';
import { direct, tableCode } from '../nights/tables.ts';
import { Refused, refuseUnless } from '../refusal.ts';
import { type Answer, Session } from '../session.ts';
import { decideJoin, invitationTo, newcomerNamed } from './admission.ts';
import { decide } from './decide.ts';
import type { TableTypes } from './kind.ts';
import { hostOf } from './members.ts';

export class TableSession extends Session<TableTypes, Request> {
  protected override parse = parseRequest;

  protected override async carryOut(request: Request): Promise<Answer> {
    const { tables, quickGames } = this.venue;
    switch (request.type) {
      case 'create': {
        const host = newcomerNamed(request.name, hashOf(request.token));
        this.spend('tables');
        return {
          table: await tables.create({ type: 'opened', host, settings: request.settings, secret: randomSeed() }),
        };
      }
      case 'quick':
        refuseUnless(quickGames, 'noOpenTables');
        this.spend('quickGames');
        return { table: await quickGames.place(hashOf(request.token)) };
      case 'look':
        return invitationTo((await this.#find(request.table)).state, request.name);
      case 'move': {
        const table = await this.#find(request.table);
        const [mover, host] = [await this.move(table, request), hostOf(table.state.members)];
        return mover === 0 || mover === host.id ? {} : { host: host.name };
      }
      case 'join': {
        const tokenHash = hashOf(request.token);
        return this.#join(await this.#find(request.table, tokenHash), tokenHash, request.name);
      }
      case 'attend': {
        const tokenHash = hashOf(request.token);
        return this.#join(await this.#tableOf(request.night, request.round, tokenHash), tokenHash);
      }
      case 'command':
        await this.command((state, person, now) => decide(state, { person, id: request.id }, request.command, now));
        return {};
    }
  }

  /** People type a night's code where they type a table's, so they are told which it is. */
  async #find(code: string, tokenHash?: string): Promise<LiveLog<TableTypes>> {
    const { tables, nights } = this.venue;
    const table = await (tokenHash ? tables.find(code) : tables.findLatest(code));
    if (table) return this.found(table, tokenHash);
    this.found(await nights.find(code), tokenHash);
    throw new Refused('isNight');
  }

  /** The one at which the night has seated them. An earlier round's is over, but they may have yet to see its end. */
  async #tableOf(code: string, round: number, tokenHash: string): Promise<LiveLog<TableTypes>> {
    const { tables, nights, timing } = this.venue;
    const night = this.found(await nights.findLatest(code), tokenHash);
    const { state } = night;
    refuseUnless(round < state.played.length, 'stale');
    const player = state.members.find((member) => member.tokenHash === tokenHash && !member.gone)?.player ?? null;
    const place = player !== null && placeOf(state.night.rounds[round], player);
    refuseUnless(place, 'notAtTable');
    if (round === state.played.length - 1) return direct(tables, night, place.table, timing);
    return this.found(await tables.find(tableCode(night, round, place.table)), tokenHash);
  }

  async #join(table: LiveLog<TableTypes>, tokenHash: string, name?: string): Promise<Answer> {
    await table.write((state) => decideJoin(state, tokenHash, name));
    const member = holderOf(table.state, tokenHash);
    refuseUnless(member, 'unavailable');
    const botStoodIn = member.lapsed && member.seat && ['playing', 'betweenHands'].includes(table.state.stage);
    return { ...(await this.enter(table, member.id, tokenHash)), ...(botStoodIn && { botStoodIn }) };
  }
}
