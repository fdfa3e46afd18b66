/** Values the bids at this score: from the bidding net's forecasts, pooled with playouts where there are any. */

import { type Action, partsOf, UNDER_CARDS } from '../../rules/actions.ts';
import { unseenCards } from '../../rules/whereabouts.ts';
import { bidderAt, turnOf } from '../../search/auction.ts';
import { bitsOf, type CardSet, printedFrame, setOf } from '../../search/bits.ts';
import { KITTY, type Layout } from '../../search/layouts.ts';
import { draw, type Random } from '../../search/random.ts';
import { maxBy } from '../best.ts';
import { outcomeChancesOf } from '../chances.ts';
import {
  type Bidding,
  bidOn,
  type Chances,
  expected,
  forecasts,
  type Made,
  outcomeFor,
  tryBid,
} from '../learned/bid-policy.ts';
import { type ModelName, modelNameOf } from '../learned/models.ts';
import { FATES, OUTCOMES, outcomeScores, seenFrom } from '../learned/outcomes.ts';
import type { Situation } from '../situation.ts';
import { beliefsInAuction } from './beliefs.ts';
import type { Estimate, Search } from './search.ts';
import { type Stakes, stakesFor } from './stakes.ts';
import { Trials } from './trials.ts';

/** A forecast is about as exact as the mean of this many playouts: `npm run bench:bids` measures it. */
const PLAYOUTS_IN_A_FORECAST: Readonly<Record<ModelName, number>> = { standard: 200, large: 180, three: 90, two: 55 };
const KITTIES_DRAWN = 100;
/** A bid is not solved face up, and the passes before it are quickly weighed. */
const COST = 0.6;

interface Option extends Chances {
  readonly action: Action;
  /** What comes of it on one deal, whose hands are by seat from the dealer. Null where the cards do not matter. */
  readonly tryOn: ((hands: CardSet[], kitty: CardSet) => Made | null) | null;
}

/** Before the cards are looked at, a hand ends as hands do on the whole. */
function blindOption({ position: { shape, dealer }, seat }: Situation, action: Action): Option {
  const forDealer = outcomeChancesOf(shape);
  const places = shape.clockwiseFrom(dealer).indexOf(seat);
  const chances = forDealer.map((_, at) => forDealer[seenFrom(shape, places, at)]);
  return { action, first: 0, chances, tryOn: null };
}

function drawThree(cards: CardSet, random: Random): CardSet {
  const bits = bitsOf(cards);
  return Array.from({ length: UNDER_CARDS }, () => 1 << draw(bits, random)).reduce((set, bit) => set | bit);
}

/** Going under is worth the best bid with the new hand, on average over what the kitty may hold. */
function underOptions(situation: Situation, stakes: Stakes, bidding: Bidding): Option[] {
  const { position, legal, hand, model, random } = situation;
  const swaps = legal.filter((action) => partsOf(action).verb === 'under');
  if (swaps.length === 0) return [];
  const printed = printedFrame(position.shape);
  const turn = turnOf(position);
  const unseen = setOf(printed, unseenCards(position));
  const kitties = Array.from({ length: KITTIES_DRAWN }, () => drawThree(unseen, random));
  return swaps.map((action) => {
    const kept = setOf(printed, hand) & ~setOf(printed, partsOf(action).cards);
    const chances: number[] = new Array(OUTCOMES).fill(0);
    for (const kitty of kitties) {
      const best = maxBy(forecasts(model, turn, kept | kitty), (option) => expected(option, stakes.outcomes));
      best.chances.forEach((chance, at) => {
        chances[best.first + at] += chance / kitties.length;
      });
    }
    function tryOn(hands: CardSet[], kitty: CardSet): Made | null {
      hands[bidderAt(turn)] = kept | drawThree(kitty, random);
      return bidOn(model, turn, hands, bidding);
    }
    return { action, first: 0, chances, tryOn };
  });
}

/** In playouts every seat takes the bid that its own forecasts favour at this score. */
function biddingIn(situation: Situation): Bidding {
  const seats = situation.position.shape.clockwiseFrom(situation.position.dealer);
  const worths: (readonly number[])[] = [];
  return (options, seat) => {
    worths[seat] ??= stakesFor(situation, seats[seat]).outcomes;
    return maxBy(options, (option) => expected(option, worths[seat])).bid;
  };
}

function optionsIn(situation: Situation, stakes: Stakes): Option[] {
  const { position, legal, hand, model } = situation;
  if (position.phase === 'jokerCall') return legal.map((action) => blindOption(situation, action));
  const turn = turnOf(position);
  const printed = printedFrame(position.shape);
  const bidding = biddingIn(situation);
  return [
    ...forecasts(model, turn, setOf(printed, hand)).map(
      ({ bid, first, chances }): Option => ({
        action: bid.action,
        first,
        chances,
        tryOn: (hands) => tryBid(model, turn, hands, bid, bidding),
      }),
    ),
    ...underOptions(situation, stakes, bidding),
    ...(legal.includes('redeal') ? [blindOption(situation, 'redeal')] : []),
  ];
}

export function bidSearch(situation: Situation, stakes: Stakes): Search {
  const { position, seat } = situation;
  const seats = position.shape.clockwiseFrom(position.dealer);
  const options = optionsIn(situation, stakes);
  const inForecast = PLAYOUTS_IN_A_FORECAST[modelNameOf(position.shape)];
  const indexOf = (action: Action): number => options.findIndex((option) => option.action === action);
  const trials = new Trials<number>(
    beliefsInAuction(situation),
    options.map(({ tryOn }) => (layout: Layout) => {
      const hands = layout.slice(0, seats.length);
      return outcomeFor(seats.indexOf(seat), tryOn?.(hands, layout[KITTY]) ?? null);
    }),
  );
  const worthOf = (outcome: number): number => stakes.outcomes[outcome];
  const squares = stakes.outcomes.map((worth) => worth * worth);
  const scoring = outcomeScores(position.rules).map(([own]) => Number(own > 0));

  /** An option's forecast and its trials together, and the trials' share in that. */
  function pooled(index: number, byPlayoutsAlone: boolean): Chances & { share: number; forecastVariance: number } {
    const { first, chances, tryOn } = options[index];
    const count = trials.count(index);
    const share = count && count / (count + (byPlayoutsAlone ? 0 : inForecast));
    const seen = (outcome: number): number => trials.mean(index, (ending) => Number(ending === outcome)).value;
    const both = { first, chances: chances.map((chance, at) => (1 - share) * chance + share * seen(first + at)) };
    const mean = expected(both, stakes.outcomes);
    const spread = tryOn ? Math.max(expected(both, squares) - mean * mean, 0) : 0;
    return { ...both, share, forecastVariance: ((1 - share) * (1 - share) * spread) / inForecast };
  }

  function estimates(byPlayoutsAlone = false): Estimate[] {
    const all = options.map((_, index) => pooled(index, byPlayoutsAlone));
    const weighted = (outcome: number, index: number): number => all[index].share * worthOf(outcome);
    const varianceOf = (index: number): number => all[index].forecastVariance + trials.mean(index, weighted).variance;
    function varianceOfGap(one: number, other: number): number {
      if (one === other) return 0;
      if (all[one].share !== all[other].share) return varianceOf(one) + varianceOf(other);
      return all[one].forecastVariance + all[other].forecastVariance + trials.gap(one, other, weighted).variance;
    }
    return options.map(({ action }, index) => ({
      action,
      worth: expected(all[index], stakes.outcomes),
      error: Math.sqrt(varianceOf(index)),
      points: expected(all[index], stakes.points),
      scores: expected(all[index], scoring),
      fates: all[index].chances.length === FATES.length ? all[index].chances : null,
      errorAgainst: (other) => Math.sqrt(varianceOfGap(index, indexOf(other))),
    }));
  }

  return {
    cost: COST,
    deepen(actions, count) {
      const tried = actions.map(indexOf).filter((index) => options[index].tryOn);
      if (tried.length > 0) trials.add(count, tried);
    },
    estimates,
    lead(one, other) {
      const error = one.errorAgainst(other.action);
      return { value: one.worth - other.worth, variance: error * error };
    },
  };
}
