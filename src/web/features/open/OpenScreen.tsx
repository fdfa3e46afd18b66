import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { plainText } from '../../../egn/decode.ts';
import { messagesOf } from '../../../text/messages.ts';
import { problemText } from '../../../text/problems.ts';
import { openedFile } from '../../data/opened-file.ts';
import { paths } from '../../platform/paths.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { MatchGames } from './MatchGames.tsx';
import { failure, openGame } from './open.ts';
import './files.css';

const t = messagesOf('files');

/** A paste anywhere on the page opens at once, except in the box, where the text may be edited first. */
function openPasted({ target, clipboardData }: ClipboardEvent): void {
  const text = target instanceof HTMLTextAreaElement ? '' : clipboardData?.getData('text');
  const pasted = clipboardData?.files[0] ?? text;
  if (pasted) void openGame(pasted);
}

function Failure(): JSX.Element | null {
  if (!failure.value) return null;
  const { name, refusal } = failure.value;
  return (
    <div class="open-failure" role="alert" ref={(alert) => alert?.scrollIntoView({ block: 'nearest' })}>
      <b>{name === null ? t('textFailed') : t('fileFailed', { name: plainText(name) })}</b>
      <p>{refusal ? problemText(refusal) : t('unreadable')}</p>
      {refusal?.code === 'dataExport' && (
        <a class="button" href={paths.history()}>
          {t('goImport')}
        </a>
      )}
    </div>
  );
}

export function OpenScreen(): JSX.Element {
  const [text, setText] = useState('');
  const match = openedFile();
  useLayoutEffect(() => {
    document.addEventListener('paste', openPasted);
    return () => {
      document.removeEventListener('paste', openPasted);
      failure.value = null;
    };
  }, []);
  return (
    <Page title={t('title')}>
      <Failure />
      {match && match.games.length > 1 && <MatchGames match={match} />}
      <p>{t('about')}</p>
      <div class="open-drop">
        <FileButton label={t('choose')} primary onFile={openGame} />
        <p class="muted">{t('drop')}</p>
      </div>
      <div class="stack">
        <label class="stack">
          <b>{t('paste')}</b>
          <textarea
            class="input open-text"
            rows={4}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button type="button" class="button" disabled={text.trim() === ''} onClick={() => openGame(text)}>
          {t('openPasted')}
        </button>
      </div>
    </Page>
  );
}
