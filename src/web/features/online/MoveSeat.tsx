/** Moving a seat to another device: the old one shows a private code, and the new one presents it. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { reasonOf, SEAT_CODE_MINUTES } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { addTicket, ticketFor } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { randomCode, spokenCode } from './code.ts';
import { connection } from './connection.ts';
import { SeatCodeForm } from './OneField.tsx';
import type { OnlineTable } from './online-table.ts';
import { SharedLink } from './SharedLink.tsx';
import { refusalText } from './Trouble.tsx';

const t = messagesOf('online');

export function MoveSeatDialog({ table, onClose }: { table: OnlineTable; onClose(): void }): JSX.Element {
  const [seatCode] = useState(randomCode);
  const [isOffered, setOffered] = useState(false);
  useEffect(() => {
    void table.send({ type: 'offerMove', seatCode }).then((isDone) => (isDone ? setOffered(true) : onClose()));
  }, []);
  const words = { link: t('seatLink'), qr: t('seatQr'), code: t('seatCode'), codeHelp: t('seatCodeHelp') };
  return (
    <Dialog title={t('moveSeat')} onClose={onClose}>
      <p>{t('moveHelp', { minutes: SEAT_CODE_MINUTES })}</p>
      {isOffered ? (
        <SharedLink table={table} words={words} path={paths.table(table.code, { seat: seatCode })} code={seatCode} />
      ) : (
        <p role="status">{t('connecting')}</p>
      )}
      <p class="muted">{t('moveByHand', { code: spokenCode(table.code) })}</p>
    </Dialog>
  );
}

/** Even a link asks first, as it may have reached the wrong person. */
export function TakeSeatPage({ code, seatCode: given }: { code: string; seatCode: string }): JSX.Element {
  // The same for each try, in case one went through and its reply was lost.
  const [token] = useState(randomSeed);
  async function take(seatCode: string): Promise<string | undefined> {
    const reply = await connection.ask({ type: 'move', table: code, token, seatCode });
    if (!reply.ok) return refusalText(reasonOf(reply));
    addTicket({ ...ticketFor(code), code, token, host: reply.host ?? null });
    go(paths.table(code), { replace: true });
    return undefined;
  }
  return (
    <Page title={t('takeSeat')}>
      <p>{t(given ? 'takeSeatByLink' : 'takeSeatByHand')}</p>
      <SeatCodeForm initial={given} onSubmit={take} />
    </Page>
  );
}
