/** Why online play cannot go ahead, and the page that says so. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PROTOCOL, type Reason } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { type Path, paths } from '../../platform/paths.ts';
import { Page } from '../../ui/Page.tsx';
import { updateApp } from '../../ui/update.ts';

const t = messagesOf('online');

/** The refusals that a player can do something about. The others follow from a late tap, and need no words. */
const TOLD = [
  'unavailable',
  'outdated',
  'noSuchTable',
  'rateLimited',
  'tableFull',
  'locked',
  'closed',
  'removed',
  'left',
  'moved',
  'timedOut',
  'nameTaken',
  'wrongSeatCode',
  'noOpenTables',
  'seatTaken',
  'noSuchSeat',
  'seenCards',
  'notHost',
] as const satisfies Reason[];

export type Trouble = (typeof TOLD)[number] | 'offline' | 'unreachable' | 'noServer';

const PATIENCE_MS = 8000;

export function troubleFor(code: Reason): Trouble | undefined {
  // This page sends nothing malformed, unless the server has come to expect something else.
  return code === 'malformed' ? 'outdated' : TOLD.find((told) => told === code);
}

export function troubleText(trouble: Trouble): string {
  return t(`trouble.${trouble}`);
}

/** For a form, which must say something. */
export function refusalText(reason: Reason): string {
  return troubleText(troubleFor(reason) ?? 'unavailable');
}

/** A static host answers too, but with its own error or with the first page. */
export async function checkServer(): Promise<Trouble | null> {
  let response: Response;
  try {
    response = await fetch('healthz', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    return navigator.onLine ? 'unreachable' : 'offline';
  }
  const health = await response.json().catch(() => null);
  if (typeof health?.protocol !== 'number') return response.status > 500 ? 'unreachable' : 'noServer';
  if (health.protocol !== PROTOCOL) return 'outdated';
  return response.ok ? null : 'unavailable';
}

const NO_SERVER: readonly Trouble[] = ['offline', 'unreachable', 'noServer', 'unavailable'];
/** Trying again would change nothing. */
const FINAL: readonly Trouble[] = ['noServer', 'noSuchTable', 'closed', 'removed', 'timedOut', 'noOpenTables'];

function WayOn({ trouble }: { trouble: Trouble }): JSX.Element | null {
  const link = (path: Path, label: string): JSX.Element => (
    <a class="button primary" href={path}>
      {label}
    </a>
  );
  if (trouble === 'noSuchTable') return link(paths.friends(), t('enterCode'));
  if (trouble === 'closed') return link(paths.friends(), t('make'));
  if (trouble === 'timedOut') return link(paths.quick(), t('findGame'));
  return NO_SERVER.includes(trouble) || FINAL.includes(trouble) ? link(paths.play(), t('playBots')) : null;
}

interface TroublePageProps {
  readonly trouble: Trouble;
  readonly title?: string;
  /** In place of what is said of a table. */
  readonly text?: string | null;
  /** More ways on. */
  readonly children?: ComponentChildren;
  onRetry(): void;
}

export function TroublePage({ trouble, title = t('friends'), text, children, onRetry }: TroublePageProps): JSX.Element {
  const isOutdated = trouble === 'outdated';
  const retry = trouble === 'left' ? 'joinAgain' : trouble === 'moved' ? 'joinAsAnother' : 'tryAgain';
  return (
    <Page title={title}>
      <p role="alert">{text ?? troubleText(trouble)}</p>
      {NO_SERVER.includes(trouble) && <p>{t('soloWorks')}</p>}
      <div class="button-grid">
        <WayOn trouble={trouble} />
        {children}
        {!FINAL.includes(trouble) && (
          <button
            type="button"
            class={isOutdated ? 'button primary' : 'button'}
            onClick={isOutdated ? updateApp : onRetry}
          >
            {t(isOutdated ? 'update' : retry)}
          </button>
        )}
      </div>
    </Page>
  );
}

/** A page that is of use only once the server has answered. */
export function WithServer({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [trouble, setTrouble] = useState<Trouble | null>();
  const check = (): void => {
    setTrouble(undefined);
    void checkServer().then(setTrouble);
  };
  useEffect(check, []);
  if (trouble) return <TroublePage title={title} trouble={trouble} onRetry={check} />;
  return <Page title={title}>{trouble === undefined ? <p role="status">{t('connecting')}</p> : children}</Page>;
}
