/** The one place where a table's state becomes something that a client is sent. */
import { type GameHand, gameSeenBy } from '../../rules/game.ts';
import type { Seat } from '../../rules/seats.ts';
import type { Glance, OwnGame, Person, PersonId, RevealedGame, Room, Update } from '../../table/protocol.ts';
import { revisionFor } from '../../table/revision.ts';
import { type Chore, gameChore, heldUntil, type Timing } from './chores.ts';
import { hostOf, type Member, namesakeOf } from './members.ts';
import type { LoggedTable } from './state.ts';

export interface Sent {
  readonly state: LoggedTable;
  readonly room: string;
}

/** The chore whose time the table counts down to. */
const SHOWN_CHORES: Partial<Record<LoggedTable['stage'], Chore['type']>> = {
  playing: 'timeout',
  betweenHands: 'deal',
  over: 'dismiss',
};

const NOBODY: PersonId = -1;

function roomOf(state: LoggedTable, timing: Timing): Room {
  const { members, settings, stage, commitment, isOpen, isLocked, endedBy } = state;
  const host = state.duty ? NOBODY : hostOf(members).id;
  const isListed = ({ id, gone, seat, lapsed }: Member): boolean => !gone && (!lapsed || !!seat || id === host);
  const people = members.filter(isListed).map((member): Person => {
    const { id, name, portrait, seat, said, node, readyAt } = member;
    return {
      id,
      name,
      portrait,
      seat,
      said,
      away: !node,
      heldUntil: heldUntil(member, timing),
      ready: readyAt !== null,
      namesake: namesakeOf(members, member)?.id,
    };
  });
  const removed = members.filter(({ gone }) => gone === 'removed').map(({ id, name }) => ({ id, name }));
  return { people, host, settings, started: stage !== 'lobby', commitment, isOpen, isLocked, removed, endedBy };
}

/** How many of the game's hands the connection already has in their final form. */
function settledHands(before: LoggedTable | undefined, { commitment }: LoggedTable): number {
  if (before?.commitment !== commitment) return 0;
  return before.game.hands.length - (before.stage === 'playing' ? 1 : 0);
}

function handsSeenBy({ game, position }: LoggedTable, from: number, seat: Seat | null): readonly GameHand[] {
  return gameSeenBy({ rules: game.rules, hands: game.hands.slice(from) }, seat, position ?? undefined).hands;
}

export function updatesOf(
  state: LoggedTable,
  timing: Timing,
): (you: PersonId, sent: Sent | null, revision: number) => [Update, Sent] {
  const { step, finishing, finished, members } = state;
  const room = roomOf(state, timing);
  const next: Sent = { state, room: JSON.stringify(room) };
  const chore = gameChore(state, timing);
  const isShown = chore && SHOWN_CHORES[state.stage] === chore.type;
  const [now, deadline] = [Date.now(), isShown ? chore.due : null];
  return (you, sent, revision) => {
    // The table's last game may have had other rules than its next.
    const canRead = ({ game }: OwnGame | RevealedGame): boolean => revisionFor(game.rules) <= revision;
    const from = settledHands(sent?.state, state);
    const own = state.ownGames.get(you);
    const news = sent ? state.news.filter(({ seq }) => seq > sent.state.seq) : [];
    const update: Update = {
      now,
      step,
      finishing,
      deadline,
      from,
      hands: handsSeenBy(state, from, members[you].seat),
      ...(!sent && { you }),
      ...(sent?.room !== next.room && { room }),
      ...(finished && sent?.state.finished !== finished && canRead(finished) && { finished }),
      ...(own && sent?.state.ownGames.get(you) !== own && canRead(own) && { own }),
      ...(news.length > 0 && { news }),
    };
    return [update, next];
  };
}

function statusOf({ stage, position }: LoggedTable, { seat, lapsed }: Member): Glance['status'] {
  if (stage === 'lobby' || stage === 'over') return stage;
  if (!seat) return 'watching';
  return lapsed ? 'botPlaying' : position?.toAct === seat ? 'yourTurn' : 'held';
}

/** A table is live while someone else is at it, or while the person's seat in a game is still being held. */
export function glanceOf(state: LoggedTable, tokenHash: string, timing: Timing): Glance | null {
  const you = state.members.find((member) => member.tokenHash === tokenHash && !member.gone);
  if (!you) return null;
  const status = statusOf(state, you);
  const others = state.members
    .filter(({ id, node }) => node && id !== you.id)
    .map(({ id, name, portrait, seat }) => ({ id, name, portrait, seat }));
  const isHeld = ['yourTurn', 'held'].includes(status) && (heldUntil(you, timing) ?? Infinity) > Date.now();
  return others.length > 0 || isHeld ? { status, others } : null;
}
