/**
 * One hand from the making of trump on, as bit sets: mutable, unchecked and quick. Its tests prove it against rules/.
 * A seat is known here by its chair, as `terms.ts` explains.
 */

import { partsOf } from '../rules/actions.ts';
import type { Contract, Position } from '../rules/position.ts';
import { HAND_SIZE, TRICKS_TO_MAKE } from '../rules/shape.ts';
import { bitOf, type CardSet, setOf, sizeOf, trumpsAbove } from './bits.ts';
import { CHAIRS, chairOf, type Terms, termsOf } from './terms.ts';

export const NO_CARD = -1;

/** The dealer's discard, then a gift to a loner and the loner's discard, then the tricks. */
export type Step = 'discard' | 'give' | 'discardAfterGift' | 'play';

export class PlayState {
  readonly terms: Terms;
  hands: CardSet[] = [0, 0, 0, 0];
  /** By chair: its discards, which only it knows to be out of play. */
  buried: CardSet[] = [0, 0, 0, 0];
  /** By chair: the cards that it has played. */
  playedBy: CardSet[] = [0, 0, 0, 0];
  /** By chair: all the cards of the suits that it could not follow. */
  voids: CardSet[] = [0, 0, 0, 0];
  /** By chair: the cards below those that it threw on tricks that they did not win. It would have thrown these first. */
  doubted: CardSet[] = [0, 0, 0, 0];
  played: CardSet = 0;
  /** The cards that have been led. */
  leads: CardSet = 0;
  /** The cards that were played by a seat that could not follow suit. */
  shed: CardSet = 0;
  /** What the seat whose turn it is must do with a card. */
  step: Step = 'play';
  turn: number;
  leader: number;
  led = NO_CARD;
  /** The card that is winning this trick, and its seat. */
  best = NO_CARD;
  winner: number;
  makerTricks = 0;
  defenderTricks = 0;

  constructor(terms: Terms) {
    this.terms = terms;
    this.turn = this.leader = this.winner = terms.leader;
  }

  clone(): PlayState {
    const copy = new PlayState(this.terms);
    for (let seat = 0; seat < CHAIRS; seat++) {
      copy.hands[seat] = this.hands[seat];
      copy.buried[seat] = this.buried[seat];
      copy.playedBy[seat] = this.playedBy[seat];
      copy.voids[seat] = this.voids[seat];
      copy.doubted[seat] = this.doubted[seat];
    }
    copy.played = this.played;
    copy.leads = this.leads;
    copy.shed = this.shed;
    copy.step = this.step;
    copy.turn = this.turn;
    copy.leader = this.leader;
    copy.led = this.led;
    copy.best = this.best;
    copy.winner = this.winner;
    copy.makerTricks = this.makerTricks;
    copy.defenderTricks = this.defenderTricks;
    return copy;
  }

  get tricksLeft(): number {
    return HAND_SIZE - this.makerTricks - this.defenderTricks;
  }

  /** Whether the tricks that are left can no longer change the score. */
  get isSettled(): boolean {
    if (this.defenderTricks === 0) return this.makerTricks === HAND_SIZE;
    return this.makerTricks >= TRICKS_TO_MAKE || this.defenderTricks >= TRICKS_TO_MAKE;
  }

  /**
   * Between tricks: the tricks that a side has, and will take however anyone plays. Each trump above all the other
   * side's takes one, unless it falls together with one of partner's.
   */
  sureTricks(seat: number): number {
    const { trumps } = this.terms.frame;
    const top = trumpsAbove(this.handInPlay(seat ^ 1) | this.handInPlay(seat ^ 3), trumps);
    const taken = this.isMakerSide(seat) ? this.makerTricks : this.defenderTricks;
    return taken + Math.max(sizeOf(this.handInPlay(seat) & top), sizeOf(this.handInPlay(seat ^ 2) & top));
  }

  isMakerSide(seat: number): boolean {
    return ((seat ^ this.terms.maker) & 1) === 0;
  }

  /** The cards that, for all a seat knows, another may hold. */
  unseenBy(seat: number): CardSet {
    return this.terms.deck & ~(this.hands[seat] | this.buried[seat] | this.played);
  }

  /** A seat that sits out has cards, but none in play. */
  handInPlay(seat: number): CardSet {
    return this.terms.next[(seat + 3) & 3] === seat ? this.hands[seat] : 0;
  }

  legal(): CardSet {
    const hand = this.hands[this.turn];
    return (this.led !== NO_CARD && hand & this.terms.frame.suitSets[this.led]) || hand;
  }

  /** Gives the turn to the seat that takes a step. */
  goTo(step: Step): void {
    const { dealer, maker } = this.terms;
    this.step = step;
    if (step === 'play') this.turn = this.leader;
    else this.turn = step === 'discard' ? dealer : step === 'give' ? maker ^ 2 : maker;
  }

  /** The seat to act plays, discards or gives a card, as the step demands. */
  take(card: number): void {
    if (this.step === 'play') this.play(card);
    else this.exchange(1 << card);
  }

  private exchange(bit: CardSet): void {
    const { turn, step } = this;
    this.hands[turn] &= ~bit;
    if (step === 'give') this.hands[turn ^ 2] |= bit;
    else this.buried[turn] |= bit;
    this.goTo(step === 'give' ? 'discardAfterGift' : step === 'discard' && this.terms.hasGift ? 'give' : 'play');
  }

  play(card: number): void {
    const { turn, terms } = this;
    const { suitSets, beating } = terms.frame;
    const bit = 1 << card;
    this.hands[turn] &= ~bit;
    this.played |= bit;
    this.playedBy[turn] |= bit;
    if (this.led === NO_CARD) {
      this.led = this.best = card;
      this.leads |= bit;
    } else {
      if (!(bit & suitSets[this.led])) {
        this.shed |= bit;
        this.voids[turn] |= suitSets[this.led] & terms.deck;
      }
      if (bit & beating[this.best]) {
        this.best = card;
        this.winner = turn;
      } else {
        this.doubted[turn] |= suitSets[card] & ~(-1 << card);
      }
    }
    this.turn = terms.next[turn];
    if (this.turn !== this.leader) return;
    if (this.isMakerSide(this.winner)) this.makerTricks++;
    else this.defenderTricks++;
    this.turn = this.leader = this.winner;
    this.led = this.best = NO_CARD;
  }
}

function stepOf({ phase, turns }: Position): Step {
  if (phase === 'discard') return turns.at(-1)?.phase === 'give' ? 'discardAfterGift' : 'discard';
  return phase === 'give' ? 'give' : 'play';
}

/** A position's card play so far, with those cards of each hand and those discards that it shows. */
export function playStateOf(position: Position, contract: Contract): PlayState {
  const state = new PlayState(termsOf(position, contract));
  const { terms } = state;
  const { frame } = terms;
  state.goTo(stepOf(position));
  for (const { seat, phase, action } of position.turns) {
    if (phase === 'discard') state.buried[chairOf(terms, seat)] |= setOf(frame, partsOf(action).cards);
  }
  for (const { plays } of position.tricks) for (const { card } of plays) state.play(bitOf(frame, card));
  for (const { card } of position.trick) state.play(bitOf(frame, card));
  for (const seat of position.shape.seats) state.hands[chairOf(terms, seat)] = setOf(frame, position.hands[seat]);
  return state;
}
