/** The layouts that a seat should reckon with, each about as often as it is likely. */
import { printedFrame } from '../../search/bits.ts';
import { type Layout, layoutSampler } from '../../search/layouts.ts';
import type { Random } from '../../search/random.ts';
import type { Terms } from '../../search/terms.ts';
import type { Situation } from '../situation.ts';
import { evidenceFor, evidenceOfPasses, type Likelihood } from './evidence.ts';

export interface Belief {
  readonly layout: Layout;
  readonly weight: number;
  /** How many separate draws stand behind the weight: the more, the surer it is. */
  readonly draws: number;
}

/** Draws about `count` more beliefs. Their weights are on one scale in every batch, so batches can simply be joined. */
export type Believing = (count: number) => Belief[];

/** How many layouts are weighed against each seat's actions in turn, for each one that is kept in the end. */
const POOLS = [3, 2.5, 1.6];
/** A pass says less than a call or a card does. */
const AUCTION_POOLS = [1.6, 1.4, 1.2];
/**
 * Only a hand in a hundred goes alone, so a pool of a fixed size would leave a few layouts with all the weight. The first
 * pool grows until it is worth this many for each that is kept, but no more than so many times.
 */
const FIRST_POOL = { worth: 1.3, mostTimes: 12 };
const LEAST_WORTH = 0.25;
const MOST_CUTS = 8;

/** How many equally likely layouts would say as much as the first `count` beliefs. */
export function effectiveCount(beliefs: readonly Belief[], count = beliefs.length): number {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < count; at++) {
    const { weight, draws } = beliefs[at];
    sum += weight;
    squares += (weight * weight) / draws;
  }
  return squares && (sum * sum) / squares;
}

/**
 * Keeps about `count` beliefs without bias. Each keeps its place if it weighs more than an even share of the whole,
 * and the lighter ones are drawn at even steps through their total weight.
 */
function thin(beliefs: readonly Belief[], count: number, random: Random): Belief[] {
  if (beliefs.length <= count) return [...beliefs];
  const weights = new Float64Array(beliefs.map(({ weight }) => weight)).sort();
  let light = weights.reduce((sum, weight) => sum + weight);
  let places = count;
  for (let at = weights.length - 1; places > 1 && weights[at] > light / places; at--, places--) light -= weights[at];
  const share = Math.max(light / places, Number.MIN_VALUE);
  let credit = random() * share;
  const kept = beliefs.filter(({ weight }) => weight >= share);
  for (const { layout, weight } of beliefs) {
    if (weight < share) credit += weight;
    if (credit < share) continue;
    credit -= share;
    kept.push({ layout, weight: share, draws: 1 });
  }
  return kept;
}

/** Late in a hand the same layout, known by its hash, is drawn many times. It is searched once, and counts for more. */
function drawn(count: number, sample: () => Layout, likelihood: Likelihood): Belief[] {
  const beliefs = new Map<number, Belief>();
  for (let done = 0; done < count; done++) {
    const layout = sample();
    let hash = 0;
    for (const set of layout) hash = Math.imul(hash ^ (hash >>> 15) ^ set, 0x2c1b3c6d);
    const same = beliefs.get(hash >> 1);
    const draws = (same?.draws ?? 0) + 1;
    beliefs.set(hash >> 1, { layout, weight: draws * (same ? same.weight / same.draws : likelihood(layout)), draws });
  }
  return [...beliefs.values()];
}

/**
 * A player who is unlike the nets does what they would do only with one freak hand or another, and those few layouts
 * would decide everything. So the heaviest are cut down until the pool is worth a fair part of `count`.
 */
function withoutFreaks(beliefs: Belief[], count: number): Belief[] {
  let capped = beliefs;
  for (let round = 0; round < MOST_CUTS && effectiveCount(capped) < LEAST_WORTH * count; round++) {
    const most = capped.reduce((sum, { weight }) => sum + weight, 0) / (2 * LEAST_WORTH * count);
    capped = capped.map(({ layout, weight, draws }) => ({ layout, weight: Math.min(weight, most * draws), draws }));
  }
  return capped;
}

function weighed(beliefs: readonly Belief[], likelihood: Likelihood): Belief[] {
  return beliefs.map(({ layout, weight, draws }) => ({ layout, weight: weight * likelihood(layout), draws }));
}

function believing(
  { random }: Situation,
  sample: (random: Random) => Layout,
  [first = () => 1, ...others]: readonly Likelihood[],
  pools: readonly number[],
): Believing {
  return (count) => {
    // With evidence from fewer seats, the largest pools are not needed.
    const sizes = [...pools.slice(pools.length - others.length - 1), 1].map((pool) => Math.ceil(pool * count));
    const pool = (): Belief[] => drawn(sizes[0], () => sample(random), first);
    let beliefs = pool();
    for (let times = 1; times < FIRST_POOL.mostTimes && effectiveCount(beliefs) < FIRST_POOL.worth * count; times++) {
      beliefs = beliefs.concat(pool());
    }
    const keep = (all: Belief[], stage: number): Belief[] => thin(withoutFreaks(all, count), sizes[stage + 1], random);
    return others.reduce((kept, likelihood, stage) => keep(weighed(kept, likelihood), stage + 1), keep(beliefs, 0));
  };
}

/** Once trump is made. */
export function beliefsInPlay(situation: Situation, terms: Terms): Believing {
  return believing(
    situation,
    layoutSampler(situation.position, terms.frame, terms.seats),
    evidenceFor(situation, terms),
    POOLS,
  );
}

/** Before trump is made, so in the printed frame, and by seat from the dealer. Most bids need no layouts, so nothing is prepared until one does. */
export function beliefsInAuction(situation: Situation): Believing {
  const { position } = situation;
  const { shape, dealer } = position;
  let believe: Believing | undefined;
  return (count) => {
    believe ??= believing(
      situation,
      layoutSampler(position, printedFrame(shape), shape.clockwiseFrom(dealer)),
      evidenceOfPasses(situation),
      AUCTION_POOLS,
    );
    return believe(count);
  };
}
