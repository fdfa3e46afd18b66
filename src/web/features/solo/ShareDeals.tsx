/** The link that deals a game's cards again, which `deal-link.ts` reads. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import type { SoloGame } from '../../data/solo-game.ts';
import { paths } from '../../platform/paths.ts';
import { linkTo } from '../../platform/router.ts';
import { copyFrom } from '../../platform/share.ts';
import { Dialog } from '../../ui/Dialog.tsx';

const t = messagesOf('solo');

export function ShareDeals({ solo, onClose }: { solo: SoloGame; onClose: () => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> => copyFrom(field.current).then(setCopied);
  const link = linkTo(paths.play({ seed: solo.seed, rules: JSON.stringify(solo.game.rules) }));
  return (
    <Dialog title={t('share')} onClose={onClose}>
      <p>{t('shareHelp')}</p>
      <input ref={field} class="input" readOnly aria-label={t('link')} value={link} />
      <button type="button" class="button primary" aria-live="polite" onClick={copy}>
        {t(isCopied ? 'copied' : 'copy')}
      </button>
    </Dialog>
  );
}
