/** `#/play?seed=…&rules=…` deals a given game, and `#/play?new` a fresh one. Plain `#/play` continues. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { EuchreError } from '../../../rules/error.ts';
import { parseRules } from '../../../rules/options.ts';
import { messagesOf } from '../../../text/messages.ts';
import { MAX_SEED_LENGTH, type SoloGame } from '../../data/solo-game.ts';
import { paths } from '../../platform/paths.ts';
import { linkTo } from '../../platform/router.ts';
import { copyFrom } from '../../platform/share.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { GameRequest } from '../../ui/next-game.ts';

const t = messagesOf('solo');

/** Undefined where the link names no deals and no rules, and a sentence where it is wrong. */
export function readDealLink(query: URLSearchParams): GameRequest | string | undefined {
  const [seed, rules] = [query.get('seed'), query.get('rules')];
  if (!seed && !rules) return undefined;
  if (seed && seed.length > MAX_SEED_LENGTH) return t('badSeed', { limit: MAX_SEED_LENGTH });
  try {
    return { ...(seed && { seed }), ...(rules && { rules: parseRules(JSON.parse(rules)) }) };
  } catch (error) {
    return error instanceof EuchreError ? t('badRules', { problem: error.message }) : t('cutRules');
  }
}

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
