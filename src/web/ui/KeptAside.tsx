/** Saves that could not be read are never thrown away: the player can take them as a file. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { loadKeptAside } from '../data/saves.ts';
import { download } from '../platform/download.ts';

const t = messagesOf('saves');

export async function downloadKeptAside(): Promise<void> {
  download('right-bower-kept-aside.json', [JSON.stringify(await loadKeptAside())]);
}

export function KeptAside(): JSX.Element | null {
  const [count, setCount] = useState(0);
  useEffect(() => void loadKeptAside().then(({ length }) => setCount(length)), []);
  if (count === 0) return null;
  return (
    <button type="button" class="button" onClick={downloadKeptAside}>
      {t('keptAside', { count })}
    </button>
  );
}
