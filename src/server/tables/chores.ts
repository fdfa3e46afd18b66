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
import type { TableEvent } from './events.ts';
import { type Member, occupantOf, presentPlayers } from './members.ts';
import { isFinishing, type LoggedTable } from './state.ts';

/** In milliseconds. Processes that share a database should agree on them. */
export interface Timing {
  /** How long a seat is held before a bot plays it. */
  readonly seatHold: number;
  /** How long a bot waits before it acts. */
  readonly botPause: number;
}

export type Chore = { readonly due: number } & (
  | { readonly type: 'bot' | 'timeout' | 'finish'; readonly seat: Seat }
  | { readonly type: 'lapse'; readonly person: PersonId }
  | { readonly type: 'deal' | 'rematch' }
);

/** How long the first deal waits for a browser's share of the randomness. */
const SHARE_WAIT_MS = 3000;
/** Added to each timed turn: a screen may still be showing the deal, or the last trick. */
const ANIMATION_MS = 3000;

/** When the wait for someone ends. Null if they are here, or if it is over. */
export function heldUntil(member: Member, { seatHold }: Timing): number | null {
  return member.node || member.lapsed || member.removed ? null : (member.heldUntil ?? member.since + seatHold);
}

function turnChore({ members, since, settings }: LoggedTable, seat: Seat, { botPause }: Timing): Chore | null {
  const player = occupantOf(members, seat);
  if (!player || player.lapsed) return { type: 'bot', seat, due: since + botPause };
  if (!settings.turnSeconds || !player.node) return null;
  return { type: 'timeout', seat, due: since + settings.turnSeconds * 1000 + ANIMATION_MS };
}

/** The chore that moves the game itself on. */
export function gameChore(state: LoggedTable, timing: Timing): Chore | null {
  const { stage, since, shares, position } = state;
  const players = presentPlayers(state.members);
  if (players.length === 0 || stage === 'lobby') return null;
  if (isFinishing(state)) return { type: 'finish', seat: position?.toAct as Seat, due: since };
  if (stage === 'playing') return turnChore(state, position?.toAct as Seat, timing);
  if (stage === 'shuffling') {
    const allShared = players.every(({ id }) => shares.some(({ person }) => person === id));
    return { type: 'deal', due: since + (allShared ? 0 : SHARE_WAIT_MS) };
  }
  const ready = players.flatMap(({ readyAt }) => readyAt ?? []);
  if (ready.length === players.length) return { type: stage === 'over' ? 'rematch' : 'deal', due: Math.max(...ready) };
  if (ready.length === 0 || stage === 'over') return null;
  return { type: 'deal', due: Math.max(since, Math.min(...ready)) + READING_SECONDS * 1000 };
}

export function nextChore(state: LoggedTable, timing: Timing): Chore | null {
  if (!state.members.some(({ node }) => node)) return null;
  let next = gameChore(state, timing);
  for (const member of state.members) {
    const due = heldUntil(member, timing);
    if (due !== null && (!next || due < next.due)) next = { type: 'lapse', person: member.id, due };
  }
  return next;
}

export async function doChore(state: LoggedTable, chore: Chore, think: Think): Promise<TableEvent> {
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
    case 'deal':
      return { type: 'dealt', deal: nextDeal(game, secret, shares) };
    case 'rematch':
      return { type: 'renewed', secret: randomSeed(), started: true };
  }
}
