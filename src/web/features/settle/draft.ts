/** A position as the player enters it. It may lack cards, and its actions have not been refereed. */

import type { Action } from '../../../rules/actions.ts';
import type { Card } from '../../../rules/cards.ts';
import { winnerAt } from '../../../rules/game.ts';
import { DEFAULTS, type Rules } from '../../../rules/options.ts';
import type { Score, Seat } from '../../../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../../../rules/shape.ts';

export interface Draft {
  readonly rules: Rules;
  /** As dealt. */
  readonly hand: readonly Card[];
  readonly upCard?: Card;
  /** Counted from the dealer's left, from 1, so the dealer's is the last. */
  readonly seat: number;
  /** Ours first, and then each other team's, clockwise. */
  readonly score: Score;
  readonly handsPlayed: number;
  readonly actions: readonly Action[];
  /** The cards that the player took from the kitty, by going under. */
  readonly taken: readonly Card[];
}

/** Every position is turned so that the player sits here. One position then has one address, and one set of figures. */
export const ME: Seat = 'S';
/** A game of fixed hands has no score at which it ends, so this one only bounds the input. */
const MAX_SCORE = 199;
/** How many scores at or past the winning one are offered for a tie. A link may hold more. */
const PAST_THE_END = 6;

export function blankDraft(rules: Rules): Draft {
  return { rules, hand: [], seat: 1, score: shapeOf(rules).noPoints, handsPlayed: 0, actions: [], taken: [] };
}

export function dealerOf({ rules, seat }: Draft): Seat {
  const { leftOf, seats } = shapeOf(rules);
  return leftOf(ME, seats.length - seat);
}

/** The score as a record has it, by team. */
export function scoreByTeam({ rules, score }: Draft): Score {
  const { teams, teamsFrom } = shapeOf(rules);
  return teams.map((team) => score[teamsFrom(ME).indexOf(team)]);
}

export function hasAllCards({ hand, upCard }: Draft): boolean {
  return hand.length === HAND_SIZE && upCard !== undefined;
}

/** The most that a team can have in a game that is still going on, unless another is level with it. */
export function highestScore({ handsToPlay, pointsToWin = DEFAULTS.pointsToWin }: Rules): number {
  return handsToPlay ? MAX_SCORE : pointsToWin - 1;
}

/** In cutthroat, two who share a euchre may pass the winning score together, and play on. */
export function isPossibleScore(rules: Rules, score: Score): boolean {
  const mayTie = shapeOf(rules).teams.length > 2 && winnerAt(rules, score, 0) === null;
  return Math.max(...score) <= (mayTie ? MAX_SCORE : highestScore(rules));
}

/** One that the game cannot have is brought within it. */
function withScore(draft: Draft, score: Score): Draft {
  const most = isPossibleScore(draft.rules, score) ? MAX_SCORE : highestScore(draft.rules);
  return { ...draft, score: score.map((points) => Math.min(points, most)) };
}

/** The most points on offer for one team. */
export function highestChoice({ rules, score }: Draft): number {
  const isTiePossible = !rules.handsToPlay && shapeOf(rules).teams.length > 2;
  return Math.min(Math.max(highestScore(rules) + (isTiePossible ? PAST_THE_END : 0), ...score), MAX_SCORE);
}

/** Nobody leads alone past the winning score, so the nearest rival is brought level. */
export function withPoints(draft: Draft, at: number, points: number): Draft {
  const score = draft.score.map((old, team) => (team === at ? points : old));
  if (points <= highestScore(draft.rules) || isPossibleScore(draft.rules, score)) return withScore(draft, score);
  const [rival] = [...score.keys()].filter((team) => team !== at).sort((a, b) => score[b] - score[a]);
  return withScore(
    draft,
    score.map((old, team) => (team === rival ? points : Math.min(old, points))),
  );
}

/** A dealer is the dealer still. The steps go, as other seats would be taking them. */
function reseated(draft: Draft, players: number): Draft {
  const seat = dealerOf(draft) === ME ? players : Math.min(draft.seat, players - 1);
  return { ...draft, seat, actions: [], taken: [] };
}

/** Drops the cards that the new deck lacks, and brings the seat, the score and the hand's number within the game. */
export function withRules(draft: Draft, rules: Rules): Draft {
  const { deck, seats, teams } = shapeOf(rules);
  const seated = seats.length === shapeOf(draft.rules).seats.length ? draft : reseated(draft, seats.length);
  return {
    ...withScore(
      { ...seated, rules },
      teams.map((at) => draft.score[at] ?? 0),
    ),
    hand: draft.hand.filter((card) => deck.includes(card)),
    upCard: deck.find((card) => card === draft.upCard),
    handsPlayed: Math.min(draft.handsPlayed, (rules.handsToPlay ?? 1) - 1),
  };
}

/** Where nobody has done more than pass, the player stays in the same round of the bidding. */
export function withSeat(draft: Draft, seat: number): Draft {
  if (draft.actions.some((action) => action !== 'pass')) return { ...draft, seat };
  const players = shapeOf(draft.rules).seats.length;
  const rounds = Math.ceil((draft.actions.length - draft.seat + 1) / players);
  const passes = rounds > 0 ? (rounds - 1) * players + seat : 0;
  return { ...draft, seat, actions: new Array<Action>(passes).fill('pass') };
}

/** A tap on the deck: it takes a chosen card back, or else fills the hand, and then the up-card. */
export function withCardToggled(draft: Draft, card: Card): Draft {
  const { hand, upCard } = draft;
  if (card === upCard) return { ...draft, upCard: undefined };
  if (hand.includes(card)) return { ...draft, hand: hand.filter((held) => held !== card) };
  return hand.length < HAND_SIZE ? { ...draft, hand: [...hand, card] } : { ...draft, upCard: card };
}

/** If both are chosen already, they change places. Otherwise a card that was discarded is discarded still. */
export function withCardReplaced(draft: Draft, old: Card, card: Card): Draft {
  const swap = (one: Card): Card => (one === old ? card : one === card ? old : one);
  const isNew = card !== draft.upCard && !draft.hand.includes(card);
  const actions = draft.actions.map(
    (action): Action => (isNew && action === `discard ${old}` ? `discard ${card}` : action),
  );
  return { ...draft, hand: draft.hand.map(swap), upCard: draft.upCard && swap(draft.upCard), actions };
}

/** The first five are the hand, and a sixth is the up-card. Without one, the up-card stays if it can. */
export function withCards(draft: Draft, cards: readonly Card[]): Draft {
  const kept = cards.some((card) => card === draft.upCard) ? undefined : draft.upCard;
  return { ...draft, hand: cards.slice(0, HAND_SIZE), upCard: cards.at(HAND_SIZE) ?? kept };
}
