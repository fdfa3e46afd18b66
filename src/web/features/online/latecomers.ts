/** Whoever comes during a game can only watch until the host seats them, so both are told. */

import { useEffect, useRef } from 'preact/hooks';
import type { Person } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { dismiss, notify } from '../../ui/Notices.tsx';
import type { PartProps } from './online-table.ts';
import { hostName, isHost, meAt, personAt, shapeAt } from './people.ts';

const t = messagesOf('online');

/** A latecomer may only want to watch, and the notice lies over the far seat. */
const OFFER_MS = 15_000;

/** Returns a function that withdraws it. */
function offer(id: string, text: string, label: string, run: () => void): () => void {
  notify(id, text, { action: { label, run } });
  return () => dismiss(id);
}

/**
 * A player who opens the link in another browser, and has no seat code, arrives as a stranger of the same name. The
 * host is offered to vouch for them. Returns that person.
 */
export function useReturner({ table, remote }: PartProps): Person | undefined {
  const { people, started } = remote.room;
  const namesakeOf = ({ namesake }: Person): Person | undefined => people.find(({ id }) => id === namesake);
  const mayBeBack = (person: Person): boolean =>
    !person.away && !(started && person.seat) && !!namesakeOf(person)?.seat;
  const returner = isHost(remote) ? people.findLast(mayBeBack) : undefined;
  useEffect(() => {
    if (!returner) return;
    const giveBack = (): unknown => table.send({ type: 'recognise', person: returner.id });
    return offer('cameBack', t('cameBack', { name: namesakeOf(returner)?.name ?? '' }), t('giveBack'), giveBack);
  }, [returner?.id]);
  return returner;
}

export function useLatecomers({ table, remote }: PartProps, showSeats: () => void): void {
  const { room } = remote;
  const hasFreeSeat = shapeAt(room).seats.some((seat) => personAt(room, seat)?.away ?? true);
  const returner = useReturner({ table, remote });
  const newest = room.people.at(-1);
  const known = useRef(newest?.id ?? 0);

  useEffect(() => {
    if (!meAt(remote).seat && !isHost(remote) && !room.isOpen && hasFreeSeat)
      notify('youAreLate', t('youAreLate', { name: hostName(room) }));
  }, []);

  useEffect(() => {
    // Someone who has joined is listed a moment before they are connected.
    if (!newest || newest.away || newest.id <= known.current) return;
    known.current = newest.id;
    if (!isHost(remote) || returner === newest) return;
    if (!hasFreeSeat) return notify('cameToWatch', t('cameToWatch', { name: newest.name }));
    const withdraw = offer('wantsSeat', t('wantsSeat', { name: newest.name }), t('chooseSeat'), showSeats);
    setTimeout(withdraw, OFFER_MS);
    return withdraw;
  }, [newest?.id, newest?.away, newest?.seat]);
}
