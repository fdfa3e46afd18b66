/**
 * Actions tried on the same layouts, a batch at a time. One that falls behind may miss the later batches, so two are
 * compared on the layouts that both were tried on.
 */
import type { Layout } from '../../search/layouts.ts';
import { type Belief, type Believing, effectiveCount } from './beliefs.ts';

/** Something to average over the endings of an action, which is given by its index. */
export type Measure<Ending> = (ending: Ending, action: number) => number;

export interface Mean {
  readonly value: number;
  /** The square of its standard error. */
  readonly variance: number;
}

export class Trials<Ending> {
  private readonly beliefs: Belief[] = [];
  /** By action, how it ended on each of the first beliefs. */
  private readonly endings: Ending[][];
  private readonly believe: Believing;
  private readonly tries: readonly ((layout: Layout) => Ending)[];

  constructor(believe: Believing, tries: readonly ((layout: Layout) => Ending)[]) {
    this.believe = believe;
    this.tries = tries;
    this.endings = tries.map(() => []);
  }

  /** Draws about `count` more layouts, and tries these actions on all that they have not met. */
  add(count: number, actions: readonly number[]): void {
    for (const belief of this.believe(count)) this.beliefs.push(belief);
    for (const action of actions) {
      const endings = this.endings[action];
      while (endings.length < this.beliefs.length)
        endings.push(this.tries[action](this.beliefs[endings.length].layout));
    }
  }

  private shared(one: number, other: number): number {
    return Math.min(this.endings[one].length, this.endings[other].length);
  }

  /** How many equally likely layouts would say as much as those on which both actions were tried. */
  count(one: number, other = one): number {
    return effectiveCount(this.beliefs, this.shared(one, other));
  }

  private average(count: number, valueAt: (belief: number) => number): Mean {
    let total = 0;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      total += this.beliefs[at].weight;
      sum += this.beliefs[at].weight * valueAt(at);
    }
    let variance = 0;
    for (let at = 0; at < count; at++) {
      const stray = (this.beliefs[at].weight / total) * (valueAt(at) - sum / total);
      variance += (stray * stray) / this.beliefs[at].draws;
    }
    return { value: count > 0 ? sum / total : 0, variance };
  }

  mean(action: number, measure: Measure<Ending>): Mean {
    const endings = this.endings[action];
    return this.average(endings.length, (at) => measure(endings[at], action));
  }

  /** How far one action is ahead of another. Its variance is small, because both meet the same luck. */
  gap(one: number, other: number, measure: Measure<Ending>): Mean {
    const [ones, others] = [this.endings[one], this.endings[other]];
    return this.average(this.shared(one, other), (at) => measure(ones[at], one) - measure(others[at], other));
  }

  /** Whether one action has never done worse than another, and sometimes better. */
  dominates(one: number, other: number, measure: Measure<Ending>): boolean {
    let isAhead = false;
    for (let at = this.shared(one, other) - 1; at >= 0; at--) {
      const gap = measure(this.endings[one][at], one) - measure(this.endings[other][at], other);
      if (gap < 0) return false;
      isAhead ||= gap > 0;
    }
    return isAhead;
  }
}
