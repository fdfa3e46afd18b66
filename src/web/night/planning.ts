/** Finds the seating in a worker, as a large room's would hold up the page. */
import { useEffect } from 'preact/hooks';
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

async function plan(desk: Desk, isAfresh = false): Promise<boolean> {
  const night = desk.night.peek();
  if (night.plan && !isAfresh) return true;
  const found = await inWorker((seating) => seating.planFor(night)).catch(() => null);
  if (!found) {
    notify('night', t('seatingFailed'), { problem: true });
    return false;
  }
  // Someone may have come or gone meanwhile.
  return desk.night.peek() === night ? desk.send({ type: 'planned', plan: found }) : plan(desk, isAfresh);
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
