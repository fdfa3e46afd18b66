/**
 * One person's line to an online table.
 *
 *     const client = new TableClient('http://127.0.0.1:2410/');
 *     client.subscribe(() => console.log(client.status, client.table?.game));
 *     client.join({ table: '48291307', token: randomSeed(), name: 'Ann' });
 *     await client.send({ type: 'say', phrase: 'hello' });
 */
import type { Game } from '../rules/game.ts';
import { Line } from './line.ts';
import type { Acceptance, News, OwnGame, PersonId, Reply, RevealedGame, Room, Update } from './protocol.ts';
import type { Command, Request } from './requests.ts';
import type { Finishing } from './table.ts';

export interface RemoteTable {
  readonly you: PersonId;
  readonly room: Room;
  readonly game: Game;
  readonly step: number;
  readonly deadline: number | null;
  readonly finishing: Finishing | null;
  readonly finished: RevealedGame | null;
  readonly own: OwnGame | null;
  /** What the latest update had to tell. */
  readonly news: readonly News[];
  /** Add this to a time of the server's to get the same moment on this device's clock. */
  readonly clockOffset: number;
}

type Ticket = Omit<Extract<Request, { type: 'join' }>, 'type'>;

function merge(known: RemoteTable | null, update: Update): RemoteTable {
  // A connection's first update has every part.
  const before = (known ?? update) as RemoteTable;
  const { you = before.you, room = before.room, step, deadline, finishing, news = [] } = update;
  const { finished = known?.finished ?? null, own = known?.own ?? null } = update;
  const hands = [...(known?.game.hands.slice(0, update.from) ?? []), ...update.hands];
  const game = { rules: room.settings.rules, hands };
  return { you, room, game, step, deadline, finishing, finished, own, news, clockOffset: Date.now() - update.now };
}

export class TableClient extends Line<Request, Update> {
  table: RemoteTable | null = null;
  /** Whether a bot had taken over this player's seat when they last came back. */
  botStoodIn = false;

  join(ticket: Ticket): void {
    this.table = null;
    this.enterWith({ type: 'join', ...ticket });
  }

  /** Takes the seat that an online night has given. */
  attend(ticket: Omit<Extract<Request, { type: 'attend' }>, 'type'>): void {
    this.table = null;
    this.enterWith({ type: 'attend', ...ticket });
  }

  /** Resolves once the server has stored the command, or has refused it for good. */
  send(command: Command): Promise<Reply> {
    return this.deliver((id) => ({ type: 'command', id, command }));
  }

  protected override takeIn(update: Update): void {
    this.table = merge(this.table, update);
  }

  protected override welcome({ botStoodIn = false }: Acceptance): void {
    this.botStoodIn = botStoodIn;
  }
}
