/** What a page does as a window of the Windows app, whose launcher is cli/windows/launcher.ts. */
import { HOME_PORT } from '../../table/hosting.ts';
import { messagesOf } from '../../text/messages.ts';
import { askHost, isOnLoopback } from '../platform/hosting.ts';
import { findUpdate, reloadIntoUpdate } from '../platform/offline.ts';
import { route } from '../platform/router.ts';
import { notify } from '../ui/Notices.tsx';

const t = messagesOf('app');

/** After an upgrade the service worker still shows the old version. Until the player has begun, nothing is lost by a reload. */
async function catchUp(): Promise<void> {
  const isFound = await findUpdate();
  if (isFound && route.peek().screen === 'home' && !navigator.userActivation?.hasBeenActive) await reloadIntoUpdate();
}

/** Resolves only if the server wants no such line. After a break, the browser makes it anew. */
function holdLine(): Promise<void> {
  return new Promise((resolve) => {
    const line = new EventSource('host/presence');
    line.addEventListener('open', catchUp);
    line.addEventListener('error', () => line.readyState === line.CLOSED && resolve());
  });
}

/**
 * The server runs for as long as a line is open. One window at a time holds it for them all, as a browser allows only
 * six lines to a server. Holding a lock also keeps Edge from putting that window to sleep.
 */
export function keepServerRunning(): void {
  if (!isOnLoopback || location.port !== String(HOME_PORT)) return;
  navigator.locks.request('right-bower.presence', holdLine).catch(holdLine);
}

/** A game file that was double-clicked. The launcher gave it to the server, and put its id in this window's address. */
export async function fetchHandedFile(): Promise<File | undefined> {
  const id = route.peek().query.get('handed');
  if (!id) return undefined;
  try {
    const response = await askHost(`files/${encodeURIComponent(id)}`);
    return new File([await response.blob()], decodeURIComponent(response.headers.get('x-file-name') ?? ''));
  } catch {
    notify('handedFile', t('fileGone'), { problem: true });
    return undefined;
  }
}
