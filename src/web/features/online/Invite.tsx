/** How others come to a table, and the host's lock that stops them. */

import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { paths } from '../../platform/paths.ts';
import { Switch } from '../../ui/fields.tsx';
import type { PartProps } from './online-table.ts';
import { isHost } from './people.ts';
import { SharedLink } from './SharedLink.tsx';

const t = messagesOf('online');

export function Invite({ table, remote, isNextStep }: PartProps & { isNextStep?: boolean }): JSX.Element {
  const { isLocked } = remote.room;
  const words = { link: t('link'), qr: t('qr'), code: t('code'), codeHelp: t('codeHelp'), message: t('sendText') };
  return (
    <section class="section invite">
      <h2>{t('invite')}</h2>
      {isLocked ? (
        <p>{t('isLocked')}</p>
      ) : (
        <SharedLink {...{ table, words, isNextStep }} path={paths.table(table.code)} code={table.code} />
      )}
      {isHost(remote) && (
        <Switch
          label={t('lock')}
          about={t('lockHelp')}
          checked={isLocked}
          onChange={(locks) => table.send({ type: 'lock', isLocked: locks })}
        />
      )}
    </section>
  );
}
