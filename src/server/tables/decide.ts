/** Turns what a person asks for into an event, or throws the refusal. */
import { randomSeed } from '../../rules/deal.ts';
import { finishOf } from '../../rules/finish.ts';
import { currentRecord } from '../../rules/game.ts';
import { objectionTo } from '../../rules/legal.ts';
import type { Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { viewOf } from '../../rules/view.ts';
import { hashOf } from '../../table/fairness.ts';
import { type PersonId, PHRASE_GAP_MS } from '../../table/protocol.ts';
import type { Command } from '../../table/requests.ts';
import { Refused, refuseUnless } from '../refusal.ts';
import { MAX_ENTRIES } from './admission.ts';
import type { Draft, TableEvent } from './events.ts';
import { hostOf, type Member, namesakeOf, occupantOf } from './members.ts';
import { isHalted } from './night-table.ts';
import { isFinishing, type LoggedTable } from './state.ts';

const LONGER_WAIT_MS = 5 * 60_000;

function memberNumbered({ members }: LoggedTable, id: PersonId): Member {
  refuseUnless(members[id] && !members[id].gone, 'stale');
  return members[id];
}

/** A seat shows its cards, so during a game only the host gives one out, and to nobody who may know another hand. */
function checkSeating(state: LoggedTable, mover: Member, seat: Seat, byHost: boolean): void {
  refuseUnless(shapeOf(state.settings.rules).seats.includes(seat), 'noSuchSeat');
  const occupant = occupantOf(state.members, seat);
  if (state.stage === 'lobby') {
    refuseUnless(byHost || !occupant, 'seatTaken');
    return;
  }
  refuseUnless(byHost, 'notHost');
  refuseUnless(!occupant?.node, 'seatTaken');
  refuseUnless(!mover.seat && (state.stage !== 'playing' || mover.seen.every((seen) => seen === seat)), 'seenCards');
}

/** The night has the host's powers. In duplicate no browser adds to the deals, which every table must share. */
function isAllowedAtNight(state: LoggedTable, { type }: Command): boolean {
  if (type === 'share') return !state.duty?.isDuplicate;
  if (type === 'act' || type === 'finish') return !isHalted(state);
  return type === 'say' || type === 'portray' || (type === 'ready' && state.stage !== 'over');
}

function eventFor(state: LoggedTable, actor: Member, command: Command, now: number): TableEvent {
  const { stage, members, position } = state;
  const isHost = !state.isOpen && hostOf(members) === actor;
  const person = actor.id;
  switch (command.type) {
    case 'act':
    case 'finish': {
      refuseUnless(command.step === state.step && !isFinishing(state), 'stale');
      refuseUnless(position && actor.seat && actor.seat === position.toAct, 'outOfTurn');
      if (command.type === 'finish') {
        const finish = finishOf(viewOf(currentRecord(state.game), actor.seat, position));
        refuseUnless(finish, 'notNow');
        return { type: 'finishing', isClaim: finish.claim !== null };
      }
      const objection = objectionTo(position, command.action);
      if (objection) throw new Refused('illegal', { rule: objection.rule });
      return { type: 'acted', action: command.action };
    }
    case 'ready':
      refuseUnless(command.step === state.step, 'stale');
      refuseUnless(actor.seat && actor.readyAt === null && (stage === 'betweenHands' || stage === 'over'), 'notNow');
      return { type: 'readied', person };
    case 'share':
      refuseUnless(command.commitment === state.commitment, 'stale');
      refuseUnless(!position && !state.shares.some((share) => share.person === person), 'notNow');
      return { type: 'shared', person, value: command.value };
    case 'sit':
      refuseUnless(isHost || (command.person === person && !state.isOpen), 'notHost');
      if (command.seat) checkSeating(state, memberNumbered(state, command.person), command.seat, isHost);
      return { type: 'seated', person: memberNumbered(state, command.person).id, seat: command.seat };
    case 'remove':
      refuseUnless(isHost || command.person === person, 'notHost');
      return { type: 'removed', person: memberNumbered(state, command.person).id };
    case 'readmit':
      refuseUnless(isHost, 'notHost');
      refuseUnless(members[command.person]?.gone === 'removed', 'stale');
      return { type: 'readmitted', person: command.person };
    case 'recognise': {
      refuseUnless(isHost, 'notHost');
      const returner = memberNumbered(state, command.person);
      const namesake = namesakeOf(members, returner);
      refuseUnless(namesake, 'stale');
      if (namesake.seat) checkSeating(state, returner, namesake.seat, isHost);
      return { type: 'recognised', person: returner.id, namesake: namesake.id };
    }
    case 'lock':
      refuseUnless(isHost, 'notHost');
      return { type: 'locked', isLocked: command.isLocked };
    case 'offerMove':
      refuseUnless(!state.isOpen, 'notNow');
      return { type: 'offeredMove', person, codeHash: hashOf(command.seatCode) };
    case 'wait':
      refuseUnless(!state.isOpen, 'notNow');
      refuseUnless(actor.seat && !memberNumbered(state, command.person).node, 'notNow');
      if (!command.longer) return { type: 'lapsed', person: command.person };
      return { type: 'held', person: command.person, until: now + LONGER_WAIT_MS };
    case 'say':
      refuseUnless(!actor.said || now - actor.said.at >= PHRASE_GAP_MS, 'notNow');
      return { type: 'said', person, phrase: command.phrase };
    case 'portray':
      return { type: 'portrayed', person, portrait: command.portrait };
    case 'configure':
      refuseUnless(isHost, 'notHost');
      refuseUnless(stage === 'lobby', 'notNow');
      return { type: 'configured', settings: command.settings };
    case 'start':
      refuseUnless(isHost, 'notHost');
      refuseUnless(stage === 'lobby' && members.some(({ seat }) => seat), 'notNow');
      return { type: 'started' };
    case 'reopen':
      refuseUnless(isHost, 'notHost');
      refuseUnless(stage !== 'lobby', 'notNow');
      return { type: 'renewed', secret: randomSeed(), started: false };
  }
}

export function decide(state: LoggedTable, cause: Required<Draft>['cause'], command: Command, now: number): Draft {
  const actor = state.members[cause.person];
  refuseUnless(!actor.commands.includes(cause.id), 'repeated');
  refuseUnless(!state.duty || isAllowedAtNight(state, command), 'notNow');
  const finishesGame =
    command.type === 'act' || command.type === 'finish' || (command.type === 'ready' && state.stage !== 'over');
  refuseUnless(state.seq < MAX_ENTRIES || finishesGame, 'tableFull');
  return { event: eventFor(state, actor, command, now), cause };
}
