/** The learned card player. It gives each card an advantage in points, from what the seat to act knows. */

import { HAND_SIZE } from '../../rules/shape.ts';
import { bitsOf, type CardSet, distinct, highestBit, lowestBit } from '../../search/bits.ts';
import { NO_CARD, type PlayState } from '../../search/play-state.ts';
import { NO_CHAIR } from '../../search/terms.ts';
import { maxBy } from '../best.ts';
import { describeCard, describePosition } from './card-inputs.ts';
import type { Model } from './model.ts';
import { type Net, ONE } from './net.ts';
import { type Fate, fateOf } from './outcomes.ts';

/** The net for any step but a gift, which comes up too seldom to be worth one. */
export function netFor(nets: Model, state: PlayState): Net {
  return state.led !== NO_CARD ? nets.follow : state.step === 'play' ? nets.lead : nets.discard;
}

/** The legal cards, less those that the seat knows to play exactly like a lower one. */
export function choicesIn(state: PlayState): CardSet {
  const others = state.unseenBy(state.turn) | (state.best === NO_CARD ? 0 : 1 << state.best);
  return distinct(state.legal(), others, state.terms.frame.aboveLowest);
}

/** The choice that stands for a card: itself, or the lowest card that plays like it. */
export function choiceFor(choices: CardSet, card: number): number {
  return highestBit(choices & ~(-2 << card));
}

function prepare(nets: Model, state: PlayState): Net {
  const net = netFor(nets, state);
  describePosition(net.shared, state);
  net.share();
  return net;
}

function outputFor(net: Net, state: PlayState, card: number): number {
  describeCard(net.own, state, card);
  net.run();
  return net.outputs[0];
}

/** One figure for each of `choices`, lowest bit first. Only the differences between them mean anything. */
export function advantages(nets: Model, state: PlayState, choices: CardSet): number[] {
  const net = prepare(nets, state);
  return bitsOf(choices).map((card) => outputFor(net, state, card) / ONE);
}

/** The highest trump, or else the highest card. */
function bestGift({ hands, turn, terms }: PlayState): number {
  const { trumps, ranks } = terms.frame;
  // The suit of trump's colour lacks its jack, so its ace sits one bit lower.
  const height = (card: number): number => ranks[card] + Number(trumps !== 0 && card >> 3 === 1);
  return hands[turn] & trumps ? highestBit(hands[turn] & trumps) : maxBy(bitsOf(hands[turn]), height);
}

/** A `sign` of −1 gives the card that is best for the other side. */
export function bestCard(nets: Model, state: PlayState, sign = 1): number {
  if (state.step === 'give') return bestGift(state);
  const choices = choicesIn(state);
  let best = lowestBit(choices);
  if (choices === 1 << best) return best;
  const net = prepare(nets, state);
  let most = sign * outputFor(net, state, best);
  for (let rest = choices & (choices - 1); rest; rest &= rest - 1) {
    const card = lowestBit(rest);
    const output = sign * outputFor(net, state, card);
    if (output <= most) continue;
    best = card;
    most = output;
  }
  return best;
}

/** Makes the discards and the gift that come before the lead. Changes the state. */
export function exchangeCards(nets: Model, state: PlayState): void {
  while (state.step !== 'play') state.take(bestCard(nets, state));
}

/**
 * Lets every seat play on, each from its own knowledge, until no play can change the score. Changes the state. A
 * defender in the `sparing` chair plays to lose once the march is stopped.
 */
export function playOut(nets: Model, state: PlayState, sparing = NO_CHAIR): Fate {
  const { maker } = state.terms;
  const playOne = (): void =>
    state.play(bestCard(nets, state, state.turn === sparing && state.defenderTricks > 0 ? -1 : 1));
  exchangeCards(nets, state);
  for (;;) {
    while (state.led !== NO_CARD) playOne();
    const worst = fateOf(state.sureTricks(maker));
    if (worst === fateOf(HAND_SIZE - state.sureTricks(maker ^ 1))) return worst;
    playOne();
  }
}
