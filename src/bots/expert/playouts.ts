/**
 * Once trump is made, values actions by trying each on the same likely layouts. A layout is finished twice. The nets
 * play it out, each seat from its own knowledge, which is realistic but has their faults; and the solver plays it face
 * up, which has no faults but lets everyone see too much.
 */

import type { Action } from '../../rules/actions.ts';
import type { Contract } from '../../rules/position.ts';
import { type PlayState, playStateOf } from '../../search/play-state.ts';
import { chairOf, NO_CHAIR } from '../../search/terms.ts';
import { maxBy } from '../best.ts';
import { loyal, sparesMaker } from '../cutthroat.ts';
import { advantages, choicesIn, playOut } from '../learned/card-policy.ts';
import { FATES, type Fate, solvedFate } from '../learned/outcomes.ts';
import type { Situation } from '../situation.ts';
import { beliefsInPlay } from './beliefs.ts';
import { type Branch, branchesOf } from './branches.ts';
import { FLUKE } from './manners.ts';
import type { Estimate, Search } from './search.ts';
import type { Stakes } from './stakes.ts';
import { type Mean, type Measure, Trials } from './trials.ts';

const SOLVER_SHARE = 0.3;
/** How far the net's opinion of the gap between two cards is typically out: in points, and as a share of the gap. */
const OPINION_ERROR = { points: 0.05, share: 0.3 };
/** By the tricks left. Weighing a layout is work too, so the last tricks are not as cheap as their playouts. */
const COSTS = [0.3, 0.3, 0.3, 0.5, 0.8, 1];

interface Ending {
  readonly solved: Fate;
  readonly played: Fate;
}

/** A figure for each branch and fate, as a measure of the endings. */
function blend(figures: readonly (readonly number[])[], solverShare: number): Measure<Ending> {
  return ({ solved, played }, branch) =>
    figures[branch][played] + solverShare * (figures[branch][solved] - figures[branch][played]);
}

/** The net plays for points. So it says less, the more the score makes a march and a euchre differ in their worth. */
function skewOf({ points }: Branch, worths: readonly number[]): number {
  const slope = (fate: number): number => (worths[fate + 1] - worths[fate]) / (points[fate + 1] - points[fate] || 1);
  return Math.abs(slope(0) - slope(1));
}

/** The net's opinion of each card. It has none of a gift, or of what is not a card. */
function opinionsOf({ model, position }: Situation, own: PlayState): number[] | null {
  return position.phase === 'play' || position.phase === 'discard' ? advantages(model, own, choicesIn(own)) : null;
}

function asChances(figures: readonly number[]): number[] {
  const total = figures.reduce((sum, figure) => sum + Math.max(figure, 0), 0);
  return figures.map((figure) => Math.max(figure, 0) / total);
}

export function playSearch(situation: Situation, contract: Contract, stakes: Stakes): Search {
  const own = playStateOf(situation.position, contract);
  const branches = branchesOf(situation, own);
  const all = [...branches.keys()];
  const branchOf = (action: Action): number => branches.findIndex(({ actions }) => actions.includes(action));
  const isSparing = sparesMaker(situation);
  const sparing = isSparing ? chairOf(own.terms, situation.seat) : NO_CHAIR;
  const trials = new Trials<Ending>(
    beliefsInPlay(situation, own.terms),
    branches.map(({ stateIn }) => (layout) => {
      const state = stateIn(layout);
      return { solved: solvedFate(state), played: playOut(situation.model, state, sparing) };
    }),
  );
  const worths = branches.map(({ makerPoints }) =>
    loyal(
      situation,
      makerPoints.map((points) => stakes.worth(points, contract.maker)),
    ),
  );
  const [worth, faceUp] = [blend(worths, SOLVER_SHARE), blend(worths, 1)];
  const opinions = isSparing ? null : opinionsOf(situation, own);
  const errorShare = OPINION_ERROR.share + skewOf(branches[0], worths[0]);

  /** The less sure the trials are of a gap, the more the net's opinion counts. `luck` is added to their error. */
  function advisedGap(one: number, other: number, luck = 0): Mean {
    const { value, variance } = trials.gap(one, other, worth);
    const sampled = variance + luck * luck;
    if (!opinions) return { value, variance: sampled };
    const opinion = opinions[one] - opinions[other];
    const slip = errorShare * opinion;
    const trust = sampled / (sampled + OPINION_ERROR.points * OPINION_ERROR.points + slip * slip);
    return { value: value + trust * (opinion - value), variance: sampled * (1 - trust) };
  }

  /**
   * An action that face up is never better than another, and sometimes worse, looks like a blunder to a partner. Unless
   * playouts tell the two clearly apart, it is put behind the other by just what it loses face up.
   */
  function withoutFlukes(gaps: readonly number[]): number[] {
    return gaps.map((gap, branch) => {
      const better = all.find(
        (other) => Math.abs(gaps[other] - gap) < FLUKE && trials.dominates(other, branch, faceUp),
      );
      return better === undefined ? gap : gaps[better] + trials.gap(branch, better, faceUp).value;
    });
  }

  function estimates(byPlayoutsAlone = false): Estimate[] {
    const solverShare = byPlayoutsAlone ? 0 : SOLVER_SHARE;
    const gapTo = (branch: number, other: number): number =>
      (byPlayoutsAlone ? trials.gap(branch, other, blend(worths, 0)) : advisedGap(branch, other)).value;
    const mostTried = maxBy(all, (branch) => trials.count(branch));
    const best = maxBy(all, (branch) =>
      trials.count(branch) < trials.count(mostTried) ? -Infinity : gapTo(branch, mostTried),
    );
    // Face-up play flatters the defence. So it helps to rank the actions, but the playouts alone set the level.
    function levelled(figures: number[][], gaps?: number[]): number[] {
      const level = trials.mean(best, blend(figures, 0)).value;
      const measure = blend(figures, solverShare);
      return all.map((branch) => level + (gaps?.[branch] ?? trials.gap(branch, best, measure).value));
    }
    const advised = levelled(worths, withoutFlukes(all.map((branch) => gapTo(branch, best))));
    const fates = FATES.map((_, fate) => levelled(all.map(() => FATES.map((_, each) => Number(each === fate)))));
    return situation.legal.map((action) => {
      const branch = branchOf(action);
      const { points } = branches[branch];
      const chances = asChances(fates.map((byBranch) => byBranch[branch]));
      return {
        action,
        worth: advised[branch],
        error: Math.sqrt(trials.mean(branch, blend(worths, 0)).variance),
        points: chances.reduce((sum, chance, fate) => sum + chance * points[fate], 0),
        scores: chances.reduce((sum, chance, fate) => sum + chance * Number(points[fate] > 0), 0),
        fates: chances,
        errorAgainst: (other) => Math.sqrt(trials.gap(branch, branchOf(other), blend(worths, solverShare)).variance),
      };
    });
  }

  return {
    cost: COSTS[own.tricksLeft],
    deepen: (actions, count) => trials.add(count, [...new Set(actions.map(branchOf))]),
    estimates,
    lead(one, other) {
      const [ahead, behind] = [branchOf(one.action), branchOf(other.action)];
      // A few layouts may all agree by chance, so the next one is allowed to differ by a point.
      return advisedGap(ahead, behind, ahead === behind ? 0 : 1 / trials.count(ahead, behind));
    },
  };
}
