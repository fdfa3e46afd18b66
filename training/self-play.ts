/**
 * Learning from one deal. At every decision each action is tried on the same cards, and played out by the nets as they
 * stand. The nets see only their own seat's knowledge, so on average they learn each action's worth given just that.
 * Most of what they learn is about the actions that they might choose, since only there can an error cost anything.
 */

import { describeBid } from '../src/bots/learned/bid-inputs.ts';
import {
  type Bidding,
  bidOn,
  expected,
  firstOutput,
  forecastOf,
  forecasts,
  type Made,
  outcomeFor,
  tryBid,
} from '../src/bots/learned/bid-policy.ts';
import { describeCard, describePosition } from '../src/bots/learned/card-inputs.ts';
import { advantages, bestCard, choicesIn, netFor, playOut } from '../src/bots/learned/card-policy.ts';
import { type ByNet, byNet, type Model } from '../src/bots/learned/model.ts';
import type { ModelName } from '../src/bots/learned/models.ts';
import { type Fate, OUTCOMES, outcomeOf, outcomePoints } from '../src/bots/learned/outcomes.ts';
import { exp, softmax } from '../src/bots/learned/softmax.ts';
import { SEATS } from '../src/rules/seats.ts';
import { afterPass, type Bid, type BidTurn, bidderAt, isPassedOut, stateAfter } from '../src/search/auction.ts';
import { bitsOf, type CardSet } from '../src/search/bits.ts';
import type { PlayState } from '../src/search/play-state.ts';
import type { Random } from '../src/search/random.ts';
import { GAMES, randomDeal } from './deals.ts';
import { Learner } from './learner.ts';

const PEAK_RATE = 0.003;
/** In points, at the start and the end: how much worse than the best an action may be and still be tried now and then. */
const TEMPERATURES = [0.04, 0.01];
/** In points: a card that seems this much worse than another gets e times less of the net's attention. */
const CARD_FOCUS = 0.06;
/** The share of the attention that is spread over all cards, however bad. */
const EVEN_ATTENTION = 0.15;
/** A bid that seems this much worse than the best is tried e times less often, but never less than the least. */
const BID_FOCUS = 0.4;
const LEAST_TRIED = 0.08;
/** The bidding net needs fewer hands than the card nets do. */
const AUCTIONS_STUDIED = 0.4;
/** People pass more than the nets do, so now and then the auction goes on past a seat that would have bid. */
const TIMID_PASSES = 0.04;
const LONE_DEFENCES = 0.03;

export class SelfPlay {
  readonly learners: ByNet<Learner>;
  /** How often each outcome has come up for the dealer's team. */
  readonly outcomeCounts: number[] = new Array(OUTCOMES).fill(0);
  private readonly nets: Model;
  private readonly random: Random;
  private readonly name: ModelName;
  /** The net points for each outcome, which are the same in all the games of one model. */
  private readonly points: readonly number[];
  private temperature = 0;

  constructor(name: ModelName, nets: Model, random: Random) {
    this.name = name;
    this.points = outcomePoints(GAMES[name][0]);
    this.nets = nets;
    this.random = random;
    this.learners = byNet((name) => new Learner(nets[name]));
  }

  /** The steps and the exploring both shrink, as the share of the training that is left goes from 1 to 0. */
  coolTo(left: number): void {
    const [first, last] = TEMPERATURES;
    this.temperature = last + (first - last) * left;
    for (const learner of Object.values(this.learners)) learner.rate = PEAK_RATE * left;
  }

  /** The index of a value, drawn so that those near the best come up most. */
  private explore(values: readonly number[]): number {
    const shares = softmax(values, this.temperature);
    let index = 0;
    for (let rest = this.random() - shares[0]; rest > 0 && index < values.length - 1; ) rest -= shares[++index];
    return index;
  }

  private readonly bidding: Bidding = (options) =>
    options[this.explore(options.map((option) => expected(option, this.points)))].bid;

  private learnBid(turn: BidTurn, hands: readonly CardSet[], bid: Bid, made: Made | null): void {
    const learner = this.learners.bid;
    const seat = bidderAt(turn);
    describeBid(learner.net.own, turn, hands[seat], bid.trump);
    learner.net.run();
    const { first, chances } = forecastOf(this.nets, bid);
    const truth = outcomeFor(seat, made) - first;
    learner.add(
      firstOutput(bid),
      chances.map((chance, at) => chance - Number(at === truth)),
    );
    learner.finishExample();
  }

  /**
   * Bids on from a turn, and learns there. Only turns that the seats really pass round to are learned from: otherwise
   * the net would never find out how much a pass says of the passer's hand.
   */
  private auction(turn: BidTurn, hands: readonly CardSet[]): Made | null {
    if (isPassedOut(turn)) return null;
    const options = forecasts(this.nets, turn, hands[bidderAt(turn)]);
    const values = options.map((option) => expected(option, this.points));
    const chosen = this.explore(values);
    let result: Made | null = null;
    options.forEach(({ bid }, index) => {
      const isChosen = index === chosen;
      if (!isChosen && this.random() > LEAST_TRIED + exp((values[index] - values[chosen]) / BID_FOCUS)) return;
      const goesOn = bid.action === 'pass' && (isChosen || this.random() < TIMID_PASSES);
      const made = goesOn ? this.auction(afterPass(turn), hands) : tryBid(this.nets, turn, hands, bid, this.bidding);
      this.learnBid(turn, hands, bid, made);
      if (isChosen) result = made;
    });
    return result;
  }

  /** Moves the differences between the cards' advantages toward the differences between their results. */
  private learnCards(state: PlayState, cards: number[], guesses: number[], results: number[]): void {
    const net = netFor(this.nets, state);
    const learner = Object.values(this.learners).find((each) => each.net === net) as Learner;
    const attention = softmax(guesses, CARD_FOCUS).map(
      (share) => (1 - EVEN_ATTENTION) * share + EVEN_ATTENTION / cards.length,
    );
    const errors = guesses.map((guess, index) => guess - results[index]);
    const offset = errors.reduce((sum, error, index) => sum + attention[index] * error, 0);
    describePosition(net.shared, state);
    net.share();
    cards.forEach((card, index) => {
      describeCard(net.own, state, card);
      net.run();
      learner.add(0, [attention[index] * (errors[index] - offset)]);
    });
    learner.finishExample();
  }

  private cardPlay(state: PlayState, { shape }: BidTurn, alone: boolean): void {
    // While the best card is the one played, the playout that followed it still holds.
    let fateOfBest: Fate | null = null;
    while (!state.isSettled) {
      const cards = bitsOf(choicesIn(state));
      if (cards.length === 1 || state.step === 'give') {
        state.take(bestCard(this.nets, state));
        continue;
      }
      const guesses = advantages(this.nets, state, choicesIn(state));
      const best = guesses.indexOf(Math.max(...guesses));
      const fates = cards.map((card, index): Fate => {
        if (index === best && fateOfBest !== null) return fateOfBest;
        const after = state.clone();
        after.take(card);
        return playOut(this.nets, after);
      });
      const results = fates.map(
        (fate) => this.points[outcomeOf(shape, Number(!state.isMakerSide(state.turn)), alone, fate)],
      );
      this.learnCards(state, cards, guesses, results);
      const chosen = this.explore(guesses);
      fateOfBest = fates[chosen];
      state.take(cards[chosen]);
    }
  }

  playHand(): void {
    const { turn, hands } = randomDeal(this.name, this.random);
    const isStudied = this.random() < AUCTIONS_STUDIED;
    const made = isStudied ? this.auction(turn, hands) : bidOn(this.nets, turn, hands, this.bidding);
    this.outcomeCounts[outcomeFor(0, made)]++;
    if (!made) return;
    const { alone } = made.bid;
    const defender = SEATS[bidderAt(made.turn) ^ (this.random() < 0.5 ? 1 : 3)];
    const loneDefender = alone && this.random() < LONE_DEFENCES ? defender : null;
    this.cardPlay(stateAfter(made.turn, made.bid, hands, loneDefender), made.turn, alone);
  }
}
