/**
 * The people at this device, and bots in the other seats. The bots answer as soon as they can, and only while someone is
 * subscribed. Where several people share the device, the state holds a hand only from its owner's asking until the game
 * waits for somebody else.
 *
 *     new SoloTable(newSoloGame(settings.value), { onChange: (solo) => soloSlot.save(solo) });
 */
import type { Action } from '../../rules/actions.ts';
import type { Deal } from '../../rules/deal.ts';
import { claimingAction, finishOf } from '../../rules/finish.ts';
import { currentRecord, type Game, gameSeenBy, standingOf, withAction, withDeal } from '../../rules/game.ts';
import type { Level } from '../../rules/levels.ts';
import { replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { type View, viewOf } from '../../rules/view.ts';
import type { Bookmark, Finishing, Table, TableState } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { settings } from '../data/settings.ts';
import { botSeed, dealFor, isFinished, isPerson, levelAt, playersOf, type SoloGame } from '../data/solo-game.ts';
import { askBot } from '../platform/workers.ts';
import { notify } from '../ui/Notices.tsx';
import { beforeLastDecision, beforeLastTurn, formalityIn } from './undo.ts';

const t = messagesOf('solo');

export interface SoloOptions {
  /** In place of deals from the game's seed. `dealer` is null for the first deal, which anyone may make. */
  deal?(index: number, dealer: Seat | null): Deal;
  bot?(view: View, level: Level, seed: number): Promise<Action>;
  /** Called after every deal, action and undo, and as each scene is shown. */
  onChange?(solo: SoloGame): void;
  /** What Play again does. */
  again?(): void;
  readonly undo?: boolean;
  /** An earlier state of the game, behind which undo does not go. */
  readonly floor?: Game;
}

/** How long the bots rest after a failure, or while another tab is probably moving them. */
const REST_MS = 3000;

export function reportStuckBots(cause: unknown): void {
  console.error(cause);
  notify('botsStuck', t('botsStuck'), { problem: true, action: { label: t('reload'), run: () => location.reload() } });
}

export class SoloTable implements Table {
  #solo: SoloGame;
  /** Not saved: after a reload, the player is offered it again. */
  #finishing: Finishing | null = null;
  /** Whose hand a shared device shows. Not saved, as nobody knows who will open the game next. */
  #holder: Seat | null = null;
  #resting: ReturnType<typeof setTimeout> | undefined;
  readonly #options: SoloOptions;
  readonly #listeners = new Set<(state: TableState) => void>();
  readonly undo?: () => void;

  constructor(start: SoloGame, options: SoloOptions = {}) {
    this.#solo = start;
    this.#options = options;
    if (options.undo !== false) this.undo = () => this.#takeBack();
    if (start.game.hands.length === 0) this.#solo = { ...start, game: this.#dealt(null) };
  }

  get solo(): SoloGame {
    return this.#solo;
  }

  get bookmark(): Bookmark | undefined {
    return this.#solo.shown;
  }

  set bookmark(shown: Bookmark) {
    if (JSON.stringify(shown) === JSON.stringify(this.#solo.shown)) return;
    this.#solo = { ...this.#solo, shown };
    this.#options.onChange?.(this.#solo);
  }

  subscribe(listener: (state: TableState) => void): () => void {
    this.#listeners.add(listener);
    // This calls the listener now, and whenever the player may have changed their name or portrait.
    const stop = settings.subscribe(() => listener(this.#state()));
    void this.#moveBot();
    return () => {
      stop();
      this.#listeners.delete(listener);
    };
  }

  act(action: Action): void {
    this.#change({ game: withAction(this.#solo.game, action) });
  }

  finish(): void {
    const [{ game }, seat] = [this.#solo, this.#seat];
    const view = viewOf(currentRecord(game), seat);
    const finish = finishOf(view);
    if (!finish || !seat) return;
    this.#holder = null;
    this.#finishing = { hand: game.hands.length - 1, actions: view.actions.length, seat, isClaim: !!finish.claim };
    this.#publish();
    void this.#moveBot();
  }

  nextHand(): void {
    const { nextDealer } = standingOf(this.#solo.game);
    if (nextDealer) this.#change({ game: this.#dealt(nextDealer) });
  }

  playAgain(): void {
    this.#options.again?.();
  }

  showHand(isShown: boolean): void {
    const holder = isShown ? this.#awaited() : null;
    if (!this.#solo.people || holder === this.#holder) return;
    this.#holder = holder;
    this.#publish();
  }

  noteHint(): void {
    if (!this.#solo.usedHints) this.#change({ usedHints: true });
  }

  /** Shows the game as another tab has left it. */
  load(solo: SoloGame): void {
    this.#solo = { ...solo, shown: this.#solo.id === solo.id ? this.#solo.shown : undefined };
    this.#finishing = this.#holder = null;
    this.#publish();
    this.#rest();
  }

  get #seat(): Seat | null {
    return this.#solo.people ? this.#holder : this.#solo.seat;
  }

  /** The person for whom the game waits. Nobody is handed the device for a move that all can see is no choice. */
  #awaited(): Seat | null {
    const { game, people } = this.#solo;
    const position = replay(currentRecord(game));
    const isMadeForThem = this.#finishing?.hand === game.hands.length - 1 || (people && formalityIn(position));
    return isPerson(this.#solo, position.toAct) && !isMadeForThem ? position.toAct : null;
  }

  #dealt(dealer: Seat | null): Game {
    const { game } = this.#solo;
    const index = game.hands.length;
    return withDeal(game, this.#options.deal?.(index, dealer) ?? dealFor(this.#solo, index, dealer));
  }

  /** A finished game has gone to the history, and stays as it ended. */
  #undone(): Game | null {
    const { game, seat, people } = this.#solo;
    if (!this.undo || isFinished(this.#solo)) return null;
    if (!people) return beforeLastDecision(game, seat, this.#options.floor);
    const last = beforeLastTurn(game, (each) => isPerson(this.#solo, each));
    // Someone with their own hand before them would not expect to take back another's move.
    return last && last.seat === (this.#holder ?? last.seat) ? last.game : null;
  }

  #takeBack(): void {
    const game = this.#undone();
    if (!game) return;
    this.#finishing = null;
    this.#change({ game, usedUndo: true });
  }

  #state(): TableState {
    const [{ game, people }, seat] = [this.#solo, this.#seat];
    return {
      game: gameSeenBy(game, seat),
      seat,
      ...(people && { isShared: true }),
      players: playersOf(this.#solo),
      canUndo: this.#undone() !== null,
      finishing: this.#finishing,
    };
  }

  #publish(): void {
    const state = this.#state();
    for (const listener of this.#listeners) listener(state);
  }

  #change(change: Partial<SoloGame>): void {
    this.#solo = { ...this.#solo, ...change };
    if (this.#holder && !this.#mayBeNext(this.#holder)) this.#holder = null;
    this.#options.onChange?.(this.#solo);
    this.#publish();
    void this.#moveBot();
  }

  /** While only bots act, it is too early to say that a seat is not. */
  #mayBeNext(seat: Seat): boolean {
    return replay(currentRecord(this.#solo.game)).toAct !== null && (this.#awaited() ?? seat) === seat;
  }

  #rest(): void {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#moveBot(), REST_MS);
  }

  async #moveBot(): Promise<void> {
    const solo = this.#solo;
    const record = currentRecord(solo.game);
    const position = replay(record);
    const { toAct } = position;
    if (!toAct || this.#awaited() || this.#listeners.size === 0) return;
    const view = viewOf(record, toAct);
    const plain = isPerson(solo, toAct) ? (formalityIn(position) ?? claimingAction(view)) : null;
    try {
      const action = await (plain ?? (this.#options.bot ?? askBot)(view, levelAt(solo, toAct), botSeed(solo)));
      // An undo, or another tab, may have changed the game while the bot thought.
      if (this.#solo.game === solo.game && this.#listeners.size > 0)
        this.#change({ game: withAction(solo.game, action) });
    } catch (error) {
      reportStuckBots(error);
      this.#rest();
    }
  }
}
