/**
 * Components whose code and messages are fetched when they are first shown.
 *
 *     const Hint = lazy(async () => (await import('./Hint.tsx')).Hint);
 */

import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { withMessages } from '../platform/language.ts';
import { notify } from './Notices.tsx';

const t = messagesOf('app');

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {t('loading')}
    </p>
  );
}

function reportFailure(): void {
  notify('partFailed', t('partFailed'), {
    problem: true,
    action: { label: t('reload'), run: () => location.reload() },
  });
}

/** Without `Failed`, a failure is told in a notice and the screen around it carries on. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { Waiting, Failed }: { Waiting?: ComponentType; Failed?: ComponentType } = {},
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  return function Lazy(props) {
    useLayoutEffect(() => {
      withMessages(load()).then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = 'failed';
          if (!Failed) reportFailure();
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded && Loaded !== 'failed') return <Loaded {...props} />;
    const Instead = Loaded ? Failed : Waiting;
    return Instead ? <Instead /> : null;
  };
}
