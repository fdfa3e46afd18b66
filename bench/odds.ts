/**
 * Whether the odds of Settle it come true. Expert bots bid each deal, a call is given its odds from the caller's view,
 * and the experts then play it out on the real cards.
 *
 *     npm run bench:odds -- --deals 2000 --seed 1
 */
import { parseArgs } from 'node:util';
import { minBy } from '../src/bots/best.ts';
import { chooseAction } from '../src/bots/choose.ts';
import { type Outcomes, verdictOn } from '../src/coach/verdict.ts';
import type { Action } from '../src/rules/actions.ts';
import { dealCards } from '../src/rules/deal.ts';
import { type HandRecord, replay } from '../src/rules/record.ts';
import { type HandResult, resultOf } from '../src/rules/result.ts';
import { type View, viewOf } from '../src/rules/view.ts';
import { seededRandom } from '../src/search/random.ts';

const DEALS_A_VERDICT = 400;
const BINS = 10;
/** The chance that a turn is also tried with a call that the expert did not make. It must not depend on hidden cards. */
const OTHER_CALLS = 0.3;

interface Call {
  readonly action: Action;
  readonly given: Outcomes;
}

interface Trial extends Call {
  readonly isExperts: boolean;
  readonly outcome: HandResult['outcome'];
}

function binOf(chance: number): number {
  return Math.min(Math.floor(chance * BINS), BINS - 1);
}

function viewAt(record: HandRecord): View {
  return viewOf(record, replay(record).toAct);
}

function after(record: HandRecord, action: Action): HandRecord {
  return { ...record, actions: [...record.actions, action] };
}

function outcomeOf(record: HandRecord): HandResult['outcome'] {
  return resultOf(replay(record))?.outcome ?? outcomeOf(after(record, chooseAction(viewAt(record), 'expert')));
}

function callsAt(view: View): Call[] {
  const { options } = verdictOn(view, { deals: DEALS_A_VERDICT, seed: 0 });
  return options.flatMap(({ action, outcomes }) => (outcomes ? [{ action, given: outcomes }] : []));
}

function trialsOf(deals: number, seed: string): Trial[] {
  const random = seededRandom(seed);
  const trials: Trial[] = [];
  const alike = ({ given }: Call): number =>
    trials.filter((trial) => binOf(trial.given.euchred) === binOf(given.euchred)).length;
  for (let deal = 0; deal < deals; deal++) {
    let record: HandRecord = { ...dealCards(`odds ${seed} ${deal}`, 'N'), actions: [] };
    while (['order', 'call'].includes(replay(record).phase)) {
      const view = viewAt(record);
      const chosen = chooseAction(view, 'expert');
      const triesOther = random() < OTHER_CALLS;
      const calls = triesOther || chosen !== 'pass' ? callsAt(view) : [];
      const others = calls.filter(({ action }) => action !== chosen);
      // Most calls that nobody makes are hopeless, so the one tried is that whose bin is emptiest.
      const other = triesOther ? minBy(others, alike) : null;
      for (const call of calls.filter((one) => one === other || one.action === chosen)) {
        trials.push({ ...call, isExperts: call !== other, outcome: outcomeOf(after(record, call.action)) });
      }
      record = after(record, chosen);
    }
  }
  return trials;
}

function summaryOf(trials: readonly Trial[], outcome: keyof Outcomes): object {
  const percent = (total: number): string => `${((100 * total) / trials.length).toFixed(1)}%`;
  const sum = (figure: (trial: Trial) => number): number => trials.reduce((total, trial) => total + figure(trial), 0);
  return {
    calls: trials.length,
    given: percent(sum(({ given }) => given[outcome])),
    observed: percent(sum((trial) => Number(trial.outcome === outcome))),
    'standard error': percent(Math.sqrt(sum(({ given }) => given[outcome] * (1 - given[outcome])))),
  };
}

const { values } = parseArgs({
  options: { deals: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});
const trials = trialsOf(Number(values.deals), values.seed);
for (const outcome of ['euchred', 'march'] as const) {
  const groups: [name: string, trials: Trial[]][] = [
    ...Array.from({ length: BINS }, (_, bin): [string, Trial[]] => [
      `${(100 * bin) / BINS} to ${(100 * (bin + 1)) / BINS}%`,
      trials.filter(({ given }) => binOf(given[outcome]) === bin),
    ]),
    ["expert's calls", trials.filter(({ isExperts }) => isExperts)],
    ['other calls', trials.filter(({ isExperts }) => !isExperts)],
  ];
  const filled = groups.filter(([, group]) => group.length > 0);
  console.log(outcome);
  console.table(Object.fromEntries(filled.map(([name, group]) => [name, summaryOf(group, outcome)])));
}
