/** The online implementation of `Table`. The server referees; this only passes actions up and views down. */

import { computed, signal } from '@preact/signals';
import type { Action } from '../../../rules/actions.ts';
import { randomSeed } from '../../../rules/deal.ts';
import { bySeat } from '../../../rules/seats.ts';
import type { RemoteTable, TableClient } from '../../../table/client.ts';
import type { Status } from '../../../table/line.ts';
import {
  type OwnGame,
  type PersonId,
  PHRASE_GAP_MS,
  type Phrase,
  type Reason,
  reasonOf,
} from '../../../table/protocol.ts';
import type { Command } from '../../../table/requests.ts';
import type { Bookmark, Table, TableState } from '../../../table/table.ts';
import { messagesOf } from '../../../text/messages.ts';
import { addGame, loadGame } from '../../data/history.ts';
import { idOf } from '../../data/past-game.ts';
import { Problem, valueOr } from '../../data/problems.ts';
import { amendTicket, bookmarkIn, keepBookmark, receiptFor, ticketFor } from '../../data/tickets.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { notify } from '../../ui/Notices.tsx';
import { tellNews } from './news.ts';
import { meAt, othersAt, playerAt } from './people.ts';
import { troubleFor, troubleText } from './Trouble.tsx';

const t = messagesOf('online');

/** What every part of an online table's screens is given: the table, and what it last said. */
export interface PartProps {
  readonly table: OnlineTable;
  readonly remote: RemoteTable;
}

function stateOf(remote: RemoteTable, pending: number | undefined): TableState {
  const players = bySeat((seat) => playerAt(remote.room, seat));
  const { game, step, finishing } = remote;
  return { game, seat: meAt(remote).seat, players, canUndo: false, isSending: pending === step, finishing };
}

export class OnlineTable implements Table {
  /** At a night, the code is the night's, and the round tells the table. */
  readonly code: string;
  readonly round: number | undefined;
  readonly client: TableClient;
  readonly remote = signal<RemoteTable | null>(null);
  readonly status = signal<Status>('connecting');
  readonly dismissal = signal<Reason | null>(null);
  /** A finished game that stays on the screen until the player is done with it, though the table has gone on. */
  readonly lingering = signal<RemoteTable | null>(null);
  readonly muted = signal<readonly PersonId[]>([]);
  /** The player's last game here, and its id in the history. Null if there is none, or if they have deleted it. */
  readonly inHistory = signal<{ readonly commitment: string; readonly id: string } | null>(null);
  /** The one that this page joined with. Another tab may since have been given a new one. */
  token: string | undefined;
  /** How many screens are showing the game. */
  #screens = 0;
  /** The commitment of a game that the player has asked to go on from. */
  #doneWith: string | undefined;
  /** Resolves when the next phrase may be said. */
  #silence: Promise<unknown> = Promise.resolve();
  #sharedFor: string | undefined;
  #recorded: string | undefined;
  /** The step that a command on its way is for. */
  readonly #pending = signal<number | undefined>(undefined);
  readonly #shown = computed(() => this.lingering.value ?? this.remote.value);

  constructor(code: string, client: TableClient, round?: number) {
    this.round = round;
    this.code = code;
    this.client = client;
    this.client.subscribe(() => this.#follow());
  }

  /** Presents this browser's ticket. Only a newcomer needs a name. */
  join(name?: string): void {
    const { token, seed = randomSeed(), muted = [] } = ticketFor(this.code) ?? {};
    if (!token) return;
    amendTicket(this.code, { seed });
    this.token = token;
    if (this.round === undefined) {
      this.muted.value = muted;
      this.client.join({ table: this.code, token, name });
    } else this.client.attend({ night: this.code, round: this.round, token });
  }

  get bookmark(): Bookmark | undefined {
    return bookmarkIn(this.#shown.peek()?.room.commitment);
  }

  set bookmark(bookmark: Bookmark | undefined) {
    keepBookmark(this.#shown.peek()?.room.commitment, bookmark);
  }

  subscribe(listener: (state: TableState) => void): () => void {
    const state = computed(() => this.#shown.value && stateOf(this.#shown.value, this.#pending.value));
    const stop = state.subscribe((now) => now && listener(now));
    this.#screens++;
    return () => {
      stop();
      if (--this.#screens === 0) this.lingering.value = null;
    };
  }

  act(action: Action): void {
    void this.#sendOnce((step) => ({ type: 'act', step, action }));
  }

  finish(): void {
    void this.#sendOnce((step) => ({ type: 'finish', step }));
  }

  nextHand(): void {
    void this.#sendOnce((step) => ({ type: 'ready', step }));
  }

  /** Someone who is left alone at an open table looks for company first. */
  playAgain(): void {
    const remote = this.remote.peek() as RemoteTable;
    if (this.lingering.peek()) this.lingering.value = null;
    else if (remote.room.isOpen && (this.client.dismissal || othersAt(remote).length === 0))
      go(paths.quick(), { replace: true });
    else this.nextHand();
  }

  /** Takes everyone back to the lobby. */
  reopen(): void {
    this.#doneWith = this.remote.peek()?.room.commitment;
    this.lingering.value = null;
    void this.send({ type: 'reopen' });
  }

  /** The server refuses a phrase that comes too soon after the last, so it waits here. */
  say(phrase: Phrase): void {
    this.#silence = this.#silence
      .then(() => this.send({ type: 'say', phrase }))
      .then(() => new Promise((resolve) => setTimeout(resolve, PHRASE_GAP_MS)));
  }

  mute(person: PersonId, isMuted: boolean): void {
    const muted = [...this.muted.peek().filter((other) => other !== person), ...(isMuted ? [person] : [])];
    this.muted.value = muted;
    amendTicket(this.code, { muted });
  }

  /** Tells whether it was carried out. */
  async send(command: Command): Promise<boolean> {
    const reply = await this.client.send(command);
    const trouble = !reply.ok && !this.client.dismissal && troubleFor(reasonOf(reply));
    if (trouble) notify('trouble', troubleText(trouble));
    return reply.ok;
  }

  /** However often Rematch is pressed while the line is down, it is sent once. */
  async #sendOnce(commandAt: (step: number) => Command): Promise<void> {
    const step = this.remote.peek()?.step;
    if (step === undefined || step === this.#pending.peek()) return;
    this.#pending.value = step;
    await this.send(commandAt(step));
    if (this.#pending.peek() === step) this.#pending.value = undefined;
  }

  #follow(): void {
    const { table, status, dismissal, botStoodIn } = this.client;
    if (botStoodIn && status === 'connected' && this.status.peek() === 'connecting')
      notify('botStoodIn', t('botStoodIn'));
    const before = this.remote.peek();
    if (table && table !== before) {
      if (before) this.#linger(before, table);
      if (table.room !== before?.room && this.round === undefined) this.#noteOthers(table);
      tellNews(before, table);
    }
    this.dismissal.value = dismissal;
    this.status.value = status;
    this.remote.value = table;
    if (table?.game.hands.length === 0) void this.#share(table.room.commitment);
    if (table?.own) void this.#record(table.own, table.clockOffset);
  }

  /** At an open table, whoever has not asked for the next game is not in it, so there is nothing to hold off. */
  #linger(before: RemoteTable, { room, finished, own }: RemoteTable): void {
    const { commitment } = before.room;
    if (room.commitment === commitment || finished?.commitment !== commitment || room.isOpen) return;
    if (this.#screens === 0 || this.#doneWith === commitment || meAt(before).ready || this.lingering.peek()) return;
    this.lingering.value = { ...before, game: finished.game, finished, own };
  }

  #noteOthers(remote: RemoteTable): void {
    const others = othersAt(remote).flatMap(({ seat, name }) => (seat ? name : []));
    const ticket = ticketFor(this.code);
    if (ticket?.isGone || String(ticket?.others) !== String(others)) amendTicket(this.code, { others, isGone: false });
  }

  /** Adds this browser's randomness, and only after the server has committed to its secret. */
  async #share(commitment: string): Promise<void> {
    if (this.#sharedFor === commitment) return;
    this.#sharedFor = commitment;
    const receipt = receiptFor(this.code, commitment);
    if (!receipt || receipt.accepted) return;
    const { ok } = await this.client.send({ type: 'share', commitment, value: receipt.share });
    const earlierReceipt = ticketFor(this.code)?.receipt;
    if (ok) amendTicket(this.code, { receipt: { ...receipt, accepted: true }, earlierReceipt });
  }

  async #record({ commitment, finishedAt, standIns, ...played }: OwnGame, clockOffset: number): Promise<void> {
    if (this.#recorded === commitment) return;
    this.#recorded = commitment;
    const id = idOf(played);
    if (ticketFor(this.code)?.recorded !== commitment) {
      const finished = { ...played, kind: 'online', ...(standIns.flat().length > 0 && { standIns }) } as const;
      const added = await addGame(finished, finishedAt + clockOffset);
      if (added instanceof Problem) return notify('notInHistory', t('notInHistory'), { problem: true });
      amendTicket(this.code, { recorded: commitment });
    }
    if (valueOr(await loadGame(id), undefined)) this.inHistory.value = { commitment, id };
  }
}
