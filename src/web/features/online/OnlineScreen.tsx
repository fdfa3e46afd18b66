/** A table's link leads here: first a name, if this browser is new to the table, then the lobby or the game. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { type Acceptance, type Departure, type Reason, reasonOf } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { addTicket, amendTicket, dropTicket, ticketFor } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { Page } from '../../ui/Page.tsx';
import { parseCode } from './code.ts';
import { connection, useTable } from './connection.ts';
import { Lobby } from './Lobby.tsx';
import { OtherDeviceLink, TakeSeatPage } from './MoveSeat.tsx';
import { NameForm } from './OneField.tsx';
import { OnlineGame, usePortrait } from './OnlineGame.tsx';
import type { PartProps } from './online-table.ts';
import { isOver } from './people.ts';
import { checkServer, refusalText, type Trouble, TroublePage, troubleFor } from './Trouble.tsx';

const t = messagesOf('online');
const app = messagesOf('app');

function Joined({ table, remote }: PartProps): JSX.Element {
  usePortrait({ table, remote });
  const Shown = remote.room.started || table.lingering.value ? OnlineGame : Lobby;
  return <Shown table={table} remote={remote} />;
}

/** The ticket outlasts these, or the person could join again at once as someone new, and would never be told why. */
const DEPARTURES: readonly (Reason | null)[] = ['left', 'removed', 'timedOut', 'moved'] satisfies Departure[];

interface InvitationProps {
  readonly code: string;
  readonly invitation: Acceptance;
  onJoin(name: string): Promise<string | undefined>;
}

function Invitation({ code, invitation: { host = '', emptySince }, onJoin }: InvitationProps): JSX.Element {
  return (
    <Page title={app('tableOf', { name: host })}>
      <p>{emptySince ? t('nobodyThere', { date: emptySince }) : t('invited')}</p>
      <NameForm button={t('sitDown')} onSubmit={onJoin} />
      <section class="section">
        <p>{t('playingElsewhere')}</p>
        <OtherDeviceLink path={paths.table(code, { seat: true })} />
      </section>
    </Page>
  );
}

function Visit({ code, onRetry }: { code: string; onRetry(): void }): JSX.Element {
  const table = useTable(code);
  const [invitation, setInvitation] = useState<Acceptance>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [title] = useState(ticketFor(code)?.isOpen ? app('quickGame') : t('friends'));
  const [remote, dismissal] = [table.remote.value, table.dismissal.value];

  async function look(): Promise<void> {
    const reply = await table.client.ask({ type: 'look', table: code });
    if (reply.ok) setInvitation(reply);
    else if (reply.detail === 'isNight') go(paths.room(code), { replace: true });
    else setTrouble((await checkServer()) ?? troubleFor(reasonOf(reply)) ?? null);
  }

  async function join(name: string): Promise<string | undefined> {
    // Another tab may have joined while this one showed the form.
    if (!ticketFor(code)) {
      const reply = await table.client.ask({ type: 'look', table: code, name });
      if (!reply.ok) return refusalText(reasonOf(reply));
      addTicket({ code, token: randomSeed(), host: reply.host ?? null });
    }
    table.join(name);
    setInvitation(undefined);
    return undefined;
  }

  const holdsTicket = (): boolean => ticketFor(code)?.token === table.token;
  function retry(): void {
    if (DEPARTURES.includes(dismissal) && holdsTicket()) dropTicket(code);
    onRetry();
  }

  useEffect(() => {
    if (!ticketFor(code)) void look();
    else if (!table.remote.peek()) table.join();
    void checkServer().then((found) => found && setTrouble(found));
  }, []);

  useEffect(() => {
    if (dismissal === 'isNight') return go(paths.room(code), { replace: true });
    if (!dismissal || dismissal === 'outdated' || dismissal === 'malformed' || !holdsTicket()) return;
    if (DEPARTURES.includes(dismissal)) amendTicket(code, { isGone: true });
    else dropTicket(code);
    // The ticket is for a join that never arrived.
    if (dismissal === 'notAtTable') onRetry();
  }, [dismissal]);

  // Strangers go on to their next game without someone who is still reading the result, which stays.
  const isReading = dismissal === 'timedOut' && remote && isOver(remote);
  const obstacle = dismissal ? !isReading && troubleFor(dismissal) : !remote && !invitation && trouble;
  if (obstacle) {
    return (
      <TroublePage title={title} trouble={obstacle} onRetry={retry}>
        {(obstacle === 'moved' || obstacle === 'locked') && (
          <OtherDeviceLink path={paths.table(code, { seat: true })} />
        )}
      </TroublePage>
    );
  }
  if (remote) return <Joined table={table} remote={remote} />;
  if (invitation) return <Invitation code={code} invitation={invitation} onJoin={join} />;
  return (
    <Page title={title}>
      <p role="status">{t('connecting')}</p>
    </Page>
  );
}

export function OnlineScreen({ route }: ScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  const code = parseCode(route.parts[0] ?? '');
  const seatCode = route.query.get('seat');
  if (!code) return <TroublePage trouble="noSuchTable" onRetry={retry} />;
  if (seatCode === null) return <Visit key={`${code} ${attempt}`} code={code} onRetry={retry} />;
  return (
    <TakeSeatPage
      key={`${code} ${seatCode}`}
      code={code}
      seatCode={seatCode}
      path={paths.table(code)}
      move={(token, given) => connection.ask({ type: 'move', table: code, token, seatCode: given })}
    />
  );
}
