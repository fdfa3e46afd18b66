/** Forms of one field and one button. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseName } from '../../../table/name.ts';
import { CODE_LENGTH, MAX_NAME_LENGTH } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { changeSettings, settings } from '../../data/settings.ts';
import { TextField } from '../../ui/fields.tsx';
import { PortraitPicker } from '../../ui/Profile.tsx';
import { parseCode } from './code.ts';
import './online.css';

const t = messagesOf('online');

/** May answer with a sentence that says what went wrong. */
type Submit = (value: string) => Promise<string | undefined> | undefined;

interface OneFieldProps {
  readonly kind: 'name' | 'code';
  readonly label: string;
  readonly button: string;
  readonly isPrimary?: boolean;
  readonly initial?: string;
  readonly parse: (text: string) => string | undefined;
  readonly invalid: string;
  readonly onSubmit: Submit;
}

function OneField(props: OneFieldProps): JSX.Element {
  const { kind, label, button, isPrimary, initial = '', parse, invalid, onSubmit } = props;
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const value = parse(text);
    setBusy(true);
    setProblem(value === undefined ? invalid : await onSubmit(value));
    setBusy(false);
  }
  return (
    <form class="stack one-field" onSubmit={submit}>
      <TextField kind={kind} label={label} value={text} problem={problem} onInput={setText} />
      {kind === 'name' && <PortraitPicker />}
      <button type="submit" class={isPrimary ? 'button primary' : 'button'} aria-disabled={isBusy}>
        {button}
      </button>
    </form>
  );
}

/** A table needs a name, and it becomes the player's everywhere. */
export function NameForm({ button, onSubmit }: { button: string; onSubmit: Submit }): JSX.Element {
  const invalid = t('badName', { limit: MAX_NAME_LENGTH });
  const submit: Submit = (name) => {
    changeSettings({ name });
    return onSubmit(name);
  };
  return (
    <OneField
      button={button}
      onSubmit={submit}
      kind="name"
      isPrimary
      label={t('yourName')}
      initial={settings.peek().name}
      parse={parseName}
      invalid={invalid}
    />
  );
}

export function CodeForm({ onSubmit }: { onSubmit: Submit }): JSX.Element {
  const invalid = t('badCode', { length: CODE_LENGTH });
  return (
    <OneField
      kind="code"
      label={t('code')}
      button={t('join')}
      parse={parseCode}
      invalid={invalid}
      onSubmit={onSubmit}
    />
  );
}

export function SeatCodeForm({ initial, onSubmit }: { initial: string; onSubmit: Submit }): JSX.Element {
  return (
    <OneField
      kind="code"
      isPrimary
      label={t('seatCode')}
      button={t('takeSeat')}
      initial={initial}
      parse={parseCode}
      invalid={t('badSeatCode', { length: CODE_LENGTH })}
      onSubmit={onSubmit}
    />
  );
}
