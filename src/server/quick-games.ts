/** Finds a stranger a place: at the fullest open table that has room, or else at a new one. */
import pLimit from 'p-limit';
import { holderOf } from './logs/members.ts';
import type { Store } from './store/store.ts';
import type { Tables } from './tables/kind.ts';
import { decideStranger, openTableFor } from './tables/open-table.ts';

/** Where nothing has happened for this long, nobody is really playing. */
const STILL_MS = 2 * 60_000;
const TABLES_TRIED = 5;

export class QuickGames {
  readonly #store: Store;
  readonly #tables: Tables;
  /** One at a time, or people who ask at the same moment would each find no table, and make their own. */
  readonly #inTurn = pLimit(1);

  constructor(store: Store, tables: Tables) {
    this.#store = store;
    this.#tables = tables;
  }

  /** Returns the code of a table that the token may now join. */
  place(tokenHash: string): Promise<string> {
    return this.#inTurn(async () => {
      for (const code of await this.#store.withOpenSeats(Date.now() - STILL_MS, TABLES_TRIED)) {
        // The store only suggests a table. Its log decides, so two processes cannot give out one seat.
        const table = await this.#tables.findLatest(code);
        await table?.write((state, now) => decideStranger(state, tokenHash, now));
        if (table && holderOf(table.state, tokenHash)) return code;
      }
      return this.#tables.create(openTableFor(tokenHash));
    });
  }
}
