import type { ComponentChildren, JSX } from 'preact';
import { messagesOf } from '../../text/messages.ts';
import { Dialog } from './Dialog.tsx';

const t = messagesOf('online');

interface ConfirmationProps {
  readonly step: string;
  readonly children: ComponentChildren;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before a step that is hard to take back. */
export function Confirmation({ step, children, onConfirm, onClose }: ConfirmationProps): JSX.Element {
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
