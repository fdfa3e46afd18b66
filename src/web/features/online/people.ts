/** Questions about the people at a table. */
import { recordsOf, standingOf } from '../../../rules/game.ts';
import { replay } from '../../../rules/record.ts';
import type { Seat } from '../../../rules/seats.ts';
import { type Shape, shapeOf } from '../../../rules/shape.ts';
import type { RemoteTable } from '../../../table/client.ts';
import type { OwnGame, Person, Room } from '../../../table/protocol.ts';
import type { Player, TableState } from '../../../table/table.ts';

/** Someone who has been away for long is left out of the room until the server has noted their return. */
export function meAt({ room, you }: RemoteTable): Person {
  const absent = { id: you, name: '', seat: null, away: true, heldUntil: null, ready: false, said: null };
  return room.people.find(({ id }) => id === you) ?? absent;
}

export function shapeAt({ settings }: Room): Shape {
  return shapeOf(settings.rules);
}

export function isHost({ room, you }: RemoteTable): boolean {
  return room.host === you && !room.isOpen;
}

export function isOver({ room, finished }: RemoteTable): boolean {
  return finished?.commitment === room.commitment;
}

/** Whether the game was lost with a bot or someone else in the person's seat for most of its hands. */
function wasLostByOthers({ game, seat, standIns }: OwnGame): boolean {
  const { winner } = standingOf(game);
  if (typeof winner !== 'number' || winner === shapeOf(game.rules).teamOf(seat)) return false;
  const missed = recordsOf(game).filter((record, hand) => {
    if (standIns[hand].length === 0) return false;
    const turns = replay(record).turns.flatMap((turn, index) => (turn.seat === seat ? index : []));
    return turns.length > 0 && turns.every((index) => standIns[hand].includes(index));
  });
  return missed.length > game.hands.length / 2;
}

/** Who played the last finished game. Whatever seat a person has now, they are not told that they lost another's game. */
export function playedBy({ finished, own }: RemoteTable): Pick<TableState, 'seat' | 'players'> | undefined {
  if (!finished) return undefined;
  if (own?.commitment !== finished.commitment) return { seat: null, players: finished.players };
  return { seat: wasLostByOthers(own) ? null : own.seat, players: own.players };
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
