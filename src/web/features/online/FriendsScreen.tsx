/** Play with friends: make a table, join one by its code, or go back to one. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { DEFAULT_SETTINGS, reasonOf } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { settings } from '../../data/settings.ts';
import { addTicket } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Page } from '../../ui/Page.tsx';
import { connection } from './connection.ts';
import { CodeForm, NameForm } from './OneField.tsx';
import { checkServer, refusalText, type Trouble, TroublePage } from './Trouble.tsx';
import { YourTables } from './YourTables.tsx';

const t = messagesOf('online');

async function makeTable(name: string): Promise<string | undefined> {
  const token = randomSeed();
  const { rules } = settings.value;
  const reply = await connection.ask({ type: 'create', token, name, settings: { ...DEFAULT_SETTINGS, rules } });
  if (!reply.ok) return refusalText(reasonOf(reply));
  addTicket({ code: reply.table as string, token, host: null });
  go(paths.table(reply.table as string));
  return undefined;
}

/** A wrong code is told here, where it can be mended. A locked table still lets in those who have a seat at it. */
async function joinTable(table: string): Promise<string | undefined> {
  const reply = await connection.ask({ type: 'look', table });
  if (!reply.ok && reply.detail !== 'locked') return refusalText(reasonOf(reply));
  go(paths.table(table));
  return undefined;
}

export function FriendsScreen(): JSX.Element {
  const [trouble, setTrouble] = useState<Trouble | null>();
  const check = (): void => {
    setTrouble(undefined);
    void checkServer().then(setTrouble);
  };
  useEffect(check, []);
  if (trouble) return <TroublePage trouble={trouble} onRetry={check} />;
  return (
    <Page title={t('friends')}>
      {trouble === undefined ? (
        <p role="status">{t('connecting')}</p>
      ) : (
        <div class="stack friends">
          <YourTables />
          <section class="section">
            <h2>{t('makeHeading')}</h2>
            <p class="muted">{t('makeHelp')}</p>
            <NameForm button={t('make')} onSubmit={makeTable} />
          </section>
          <section class="section">
            <h2>{t('codeHeading')}</h2>
            <CodeForm onSubmit={joinTable} />
          </section>
        </div>
      )}
    </Page>
  );
}
