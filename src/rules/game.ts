/**
 * A game is its rules, its deals and their actions. That one value is the save, the undo stack and the review.
 *
 *     let game = withDeal({ rules: {}, hands: [] }, dealCards(randomSeed(), 'W'));
 *     game = withAction(game, 'pass');
 *     standingOf(game).score;
 */

import type { Action } from './actions.ts';
import { apply } from './apply.ts';
import { badInput, EuchreError, quote } from './error.ts';
import { parsePartialRecord, readScore, readSeat } from './notation.ts';
import { DEFAULTS, isObject, parseRules, type Rules } from './options.ts';
import type { Position } from './position.ts';
import { type HandRecord, replay } from './record.ts';
import { type HandResult, resultOf } from './result.ts';
import type { Score, Seat, Team } from './seats.ts';
import { shapeOf } from './shape.ts';
import { viewOf } from './view.ts';

/** A hand within a game, which supplies its rules and its score. */
export type GameHand = Omit<HandRecord, 'rules' | 'score' | 'handsPlayed' | 'isForPoints'>;

export interface Game {
  readonly rules: Rules;
  /** The score before the first hand, where that is not 0–0. */
  readonly startScore?: Score;
  /** It is scored by its points, and not by who wins. A stored game does not say so itself. */
  readonly isForPoints?: boolean;
  readonly hands: readonly GameHand[];
}

export interface Standing {
  readonly score: Score;
  /** Finished hands, passed-out ones included. A deal that its dealer makes again is no hand. */
  readonly handsPlayed: number;
  /** Null while the game goes on. */
  readonly winner: Team | 'tie' | null;
  /** Who deals now: null during a hand, after the game, and before the first deal, which anyone may make. */
  readonly nextDealer: Seat | null;
}

/** Far beyond any real game: it only bounds outside input. */
const MAX_HANDS = 2000;

/** A game to a number of points goes on while its leaders are level, as two who share a euchre may be. */
export function winnerAt(rules: Rules, score: Score, handsPlayed: number): Standing['winner'] {
  const { handsToPlay, pointsToWin = DEFAULTS.pointsToWin } = rules;
  const most = Math.max(...score);
  if (handsToPlay ? handsPlayed < handsToPlay : most < pointsToWin) return null;
  const leader = score.indexOf(most);
  if (leader === score.lastIndexOf(most)) return leader;
  return handsToPlay ? 'tie' : null;
}

/** Each team's share of the win, if the game ends at this score. */
export function sharedByLeaders(score: Score): number[] {
  const most = Math.max(...score);
  return score.map((points) => Number(points === most) / score.filter((other) => other === most).length);
}

export function scoreAfter(score: Score, points: Score): Score {
  return score.map((before, team) => before + points[team]);
}

function standingAfter(rules: Rules, before: Standing, dealer: Seat, result: HandResult | null): Standing {
  if (!result) return { ...before, nextDealer: null };
  if (result.outcome === 'redeal' || (result.outcome === 'passedOut' && rules.redealPassed)) {
    return { ...before, nextDealer: dealer };
  }
  const score = scoreAfter(before.score, result.points);
  const handsPlayed = before.handsPlayed + 1;
  const winner = winnerAt(rules, score, handsPlayed);
  return { score, handsPlayed, winner, nextDealer: winner === null ? shapeOf(rules).leftOf(dealer) : null };
}

/** Hands are immutable, so a finished one is replayed once however often its game is scored. */
const results = new WeakMap<GameHand, { rules: Rules; result: HandResult | null }>();

function resultIn(rules: Rules, hand: GameHand): HandResult | null {
  const known = results.get(hand);
  if (known?.rules === rules) return known.result;
  const result = resultOf(replay({ rules, ...hand }));
  results.set(hand, { rules, result });
  return result;
}

/** The standing before each hand, and last of all the standing now. */
export function standingsOf({ rules, startScore = shapeOf(rules).noPoints, hands }: Game): Standing[] {
  const standings: Standing[] = [{ score: startScore, handsPlayed: 0, winner: null, nextDealer: null }];
  hands.forEach((hand, index) => {
    standings.push(standingAfter(rules, standings[index], hand.dealer, resultIn(rules, hand)));
  });
  return standings;
}

export function standingOf(game: Game): Standing {
  return standingsOf(game)[game.hands.length];
}

/** Each hand as a record that stands alone, with the rules and the score before it. */
export function recordsOf(game: Game): HandRecord[] {
  const standings = standingsOf(game);
  return game.hands.map((hand, index) => {
    const { score, handsPlayed } = standings[index];
    return { ...hand, rules: game.rules, score, handsPlayed, ...(game.isForPoints && { isForPoints: true }) };
  });
}

/** The hand in progress, or the last one played. */
export function currentRecord(game: Game): HandRecord {
  const record = recordsOf(game).at(-1);
  if (!record) throw new EuchreError('wrongPhase', 'no hand has been dealt');
  return record;
}

export function withDeal(game: Game, deal: Omit<GameHand, 'actions'>): Game {
  readSeat(deal.dealer, 'dealer', shapeOf(game.rules));
  const { nextDealer, winner } = standingOf(game);
  if (game.hands.length > 0 && deal.dealer !== nextDealer) {
    const reason = winner === null ? 'the hand is not over' : 'the game is over';
    throw new EuchreError('wrongPhase', nextDealer ? `it is ${nextDealer}'s deal` : reason);
  }
  return { ...game, hands: [...game.hands, { ...deal, actions: [] }] };
}

/** Throws a `EuchreError` if the action is illegal. */
export function withAction(game: Game, action: Action): Game {
  apply(replay(currentRecord(game)), action);
  const last = game.hands.length - 1;
  return {
    ...game,
    hands: [...game.hands.slice(0, last), { ...game.hands[last], actions: [...game.hands[last].actions, action] }],
  };
}

function asGameHand({ dealer, upCard, hands, kitty, actions }: HandRecord): GameHand {
  return { dealer, upCard, hands, ...(kitty && { kitty }), actions };
}

/**
 * The game as a seat knows it: finished hands lie face up, and the one in progress is that seat's view. A caller that
 * has the last hand's position already can save the replay.
 */
export function gameSeenBy(game: Game, seat: Seat | null, latest?: Position): Game {
  const { rules } = game;
  const seen = (hand: GameHand): GameHand => {
    const position = hand === game.hands.at(-1) ? latest : undefined;
    const isOver = position ? position.phase === 'over' : resultIn(rules, hand);
    return isOver ? hand : asGameHand(viewOf({ rules, ...hand }, seat, position));
  };
  return { ...game, hands: game.hands.map(seen) };
}

/** Reads a stored game, and referees every action in it. Cards may be unknown, as they are in game files. */
export function parseGame(input: unknown): Game {
  if (!isObject(input)) throw badInput('game', `expected an object, got ${quote(input)}`);
  if (!Array.isArray(input.hands) || input.hands.length > MAX_HANDS) {
    throw badInput('hands', `expected a list of at most ${MAX_HANDS} hands`);
  }
  const rules = parseRules(input.rules);
  const game: Game = {
    rules,
    ...(input.startScore !== undefined && { startScore: readScore(input.startScore, 'startScore', shapeOf(rules)) }),
    hands: input.hands.map((hand) => asGameHand(parsePartialRecord(isObject(hand) ? { ...hand, rules } : hand))),
  };
  standingOf(game);
  return game;
}
