/** What the server must do next at a table, and when. It follows from the state alone, so any process can do it. */
import { randomSeed } from '../../rules/deal.ts';
import { claimingAction } from '../../rules/finish.ts';
import { currentRecord } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import type { Position } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { viewOf } from '../../rules/view.ts';
import { nextDeal } from '../../table/fairness.ts';
import { type PersonId, READING_SECONDS } from '../../table/protocol.ts';
import type { Think } from '../bots.ts';
import type { Placing, TableEvent } from './events.ts';
import { type Member, occupantOf, presentPlayers } from './members.ts';
import { type Duty, isHalted, type Reporter, reportOf, type Tally, tallyOf } from './night-table.ts';
import { placingsAt, waitingForSeats } from './open-table.ts';
import { hasCompany, isFinishing, type LoggedTable } from './state.ts';

/** In milliseconds. Processes that share a database should agree on them. */
export interface Timing {
  /** How long a seat is held before a bot plays it. */
  readonly seatHold: number;
  /** How long a bot waits before it acts. */
  readonly botPause: number;
}

export type Chore = { readonly due: number; readonly headStart?: number } & (
  | { readonly type: 'bot' | 'timeout' | 'finish'; readonly seat: Seat }
  | { readonly type: 'lapse' | 'dismiss'; readonly person: PersonId }
  | { readonly type: 'deal'; readonly placings?: readonly Placing[] }
  | { readonly type: 'rematch' }
  | { readonly type: 'report'; readonly tally: Tally }
);

/** A bot thinks during the end of its pause, so that a queue of other tables' bots seldom makes it late. */
const THINKING_MS = 600;
/** How long the first deal waits for a browser's share of the randomness. */
const SHARE_WAIT_MS = 3000;
/** Added to each timed turn: a screen may still be showing the deal, or the last trick. */
const ANIMATION_MS = 3000;
/** At an open table: how long the next game waits for those who have not asked for it. */
const REMATCH_WAIT_MS = 30_000;
/** At an open table, whoever lets the timer end this many turns of one game loses their seat. */
const MAX_MISSED_TURNS = 3;
/** At a night, whoever lets the timer end two turns running has only a moment for each, until they choose again. */
const HURRY = { afterTurns: 2, seconds: 5 };
/** At a night, the next hand is dealt this long after the last, even if nobody has asked for it. */
const NEXT_HAND_MS = 30_000;

function turnsMissedBy({ missedTurns }: LoggedTable, { id }: Member): number {
  return missedTurns.filter((late) => late === id).length;
}

/** When the wait for someone ends. Null if they are here, or if it is over. */
export function heldUntil(member: Member, { seatHold }: Timing): number | null {
  return member.node || member.lapsed || member.gone ? null : (member.heldUntil ?? member.since + seatHold);
}

function turnChore(state: LoggedTable, seat: Seat, { botPause }: Timing): Chore | null {
  const { members, since, settings } = state;
  const player = occupantOf(members, seat);
  if (!player || player.lapsed) return { type: 'bot', seat, due: since + botPause, headStart: THINKING_MS };
  // Friends wait for someone who is away. Strangers do not, but alone with the bots there is no hurry.
  if (!settings.turnSeconds || !(state.isOpen ? hasCompany(state) : player.node)) return null;
  const isHurried = state.duty && turnsMissedBy(state, player) >= HURRY.afterTurns;
  return {
    type: 'timeout',
    seat,
    due: since + (isHurried ? HURRY.seconds : settings.turnSeconds) * 1000 + ANIMATION_MS,
  };
}

function dealChore(state: LoggedTable, due: number): Chore {
  const placings = placingsAt(state);
  return { type: 'deal', due, ...(placings.length > 0 && { placings }) };
}

/**
 * When the table goes on: as soon as all these players are ready, or else `patience` after the first person was.
 * Someone who waits for a seat is always ready.
 */
function goesOnAt(state: LoggedTable, players: readonly Member[], patience: number): number {
  const ready = players.flatMap(({ readyAt }) => readyAt ?? []);
  if (ready.length === players.length) return Math.max(state.since, ...ready);
  const first = Math.min(...ready, ...waitingForSeats(state).map(({ since }) => since));
  return Math.max(state.since, first) + patience;
}

/** A rematch also waits for a player whose seat is being held, who may only be reloading the page. */
function rematchChore(state: LoggedTable): Chore | null {
  const players = state.members.filter(({ seat, lapsed }) => seat && !lapsed);
  const due = goesOnAt(state, players, state.isOpen ? REMATCH_WAIT_MS : Infinity);
  if (due === Infinity) return null;
  const unready = players.find(({ readyAt }) => readyAt === null);
  return unready ? { type: 'dismiss', person: unready.id, due } : { type: 'rematch', due };
}

/** The chore that moves the game itself on. */
export function gameChore(state: LoggedTable, timing: Timing): Chore | null {
  const { stage, since, shares, position, duty } = state;
  const players = presentPlayers(state.members);
  // A night's table plays on with nobody there, as the whole room waits for it.
  const isStill = duty ? isHalted(state) : players.length + waitingForSeats(state).length === 0;
  if (isStill || stage === 'lobby') return null;
  if (stage === 'over') return duty ? null : rematchChore(state);
  const idle = state.isOpen && players.find((player) => turnsMissedBy(state, player) >= MAX_MISSED_TURNS);
  if (idle) return { type: 'dismiss', person: idle.id, due: since };
  if (isFinishing(state)) return { type: 'finish', seat: position?.toAct as Seat, due: since };
  if (stage === 'playing') return turnChore(state, position?.toAct as Seat, timing);
  if (stage === 'shuffling') {
    const awaited = duty ? state.members.filter(({ seat, lapsed }) => seat && !lapsed) : players;
    const allShared = duty?.isDuplicate || awaited.every(({ id }) => shares.some(({ person }) => person === id));
    return dealChore(state, since + (allShared ? 0 : SHARE_WAIT_MS));
  }
  const due = Math.min(goesOnAt(state, players, READING_SECONDS * 1000), duty ? since + NEXT_HAND_MS : Infinity);
  return due === Infinity ? null : dealChore(state, due);
}

export function nextChore(state: LoggedTable, timing: Timing): Chore | null {
  if (state.duty) {
    const [tally, { reported }] = [tallyOf(state), state.duty];
    if (tally.hands > reported.hands || tally.isOver !== reported.isOver)
      return { type: 'report', tally, due: state.since };
    if (tally.isOver || isHalted(state)) return null;
  } else if (!state.members.some(({ node }) => node)) return null;
  let next = gameChore(state, timing);
  for (const member of state.members) {
    const due = heldUntil(member, timing);
    if (due !== null && (!next || due < next.due))
      next = { type: state.isOpen ? 'dismiss' : 'lapse', person: member.id, due };
  }
  return next;
}

export async function doChore(state: LoggedTable, chore: Chore, think: Think, report: Reporter): Promise<TableEvent> {
  const { game, settings, secret, shares } = state;
  switch (chore.type) {
    case 'bot':
    case 'timeout':
    case 'finish': {
      const position = state.position as Position;
      // A forced card need not queue for a bot.
      const cards = position.phase === 'play' ? legalActions(position) : [];
      if (cards.length === 1) return { type: 'acted', action: cards[0] };
      const view = viewOf(currentRecord(game), chore.seat, position);
      const claimed = chore.type === 'finish' ? claimingAction(view) : null;
      return { type: 'acted', action: claimed ?? (await think(view, settings.bots[chore.seat])) };
    }
    case 'lapse':
      return { type: 'lapsed', person: chore.person };
    case 'dismiss':
      return { type: 'removed', person: chore.person };
    case 'deal':
      return { type: 'dealt', deal: nextDeal(game, secret, shares), placings: chore.placings };
    case 'report':
      await report(state.duty as Duty, reportOf(state));
      return { type: 'reported', tally: chore.tally };
    case 'rematch':
      return { type: 'renewed', secret: randomSeed(), started: true };
  }
}
