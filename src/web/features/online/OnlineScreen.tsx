/** A table's link leads here: first a name, if this browser is new to the table, then the lobby or the game. */

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { messagesOf } from '../../../text/messages.ts';
import { settings } from '../../data/settings.ts';
import { addTicket, dropTicket, ticketFor } from '../../data/tickets.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { notify } from '../../ui/Notices.tsx';
import { Page } from '../../ui/Page.tsx';
import { parseCode } from './code.ts';
import { useTable } from './connection.ts';
import { Lobby } from './Lobby.tsx';
import { NameForm } from './OneField.tsx';
import { OnlineGame } from './OnlineGame.tsx';
import type { PartProps } from './online-table.ts';
import { isHost, meAt } from './people.ts';
import { checkServer, type Trouble, TroublePage, troubleFor } from './Trouble.tsx';

const t = messagesOf('online');
const app = messagesOf('app');

function Joined({ table, remote }: PartProps): JSX.Element {
  const [isHosting, wasHosting] = [isHost(remote), useRef(isHost(remote))];
  useEffect(() => {
    if (isHosting && !wasHosting.current) notify('youAreHost', t('youAreHost'));
    wasHosting.current = isHosting;
  }, [isHosting]);
  const { portrait } = settings.value;
  const sent = useRef(meAt(remote).portrait);
  // A refusal would cost only a picture, so it goes untold.
  useEffect(() => {
    if (portrait && portrait !== sent.current) void table.client.send({ type: 'portray', portrait });
    sent.current = portrait;
  }, [portrait]);
  return remote.room.started ? <OnlineGame table={table} remote={remote} /> : <Lobby table={table} remote={remote} />;
}

function Visit({ code, onRetry }: { code: string; onRetry(): void }): JSX.Element {
  const table = useTable(code);
  const [host, setHost] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [remote, dismissal] = [table.remote.value, table.dismissal.value];

  async function look(): Promise<void> {
    const reply = await table.client.ask({ type: 'look', table: code });
    if (reply.ok) setHost(reply.host);
    else setTrouble((await checkServer()) ?? troubleFor(reply.code) ?? null);
  }

  function join(name: string): undefined {
    // Another tab may have joined while this one showed the form.
    addTicket(ticketFor(code) ?? { code, token: randomSeed(), host: host ?? null });
    table.join(name);
    setHost(undefined);
  }

  useEffect(() => {
    if (!ticketFor(code)) void look();
    else if (!table.remote.peek()) table.join();
    void checkServer().then((found) => found && setTrouble(found));
  }, []);

  useEffect(() => {
    if (dismissal && dismissal !== 'outdated' && dismissal !== 'malformed') dropTicket(code);
    // The ticket is for a join that never arrived.
    if (dismissal === 'notAtTable') onRetry();
  }, [dismissal]);

  const obstacle = dismissal ? troubleFor(dismissal) : !remote && host === undefined && trouble;
  if (obstacle) return <TroublePage trouble={obstacle} onRetry={onRetry} />;
  if (remote) return <Joined table={table} remote={remote} />;
  if (host === undefined) {
    return (
      <Page title={t('friends')}>
        <p role="status">{t('connecting')}</p>
      </Page>
    );
  }
  return (
    <Page title={app('tableOf', { name: host })}>
      <p>{t('invited')}</p>
      <NameForm button={t('sitDown')} onSubmit={join} />
    </Page>
  );
}

export function OnlineScreen({ route }: ScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  const code = parseCode(route.parts[0] ?? '');
  if (!code) return <TroublePage trouble="noSuchTable" onRetry={retry} />;
  return <Visit key={`${code} ${attempt}`} code={code} onRetry={retry} />;
}
