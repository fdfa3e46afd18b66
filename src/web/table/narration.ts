/** What has happened, in words: at a seat, for a screen reader, and when a hand is over. */

import { partsOf, type Verb } from '../../rules/actions.ts';
import { CARDS, type Card, isLow, isSeen } from '../../rules/cards.ts';
import { winnerAt } from '../../rules/game.ts';
import { DEFAULTS, type Rules } from '../../rules/options.ts';
import type { Position, Turn } from '../../rules/position.ts';
import { type HandResult, resultOf } from '../../rules/result.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import type { Shape } from '../../rules/shape.ts';
import { messagesOf } from '../../text/messages.ts';
import { cardInSentence, shortCard, shortCardInSentence } from '../../text/words.ts';
import type { Scene } from './scene.ts';
import { group, person, type Seating } from './seating.ts';

const t = messagesOf('table');

export interface Outcome {
  readonly kind: HandResult['outcome'] | 'loner';
  /** The maker, or whoever ended a hand that had none. */
  readonly seat: Seat;
  /** The side that scored, if one did. Each team on it has the `points`. */
  readonly scorers: readonly Seat[];
  readonly points: number;
  readonly tricks: number;
  readonly alone: boolean;
  /** For a redeal, what the hand was shown for. */
  readonly weakness: Weakness;
}

type Weakness = 'nines' | 'low' | 'ace' | 'unknown';

/** What the cards are called that a farmer holds: with sevens or eights there are more than nines and tens. */
export function lowCardsIn({ shape }: Position): Weakness {
  return shape.ranks[0] === '9' ? 'nines' : 'low';
}

/** Why a seat may have a new deal. Where two rules allow one, only its cards can tell. */
export function weaknessOf(position: Position, seat: Seat): Weakness {
  const { rules, hands } = position;
  if (!rules.aceNoFace) return lowCardsIn(position);
  if (rules.farmersHand !== 'redeal') return 'ace';
  const seen = hands[seat].filter(isSeen);
  if (seen.length < hands[seat].length) return 'unknown';
  return seen.every(isLow) ? lowCardsIn(position) : 'ace';
}

export function outcomeOf(position: Position): Outcome | null {
  const result = resultOf(position);
  if (!result) return null;
  const { contract, turns, shape } = position;
  const seat = contract?.maker ?? turns[turns.length - 1].seat;
  return {
    kind: result.outcome === 'march' && contract?.alone ? 'loner' : result.outcome,
    seat,
    scorers: shape.seats.filter((each) => result.points[shape.teamOf(each)] > 0),
    points: Math.max(...result.points),
    tricks: result.makerTricks,
    alone: contract?.alone ?? false,
    weakness: weaknessOf(position, seat),
  };
}

/** Who scored, and why. */
export function resultLine({ kind, seat, scorers, alone, ...values }: Outcome, seating: Seating): string {
  const isOneEuchred = kind === 'euchred' && !seating.shape.hasPartners;
  const told = kind === 'made' && alone ? 'stopped' : isOneEuchred ? 'makerEuchred' : kind;
  return t(`result.${told}`, {
    ...person(seat, seating),
    ...(scorers.length > 0 && group(scorers, seating)),
    ...values,
  });
}

/** Those who share the highest score. */
export function leadersAt(score: Score, { seats, teamOf }: Shape): Seat[] {
  return seats.filter((seat) => score[teamOf(seat)] === Math.max(...score));
}

/** The game has reached its points, and goes on because nobody leads alone. */
export function isPlayingOn(rules: Rules, score: Score): boolean {
  const isReached = !rules.handsToPlay && Math.max(...score) >= (rules.pointsToWin ?? DEFAULTS.pointsToWin);
  return isReached && winnerAt(rules, score, 0) === null;
}

/** In round one the dealer has other words for the same two bids. */
function deedOf({ seat, phase, action }: Turn, dealer: Seat): Verb | 'turnDown' | 'pickUp' {
  const { verb } = partsOf(action);
  if (seat !== dealer) return verb;
  if (verb === 'order') return 'pickUp';
  return verb === 'pass' && phase === 'order' ? 'turnDown' : verb;
}

/** The call that still stands at a seat: a pass until its round is over, and any other until the seat plays a card. */
export function callAt({ turns, phase, toAct, dealer, tricks, trick }: Position, seat: Seat): string | null {
  const turn = turns.findLast((each) => each.seat === seat && each.phase !== 'discard' && each.phase !== 'give');
  if (!turn || tricks.length > 0) return null;
  const deed = deedOf(turn, dealer);
  if (deed === 'play' || deed === 'discard' || deed === 'give') return null;
  const isLatestRound = turn.phase === turns.at(-1)?.phase && (phase !== 'call' || turn.phase === 'call');
  if (deed === 'pass' && !isLatestRound) return null;
  if (deed === 'turnDown' && phase !== 'call') return null;
  if (seat === toAct && (phase !== 'discard' || deed !== 'pickUp') && (phase !== 'play' || trick.length > 0))
    return null;
  const { trump, alone } = partsOf(turn.action);
  return t(`call.${deed}`, { trump: trump ?? '', alone });
}

/** The card that a loner has just had from their partner, for as long as they are choosing a discard. */
export function cardGivenTo({ turns, shape }: Position, seat: Seat): Card | undefined {
  const last = turns.at(-1);
  return last?.phase === 'give' && last.seat === shape.partnerOf(seat)
    ? partsOf(last.action).cards.find(isSeen)
    : undefined;
}

function turnLine(turn: Turn, { dealer, contract }: Position, seating: Seating): string[] {
  const { verb, trump, alone, cards } = partsOf(turn.action);
  const card = cards.filter(isSeen).map(cardInSentence)[0] ?? '';
  const line = t(`said.${deedOf(turn, dealer)}`, { ...person(turn.seat, seating), trump: trump ?? '', alone, card });
  return verb === 'order' && contract ? [line, t('trumpIs', { trump: contract.trump })] : [line];
}

/** For someone who comes to a hand in play after a reload or an undo. Null outside the play. */
export function recapOf({ phase, contract, trick }: Position, seating: Seating): string[] | null {
  if (phase !== 'play' || !contract) return null;
  const plays = trick.map(({ seat, card }) => t('said.play', { ...person(seat, seating), card: cardInSentence(card) }));
  return [t('trumpIs', { trump: contract.trump }), ...plays];
}

/** A voice reads "Q♥" as "Q black heart suit", or as plain "Q". */
export function spoken(text: string): string {
  const named = CARDS.filter((card) => text.includes(shortCard(card)));
  return named.reduce((said, card) => said.replaceAll(shortCardInSentence(card), cardInSentence(card)), text);
}

/** What a scene adds to the one before it. */
export function newsOf({ beat, position }: Scene, seating: Seating): string[] {
  const { turns, tricks, trick, dealer, upCard } = position;
  const last = turns.at(-1);
  if (beat === 'deal') return [t('wait.deal', person(dealer, seating))];
  if (!last) return [t('said.upCard', { card: cardInSentence(upCard) })];
  const latest = turnLine(last, position, seating);
  if (beat === 'trick') return [...latest, t('taken', person(tricks[tricks.length - 1].winner, seating))];
  const isGathered = tricks.length > 0 && trick.length === 0;
  return isGathered ? [] : latest;
}
