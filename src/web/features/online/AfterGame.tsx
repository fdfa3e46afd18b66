/** What an online table adds to the game's end: the rematch, the review, and this browser's check of the deals. */

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { standingOf } from '../../../rules/game.ts';
import type { RemoteTable } from '../../../table/client.ts';
import { verifyDeals } from '../../../table/fairness.ts';
import type { Person, RevealedGame } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { receiptFor } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { pair, seatingOf, teamsOf } from '../../table/seating.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { GameNews } from '../../ui/GameNews.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { OnlineTable, PartProps } from './online-table.ts';
import { hostName, isHost, meAt, othersAt, playedBy } from './people.ts';

const t = messagesOf('online');

const SIGNS = { verified: 'tick', unwitnessed: 'dash', failed: 'alert' } as const;

export function Verification({ finished, code }: { finished: RevealedGame; code: string }): JSX.Element {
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

/** The review of a finished game, for someone who has it in their history. */
export function ReviewLink({
  table,
  finished,
  children,
}: {
  table: OnlineTable;
  finished: RevealedGame;
  children?: (id: string) => JSX.Element;
}): JSX.Element | null {
  const inHistory = table.inHistory.value;
  if (inHistory?.commitment !== finished.commitment) return null;
  return (
    <>
      <a class="button" href={paths.review(inHistory.id)}>
        {t('review')}
      </a>
      {children?.(inHistory.id)}
    </>
  );
}

/** The others whom a rematch waits for, or who wait for it. */
function playersOf(remote: RemoteTable): Person[] {
  return othersAt(remote).filter(({ seat, away, heldUntil }) => seat && (!away || heldUntil !== null));
}

function rematchNews({ table, remote }: PartProps): string {
  if (table.dismissal.value) return t('wentOn');
  if (table.lingering.value)
    return remote.room.started ? t('nextGameBegun') : t('reopened', { name: hostName(remote.room) });
  const hasAsked = meAt(remote).ready;
  const names = playersOf(remote).flatMap(({ ready, name }) => (ready === hasAsked ? [] : name));
  if (names.length === 0) return '';
  return t(hasAsked ? 'waitingForRematch' : 'wantRematch', { count: names.length, names: listOf(names) });
}

export function AfterGame(props: PartProps & { onSay(): void }): JSX.Element {
  const { table, remote, onSay } = props;
  const lingering = table.lingering.value;
  const { finished } = lingering ?? remote;
  const mayStopWaiting = meAt(remote).ready && !remote.room.isOpen && !lingering;
  const absent = mayStopWaiting ? playersOf(remote).filter(({ away, ready }) => away && !ready) : [];
  return (
    <>
      <p class="rematch-news" role="status">
        {rematchNews(props)}
      </p>
      {absent.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class="button"
          onClick={() => table.send({ type: 'wait', person: id, longer: false })}
        >
          {t('startWithout', { name })}
        </button>
      ))}
      {finished && (
        <ReviewLink table={table} finished={finished}>
          {(id) => <GameNews id={id} />}
        </ReviewLink>
      )}
      {!table.dismissal.value && (
        <button type="button" class="button" onClick={onSay}>
          {t('say')}
        </button>
      )}
      {isHost(remote) && !lingering && (
        <button type="button" class="button" onClick={() => table.reopen()}>
          {t('reopen')}
        </button>
      )}
      {finished && <Verification finished={finished} code={table.code} />}
    </>
  );
}

/** In the lobby, for whoever missed the end or wants another look. */
export function LastGame({ table, remote }: PartProps): JSX.Element | null {
  const { finished } = remote;
  const played = playedBy(remote);
  if (!finished || !played) return null;
  const seating = seatingOf({ game: finished.game, ...played });
  const { score } = standingOf(finished.game);
  const scores = teamsOf(seating).map((team) =>
    t('lastScore', { names: pair(team, { ...seating, seat: null }).names, points: score[team] }),
  );
  return (
    <section class="section last-game">
      <h2>{t('lastGame')}</h2>
      <p>{scores.join(' ')}</p>
      <div class="row">
        <ReviewLink table={table} finished={finished} />
        <Verification finished={finished} code={table.code} />
      </div>
    </section>
  );
}
