/** Play with friends: make a table, join one by its code, or go back to one. */

import type { JSX } from 'preact';
import { randomSeed } from '../../../rules/deal.ts';
import { DEFAULT_SETTINGS, reasonOf } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { settings } from '../../data/settings.ts';
import { addTicket } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { connection } from './connection.ts';
import { CodeForm, NameForm } from './OneField.tsx';
import { refusalText, WithServer } from './Trouble.tsx';
import { YourTables } from './YourTables.tsx';

const t = messagesOf('online');
const room = messagesOf('room');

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
  const isNight = !reply.ok && reply.detail === 'isNight';
  if (!reply.ok && !isNight && reply.detail !== 'locked') return refusalText(reasonOf(reply));
  go(isNight ? paths.room(table) : paths.table(table));
  return undefined;
}

export function FriendsScreen(): JSX.Element {
  return (
    <WithServer title={t('friends')}>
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
        <section class="section">
          <h2>{room('new')}</h2>
          <p class="muted">{room('newAbout')}</p>
          <a class="button" href={paths.room()}>
            {room('make')}
          </a>
        </section>
      </div>
    </WithServer>
  );
}
