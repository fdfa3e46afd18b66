/** Plays one pair of a match. The cards depend on the seed and the pair's index alone. */

import { setImmediate } from 'node:timers/promises';
import type { Action } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { dealCards } from '../rules/deal.ts';
import { type Game, standingOf } from '../rules/game.ts';
import { legalActions, objectionTo } from '../rules/legal.ts';
import type { Position } from '../rules/position.ts';
import { type HandRecord, startOf } from '../rules/record.ts';
import { resultOf } from '../rules/result.ts';
import { type BySeat, bySeat, type Seat, type Team } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { type View, viewOf } from '../rules/view.ts';
import type { Entrant, Leg, Match, Pair, PlayedHand } from './match.ts';
import { viewLine } from './program.ts';

export type Ask = (entrant: Entrant, view: View) => Action | Promise<Action>;

/** Far beyond any real game, but players who always pass would never finish one. */
const MAX_DEALS = 1000;

async function actionOf(entrant: Entrant, view: View, position: Position, ask: Ask): Promise<Action> {
  try {
    const action = await ask(entrant, view);
    const objection = objectionTo(position, action);
    if (objection) throw new Error(`answered "${action}", which is illegal: ${objection.reason}`);
    return action;
  } catch (error) {
    const fault = `${entrant} in seat ${view.seat} ${(error as Error).message}`;
    throw new Error(`${fault}\nposition: ${viewLine(view)}\nlegal:    ${legalActions(position).join(', ')}`);
  }
}

async function playHand(deal: Omit<HandRecord, 'actions'>, seats: BySeat<Entrant>, ask: Ask): Promise<PlayedHand> {
  const actions: Action[] = [];
  const record = { ...deal, actions };
  for (let position = startOf(deal); ; ) {
    const result = resultOf(position);
    if (result) return { record, contract: position.contract, result };
    const seat = position.toAct as Seat;
    const action = await actionOf(seats[seat], viewOf(record, seat), position, ask);
    position = apply(position, action);
    actions.push(action);
  }
}

async function playLeg(match: Match, index: number, a: Team, ask: Ask): Promise<Leg> {
  const { rules, seed, unit } = match;
  const shape = shapeOf(rules);
  const seats = bySeat((seat) => {
    const team = shape.teamOf(seat);
    const { player, partner } = team === a ? match.a : match.b;
    return shape.seatsOf(team)[0] === seat ? player : partner;
  });
  const firstDealer = shape.leftOf(shape.seats[0], index);
  const hands: PlayedHand[] = [];
  let game: Game = { rules, hands: [] };
  // Redeals are counted apart, so that one in this leg alone does not put the later deals out of step.
  let redeals = 0;
  while (game.hands.length < MAX_DEALS) {
    const { score, handsPlayed, winner, nextDealer } = standingOf(game);
    if (winner !== null || (unit === 'deals' && handsPlayed > 0)) return { a, hands, score };
    const deal = dealCards(`arena ${seed} ${index} ${handsPlayed} ${redeals}`, nextDealer ?? firstDealer, rules);
    const hand = await playHand({ rules, score, ...(rules.handsToPlay && { handsPlayed }), ...deal }, seats, ask);
    game = { rules, hands: [...game.hands, hand.record] };
    redeals = hand.result.outcome === 'redeal' ? redeals + 1 : 0;
    if (redeals === 0) hands.push(hand);
    // Our own bots never wait, so this is the thread's one chance to hear that the match has stopped.
    await setImmediate();
  }
  throw new Error(`a game had not ended after ${MAX_DEALS} deals: does every seat always pass?`);
}

export async function playPair(match: Match, index: number, ask: Ask): Promise<Pair> {
  const legs: Leg[] = [];
  for (const team of shapeOf(match.rules).teams) legs.push(await playLeg(match, index, team, ask));
  return { index, legs };
}
