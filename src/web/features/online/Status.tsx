/** What a table is waiting for: the line to the server, a turn, the next deal, or an absent player. */

import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { currentRecord } from '../../../rules/game.ts';
import { replay } from '../../../rules/record.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { RemoteTable } from '../../../table/client.ts';
import type { Person } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { OnlineTable } from './online-table.ts';
import { isOver } from './people.ts';

const t = messagesOf('online');

/** The whole seconds left until a time on the server's clock. It redraws its component as they pass. */
export function useSecondsUntil(time: number | null, { clockOffset }: Pick<RemoteTable, 'clockOffset'>): number {
  const [, redraw] = useState({});
  const left = time === null ? 0 : Math.max(0, time + clockOffset - Date.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(redraw, left % 1000 || 1000, {}) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

/** "1:05" */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A quiet sign while all is well, and words when it is not. */
export function LineStatus({ table }: { table: Pick<OnlineTable, 'status'> }): JSX.Element {
  const status = table.status.value;
  const text = t(`status.${status}`);
  return (
    <p class="connection" role="status" data-status={status} title={text}>
      <Icon name={status === 'connected' ? 'signal' : 'noSignal'} />
      <span class={status === 'connected' ? 'visually-hidden' : undefined}>{text}</span>
    </p>
  );
}

const HURRY_SECONDS = 10;

/** The turn timer at the seat to act, or for `seat` null, the wait for the next deal or game. */
export function Deadline({ remote, seat }: { remote: RemoteTable; seat: Seat | null }): JSX.Element | null {
  const { deadline, game } = remote;
  const isHere = useMemo(() => deadline !== null && replay(currentRecord(game)).toAct === seat, [remote, seat]);
  const seconds = useSecondsUntil(isHere ? deadline : null, remote);
  if (seconds === 0) return null;
  // The server allows a little extra for the cards to land.
  const time = clockText(seat ? Math.min(seconds, remote.room.settings.turnSeconds ?? seconds) : seconds);
  return (
    <span
      class="chip"
      role="timer"
      aria-label={seat ? t('timeLeft', { time }) : undefined}
      data-urgent={(seat && seconds <= HURRY_SECONDS) || undefined}
    >
      {seat ? time : t(isOver(remote) ? 'nextGameIn' : 'nextHandIn', { time })}
    </span>
  );
}

/** How long an absent player's seat is still held. Among friends, a tap offers to wait longer, or not at all. */
export function Hold({
  remote,
  person,
  onOpen,
}: {
  remote: RemoteTable;
  person: Person;
  onOpen?: () => void;
}): JSX.Element | null {
  const seconds = useSecondsUntil(person.heldUntil, remote);
  if (seconds === 0) return null;
  const text = t('botIn', { time: clockText(seconds) });
  if (!onOpen) return <span class="chip">{text}</span>;
  return (
    <button type="button" class="button chip" onClick={onOpen}>
      {text}
    </button>
  );
}
