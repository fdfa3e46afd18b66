/** The online tables that are waiting for the player. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { personFace } from '../../table/cast.ts';
import type { Glance } from '../../table/protocol.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { GLANCE_EVERY_MS, glanceAt } from '../data/glance.ts';
import { type Ticket, wallet } from '../data/tickets.ts';
import { isHidden } from '../platform/clock.ts';
import { paths } from '../platform/paths.ts';
import { Portrait } from '../ui/portraits/Portrait.tsx';

const t = messagesOf('home');
const app = messagesOf('app');

const RECENT_MS = 24 * 60 * 60 * 1000;
const MOST_TABLES = 3;
const MOST_FACES = 3;
/** How long the first screen waits for a slow server before it goes on without it. */
const PATIENCE_MS = 700;

type LiveTable = Glance & Pick<Ticket, 'code' | 'host' | 'isOpen' | 'night'>;

function recentTickets(): Ticket[] {
  const { tickets } = wallet();
  return tickets.filter(({ visitedAt }) => Date.now() - visitedAt < RECENT_MS).slice(0, MOST_TABLES);
}

async function ifLive(ticket: Ticket): Promise<LiveTable[]> {
  const glance = await glanceAt(ticket);
  return glance ? [{ ...ticket, ...glance }] : [];
}

/** Undefined while the first answer is worth waiting for. */
export function useLiveTables(): readonly LiveTable[] | undefined {
  const [tables, setTables] = useState<LiveTable[] | undefined>(() => (recentTickets().length > 0 ? undefined : []));
  useLayoutEffect(() => {
    const ask = async (): Promise<void> => setTables((await Promise.all(recentTickets().map(ifLive))).flat());
    const waiting = setTimeout(() => setTables((known) => known ?? []), PATIENCE_MS);
    const asking = setInterval(() => isHidden.peek() || ask(), GLANCE_EVERY_MS);
    const stop = isHidden.subscribe((hidden) => hidden || void ask());
    return () => {
      clearTimeout(waiting);
      clearInterval(asking);
      stop();
    };
  }, []);
  return tables;
}

export function LiveTableEntry({ code, host, isOpen, night, status, others }: LiveTable): JSX.Element {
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
        <h2>
          {night || (isOpen ? app('quickGame') : host === null ? app('ownTable') : app('tableOf', { name: host }))}
        </h2>
        <p>
          {others.length > 0 && t('present', { names, count: others.length })}{' '}
          <b>{t(`live.${night === undefined ? status : 'night'}`)}</b>
        </p>
      </div>
      <span class="button primary">{app('backToTable')}</span>
    </a>
  );
}
