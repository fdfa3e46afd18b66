/** Turns what someone asks of a night into an event, or throws the refusal. */
import type { NightEvent } from '../../night/events.ts';
import { type Fault, faultIn } from '../../night/faults.ts';
import { playersHere, TABLE_SIZE } from '../../night/night.ts';
import type { NightCommand } from '../../night/requests.ts';
import { hashOf } from '../../table/fairness.ts';
import { parseName } from '../../table/name.ts';
import type { Cause } from '../logs/kind.ts';
import { dismissalOf, holderOf } from '../logs/members.ts';
import { Refused, refuseUnless } from '../refusal.ts';
import type { Draft, LoggedEvent } from './events.ts';
import { type LoggedNight, ORGANISER, stageOf } from './state.ts';

/** In characters, and ten times what the largest night needs. Past this it plays on, but takes no more commands. */
const MAX_SIZE = 20_000_000;
/** Coming and going are logged too, so in the end even a night's own people are not let back in. */
const LAST_SIZE = 1.25 * MAX_SIZE;
/** These mean something else once another round has begun. */
const FOR_ONE_ROUND: readonly NightEvent['type'][] = ['planned', 'begun', 'takenBack', 'reseated'];

export function refuseFor(fault: Fault | null): void {
  if (fault) throw new Refused('notNow', { fault });
}

function amendment({ night }: LoggedNight, change: NightEvent): LoggedEvent {
  refuseFor(faultIn(night, change));
  return { type: 'amended', change };
}

function newName({ night }: LoggedNight, text: string): string {
  const name = parseName(text);
  refuseUnless(name, 'badName');
  const fault = faultIn(night, { type: 'entered', names: [name] });
  if (fault) throw new Refused(fault === 'sameName' ? 'nameTaken' : 'tableFull');
  return name;
}

/** Online, people enter themselves, the server seats them, and the tables give the scores. */
function checkOnline(state: LoggedNight, event: NightEvent): void {
  const { night, played } = state;
  switch (event.type) {
    case 'formatted':
      refuseUnless(played.length === 0 || !event.format.isDuplicate === !night.format.isDuplicate, 'notNow');
      return;
    case 'reseated': {
      const { player, table, seat } = event;
      refuseUnless(played.at(-1)?.reports[table]?.isOver === false, 'notNow');
      const had = player === null ? undefined : played.at(-1)?.seats.get(player);
      refuseUnless(!had || (had.table === table && had.seat === seat), 'seenCards');
      refuseUnless(!state.members.some((member) => member.gone && member.player === player), 'stale');
      return;
    }
    default:
      refuseUnless(event.type === 'changed' || event.type === 'ended', 'notNow');
  }
}

function againstStarting({ night }: LoggedNight): Fault | null {
  if (night.isOver) return 'nightIsOver';
  return playersHere(night).length < (night.format.hasBots ? 1 : TABLE_SIZE) ? 'tooFewPlayers' : null;
}

function organisersEvent(state: LoggedNight, command: NightCommand): LoggedEvent {
  const isCurrent = !('rounds' in command) || command.rounds === state.night.rounds.length;
  if (command.type === 'change') {
    refuseUnless(isCurrent || !FOR_ONE_ROUND.includes(command.event.type), 'stale');
    if (state.pace) checkOnline(state, command.event);
    return amendment(state, command.event);
  }
  refuseUnless(state.pace, 'notNow');
  refuseUnless(isCurrent, 'stale');
  switch (command.type) {
    case 'enter':
      refuseUnless(state.members[ORGANISER].player === null, 'notNow');
      return { type: 'entered', name: newName(state, command.name) };
    case 'start':
      refuseUnless(stageOf(state) !== 'playing', 'notNow');
      refuseFor(againstStarting(state));
      return { type: 'started' };
    case 'call':
      refuseUnless(stageOf(state) === 'playing', 'notNow');
      return { type: 'called' };
    case 'pause':
      return { type: 'paused', isPaused: command.isPaused };
    case 'lock':
      return { type: 'locked', isLocked: command.isLocked };
    case 'pace':
      return { type: 'paced', pace: command.pace };
    case 'remove': {
      const member = state.members.find(({ player }) => player === command.player);
      refuseUnless(member && member.id !== ORGANISER, 'notNow');
      return { type: 'removed', person: member.id };
    }
    default:
      throw new Refused('malformed');
  }
}

function eventFor(state: LoggedNight, person: number, command: NightCommand): LoggedEvent {
  const { night, members, pace } = state;
  switch (command.type) {
    case 'score': {
      const { round, table } = command;
      const { isFinal, hands, ...score } = command.score;
      refuseUnless(!pace, 'notNow');
      refuseFor(night.isOver ? 'nightIsOver' : null);
      // A score that is late may still come, but only the organiser corrects an earlier round.
      refuseFor(round < night.rounds.length - 1 && night.rounds[round].scores[table] ? 'scoreIsFinal' : null);
      return amendment(state, { type: 'scored', round, table, score });
    }
    case 'offerMove':
      refuseUnless(members[person], 'notAtTable');
      return { type: 'offeredMove', person, codeHash: hashOf(command.seatCode) };
    case 'stay': {
      const player = members[person]?.player ?? null;
      refuseUnless(player !== null, 'notAtTable');
      return amendment(state, { type: 'changed', player, change: { isHere: command.isHere } });
    }
    default:
      refuseUnless(person === ORGANISER, 'notHost');
      return organisersEvent(state, command);
  }
}

export function decide(state: LoggedNight, cause: Cause, command: NightCommand): Draft {
  refuseUnless(!state.commands.includes(cause.id), 'repeated');
  refuseUnless(state.size < MAX_SIZE, 'tableFull');
  return { event: eventFor(state, cause.person, command), cause };
}

/** Null for someone who belongs to the night already. */
export function decideJoin(state: LoggedNight, tokenHash: string, name: string | undefined): Draft | null {
  const known = holderOf(state, tokenHash);
  const dismissal = known && dismissalOf(state, known.id, tokenHash);
  if (dismissal) throw new Refused(dismissal);
  refuseUnless(state.size < LAST_SIZE, 'tableFull');
  if (known) return null;
  refuseUnless(name !== undefined && state.pace, 'notAtTable');
  refuseUnless(!state.night.isOver, 'closed');
  refuseUnless(!state.isLocked, 'locked');
  return { event: { type: 'joined', name: newName(state, name), tokenHash } };
}
