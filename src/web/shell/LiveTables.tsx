/** The online tables that are waiting for the player. A plain request asks, so the socket's code stays unloaded. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { personFace } from '../../table/cast.ts';
import type { Glance } from '../../table/protocol.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { type Ticket, wallet } from '../data/tickets.ts';
import { isHidden } from '../platform/clock.ts';
import { paths } from '../platform/paths.ts';
import { Portrait } from '../ui/portraits/Portrait.tsx';

const t = messagesOf('home');
const app = messagesOf('app');

const RECENT_MS = 24 * 60 * 60 * 1000;
const MOST_TABLES = 3;
const MOST_FACES = 3;
const ASK_EVERY_MS = 10_000;
/** How long the first screen waits for a slow server before it goes on without it. */
const PATIENCE_MS = 700;

type LiveTable = Glance & Pick<Ticket, 'code' | 'host'>;

function recentTickets(): Ticket[] {
  const { tickets } = wallet();
  return tickets.filter(({ visitedAt }) => Date.now() - visitedAt < RECENT_MS).slice(0, MOST_TABLES);
}

/** A table that cannot be reached is no use to the player, and the first screen is no place to say why. */
async function glanceAt({ code, token, host }: Ticket): Promise<LiveTable[]> {
  try {
    const response = await fetch('glance', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ table: code, token }),
      signal: AbortSignal.timeout(ASK_EVERY_MS),
    });
    const glance: Glance | null = await response.json();
    return glance?.others ? [{ ...glance, code, host }] : [];
  } catch {
    return [];
  }
}

/** Undefined while the first answer is worth waiting for. */
export function useLiveTables(): readonly LiveTable[] | undefined {
  const [tables, setTables] = useState<LiveTable[] | undefined>(() => (recentTickets().length > 0 ? undefined : []));
  useLayoutEffect(() => {
    const ask = async (): Promise<void> => setTables((await Promise.all(recentTickets().map(glanceAt))).flat());
    const waiting = setTimeout(() => setTables((known) => known ?? []), PATIENCE_MS);
    const asking = setInterval(() => isHidden.peek() || ask(), ASK_EVERY_MS);
    const stop = isHidden.subscribe((hidden) => hidden || void ask());
    return () => {
      clearTimeout(waiting);
      clearInterval(asking);
      stop();
    };
  }, []);
  return tables;
}

export function LiveTableEntry({ code, host, status, others }: LiveTable): JSX.Element {
  const names = listOf(others.map(({ name }) => `\u2068${name}\u2069`));
  return (
    <a class="paper home-panel home-live" href={paths.table(code)}>
      {others.length > 0 && (
        <span class="faces">
          {others.slice(0, MOST_FACES).map(({ id, portrait, seat }) => (
            <Portrait key={id} face={personFace(portrait, seat)} />
          ))}
        </span>
      )}
      <div>
        <h2>{host === null ? app('ownTable') : app('tableOf', { name: host })}</h2>
        <p>
          {others.length > 0 && t('present', { names, count: others.length })} <b>{t(`live.${status}`)}</b>
        </p>
      </div>
      <span class="button primary">{app('backToTable')}</span>
    </a>
  );
}
