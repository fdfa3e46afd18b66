import type { Action } from '../rules/actions.ts';
import { type Card, isSeen } from '../rules/cards.ts';
import { badInput } from '../rules/error.ts';
import { legalActions } from '../rules/legal.ts';
import type { Position } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import type { Score, Seat } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { type Random, seededRandom } from '../search/random.ts';
import type { Model } from './learned/model.ts';
import { trainedFor } from './learned/trained.ts';

/** All that a bot has to go on, derived from one seat's view, and what it has learned. */
export interface Situation {
  readonly position: Position;
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly legal: readonly Action[];
  readonly score: Score;
  readonly handsPlayed: number;
  readonly isForPoints?: boolean;
  readonly random: Random;
  readonly model: Model;
}

export function situationWith(model: Model, view: View, seed: number | string): Situation {
  const position = replay(view);
  const { seat, score = position.shape.noPoints, handsPlayed = 0, isForPoints } = view;
  if (!seat || seat !== position.toAct) {
    throw badInput('hands', position.toAct ? `it is ${position.toAct}'s turn, not ${seat}'s` : 'the hand is over');
  }
  const hand = position.hands[seat].filter(isSeen);
  // Mixing in the position gives each decision its own numbers, whatever order the hand was written in.
  const random = seededRandom([seed, view.upCard, [...hand].sort(), view.actions.length].join());
  return { position, seat, hand, legal: legalActions(position), score, handsPlayed, isForPoints, random, model };
}

export function situationOf(view: View, seed: number | string): Situation {
  return situationWith(trainedFor(view.rules), view, seed);
}
