/**
 * The page's one connection to the server. Screens borrow it, and it closes soon after the last one has let go. That is
 * how a table learns that a player has gone elsewhere.
 *
 *     const reply = await connection.ask({ type: 'look', table: code });  // borrowed until the answer comes
 *     const table = useTable(code);                                       // borrowed while the screen is shown
 */
import { computed, effect, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type RemoteTable, TableClient } from '../../../table/client.ts';
import type { Reply } from '../../../table/protocol.ts';
import type { Request } from '../../../table/requests.ts';
import { messagesOf } from '../../../text/messages.ts';
import { paths } from '../../platform/paths.ts';
import { go, route } from '../../platform/router.ts';
import { dismiss, notify } from '../../ui/Notices.tsx';
import { OnlineTable } from './online-table.ts';

const t = messagesOf('online');
const app = messagesOf('app');

/** Time for the next screen to borrow it, so that a player is not seen to be away in between. */
const HANDOVER_MS = 3000;
/** A page that was hidden for longer than this may have slept, and its line may be dead without knowing it. */
const SLEEP_MS = 10_000;

class Connection {
  /** The table last visited. Once the connection has closed, it keeps what it last heard. */
  readonly table = signal<OnlineTable | null>(null);
  #client: TableClient | undefined;
  #borrowers = 0;
  #closing: ReturnType<typeof setTimeout> | undefined;

  /** Returns a function that gives it back. */
  borrow(): () => void {
    this.#borrowers++;
    clearTimeout(this.#closing);
    return () => {
      if (--this.#borrowers === 0) this.#closing = setTimeout(() => this.#close(), HANDOVER_MS);
    };
  }

  /** For a question that needs no seat. It does not keep the player at a table that they have left. */
  ask(request: Request): Promise<Reply> {
    if (this.#borrowers === 0 && this.#currentTable()) this.#close();
    return this.#open().ask(request).finally(this.borrow());
  }

  /** A player is at one table at a time, so going to another leaves the last. */
  tableAt(code: string, round?: number): OnlineTable {
    const current = this.#currentTable();
    if (current?.code === code && current.round === round && !current.client.dismissal) return current;
    if (current) this.#close();
    this.table.value = new OnlineTable(code, this.#open(), round);
    return this.table.value;
  }

  reconnect(): void {
    this.#client?.reconnect();
  }

  #currentTable(): OnlineTable | null {
    const table = this.table.peek();
    return table?.client === this.#client ? table : null;
  }

  #open(): TableClient {
    if (this.#client?.dismissal) this.#close();
    this.#client ??= new TableClient(location.href);
    return this.#client;
  }

  #close(): void {
    this.#client?.close();
    this.#client = undefined;
  }
}

export const connection = new Connection();

/** With a round, the code is a night's. */
export function useTable(code: string, round?: number): OnlineTable {
  useLayoutEffect(() => connection.borrow(), []);
  return useMemo(() => connection.tableAt(code, round), [code, round]);
}

/** Whenever a line may have died without knowing it. */
export function onWaking(reconnect: () => void): void {
  let hiddenAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > SLEEP_MS) reconnect();
  });
  addEventListener('online', reconnect);
}

onWaking(() => connection.reconnect());

function rematchAt({ you, room, game, finished }: RemoteTable): 'unasked' | 'wanted' | 'dealt' {
  if (finished?.commitment !== room.commitment) return game.hands.length > 0 ? 'dealt' : 'wanted';
  return room.people.some(({ id, ready }) => ready && id !== you) ? 'wanted' : 'unasked';
}

/** The game whose review is open. Settle it opens from a review and leads back there, so it is no way out. */
const reviewed = signal<string | null>(null);
route.subscribe(({ screen, parts }) => {
  if (screen !== 'settle') reviewed.value = screen === 'review' ? parts[0] : null;
});

/** While the table's last game is being reviewed: how far the others are with the next. */
const rematch = computed(() => {
  const table = connection.table.value;
  const isReviewing = reviewed.value === table?.inHistory.value?.id;
  return isReviewing && table?.remote.value && !table.dismissal.value ? rematchAt(table.remote.value) : null;
});

// The review knows nothing of online play, so it borrows by its address. A rematch waits for its reader, but a game
// that has begun without them must not wait for ever.
effect(() => (rematch.value === 'unasked' || rematch.value === 'wanted' ? connection.borrow() : undefined));

effect(() => {
  const table = connection.table.peek();
  if (!rematch.value || rematch.value === 'unasked' || !table || table.round !== undefined)
    return dismiss('tableCalls');
  const action = { label: app('backToTable'), run: () => go(paths.table(table.code)) };
  notify('tableCalls', t('tableCalls'), { action });
});
