/** What the one table screen needs of a table. Solo and online play are its two implementations. */

import type { Action } from '../rules/actions.ts';
import type { Game } from '../rules/game.ts';
import type { Level } from '../rules/levels.ts';
import type { BySeat, Seat } from '../rules/seats.ts';
import type { BotName, PortraitNumber } from './cast.ts';

export interface Player {
  /** A person's. Null for a bot, which the cast names, and for a person who gave none. */
  readonly name: string | null;
  /** The level of the bot that plays this seat, for good or while its player is away. */
  readonly bot: Level | null;
  /** Where the bot is not the one that its seat and level would give. */
  readonly botName?: BotName;
  readonly away: boolean;
  /** A person at an online table who has yet to ask for the next hand. */
  readonly isAwaited?: boolean;
  /** The one that a person has chosen. */
  readonly portrait?: PortraitNumber;
}

/** The parts of a hand, as the screen shows it. In `trick`, a full trick rests before it is gathered. */
export const BEATS = ['deal', 'turn', 'trick', 'result', 'end'] as const;
export type Beat = (typeof BEATS)[number];

/** Names one scene of a game, so that a player who leaves can come back to it. */
export interface Bookmark {
  /** An index into the game's hands. */
  readonly hand: number;
  /** How many of that hand's actions have been shown. */
  readonly actions: number;
  readonly beat: Beat;
}

/** A hand's points count from the moment that its result is shown. */
export function handsScored({ hand, beat }: Pick<Bookmark, 'hand' | 'beat'>): number {
  return beat === 'result' || beat === 'end' ? hand + 1 : hand;
}

/** A player has asked for the rest of a hand to be played out, as `rules/finish.ts` allows. */
export interface Finishing {
  /** An index into the game's hands, and how many of that hand's actions had been taken. */
  readonly hand: number;
  readonly actions: number;
  readonly seat: Seat;
  /** They take every trick that is left. Otherwise only the points were settled. */
  readonly isClaim: boolean;
}

export interface TableState {
  /** The game as `seat` knows it. It may run ahead of the screen, which shows each action at the player's pace. */
  readonly game: Game;
  /** Null for someone who only watches, and on a shared device while nobody's hand is shown. */
  readonly seat: Seat | null;
  /** The people at this table take turns at one device. */
  readonly isShared?: boolean;
  /** The seat at the bottom of the screen, while `seat` is null. */
  readonly near?: Seat;
  readonly players: BySeat<Player>;
  readonly canUndo: boolean;
  /** The player's action is still on its way, and cannot be called back. */
  readonly isSending?: boolean;
  /** The latest in this game. It outlasts its hand, which a screen may still be showing. */
  readonly finishing?: Finishing | null;
}

export interface Table {
  /** Calls the listener now, and at each change. Returns a function that stops it. */
  subscribe(listener: (state: TableState) => void): () => void;
  /** The screen starts from this scene, and moves it on with each that it shows. */
  bookmark?: Bookmark;
  /** There are words to read at every step, so the screen does nothing for the player and offers no short cut. */
  readonly isLesson?: boolean;
  act(action: Action): void;
  /** Plays the hand out with ordinary actions, the player's too. Only where `finishOf` their view allows. */
  finish(): void;
  /** The player has read the hand's result, and is ready for the next deal. */
  nextHand(): void;
  playAgain(): void;
  /** On a shared device: shows the hand of the person whose turn it is, or hides whichever is shown. */
  showHand?(isShown: boolean): void;
  /** Goes back to the player's previous decision. Absent at a table that never allows it. */
  undo?(): void;
}
