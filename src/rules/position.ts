/** Where one hand stands, and the plain questions that can be asked of it. */
import type { Action } from './actions.ts';
import { beats, type Card, type MaybeCard, type Trump } from './cards.ts';
import type { Rules } from './options.ts';
import { acrossFrom, type BySeat, type Seat } from './seats.ts';
import type { Shape } from './shape.ts';

export type Phase =
  | 'order' // round one: accept the up-card's suit, or pass
  | 'call' // round two: name another suit, or pass
  | 'jokerCall' // the joker is turned up: the dealer names trump unseen…
  | 'jokerOrder' // …then looks, and says whether they go alone
  | 'discard' // the dealer after picking up, or a loner after partner's best
  | 'give'
  | 'defend'
  | 'play'
  | 'over';

export interface Contract {
  readonly maker: Seat;
  readonly trump: Trump;
  readonly alone: boolean;
  /** Whether the dealer took the up-card. */
  readonly pickedUp: boolean;
  readonly loneDefender: Seat | null;
}

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

export interface Trick {
  readonly plays: readonly Play[];
  readonly winner: Seat;
}

/** An action, with who took it and in which phase. */
export interface Turn {
  readonly seat: Seat;
  readonly phase: Phase;
  readonly action: Action;
}

/** Built from a view or a game file, a position holds `?` for each card that is not known. */
export interface Position {
  readonly rules: Rules;
  readonly shape: Shape;
  readonly dealer: Seat;
  readonly upCard: Card;
  /** The cards held now. A seat that the game does not use has none. */
  readonly hands: BySeat<readonly MaybeCard[]>;
  /** The cards under the up-card now, top first. */
  readonly kitty: readonly MaybeCard[];
  readonly phase: Phase;
  readonly toAct: Seat | null;
  readonly contract: Contract | null;
  /** The finished tricks. */
  readonly tricks: readonly Trick[];
  /** The cards of the trick in progress. */
  readonly trick: readonly Play[];
  readonly turns: readonly Turn[];
}

export function sitsOut(contract: Contract | null, seat: Seat): boolean {
  if (!contract) return false;
  const partner = acrossFrom(seat);
  return (contract.alone && partner === contract.maker) || partner === contract.loneDefender;
}

/** A dealer who sits out has a discard that changes nothing, unless they are to give their partner a card. */
export function isIdleDiscard({ phase, contract, dealer, rules }: Position): boolean {
  return phase === 'discard' && sitsOut(contract, dealer) && !rules.partnersBest;
}

/** The next seat to the left that is in play. */
export function nextInPlay(shape: Shape, contract: Contract, seat: Seat): Seat {
  const next = shape.leftOf(seat);
  return sitsOut(contract, next) ? nextInPlay(shape, contract, next) : next;
}

export function openingLeader(
  { rules, shape, dealer }: Pick<Position, 'rules' | 'shape' | 'dealer'>,
  contract: Contract,
): Seat {
  return nextInPlay(shape, contract, contract.alone && rules.lonerLead === 'leftOfLoner' ? contract.maker : dealer);
}

export function winningPlay(plays: readonly Play[], trump: Trump): Play {
  return plays.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));
}

/** Whether two seats play this hand together. Once trump is made, all who are against the maker do. */
export function onSameSide({ shape, contract }: Pick<Position, 'shape' | 'contract'>, one: Seat, other: Seat): boolean {
  const makers = shape.teamOf(contract?.maker ?? one);
  return (shape.teamOf(one) === makers) === (shape.teamOf(other) === makers);
}

/** The other seat on a seat's side, if it has one: its partner, or in cutthroat its fellow defender. */
export function allyOf(position: Pick<Position, 'shape' | 'contract'>, seat: Seat): Seat | null {
  return position.shape.seats.find((other) => other !== seat && onSameSide(position, seat, other)) ?? null;
}

/** By the side that a seat is on. */
export function tricksWon(position: Position, seat: Seat): number {
  return position.tricks.filter(({ winner }) => onSameSide(position, seat, winner)).length;
}

export function tricksLost(position: Position, seat: Seat): number {
  return position.tricks.length - tricksWon(position, seat);
}

/** The cards of each trick so far, the one in progress last. */
export function playsByTrick({ tricks, trick }: Position): (readonly Play[])[] {
  return [...tricks.map(({ plays }) => plays), ...(trick.length > 0 ? [trick] : [])];
}
