/**
 * Perfect play with all hands face up.
 *
 *     solve(replay(record));  // { '9D': 4, TD: 4 }
 */

import { type Card, UNSEEN } from '../rules/cards.ts';
import { badInput, EuchreError } from '../rules/error.ts';
import { type Position, sitsOut } from '../rules/position.ts';
import { SEATS } from '../rules/seats.ts';
import { TRICKS_TO_MAKE } from '../rules/shape.ts';
import { bitsOf, distinct } from './bits.ts';
import { NO_CARD, type PlayState, playStateOf } from './play-state.ts';
import { makersReach } from './solver.ts';

/** Walks up or down from a guess, which is usually right and then costs two questions. */
function makerTricks(state: PlayState, guess: number): number {
  let tricks = guess;
  while (makersReach(state, tricks + 1)) tricks++;
  if (tricks === guess) while (!makersReach(state, tricks)) tricks--;
  return tricks;
}

/** The makers' tricks in the whole hand after each legal card. */
export function solve(position: Position): Partial<Record<Card, number>> {
  const { contract, phase, toAct, hands } = position;
  if (phase !== 'play' || !contract || !toAct) {
    throw new EuchreError(
      'wrongPhase',
      `actions: ${toAct ? 'the play of the cards has not begun' : 'the hand is over'}`,
    );
  }
  const hidden = SEATS.find((seat) => !sitsOut(contract, seat) && hands[seat].includes(UNSEEN));
  if (hidden) throw badInput(`hands.${hidden}`, 'solving needs every card in play');

  const state = playStateOf(position, contract);
  const legal = state.legal();
  const others = state.hands.reduce((all, hand) => all | hand) & ~legal;
  const choices = distinct(
    legal,
    state.best === NO_CARD ? others : others | (1 << state.best),
    state.terms.frame.aboveLowest,
  );
  const tricks: Partial<Record<Card, number>> = {};
  let latest = TRICKS_TO_MAKE;
  // From the lowest card up, so that a card which is no choice of its own plays like the one before.
  for (const card of bitsOf(legal)) {
    if (choices & (1 << card)) {
      const after = state.clone();
      after.play(card);
      latest = makerTricks(after, latest);
    }
    tricks[state.terms.frame.cards[card]] = latest;
  }
  return tricks;
}
