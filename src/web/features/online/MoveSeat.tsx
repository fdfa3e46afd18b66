/** Moving a seat to another device: the old one shows a private code, and the new one presents it. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { type Reply, reasonOf, SEAT_CODE_MINUTES } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { addTicket, ticketFor } from '../../data/tickets.ts';
import { type Path, paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { randomCode, spokenCode } from './code.ts';
import { SeatCodeForm } from './OneField.tsx';
import type { OnlineTable } from './online-table.ts';
import { SharedLink, type Venue } from './SharedLink.tsx';
import { refusalText } from './Trouble.tsx';

const t = messagesOf('online');

interface MoveSeatProps {
  readonly table: Venue;
  readonly children?: ComponentChildren;
  /** Tells whether the server took the code. */
  offer(seatCode: string): Promise<boolean>;
  pathWith(seatCode: string): Path;
  onClose(): void;
}

export function MoveSeatDialog({ table, children, offer, pathWith, onClose }: MoveSeatProps): JSX.Element {
  const [seatCode] = useState(randomCode);
  const [isOffered, setOffered] = useState(false);
  useEffect(() => {
    void offer(seatCode).then((isDone) => (isDone ? setOffered(true) : onClose()));
  }, []);
  const words = { link: t('seatLink'), qr: t('seatQr'), code: t('seatCode'), codeHelp: t('seatCodeHelp') };
  return (
    <Dialog title={t('moveSeat')} onClose={onClose}>
      <p>{t('moveHelp', { minutes: SEAT_CODE_MINUTES })}</p>
      {children}
      {isOffered ? (
        <SharedLink table={table} words={words} path={pathWith(seatCode)} code={seatCode} />
      ) : (
        <p role="status">{t('connecting')}</p>
      )}
      <p class="muted">{t('moveByHand', { code: spokenCode(table.code) })}</p>
    </Dialog>
  );
}

export function MoveTableSeat({ table, onClose }: { table: OnlineTable; onClose(): void }): JSX.Element {
  return (
    <MoveSeatDialog
      table={table}
      offer={(seatCode) => table.send({ type: 'offerMove', seatCode })}
      pathWith={(seat) => paths.table(table.code, { seat })}
      onClose={onClose}
    />
  );
}

export function OtherDeviceLink({ path }: { path: Path }): JSX.Element {
  return (
    <a class="button" href={path}>
      {t('takeSeat')}
    </a>
  );
}

interface TakeSeatProps {
  readonly code: string;
  readonly seatCode: string;
  /** Where the seat is. */
  readonly path: Path;
  move(token: string, seatCode: string): Promise<Reply>;
}

/** Even a link asks first, as it may have reached the wrong person. */
export function TakeSeatPage({ code, seatCode: given, path, move }: TakeSeatProps): JSX.Element {
  // The same for each try, in case one went through and its reply was lost.
  const [token] = useState(randomSeed);
  async function take(seatCode: string): Promise<string | undefined> {
    const reply = await move(token, seatCode);
    if (!reply.ok) return refusalText(reasonOf(reply));
    addTicket({ ...ticketFor(code), code, token, host: reply.host ?? null });
    go(path, { replace: true });
    return undefined;
  }
  return (
    <Page title={t('takeSeat')}>
      <p>{t(given ? 'takeSeatByLink' : 'takeSeatByHand')}</p>
      <SeatCodeForm initial={given} onSubmit={take} />
    </Page>
  );
}
