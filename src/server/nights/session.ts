/** One connection to a night. */
import { isForFour, newNight } from '../../night/night.ts';
import type { NightAnswer } from '../../night/protocol.ts';
import { type NightRequest, parseNightRequest } from '../../night/requests.ts';
import { randomSeed } from '../../rules/deal.ts';
import { hashOf } from '../../table/fairness.ts';
import { holderOf } from '../logs/members.ts';
import { refuseUnless } from '../refusal.ts';
import { type Answer, Session } from '../session.ts';
import { decide, decideJoin, refuseFor } from './decide.ts';
import type { NightTypes } from './kind.ts';
import { boardsOf } from './rounds.ts';

/** In place of a member's number. */
const ONLOOKER = -1;

export class NightSession extends Session<NightTypes, NightRequest> {
  protected override parse = parseNightRequest;

  protected override async carryOut(request: NightRequest): Promise<Answer & NightAnswer> {
    const { nights } = this.venue;
    switch (request.type) {
      case 'create': {
        refuseFor(isForFour(request.night.format) ? null : 'notForFour');
        this.spend('tables');
        const { pace, token } = request;
        const night = pace ? newNight(request.night.format) : request.night;
        const keys = { tokenHash: hashOf(token), secret: randomSeed() };
        return { table: await nights.create({ type: 'founded', version: 1, night, pace, ...keys }) };
      }
      case 'move':
        await this.move(this.found(await nights.findLatest(request.night)), request);
        return {};
      case 'join':
        this.spend('nightViews');
        return this.#join(request.night, request.token && hashOf(request.token), request.name);
      case 'command':
        await this.command((state, person) => decide(state, { person, id: request.id }, request.command));
        return {};
      case 'boards': {
        this.spend('nightViews');
        const boards = boardsOf(this.place.live.state, request.round);
        refuseUnless(boards, 'notNow');
        return { boards };
      }
    }
  }

  async #join(code: string, tokenHash: string | undefined, name: string | undefined): Promise<Answer> {
    const night = this.found(await this.venue.nights.find(code), tokenHash);
    if (!tokenHash) return this.enter(night, ONLOOKER, '');
    await night.write((state) => decideJoin(state, tokenHash, name));
    const member = holderOf(night.state, tokenHash);
    refuseUnless(member, 'unavailable');
    return this.enter(night, member.id, tokenHash);
  }
}
