/**
 * The library's types come in two sets. The plain names describe the game for four with 24 cards, and never widen, as
 * programs count on a score being a pair and on the list of cards. The `Any…` names describe every game.
 *
 * So each function has the plain signature first, which a call takes if it can, and the `Any…` one second. The plain one
 * comes again last, because that is the one that TypeScript reads for `ReturnType` and for `records.map(referee)`.
 */
import type { Action as AnyAction } from '../rules/actions.ts';
import type { Card as AnyCard, Suit } from '../rules/cards.ts';
import type { Rules as AnyRules } from '../rules/options.ts';
import type { HandRecord as AnyRecord } from '../rules/record.ts';
import type { Score as AnyScore, BySeat, Seat } from '../rules/seats.ts';
import type { View as AnyView } from '../rules/view.ts';

export type { AnyAction, AnyCard, AnyRecord, AnyRules, AnyView };

export interface AnyDealOptions {
  /** The same seed always gives the same cards. Without one, the shuffle is cryptographically random. */
  readonly seed?: string | number;
  readonly dealer?: Seat;
  readonly rules?: AnyRules;
}

export interface AnyRuling {
  /** Null once the hand is over. */
  readonly toAct: Seat | null;
  readonly legal: readonly AnyAction[];
  /** A seat's letter for each finished trick. */
  readonly winners: string;
  /** Null until the hand is over. */
  readonly points: AnyScore | null;
}

export interface AnySolution {
  readonly toAct: Seat;
  /** The makers' tricks in the whole hand after each legal card. */
  readonly makerTricks: Readonly<Partial<Record<AnyCard, number>>>;
}

type ExtraCard = `${7 | 8}${Suit}`;

export type Card = Exclude<AnyCard, ExtraCard>;
export type Action = Exclude<AnyAction, `${string} ${ExtraCard}`>;
export type Score = readonly [ns: number, ew: number];
export interface Rules extends Omit<AnyRules, 'players' | 'deckSize' | 'aceNoFace'> {}

/** A type allows keys that it does not name, so `Rules` alone would let another game pass for this one. */
interface RulesForFour extends AnyRules {
  readonly players?: 4;
  readonly deckSize?: 24;
}

export interface DealOptions extends AnyDealOptions {
  readonly rules?: RulesForFour;
}

export interface HandRecord extends AnyRecord {
  readonly rules?: RulesForFour;
  readonly score?: Score;
  readonly upCard: Card;
  readonly hands: Partial<BySeat<readonly (Card | '?')[]>>;
  readonly kitty?: readonly (Card | '?')[];
  readonly actions: readonly Action[];
}

export interface View extends HandRecord, Pick<AnyView, 'seat'> {}

export interface Ruling extends AnyRuling {
  readonly legal: readonly Action[];
  readonly points: Score | null;
}

export interface Solution extends AnySolution {
  readonly makerTricks: Readonly<Partial<Record<Card, number>>>;
}
