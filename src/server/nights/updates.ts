/** The one place where a night's state becomes something that a client is sent, unasked. */
import type { Night } from '../../night/night.ts';
import type { NightUpdate, OnlinePlay } from '../../night/protocol.ts';
import type { Glance, PersonId } from '../../table/protocol.ts';
import { goesOnAt } from './chores.ts';
import { pointsIn } from './rounds.ts';
import { type LoggedNight, ORGANISER, stageOf } from './state.ts';

export interface Sent {
  readonly state: LoggedNight;
  readonly online: string;
}

const PARTS = ['format', 'players', 'plan', 'isOver'] as const;

function onlinePlayOf(state: LoggedNight): OnlinePlay | null {
  const { pace, night, members, isLocked, isPaused } = state;
  if (!pace) return null;
  const [stage, latest] = [stageOf(state), state.played.at(-1)];
  const isSecret = night.format.isDuplicate && stage === 'playing';
  return {
    stage,
    pace,
    isLocked,
    isPaused,
    isCalled: latest?.isCalled ?? false,
    goesOnAt: goesOnAt(state),
    away: members.flatMap(({ node, player }) => (node ? [] : (player ?? []))),
    replaced: [...(latest?.seats ?? [])].flatMap(([player, { table, seat }]) =>
      night.rounds.at(-1)?.tables[table][seat] === player ? [] : { player, table, seat },
    ),
    tables: (latest?.reports ?? []).map((report) => ({
      hands: report.handsPlayed,
      isOver: report.isOver,
      ...(!isSecret && { points: pointsIn(report) }),
    })),
  };
}

function changesTo(night: Night, known: Night | undefined): Pick<NightUpdate, 'parts' | 'from' | 'rounds'> {
  const parts = Object.fromEntries(PARTS.filter((key) => night[key] !== known?.[key]).map((key) => [key, night[key]]));
  const first = night.rounds.findIndex((round, index) => round !== known?.rounds[index]);
  const from = first < 0 ? night.rounds.length : first;
  return { parts, from, rounds: night.rounds.slice(from) };
}

export function updatesOf(state: LoggedNight): (you: PersonId, sent: Sent | null) => [NightUpdate, Sent] {
  const [now, online] = [Date.now(), onlinePlayOf(state)];
  const next: Sent = { state, online: JSON.stringify(online) };
  return (you, sent) => {
    const update: NightUpdate = {
      now,
      isOrganiser: you === ORGANISER,
      you: state.members[you]?.player ?? null,
      ...changesTo(state.night, sent?.state.night),
      ...(sent?.online !== next.online && { online }),
    };
    return [update, next];
  };
}

/** An online night is live until it is over, while anyone else is there. The page knows that it asked of a night. */
export function glanceAtNight(state: LoggedNight, tokenHash: string): Glance | null {
  const { members, night, pace } = state;
  const you = members.find((member) => member.tokenHash === tokenHash && !member.gone);
  if (!you || !pace || night.isOver || !members.some(({ id, node }) => node && id !== you.id)) return null;
  return { status: 'lobby', others: [] };
}
