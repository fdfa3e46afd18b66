import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { back } from '../platform/router.ts';
import { Icon } from './Icon.tsx';

const t = messagesOf('app');

interface PageProps {
  readonly title: string;
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  /** What lies on the felt, between the title and the paper. */
  readonly above?: ComponentChildren;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Names the browser's tab, and its entry in the history, while a screen is shown. */
export function useTitle(page: string): void {
  const title = t('title', { page });
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = t('name');
    };
  }, [title]);
}

/** For a screen's heading. It takes the focus that the last screen left behind, so a screen reader starts from it. */
export function useHeading(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return heading;
}

/** The frame of every screen but the table: a way back, a title, and a sheet of paper on the felt. */
export function Page({ title, actions, above, wide, children }: PageProps): JSX.Element {
  const heading = useHeading();
  useTitle(title);
  return (
    <main class={wide ? 'page wide' : 'page'}>
      <header>
        <button type="button" class="button page-back" aria-label={t('back')} onClick={back}>
          <Icon name="back" />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      {above}
      <div class="sheet paper">{children}</div>
    </main>
  );
}
