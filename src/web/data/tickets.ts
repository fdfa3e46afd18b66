/** The player's seats at online tables. Every tab shares them, so two tabs on one table are one person. */
import * as v from 'valibot';
import { type Receipt, shareOf } from '../../table/fairness.ts';
import type { Bookmark } from '../../table/table.ts';
import { defineFormat } from './format.ts';
import { LocalValue } from './local-value.ts';
import { changeSettings, settings } from './settings.ts';
import { BOOKMARK } from './solo-game.ts';

const MAX_TICKETS = 20;

const RECEIPT = v.optional(v.object({ commitment: v.string(), share: v.string(), accepted: v.boolean() }));

const TICKET = v.object({
  code: v.string(),
  /** The secret that proves whose seat it is. It is sent to the server alone. */
  token: v.string(),
  /** The host's name, or null at one's own table. */
  host: v.nullable(v.string()),
  visitedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The source of this browser's share in each game's deals. It is sent to nobody. */
  seed: v.optional(v.string()),
  receipt: RECEIPT,
  /** The last game's deals may still be checked after the next game's share has gone in. */
  earlierReceipt: RECEIPT,
  /** The commitment of the last game that was added to the history. It is never added twice, so it can be deleted. */
  recorded: v.optional(v.string()),
  /** The other players' names, at the last visit. */
  others: v.optional(v.array(v.string())),
  /** The numbers of the people whose phrases are not shown. */
  muted: v.optional(v.array(v.number())),
  /** It is for a quick game. */
  isOpen: v.optional(v.boolean()),
  /** It is for a night, and for each table of it. This is the night's title, which may be empty. */
  night: v.optional(v.string()),
  /** The place is lost. The ticket is kept so that the server can say why, and so that a removal holds. */
  isGone: v.optional(v.boolean()),
});

export type Ticket = v.InferOutput<typeof TICKET>;

export interface Wallet {
  /** Where the first release kept the player's name, which is now a setting. That release still needs the field. */
  readonly name: string;
  /** The latest first. */
  readonly tickets: readonly Ticket[];
}

const WALLET = v.looseObject({
  name: v.string(),
  // A damaged ticket costs only its own table.
  tickets: v.pipe(
    v.array(v.unknown()),
    v.transform((all) => all.filter((each) => v.is(TICKET, each))),
  ),
});

const stored = new LocalValue<Wallet>({
  key: 'right-bower.tables',
  what: 'seat',
  format: defineFormat<Wallet>(WALLET),
  blank: () => ({ name: '', tickets: [] }),
});

export function wallet(): Wallet {
  return stored.read();
}

export function moveNameToSettings(): void {
  const { name } = wallet();
  if (name && settings.peek().name === undefined) changeSettings({ name });
}

export function ticketFor(code: string): Ticket | undefined {
  return wallet().tickets.find((ticket) => ticket.code === code);
}

function otherTickets(code: string): Ticket[] {
  return wallet().tickets.filter((ticket) => ticket.code !== code);
}

export function addTicket(ticket: Omit<Ticket, 'visitedAt'>): void {
  const tickets = [{ ...ticket, visitedAt: Date.now() }, ...otherTickets(ticket.code)];
  stored.change({ tickets: tickets.slice(0, MAX_TICKETS) });
}

/** Also notes the visit. */
export function amendTicket(code: string, changes: Partial<Ticket> = {}): void {
  const ticket = ticketFor(code);
  if (ticket) stored.change({ tickets: [{ ...ticket, ...changes, visitedAt: Date.now() }, ...otherTickets(code)] });
}

export function dropTicket(code: string): void {
  if (ticketFor(code)) stored.change({ tickets: otherTickets(code) });
}

/** This browser's share in a game, which every tab works out alike. Undefined before it has joined the table. */
export function receiptFor(code: string, commitment: string): Receipt | undefined {
  const { receipt, earlierReceipt, seed } = ticketFor(code) ?? {};
  const kept = [receipt, earlierReceipt].find((each) => each?.commitment === commitment);
  if (kept) return kept;
  return seed ? { commitment, share: shareOf(seed, commitment), accepted: false } : undefined;
}

/** It changes with every card, so it is kept apart from the tickets, where it could undo another tab's change. */
const lastScene = new LocalValue<{ commitment?: string; bookmark?: Bookmark }>({
  key: 'right-bower.online-scene',
  what: 'seat',
  format: defineFormat(v.looseObject({ commitment: v.optional(v.string()), bookmark: v.optional(BOOKMARK) })),
  blank: () => ({}),
});

export function bookmarkIn(commitment: string | undefined): Bookmark | undefined {
  const last = lastScene.read();
  return last.commitment === commitment ? last.bookmark : undefined;
}

export function keepBookmark(commitment: string | undefined, bookmark: Bookmark | undefined): void {
  lastScene.change({ commitment, bookmark });
}
