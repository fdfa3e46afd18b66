/** Questions about the people at a table. */
import type { Seat } from '../../../rules/seats.ts';
import type { RemoteTable } from '../../../table/client.ts';
import type { Person, Room } from '../../../table/protocol.ts';
import type { Player, TableState } from '../../../table/table.ts';

/** Someone who has been away for long is left out of the room until the server has noted their return. */
export function meAt({ room, you }: RemoteTable): Person {
  const absent = { id: you, name: '', seat: null, away: true, heldUntil: null, ready: false, said: null };
  return room.people.find(({ id }) => id === you) ?? absent;
}

export function isHost({ room, you }: RemoteTable): boolean {
  return room.host === you && !room.isOpen;
}

export function isOver({ room, finished }: RemoteTable): boolean {
  return finished?.commitment === room.commitment;
}

/** Who played the last finished game. Someone who took no turn in it only watched, whatever seat they have. */
export function playedBy({ finished, own }: RemoteTable): Pick<TableState, 'seat' | 'players'> | undefined {
  if (!finished) return undefined;
  const { seat, players } = own?.commitment === finished.commitment ? own : { ...finished, seat: null };
  return { seat, players };
}

export function othersAt({ room, you }: RemoteTable): Person[] {
  return room.people.filter(({ id }) => id !== you);
}

export function hostName({ people, host }: Room): string {
  return people.find(({ id }) => id === host)?.name ?? '';
}

export function personAt({ people }: Room, seat: Seat): Person | undefined {
  return people.find((person) => person.seat === seat);
}

export function playerAt(room: Room, seat: Seat): Player {
  const person = personAt(room, seat);
  const isBot = !person || (person.away && person.heldUntil === null);
  return {
    name: person?.name ?? null,
    portrait: person?.portrait,
    bot: isBot ? room.settings.bots[seat] : null,
    away: person?.away ?? false,
    isAwaited: person && !person.away && !person.ready,
  };
}
