/** Rate limits, as token buckets. Each process counts for itself. */

export interface Rate {
  /** How many may come at once. */
  readonly burst: number;
  readonly perMinute: number;
}

/** Those counted by address leave room for a party of forty behind one router, and for a whole night to connect. */
export const RATES = {
  connections: { burst: 600, perMinute: 600 },
  /** Nights count as tables. */
  tables: { burst: 30, perMinute: 1 },
  quickGames: { burst: 40, perMinute: 4 },
  /** Of tables and of seats. */
  wrongCodes: { burst: 40, perMinute: 2 },
  /** Of a whole night, or of a round's deals, which are large. */
  nightViews: { burst: 600, perMinute: 300 },
  glances: { burst: 200, perMinute: 300 },
  messages: { burst: 2000, perMinute: 12_000 },
  /** Counted by connection, so that one noisy client cannot use up its neighbours' share. */
  ownMessages: { burst: 100, perMinute: 600 },
} as const satisfies Record<string, Rate>;

/** A player at an online night has two. */
export const MAX_CONNECTIONS_AN_ADDRESS = 500;
/** Past this many keys, the oldest is forgotten. */
const MAX_KEYS = 50_000;

export class Limit {
  readonly #rate: Rate;
  /** In the order of last use. */
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** Uses up one of a key's allowance, and tells whether there was one. */
  take(key = '', now = performance.now()): boolean {
    const { burst, perMinute } = this.#rate;
    const { tokens, at } = this.#buckets.get(key) ?? { tokens: burst, at: now };
    const left = Math.min(burst, tokens + ((now - at) * perMinute) / 60_000);
    this.#buckets.delete(key);
    this.#buckets.set(key, { tokens: left >= 1 ? left - 1 : left, at: now });
    if (this.#buckets.size > MAX_KEYS) this.#buckets.delete(this.#buckets.keys().next().value as string);
    return left >= 1;
  }

  /** Undoes a `take`. */
  giveBack(key: string): void {
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.tokens++;
  }
}
