/** Finds a card that is never worse than another, and sometimes better, when layouts that fit the view lie face up. */

import { type Action, partsOf } from '../rules/actions.ts';
import type { Card } from '../rules/cards.ts';
import type { Contract } from '../rules/position.ts';
import { bitOf } from '../search/bits.ts';
import { type Layout, layoutSampler } from '../search/layouts.ts';
import { playStateOf } from '../search/play-state.ts';
import { maxBy } from './best.ts';
import { sparesMaker } from './cutthroat.ts';
import { solvedFate } from './learned/outcomes.ts';
import { type BotMove, because } from './motive.ts';
import type { Situation } from './situation.ts';

export interface Dominator {
  readonly action: Action;
  /** The share of the layouts in which it scores better. */
  readonly share: number;
}

const LAYOUTS_PICTURED = 200;

/** For a card played, or for the last discard before the lead. Null if the action is beaten in this way by none `among` these. */
export function dominatorOf(
  situation: Situation,
  action: Action,
  layouts: number,
  among: readonly Action[] = situation.legal,
): Dominator | null {
  const { position, seat, random } = situation;
  const table = playStateOf(position, position.contract as Contract);
  if (table.isSettled || sparesMaker(situation)) return null;
  const { frame, seats } = table.terms;
  const sign = table.isMakerSide(seats.indexOf(seat)) ? 1 : -1;

  function resultIn(layout: Layout, card: number): number {
    const state = table.clone();
    state.hands = layout.slice(0, state.hands.length);
    state.take(card);
    return sign * solvedFate(state);
  }

  const cardOf = (one: Action): number => bitOf(frame, partsOf(one).cards[0] as Card);
  const sample = layoutSampler(position, frame, seats);
  const card = cardOf(action);
  let rivals = among.filter((one) => one !== action).map((one) => ({ action: one, card: cardOf(one), gains: 0 }));
  for (let drawn = 0; drawn < layouts && rivals.length > 0; drawn++) {
    const layout = sample(random);
    const own = resultIn(layout, card);
    rivals = rivals.filter((rival) => {
      const gain = resultIn(layout, rival.card) - own;
      if (gain > 0) rival.gains++;
      return gain >= 0;
    });
  }
  // Of those that gain as often, the lowest is the one to part with.
  const best = maxBy(rivals, (rival) => rival.gains - (rival.card - frame.suitStarts[rival.card]) / 8);
  return best?.gains ? { action: best.action, share: best.gains / layouts } : null;
}

/** The same card, unless one `among` these is never worse and sometimes better. */
export function undominated(situation: Situation, move: BotMove, among?: readonly Action[]): BotMove {
  const better = dominatorOf(situation, move.action, LAYOUTS_PICTURED, among);
  return better ? because(better.action, 'neverWorse', { rivals: [move.action] }) : move;
}
