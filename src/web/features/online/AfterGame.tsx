/** What an online table adds to the game's end: the rematch, the review, and this browser's check of the deals. */

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { verifyDeals } from '../../../table/fairness.ts';
import type { RevealedGame } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { receiptFor } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { GameNews } from '../../ui/GameNews.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { PartProps } from './online-table.ts';
import { isHost, meAt } from './people.ts';

const t = messagesOf('online');

const SIGNS = { verified: 'tick', unwitnessed: 'dash', failed: 'alert' } as const;

function Verification({ finished, code }: { finished: RevealedGame; code: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const check = useMemo(() => verifyDeals(finished, receiptFor(code, finished.commitment)), [finished]);
  const title = t(`checkTitle.${check}`, { count: finished.game.hands.length });
  const names = finished.shares.map(({ name }) => name);
  return (
    <>
      <button type="button" class="button quiet deal-check" data-check={check} onClick={() => setOpen(true)}>
        <Icon name={SIGNS[check]} />
        <u>{title}</u>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{t(`check.${check}`)}</p>
          <p>{t('shares', { count: names.length, names: listOf(names) })}</p>
          <dl class="proof">
            <dt>{t('seal')}</dt>
            <dd>{finished.commitment}</dd>
            <dt>{t('secret')}</dt>
            <dd>{finished.secret}</dd>
          </dl>
        </Dialog>
      )}
    </>
  );
}

function rematchNews({ remote }: PartProps): string {
  const players = remote.room.people.filter(({ seat, away }) => seat && !away);
  const hasAsked = meAt(remote).ready;
  const names = players.filter(({ ready }) => ready !== hasAsked).map(({ name }) => name);
  if (names.length === 0) return '';
  return t(hasAsked ? 'waitingForRematch' : 'wantRematch', { count: names.length, names: listOf(names) });
}

export function AfterGame(props: PartProps & { onSay(): void }): JSX.Element {
  const { table, remote, onSay } = props;
  const inHistory = table.inHistory.value;
  return (
    <>
      <p class="rematch-news" role="status">
        {rematchNews(props)}
      </p>
      {inHistory?.commitment === remote.room.commitment && (
        <>
          <a class="button" href={paths.review(inHistory.id)}>
            {t('review')}
          </a>
          <GameNews id={inHistory.id} />
        </>
      )}
      <button type="button" class="button" onClick={onSay}>
        {t('say')}
      </button>
      {isHost(remote) && (
        <button type="button" class="button" onClick={() => table.send({ type: 'reopen' })}>
          {t('reopen')}
        </button>
      )}
      {remote.finished && <Verification finished={remote.finished} code={table.code} />}
    </>
  );
}
