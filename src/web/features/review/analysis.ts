/** Has the coach look at every decision of a game, one at a time, those that the reader is waiting for first. */
import { effect, signal } from '@preact/signals';
import { type Decision, decisionsOf } from '../../../coach/decisions.ts';
import type { Finding } from '../../../coach/review.ts';
import { type Game, recordsOf } from '../../../rules/game.ts';
import type { HandRecord } from '../../../rules/record.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { StandIns } from '../../../table/protocol.ts';
import { isStandIn } from '../../data/past-game.ts';
import { askCoach } from '../../platform/workers.ts';
import type { Step } from './place.ts';

export class Analysis {
  readonly records: readonly HandRecord[];
  readonly decisions: readonly Decision[];
  /** Those that a bot or another person made in a player's place. The coach passes over them. */
  readonly leftOut: readonly Decision[];
  /** In the order in which they were made. */
  readonly findings = signal<readonly Finding[]>([]);
  readonly state = signal<'running' | 'stopped' | 'failed' | 'done'>('stopped');
  /** The seats that a save is waiting for. */
  readonly awaited = signal<readonly Seat[]>([]);
  readonly #waiting: Set<Decision>;
  #wanted: { readonly seat: Seat; readonly step: Step } | undefined;
  #isAsking = false;

  constructor(game: Game, standIns?: StandIns, kept: readonly Finding[] = []) {
    this.records = recordsOf(game);
    const all = decisionsOf(game);
    this.decisions = all.filter((one) => !isStandIn(standIns, one));
    this.leftOut = all.filter((one) => isStandIn(standIns, one));
    const isKept = (one: Decision): boolean => kept.some(({ hand, index }) => hand === one.hand && index === one.index);
    this.#waiting = new Set(this.decisions.filter((one) => !isKept(one)));
    this.findings.value = kept;
  }

  /** The decision that led to this step comes first, and then this seat's. */
  prefer(seat: Seat, step: Step): void {
    this.#wanted = { seat, step };
  }

  isDoneWith(seat: Seat): boolean {
    const count = (list: readonly Decision[]): number => list.filter((one) => one.seat === seat).length;
    return count(this.findings.value) === count(this.decisions);
  }

  start(): void {
    this.state.value = 'running';
    void this.#askNext();
  }

  /** What has been found is kept, and `start` goes on from there. */
  stop(): void {
    if (this.state.peek() === 'running') this.state.value = 'stopped';
  }

  /** Takes these seats next, and goes on if it had stopped. Resolves once they are done, or the work has ended. */
  async finish(seats: readonly Seat[]): Promise<'done' | 'stopped' | 'failed'> {
    const isDone = (): boolean => seats.every((seat) => this.isDoneWith(seat));
    if (isDone()) return 'done';
    this.awaited.value = seats;
    this.start();
    let unwatch = (): void => {};
    await new Promise<void>((resolve) => {
      unwatch = effect(() => {
        if (isDone() || this.state.value !== 'running') resolve();
      });
    });
    unwatch();
    this.awaited.value = [];
    if (isDone()) return 'done';
    return this.state.peek() === 'failed' ? 'failed' : 'stopped';
  }

  #next(): Decision | undefined {
    const waiting = [...this.#waiting];
    const { seat, step } = this.#wanted ?? {};
    return (
      waiting.find((one) => step && leadsTo(one, step)) ??
      waiting.find((one) => this.awaited.peek().includes(one.seat)) ??
      waiting.find((one) => one.seat === seat) ??
      waiting[0]
    );
  }

  async #askNext(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      for (let next = this.#next(); next && this.state.peek() === 'running'; next = this.#next()) {
        const decision = next;
        const finding = await askCoach<Finding>((coach) => coach.assess(this.records[decision.hand], decision));
        this.#waiting.delete(decision);
        this.findings.value = [...this.findings.peek(), finding];
      }
      if (this.#waiting.size === 0) this.state.value = 'done';
    } catch (error) {
      console.error(error);
      this.state.value = 'failed';
    } finally {
      this.#isAsking = false;
    }
  }
}

export function leadsTo({ hand, index }: Decision, step: Step): boolean {
  return hand === step.hand && index + 1 === step.done;
}
