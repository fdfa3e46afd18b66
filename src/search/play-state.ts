/**
 * One hand from the making of trump on, as bit sets: mutable, unchecked and quick. Its tests prove it against rules/.
 */

import { partsOf } from '../rules/actions.ts';
import { JOKER } from '../rules/cards.ts';
import { type Contract, nextInPlay, openingLeader, type Position } from '../rules/position.ts';
import { SEATS } from '../rules/seats.ts';
import { HAND_SIZE, TRICKS_TO_MAKE } from '../rules/shape.ts';
import { beating, below, bitOf, type CardSet, FRAMES, type Frame, seatIndex, setOf, sizeOf, suitSet } from './bits.ts';

export const NO_CARD = -1;

/** What stays the same throughout the play of one contract. */
export interface Terms {
  readonly frame: Frame;
  /** The cards that may be in a hand: a turned-down card is not among them. */
  readonly deck: CardSet;
  readonly upCard: number;
  readonly pickedUp: boolean;
  /** Partner's best: the maker's partner gives them a card. */
  readonly hasGift: boolean;
  readonly dealer: number;
  readonly maker: number;
  readonly leader: number;
  /** For each seat, the next one in play. */
  readonly next: readonly number[];
  readonly players: number;
}

export function termsOf(position: Pick<Position, 'rules' | 'shape' | 'dealer' | 'upCard'>, contract: Contract): Terms {
  const frame = FRAMES[contract.trump];
  const upCard = bitOf(frame, position.upCard);
  return {
    frame,
    deck:
      (position.rules.joker ? frame.deck : frame.deck & ~(1 << bitOf(frame, JOKER))) &
      ~(contract.pickedUp ? 0 : 1 << upCard),
    upCard,
    pickedUp: contract.pickedUp,
    hasGift: contract.alone && Boolean(position.rules.partnersBest),
    dealer: seatIndex(position.dealer),
    maker: seatIndex(contract.maker),
    leader: seatIndex(openingLeader(position, contract)),
    next: contract.alone ? SEATS.map((seat) => seatIndex(nextInPlay(position.shape, contract, seat))) : [1, 2, 3, 0],
    players: SEATS.length - Number(contract.alone) - Number(contract.loneDefender !== null),
  };
}

/** The dealer's discard, then a gift to a loner and the loner's discard, then the tricks. */
export type Step = 'discard' | 'give' | 'discardAfterGift' | 'play';

export class PlayState {
  readonly terms: Terms;
  hands: CardSet[] = [0, 0, 0, 0];
  /** By seat: its discards, which only it knows to be out of play. */
  buried: CardSet[] = [0, 0, 0, 0];
  /** By seat: the cards that it has played. */
  playedBy: CardSet[] = [0, 0, 0, 0];
  /** By seat: all the cards of the suits that it could not follow. */
  voids: CardSet[] = [0, 0, 0, 0];
  /** By seat: the cards below those that it threw on tricks that they did not win. It would have thrown these first. */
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
    for (let seat = 0; seat < 4; seat++) {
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
    const theirs = (this.handInPlay(seat ^ 1) | this.handInPlay(seat ^ 3)) & trumps;
    const top = trumps & (-1 << (32 - Math.clz32(theirs)));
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
    return (this.led !== NO_CARD && hand & suitSet(this.led)) || hand;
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
    const bit = 1 << card;
    this.hands[turn] &= ~bit;
    this.played |= bit;
    this.playedBy[turn] |= bit;
    if (this.led === NO_CARD) {
      this.led = this.best = card;
      this.leads |= bit;
    } else {
      if (!(bit & suitSet(this.led))) {
        this.shed |= bit;
        this.voids[turn] |= suitSet(this.led) & terms.deck;
      }
      if (bit & beating(this.best, terms.frame.trumps)) {
        this.best = card;
        this.winner = turn;
      } else {
        this.doubted[turn] |= below(card);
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
  const { frame } = state.terms;
  state.goTo(stepOf(position));
  for (const { seat, phase, action } of position.turns) {
    if (phase === 'discard') state.buried[seatIndex(seat)] |= setOf(frame, partsOf(action).cards);
  }
  for (const { plays } of position.tricks) for (const { card } of plays) state.play(bitOf(frame, card));
  for (const { card } of position.trick) state.play(bitOf(frame, card));
  SEATS.forEach((seat, index) => {
    state.hands[index] = setOf(frame, position.hands[seat]);
  });
  return state;
}
