/** What the server must do next for an online night, and when. In a hall the organiser does everything. */
import { hasPlayerConnected, type LoggedNight, ORGANISER, stageOf } from './state.ts';

export type Chore = { readonly due: number } & (
  | { readonly type: 'plan' | 'begin' | 'resume' }
  | { readonly type: 'direct'; readonly version: number }
);

/** The first round is seated once nobody has come for this long, so that it can begin the moment that it is asked for. */
const SETTLING_MS = 2000;
/** A pause ends once the organiser has been away for this long. */
const PAUSE_HOLD_MS = 15 * 60_000;

/** When the next round begins, or a pause ends, if nobody says otherwise. */
export function goesOnAt(state: LoggedNight): number | null {
  const { pace, members, since, isPaused, isStarting, night } = state;
  const hasTables = night.plan?.length !== 0;
  if (isStarting && hasTables) return since;
  if (!pace || night.isOver || !hasPlayerConnected(state)) return null;
  const organiser = members[ORGANISER];
  if (isPaused) return organiser.node ? null : Math.max(since, organiser.since) + PAUSE_HOLD_MS;
  return stageOf(state) === 'break' && hasTables ? since + pace.breakSeconds * 1000 : null;
}

export function nextChore(state: LoggedNight): Chore | null {
  const { pace, night, ordered, changedAt, isStarting } = state;
  if (!pace) return null;
  if (state.directed < ordered.version) return { type: 'direct', version: ordered.version, due: ordered.at };
  const [stage, due] = [stageOf(state), goesOnAt(state)];
  if (!night.plan && (stage === 'lobby' || stage === 'break') && (isStarting || hasPlayerConnected(state)))
    return { type: 'plan', due: changedAt + (stage === 'lobby' && !isStarting ? SETTLING_MS : 0) };
  if (due === null) return null;
  if (state.isPaused) return { type: 'resume', due };
  return night.plan?.length ? { type: 'begin', due } : null;
}
