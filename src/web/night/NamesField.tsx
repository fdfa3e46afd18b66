/** Where names are typed, pasted or opened from a file. It shows how they were read. */
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { decodeText } from '../../egn/decode.ts';
import { MOST_PLAYERS } from '../../night/night.ts';
import { MAX_NAME_LENGTH } from '../../table/protocol.ts';
import { messagesOf } from '../../text/messages.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { Select } from '../ui/fields.tsx';
import { dismiss, notify } from '../ui/Notices.tsx';
import { MAX_LIST_SIZE, type NamesProblem, type Reading, readNames } from './names.ts';
import './night.css';

const t = messagesOf('night');

/** Of a name or of rows, when they are quoted back. */
const MAX_QUOTED = 80;

interface NamesDraft extends Reading {
  readonly text: string;
  readonly way: number;
  change(text: string, way?: number): void;
}

export function useNames(taken: readonly string[]): NamesDraft {
  const [{ text, way }, setDraft] = useState({ text: '', way: 0 });
  const reading = useMemo(() => readNames(text, { way, taken }), [text, way, taken.join('\n')]);
  const change = (changed: string, chosen = 0): void => setDraft({ text: changed, way: chosen });
  return { ...reading, text, way: way < reading.ways.length ? way : 0, change };
}

function quoted(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

function problemText(problem: NamesProblem): string {
  const limits = { most: MOST_PLAYERS, letters: MAX_NAME_LENGTH, kilobytes: MAX_LIST_SIZE / 1000 };
  return t(`names.${problem.kind}`, { ...limits, name: 'name' in problem ? quoted(problem.name) : '' });
}

export function NamesField({ label, draft, lines }: { label: string; draft: NamesDraft; lines: number }): JSX.Element {
  const { text, way, names, ways, leftOut, problem, change } = draft;
  const [field, note] = [useId(), useId()];

  async function open(file: File): Promise<void> {
    const bytes = await file
      .slice(0, MAX_LIST_SIZE)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return notify('names', t('names.unreadable'), { problem: true });
    const opened = decodeText(new Uint8Array(bytes));
    const found = readNames(opened);
    const kind = found.problem?.kind === 'notText' ? 'notText' : file.size > MAX_LIST_SIZE && 'tooLarge';
    if (kind) return notify('names', problemText({ kind }), { problem: true });
    if (opened.trim() === '') return notify('names', t('names.empty'), { problem: true });
    dismiss('names');
    // A file's columns would not line up with what was typed, so the two are joined as plain names.
    change(text.trim() === '' ? opened : [...names, ...found.names].join('\n'));
  }

  return (
    <div class="stack">
      <div class="text-field">
        <label for={field}>{label}</label>
        <textarea
          id={field}
          class="input night-names"
          rows={lines}
          value={text}
          placeholder={t('names.help')}
          autocapitalize="words"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && note}
          onInput={(event) => change(event.currentTarget.value, way)}
        />
        {problem && (
          <p id={note} role="alert">
            {problemText(problem)}
          </p>
        )}
      </div>
      <div class="row">
        <FileButton label={t('names.file')} onFile={open} />
      </div>
      {ways.length > 1 && (
        <Select
          label={t('names.way')}
          options={[...ways.keys()]}
          value={way}
          show={(at) => `${quoted(ways[at].sample.join(' · '))} …`}
          onChange={(at) => change(text, at)}
        />
      )}
      {names.length > 0 && names.length <= MOST_PLAYERS && (
        <ul class="night-chips" aria-label={t('names.read')}>
          {names.map((name, at) => (
            <li key={at} dir="auto">
              {quoted(name)}
            </li>
          ))}
        </ul>
      )}
      {leftOut.length > 0 && <p class="muted">{t('names.leftOut', { rows: quoted(leftOut.join(' · ')) })}</p>}
    </div>
  );
}
