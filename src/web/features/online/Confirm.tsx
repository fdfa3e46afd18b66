/** The steps that are hard to take back, each behind a question. */

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { dropTicket } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { PartProps } from './online-table.ts';

const t = messagesOf('online');

interface ConfirmProps extends PartProps {
  onClose(): void;
}

interface QuestionProps {
  readonly step: string;
  readonly children: ComponentChildren;
  onConfirm(): void;
  onClose(): void;
}

/** If the server cannot be told by then, the seat is simply never taken back. */
const FAREWELL_MS = 2000;

function Question({ step, children, onConfirm, onClose }: QuestionProps): JSX.Element {
  return (
    <Dialog title={step} onClose={onClose}>
      {children}
      <div class="button-grid">
        <button type="button" class="button" onClick={onClose}>
          {t('cancel')}
        </button>
        <button type="button" class="button primary" onClick={onConfirm}>
          {step}
        </button>
      </div>
    </Dialog>
  );
}

export function ConfirmLeaving({ table, remote, onClose }: ConfirmProps): JSX.Element {
  async function leave(): Promise<void> {
    const timeout = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
    void table.client.send({ type: 'remove', person: remote.you });
    await Promise.race([table.client.until(() => table.client.dismissal), timeout]);
    dropTicket(table.code);
    go(paths.home(), { replace: true });
  }
  return (
    <Question step={t('leave')} onConfirm={leave} onClose={onClose}>
      <p>{t(remote.room.isOpen ? 'leaveOpenHelp' : 'leaveHelp')}</p>
    </Question>
  );
}

export function ConfirmEnding({ table, onClose }: ConfirmProps): JSX.Element {
  return (
    <Question step={t('endGame')} onConfirm={() => table.reopen()} onClose={onClose}>
      <p>{t('endGameHelp')}</p>
    </Question>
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
    <Question step={t('remove', { name: person.name })} onConfirm={remove} onClose={onClose}>
      <p>{t('removeHelp', { name: person.name })}</p>
      {!remote.room.isLocked && <Switch label={t('lock')} about={t('lockHelp')} checked={locks} onChange={setLocks} />}
    </Question>
  );
}
