/** Finds the seating in a worker, as a large room's would hold up the page. */
import { useEffect } from 'preact/hooks';
import type { Night } from '../../night/night.ts';
import { messagesOf } from '../../text/messages.ts';
import { resilientWorker } from '../platform/workers.ts';
import { notify } from '../ui/Notices.tsx';
import type { Desk } from './desk.ts';
import type { Seating } from './seating.worker.ts';

const t = messagesOf('night');

const PATIENCE_MS = 15_000;

const inWorker = resilientWorker<Seating>(
  () => new Worker(new URL('./seating.worker.ts', import.meta.url), { type: 'module' }),
  PATIENCE_MS,
);

/** All that a plan follows from. */
function groundsOf({ format, players, rounds }: Night): string {
  return JSON.stringify([format, players, format.moving === 'winners' ? rounds : rounds.map(({ tables }) => tables)]);
}

async function plan(desk: Desk, isAfresh = false): Promise<boolean> {
  const night = desk.night.peek();
  if (night.plan && !isAfresh) return true;
  const found = await inWorker((seating) => seating.planFor(night)).catch(() => null);
  if (!found) {
    notify('night', t('seatingFailed'), { problem: true });
    return false;
  }
  const isOutdated = (): boolean => groundsOf(desk.night.peek()) !== groundsOf(night);
  if (isOutdated()) return plan(desk, isAfresh);
  if (!(await desk.send({ type: 'planned', plan: found }))) return false;
  // A change that was already on its way has got in ahead of the plan.
  return isOutdated() && desk.night.peek().rounds.length === night.rounds.length ? plan(desk, true) : true;
}

export async function beginRound(desk: Desk): Promise<boolean> {
  return (await plan(desk)) && desk.send({ type: 'begun' });
}

export async function reseatRound(desk: Desk): Promise<boolean> {
  return (await desk.send({ type: 'takenBack' })) && (await plan(desk, true)) && desk.send({ type: 'begun' });
}

/** Keeps the rounds to come seated, for a screen that shows them. Where winners move, that waits for every score. */
export function usePlan(desk: Desk): void {
  const { format, rounds, plan: known, isOver } = desk.night.value;
  const isWanted = !known && !isOver && (format.moving !== 'winners' || (rounds.at(-1)?.scores ?? []).every(Boolean));
  useEffect(() => {
    if (isWanted) void plan(desk);
  }, [desk, isWanted]);
}
