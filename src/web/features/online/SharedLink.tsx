/** Three ways to pass an address on: as a link, as a QR code, and as a code to type. None of them holds a seat's token. */

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { isOnLoopback } from '../../platform/hosting.ts';
import type { Path } from '../../platform/paths.ts';
import { canShare, copyFrom, share } from '../../platform/share.ts';
import { notify } from '../../ui/Notices.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { spokenCode } from './code.ts';
import { NetworkSwitch, useNetwork } from './NetworkSwitch.tsx';
import type { OnlineTable } from './online-table.ts';

const t = messagesOf('online');
const hosting = messagesOf('hosting');

/** A table, or a night. */
export interface Venue extends Pick<OnlineTable, 'code' | 'status'> {
  readonly client: Pick<OnlineTable['client'], 'network'>;
}

interface SharedLinkProps {
  readonly table: Venue;
  readonly path: Path;
  readonly code: string;
  /** What each way is called, and the message that goes with a link that is sent. */
  readonly words: Readonly<Record<'link' | 'qr' | 'code' | 'codeHelp', string>> & { readonly message?: string };
  /** Makes its button the one that catches the eye, once the link is of use to others. */
  readonly isNextStep?: boolean;
}

/** The address at which other devices find this site. */
export function useSite(table: Venue) {
  const network = useNetwork();
  // The address comes with the reply to joining, which also changes the status.
  const given = table.status.value && table.client.network;
  const shared = network ? network.url : given;
  return { network, given, isOnlyHere: isOnLoopback && !shared, site: shared ?? location.origin + location.pathname };
}

export function SharedLink({ table, path, code, words, isNextStep }: SharedLinkProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { network, given, isOnlyHere, site } = useSite(table);
  const link = new URL(path, site).href;
  const first = isNextStep && !isOnlyHere ? 'button primary' : 'button';
  const copy = async (): Promise<void> =>
    notify('copied', t((await copyFrom(field.current)) ? 'copied' : 'copyByHand'));
  const send = (): Promise<void> => share({ text: words.message, url: link });
  return (
    <>
      {network && <NetworkSwitch {...network} />}
      {network === null && !given && <p class="invite-warning">{hosting('onlyHere')}</p>}
      <input ref={field} class="input" readOnly aria-label={words.link} value={link} />
      <div class="button-grid">
        {canShare && (
          <button type="button" class={first} onClick={send}>
            {t('send')}
          </button>
        )}
        <button type="button" class={canShare ? 'button' : first} onClick={copy}>
          {t('copy')}
        </button>
      </div>
      <div class="invite-ways">
        <p>
          {words.code}
          <b class="invite-code">{spokenCode(code)}</b>
          <small class="muted">{words.codeHelp}</small>
        </p>
        {!isOnlyHere && <QrCode text={link} label={words.qr} />}
      </div>
      {(network || isOnlyHere) && <p class="muted">{hosting('farAway')}</p>}
    </>
  );
}
