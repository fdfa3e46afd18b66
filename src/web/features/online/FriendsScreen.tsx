/** Play with friends: make a table, join one by its code, or go back to one. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { type Acceptance, DEFAULT_SETTINGS } from '../../../table/protocol.ts';
import type { Request } from '../../../table/requests.ts';
import { messagesOf } from '../../../text/messages.ts';
import { settings } from '../../data/settings.ts';
import { addTicket, wallet } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Page } from '../../ui/Page.tsx';
import { spokenCode } from './code.ts';
import { connection } from './connection.ts';
import { CodeForm, NameForm } from './OneField.tsx';
import { checkServer, type Trouble, TroublePage, troubleFor, troubleText } from './Trouble.tsx';

const t = messagesOf('online');
const app = messagesOf('app');

const TABLES_SHOWN = 3;

/** Returns the server's answer, or a sentence that says why there is none. */
async function ask(request: Request): Promise<Acceptance | string> {
  const reply = await connection.ask(request);
  return reply.ok ? reply : troubleText(troubleFor(reply.code) ?? 'unavailable');
}

async function makeTable(name: string): Promise<string | undefined> {
  const token = randomSeed();
  const { rules } = settings.value;
  const answer = await ask({ type: 'create', token, name, settings: { ...DEFAULT_SETTINGS, rules } });
  if (typeof answer === 'string') return answer;
  addTicket({ code: answer.table as string, token, host: null });
  go(paths.table(answer.table as string));
  return undefined;
}

/** A wrong code is told here, where it can be mended. */
async function joinTable(table: string): Promise<string | undefined> {
  const answer = await ask({ type: 'look', table });
  if (typeof answer === 'string') return answer;
  go(paths.table(table));
  return undefined;
}

function YourTables(): JSX.Element | null {
  const tickets = wallet().tickets.slice(0, TABLES_SHOWN);
  if (tickets.length === 0) return null;
  return (
    <section class="section">
      <h2>{t('yourTables')}</h2>
      {tickets.map(({ code, host, visitedAt }) => (
        <a key={code} class="button your-table" href={paths.table(code)}>
          {host === null ? app('ownTable') : app('tableOf', { name: host })}
          <small class="muted">{t('lastVisit', { code: spokenCode(code), date: visitedAt })}</small>
        </a>
      ))}
    </section>
  );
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
