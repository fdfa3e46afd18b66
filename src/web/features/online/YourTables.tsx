/** The private tables that this browser has a place at: who plays there, and which are live. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Glance } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { GLANCE_EVERY_MS, glanceAt } from '../../data/glance.ts';
import { type Ticket, wallet } from '../../data/tickets.ts';
import { isHidden } from '../../platform/clock.ts';
import { paths } from '../../platform/paths.ts';
import { spokenCode } from './code.ts';

const t = messagesOf('online');
const app = messagesOf('app');
const night = messagesOf('night');
const home = messagesOf('home');

const TABLES_SHOWN = 3;

function useGlance(ticket: Ticket): Glance | null {
  const [glance, setGlance] = useState<Glance | null>(null);
  useEffect(() => {
    const ask = (): unknown => isHidden.peek() || glanceAt(ticket).then(setGlance);
    const asking = setInterval(ask, GLANCE_EVERY_MS);
    ask();
    return () => clearInterval(asking);
  }, []);
  return glance;
}

function YourTable({ ticket }: { ticket: Ticket }): JSX.Element {
  const { code, host, others = [], visitedAt } = ticket;
  const glance = useGlance(ticket);
  const present = glance?.others.map(({ name }) => name) ?? [];
  const names = [...new Set([...others, ...present])];
  return (
    <a class="button your-table" href={paths.table(code)}>
      <span class="row">
        {host === null ? app('ownTable') : app('tableOf', { name: host })}
        {glance && <span class="live-mark">{t('live')}</span>}
      </span>
      {names.length > present.length && <small>{t('withPeople', { names: listOf(names) })}</small>}
      <small class="muted">
        {present.length > 0 && `${home('present', { names: listOf(present), count: present.length })} `}
        {glance ? home(`live.${glance.status}`) : t('lastVisit', { code: spokenCode(code), date: visitedAt })}
      </small>
    </a>
  );
}

function YourNight({ ticket: { code, night: title, visitedAt } }: { ticket: Ticket }): JSX.Element {
  return (
    <a class="button your-table" href={paths.room(code)}>
      {title?.trim() || night('night')}
      <small class="muted">{t('lastVisit', { code: spokenCode(code), date: visitedAt })}</small>
    </a>
  );
}

export function YourTables(): JSX.Element | null {
  const tickets = wallet().tickets.filter(({ isOpen, isGone }) => !isOpen && !isGone);
  if (tickets.length === 0) return null;
  return (
    <section class="section">
      <h2>{t('yourTables')}</h2>
      {tickets.slice(0, TABLES_SHOWN).map((ticket) => {
        const Entry = ticket.night === undefined ? YourTable : YourNight;
        return <Entry key={ticket.code} ticket={ticket} />;
      })}
    </section>
  );
}
