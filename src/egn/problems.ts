/**
 * What can be wrong with a game file. A `Refusal` stops the reading and a `Warning` does not. Both are data, so that a
 * page can translate them. Deals, tricks and calls are counted from 1, and text from the file is already quoted.
 */
import type { Action } from '../rules/actions.ts';
import type { Card } from '../rules/cards.ts';
import { type BrokenRule, quote } from '../rules/error.ts';
import type { Score, Seat } from '../rules/seats.ts';

interface Illegal {
  readonly deal: number;
  readonly seat: Seat;
  readonly rule: BrokenRule;
  readonly reason: string;
}

export type Refusal =
  | { code: 'empty' | 'binary' | 'notJson' | 'cutShort' | 'damaged' | 'dataExport' | 'notEgn' | 'noGames' }
  | { code: 'threeScores' }
  | { code: 'noSuchSeat'; deal: number; index: number; players: number }
  | { code: 'tooLarge'; megabytes: number }
  | { code: 'tooDeep' | 'tooManyDeals' | 'tooManyNotes' | 'tooManyGames'; limit: number }
  | { code: 'damagedLine'; line: number }
  | { code: 'noSuchGame'; game: number; games: number }
  | { code: 'otherKind'; kind: string }
  | { code: 'version'; version: string }
  | { code: 'variant'; variant: string }
  | { code: 'missingField'; field: string }
  | { code: 'badField'; field: string; expected: string; found: string }
  | { code: 'packedDeal' | 'unknownUpCard' | 'badExchange' | 'noLoners'; deal: number }
  | { code: 'notInDeck'; deal: number; spelling: string }
  | { code: 'dealtTwice'; deal: number; card: Card }
  | { code: 'tooManyCards'; deal: number; seat: Seat }
  | { code: 'trickSize'; deal: number; trick: number; cards: number; expected: number }
  | { code: 'outOfPlay'; deal: number; trick: number; card: Card }
  | ({ code: 'illegalCall'; call: Action } & Illegal)
  | ({ code: 'illegalPlay'; trick: number; card: Card } & Illegal)
  | { code: 'revoke'; deal: number; trick: number; card: Card; seat: Seat; laterTrick: number; laterCard: Card };

export type Warning =
  | { code: 'unfinished' | 'unknownCall' | 'dealerOutOfTurn' | 'afterTheEnd' | 'kittyIgnored'; deal: number }
  | { code: 'unknownCard'; deal: number; trick: number }
  | { code: 'ownScoring'; players: number }
  | { code: 'finalScore'; stated: Score; played: Score };

export type Problem = Refusal | Warning;

/** A value from a file, in no language, so that it can stand in a sentence of any. */
export function shown(value: unknown): string {
  if (typeof value !== 'object' || value === null) return quote(value);
  return Array.isArray(value) ? '[…]' : '{…}';
}

/** The problem in English, for the command. */
export function describe(problem: Problem): string {
  const deal = 'deal' in problem ? `deal ${problem.deal}` : '';
  const place = 'trick' in problem ? `${deal}, trick ${problem.trick}` : deal;
  switch (problem.code) {
    case 'empty':
      return 'the file is empty';
    case 'binary':
      return 'this is a binary file, not Euchre Game Notation: a packed game (.egnb or .emnb) must be unpacked first';
    case 'notEgn':
      return 'this is another kind of file: its fileType is not "Euchre Game Notation"';
    case 'otherKind':
      return `this is another kind of file, ${problem.kind}, and not "Euchre Game Notation"`;
    case 'tooLarge':
      return `the file is too large: the limit is ${problem.megabytes} MB`;
    case 'tooDeep':
      return `the file is nested too deeply: the limit is ${problem.limit} levels`;
    case 'tooManyDeals':
      return `too many deals: a game file holds at most ${problem.limit}`;
    case 'notJson':
      return 'this is not Euchre Game Notation, as it is not valid JSON';
    case 'cutShort':
      return 'the file is cut short or damaged, and is not valid JSON';
    case 'damaged':
      return 'the file is damaged, and is not valid JSON';
    case 'damagedLine':
      return `the file is damaged at line ${problem.line}, and is not valid JSON`;
    case 'dataExport':
      return 'this is an export of Right Bower data, not a game file: import it on the History page of the app, where each of its games can be reviewed';
    case 'tooManyNotes':
      return `too many notes: a game holds at most ${problem.limit}, counting its alternative lines`;
    case 'tooManyGames':
      return `too many games: a match file holds at most ${problem.limit}`;
    case 'noGames':
      return 'the match has no games';
    case 'noSuchGame':
      return `there is no game ${problem.game}: the file holds ${problem.games}`;
    case 'missingField':
      return `${problem.field}: expected a value, got nothing`;
    case 'version':
      return `unsupported version ${problem.version}: only versions 1.x can be read`;
    case 'variant':
      return `unsupported variant: ${problem.variant}`;
    case 'threeScores':
      return 'a game for three must start with no points: Euchre Game Notation has no way to record three scores';
    case 'noSuchSeat':
      return `${place}: a game for ${problem.players} has no seat ${problem.index}, as seats are counted from 0`;
    case 'ownScoring':
      return `Euchre Game Notation does not say how a game for ${problem.players} is scored, so Right Bower's rules are used`;
    case 'badField':
      return `${problem.field}: expected ${problem.expected}, got ${problem.found}`;
    case 'packedDeal':
      return `${place} is a packed deal, which is not supported: save the game with its deals unpacked`;
    case 'unknownUpCard':
      return `${place}: the up-card is not known`;
    case 'badExchange':
      return `${place}: its cardExchanges do not fit the bidding and the ruleset`;
    case 'noLoners':
      return `${place}: isAlone is set, but nobody goes alone in a game for two or three`;
    case 'notInDeck':
      return `${place}: ${problem.spelling} is not in this game's deck`;
    case 'dealtTwice':
      return `${place}: ${problem.card} is dealt twice`;
    case 'tooManyCards':
      return `${place}: ${problem.seat} is dealt more than five cards`;
    case 'trickSize':
      return `${place}: expected ${problem.expected} cards, got ${problem.cards}`;
    case 'outOfPlay':
      return `${place}, card ${problem.card}: illegal play: trump has not been made, or the hand is over`;
    case 'illegalCall':
      return `${place}: illegal "${problem.call}" by ${problem.seat}: ${problem.reason}`;
    case 'illegalPlay':
      return `${place}, card ${problem.card}: illegal play: ${problem.reason}`;
    case 'revoke':
      return `${place}, card ${problem.card}: illegal play: ${problem.seat} must follow suit, and still held ${problem.laterCard}, played in trick ${problem.laterTrick}`;
    case 'unfinished':
      return `${place} is unfinished, and scores nothing`;
    case 'unknownCall':
      return `${place}: the call is not known, so the hand stops there and scores nothing`;
    case 'unknownCard':
      return `${place}: a card is not known, so the hand stops there and scores nothing`;
    case 'dealerOutOfTurn':
      return `${place} is dealt out of turn`;
    case 'afterTheEnd':
      return `${place} comes after the end of the game; its points are counted all the same`;
    case 'kittyIgnored':
      return `${place}: the kitty does not fit the other cards, and is left out`;
    case 'finalScore':
      return `the file gives the final score as ${problem.stated.join('–')}, but its hands come to ${problem.played.join('–')}`;
  }
}

/** A file that cannot be read or written. Programs match on `code` and `details`; people read `message`. */
export class EgnError extends Error {
  override readonly name = 'EgnError';
  readonly code: Refusal['code'];
  readonly details: Refusal;

  constructor(details: Refusal) {
    super(describe(details));
    this.code = details.code;
    this.details = details;
  }
}
