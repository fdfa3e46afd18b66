/** Warns those whose browser would erase their games, and shows them how to move to the installed app. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { isFirstAdvice, placeSafeFromSafari } from '../platform/install.ts';
import { lazy } from './lazy.tsx';

const t = messagesOf('devices');

const Steps = lazy(async () => (await import('./KeepGamesSteps.tsx')).KeepGamesSteps);

/** With `once`, only the first that this browser ever shows has anything in it. */
export function KeepGames({ once = false }: { once?: boolean }): JSX.Element | null {
  const place = placeSafeFromSafari();
  const [isShown] = useState(() => place && (!once || isFirstAdvice()));
  const [isOpen, setOpen] = useState(false);
  if (!place || !isShown) return null;
  return (
    <div class="row keep-games">
      <p>{t('risk')}</p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t('offer')}
      </button>
      {isOpen && <Steps place={place} onClose={() => setOpen(false)} />}
    </div>
  );
}
