/**
 * What passes between an online table and a browser, over one WebSocket. The browser sends a `request` (requests.ts)
 * and gets a `Reply`; the server sends an `update` whenever the table has changed.
 */
import type { BrokenRule } from '../rules/error.ts';
import type { Game, GameHand } from '../rules/game.ts';
import type { Level } from '../rules/levels.ts';
import type { Rules } from '../rules/options.ts';
import type { BySeat, Seat } from '../rules/seats.ts';
import type { PortraitNumber } from './cast.ts';
import type { Finishing, Player } from './table.ts';

/** Sent on connecting, with the page's revision (revision.ts). A client of any other version is refused as `outdated`. */
export const PROTOCOL = 1;
/** A table's code is all digits: they are the same in every language, and hard to mishear. */
export const CODE_LENGTH = 8;
export const MAX_NAME_LENGTH = 24;
export const PHRASES = ['hello', 'wellPlayed', 'thanks', 'sorry', 'ouch', 'moment', 'yourTurn', 'goodGame'] as const;
/** One person's phrases are at least this far apart. */
export const PHRASE_GAP_MS = 2000;
/** How long the code that moves a seat to another device is good for. */
export const SEAT_CODE_MINUTES = 60;
export const TURN_SECONDS = [15, 30, 60, 120] as const;

export type Phrase = (typeof PHRASES)[number];
/** A person's number at one table, in the order of joining. It is no secret. */
export type PersonId = number;

export interface TableSettings {
  readonly rules: Rules;
  /** The bot that plays each seat while nobody else does. */
  readonly bots: BySeat<Level>;
  readonly turnSeconds: (typeof TURN_SECONDS)[number] | null;
}

export const DEFAULT_SETTINGS: TableSettings = {
  rules: {},
  bots: { N: 'hard', E: 'hard', S: 'hard', W: 'hard' },
  turnSeconds: null,
};

/** How long the others may read a hand's result, once one player is ready for the next. */
export const READING_SECONDS = 15;

export interface Person {
  readonly id: PersonId;
  readonly name: string;
  /** Absent until they choose one. */
  readonly portrait?: PortraitNumber;
  /** Null for someone who only watches. */
  readonly seat: Seat | null;
  readonly away: boolean;
  /** While they are away: when a bot takes over. Null once it has. */
  readonly heldUntil: number | null;
  /** Whether they have asked for the next hand, or for a rematch. */
  readonly ready: boolean;
  readonly said: { readonly phrase: Phrase; readonly at: number } | null;
  /** Someone who gave the same name earlier, and is away. This may be they, in another browser. */
  readonly namesake?: PersonId;
}

/** Why someone is no longer at a table. `removed` is by the host, and `timedOut` by the server at an open table. */
export type Departure = 'left' | 'removed' | 'timedOut' | 'moved';

/** Something that has just happened to a person. `arrived` is told only at an open table. */
export interface News {
  readonly kind: Exclude<Departure, 'moved'> | 'lapsed' | 'missedTurn' | 'arrived';
  readonly person: PersonId;
  readonly name: string;
}

/** The randomness that one person's browser added to a game's deals. */
export interface Share {
  readonly person: PersonId;
  readonly name: string;
  readonly value: string;
}

/** All of a table but its cards. Everyone is sent the same. */
export interface Room {
  readonly people: readonly Person[];
  /** At a night's table it is nobody's number. */
  readonly host: PersonId;
  readonly settings: TableSettings;
  /** False in the lobby. */
  readonly started: boolean;
  /** The hash of the secret behind this game's deals. It also names the game. */
  readonly commitment: string;
  /** A table of strangers, at which `host` has no powers. */
  readonly isOpen: boolean;
  /** No newcomer is let in. */
  readonly isLocked: boolean;
  /** Those whom a host has removed, and may let back in. */
  readonly removed: readonly Pick<Person, 'id' | 'name'>[];
  /** In the lobby: the name of the host who cut the last game short. */
  readonly endedBy: string | null;
}

/** The last game that was played to its end, with all that is needed to check its deals. */
export interface RevealedGame {
  readonly game: Game;
  readonly commitment: string;
  /** Empty in duplicate, where other tables may still be playing its deals. */
  readonly secret: string;
  readonly shares: readonly Share[];
  /** Those who were seated at the end, and had played. Pages older than `OwnGame` fill their history from these two. */
  readonly people: readonly Pick<Person, 'id' | 'name' | 'seat'>[];
  readonly bots: BySeat<Level>;
  /** Who played each seat, whoever has it now. */
  readonly players: BySeat<Player>;
}

/** For each hand, the indexes of the actions that were taken by someone other than the seat's named player. */
export type StandIns = readonly (readonly number[])[];

/** The last finished game that a person played in, as their history keeps it. Others may have finished since. */
export interface OwnGame {
  readonly commitment: string;
  readonly finishedAt: number;
  readonly game: Game;
  readonly seat: Seat;
  readonly players: BySeat<Player>;
  readonly standIns: StandIns;
}

/** Parts that this connection has already been sent are left out. Times are the server's, in milliseconds. */
export interface Update {
  readonly now: number;
  /** Changes with each deal and action. A command quotes it, so that a stale one can be told. */
  readonly step: number;
  /** When the turn timer runs out, or the next hand is dealt without those who are not ready. */
  readonly deadline: number | null;
  /** The game's hands from index `from` on, as this person may see them. */
  readonly from: number;
  readonly hands: readonly GameHand[];
  /** The game's latest. The cards come as ordinary actions, so a page that knows nothing of this only shows them slower. */
  readonly finishing: Finishing | null;
  readonly you?: PersonId;
  readonly room?: Room;
  readonly finished?: RevealedGame;
  readonly own?: OwnGame;
  /** Since this connection's last update. */
  readonly news?: readonly News[];
}

/** What `POST /glance` tells someone of a table that they have stepped away from. It is null unless the table is live. */
export interface Glance {
  readonly status: 'lobby' | 'yourTurn' | 'held' | 'botPlaying' | 'watching' | 'over';
  /** The others who are there now. */
  readonly others: readonly Pick<Person, 'id' | 'name' | 'portrait' | 'seat'>[];
}

export type RefusalCode =
  | 'outdated' // the client speaks another version, or does not know these rules
  | 'malformed'
  | 'badName'
  | 'rateLimited'
  | 'unavailable' // the database did not take the write: send the same command again
  | 'noSuchTable'
  | 'tableFull'
  | 'notAtTable' // this connection has not joined, or its token is unknown
  | 'removed'
  | 'repeated' // a command with this id has been carried out already
  | 'stale'
  | 'outOfTurn'
  | 'illegal'
  | 'notHost'
  | 'seatTaken'
  | 'seenCards' // they may have seen another hand of this deal
  | 'notNow';

/** Finer reasons. Each goes out beside the nearest code, which is all that an older page understands. */
const DETAILS = {
  left: 'removed',
  timedOut: 'removed',
  moved: 'removed',
  locked: 'tableFull',
  closed: 'noSuchTable', // everyone has left it
  isNight: 'noSuchTable', // the code is a night's
  nameTaken: 'badName',
  wrongSeatCode: 'notAtTable',
  noOpenTables: 'notNow',
  noSuchSeat: 'notNow', // the game is for fewer players
} as const satisfies Record<string, RefusalCode>;

type Detail = keyof typeof DETAILS;
export type Reason = RefusalCode | Detail;

export function refusalFor(reason: Reason): Refusal {
  const isDetail = (each: Reason): each is Detail => each in DETAILS;
  return isDetail(reason) ? { ok: false, code: DETAILS[reason], detail: reason } : { ok: false, code: reason };
}

export function reasonOf({ code, detail }: Refusal): Reason {
  return detail ?? code;
}

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly detail?: Detail;
  /** Which rule an `illegal` action breaks. */
  readonly rule?: BrokenRule;
}

export interface Acceptance {
  readonly ok: true;
  /** In answer to `create` and `quick`: the table's code, or the night's. */
  readonly table?: string;
  /** In answer to `look` and `move`: the host's name, unless it is the mover. */
  readonly host?: string;
  /** In answer to `look`, if nobody is at the table: when someone last was. */
  readonly emptySince?: number;
  /** In answer to `join`: where invitations must lead: the public address, or this computer's on its network. */
  readonly network?: string;
  /** In answer to `join`: a bot had taken over this player's seat. */
  readonly botStoodIn?: boolean;
}

export type Reply = Acceptance | Refusal;

export interface ServerEvents<Told = Update> {
  update(update: Told): void;
  /** This person is no longer at the table. */
  dismissed(code: RefusalCode, detail?: Detail): void;
}

export interface ClientEvents {
  request(request: unknown, reply: (reply: Reply) => void): void;
}
