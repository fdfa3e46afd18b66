/** "Why did you…?": the button that asks a bot about a finished hand, and the dialog that it opens. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type HandRecord, replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { ChoiceButton } from './Choices.tsx';
import { seatsToAsk } from './whom-to-ask.ts';

const t = messagesOf('why');

export const PartnersAnswers = lazy(async () => (await import('./Answers.tsx')).Answers);

export type ForHand = (record: HandRecord) => ComponentChildren;

/** The dialog opens before its answers have loaded, as an open dialog is what holds back the next deal. */
export function useWhy(answers: ForHand | undefined, seat?: Seat | null): [button: ForHand, dialog: ComponentChildren] {
  const [asked, ask] = useState<HandRecord | null>(null);
  function button(record: HandRecord): ComponentChildren {
    const hasActed = answers && seat && seatsToAsk(replay(record), seat).length > 0;
    return hasActed && <ChoiceButton onClick={() => ask(record)}>{t('ask')}</ChoiceButton>;
  }
  const dialog = asked && (
    <Dialog wide title={t('ask')} onClose={() => ask(null)}>
      {answers?.(asked)}
    </Dialog>
  );
  return [button, dialog];
}
