/** The steps that are hard to take back, each behind a question. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { dropTicket } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Confirmation } from '../../ui/Confirmation.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { PartProps } from './online-table.ts';

const t = messagesOf('online');

interface ConfirmProps extends PartProps {
  onClose(): void;
}

/** If the server cannot be told by then, the seat is simply never taken back. */
const FAREWELL_MS = 2000;

export function ConfirmLeaving({ table, remote, onClose }: ConfirmProps): JSX.Element {
  async function leave(): Promise<void> {
    const timeout = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
    void table.client.send({ type: 'remove', person: remote.you });
    await Promise.race([table.client.until(() => table.client.dismissal), timeout]);
    dropTicket(table.code);
    go(paths.home(), { replace: true });
  }
  return (
    <Confirmation step={t('leave')} onConfirm={leave} onClose={onClose}>
      <p>{t(remote.room.isOpen ? 'leaveOpenHelp' : 'leaveHelp')}</p>
    </Confirmation>
  );
}

export function ConfirmEnding({ table, onClose }: ConfirmProps): JSX.Element {
  return (
    <Confirmation step={t('endGame')} onConfirm={() => table.reopen()} onClose={onClose}>
      <p>{t('endGameHelp')}</p>
    </Confirmation>
  );
}

export function ConfirmRemoval({ table, remote, person, onClose }: ConfirmProps & { person: Person }): JSX.Element {
  const [locks, setLocks] = useState(false);
  function remove(): void {
    if (locks) void table.send({ type: 'lock', isLocked: true });
    void table.send({ type: 'remove', person: person.id });
    onClose();
  }
  return (
    <Confirmation step={t('remove', { name: person.name })} onConfirm={remove} onClose={onClose}>
      <p>{t('removeHelp', { name: person.name })}</p>
      {!remote.room.isLocked && <Switch label={t('lock')} about={t('lockHelp')} checked={locks} onChange={setLocks} />}
    </Confirmation>
  );
}
