/** Quick game: asks the server for a place at an open table, and goes there. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { reasonOf } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { glanceAt } from '../../data/glance.ts';
import { addTicket, dropTicket, wallet } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go, route } from '../../platform/router.ts';
import { Page } from '../../ui/Page.tsx';
import { connection } from './connection.ts';
import { checkServer, type Trouble, TroublePage, troubleFor } from './Trouble.tsx';

const t = messagesOf('online');
const app = messagesOf('app');

/** Someone whose seat is still held goes back to it, and does not leave strangers waiting. */
async function findPlace(): Promise<{ code: string } | { trouble: Trouble }> {
  const last = wallet().tickets.find(({ isOpen }) => isOpen);
  const [trouble, glance] = await Promise.all([checkServer(), last && glanceAt(last)]);
  if (trouble) return { trouble };
  if (last && glance && glance.status !== 'over') return last;
  const token = randomSeed();
  const reply = await connection.ask({ type: 'quick', token });
  if (!reply.ok) return { trouble: troubleFor(reasonOf(reply)) ?? 'unavailable' };
  const code = reply.table as string;
  if (last) dropTicket(last.code);
  addTicket({ code, token, host: null, isOpen: true });
  return { code };
}

export function QuickScreen(): JSX.Element {
  const [trouble, setTrouble] = useState<Trouble>();
  async function find(): Promise<void> {
    setTrouble(undefined);
    const place = await findPlace();
    if ('trouble' in place) setTrouble(place.trouble);
    else if (route.peek().screen === 'quick') go(paths.table(place.code), { replace: true });
  }
  useEffect(() => void find(), []);
  if (trouble) return <TroublePage title={app('quickGame')} trouble={trouble} onRetry={find} />;
  return (
    <Page title={app('quickGame')}>
      <p role="status">{t('finding')}</p>
    </Page>
  );
}
