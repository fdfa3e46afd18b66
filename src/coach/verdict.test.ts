import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf } from '../rules/actions.ts';
import { recordsOf } from '../rules/game.ts';
import { legalActions } from '../rules/legal.ts';
import { replay } from '../rules/record.ts';
import { ALL_PASS, anyRules, randomGame, recordOf } from '../rules/testing.ts';
import { viewOf } from '../rules/view.ts';
import { seededRandom } from '../search/random.ts';
import { advise } from './advice.ts';
import { upTo } from './known.ts';
import { MISSED_MARCH } from './testing/hands.ts';
import { settle, verdictOn } from './verdict.ts';

const toAct = (record) => viewOf(record, replay(record).toAct);
const on = (record, deals = 300, seed = 0) => verdictOn(toAct(record), { deals, seed });
const oddsOf = ({ options }, wanted) => options.find(({ action }) => action === wanted);

/** North has three small hearts and an ace: a call that may end in any way. */
const THIN = recordOf('', { N: '9H QH KH AC KD', E: 'JH JD AH QC AD' });

test('the top five trumps are a certain lone march, which wins the game from six', () => {
  const verdict = on({ ...recordOf(), score: [6, 0] });
  expect(verdict.options[0]).toMatchObject({ action: 'order alone', outcomes: { made: 0, euchred: 0 } });
  expect(verdict.options[0].points).toBeCloseTo(4);
  expect(verdict.options[0].win).toBeCloseTo(1);
  expect(oddsOf(verdict, 'pass')).toMatchObject({ outcomes: null, isWorse: true });
  expect(verdict).toMatchObject({ isClose: false, reason: { code: 'lonerWinsGame' } });
});

test('the outcomes are the makers’, when a defender asks too', () => {
  const lead = on(recordOf(`${ALL_PASS}, pass, call S`, { N: 'JS JC AS KS QS', W: 'JH JD AH KH QH' })).options[0];
  expect(lead.outcomes.euchred).toBeCloseTo(1);
  expect(lead.points).toBeCloseTo(2);
});

test('the points follow from the outcomes, for a call and for a card', () => {
  const cards = on({ ...THIN, actions: ['order', 'discard TS'] }).options;
  for (const { points, outcomes } of [oddsOf(on(THIN), 'order'), ...cards]) {
    expect(points).toBeCloseTo(2 * outcomes.march + outcomes.made - 2 * outcomes.euchred, 1);
  }
});

test('it sharpens to a final verdict, and is the same each time', () => {
  const view = toAct(THIN);
  const steps = [settle(view)];
  while (steps.at(-1).progress < 1) steps.push(settle(view, structuredClone(steps.at(-1))));
  const [first, last] = [steps[0], steps.at(-1)].map((verdict) => oddsOf(verdict, 'order'));
  expect(last.winError).toBeLessThan(first.winError / 5);
  expect(steps.every(({ deals }, at) => at === 0 || deals > steps[at - 1].deals)).toBe(true);
  expect(settle(view, settle(view))).toEqual(steps[1]);
});

test('the error is that by which one seed differs from another', () => {
  for (const [record, action] of [
    [THIN, 'order'],
    [{ ...THIN, actions: ['order', 'discard TS'] }, 'play AC'],
  ]) {
    const runs = Array.from({ length: 30 }, (_, seed) => oddsOf(on(record, 100, seed), action));
    const mean = (figure) => runs.reduce((sum, run) => sum + figure(run), 0) / runs.length;
    const spread = Math.sqrt(mean(({ win }) => win ** 2) - mean(({ win }) => win) ** 2);
    expect(spread / mean(({ winError }) => winError)).toBeGreaterThan(0.55);
    expect(spread / mean(({ winError }) => winError)).toBeLessThan(1.6);
  }
});

test('a few deals settle nothing', () => {
  for (let seed = 0; seed < 10; seed++) expect(on(THIN, 1, seed).isClose).toBe(true);
});

test('it agrees with the hint on a clear position', () => {
  const record = upTo(MISSED_MARCH, 4);
  const { options, reason } = advise(toAct(record));
  expect(on(record)).toMatchObject({ options: { 0: { action: options[0].action } }, reason });
});

test('a forced card has odds too', () => {
  const verdict = on(upTo(MISSED_MARCH, MISSED_MARCH.actions.length - 3));
  expect(verdict).toMatchObject({ options: [{ outcomes: { made: 1 } }], reason: { code: 'onlyChoice' } });
});

test('a dealer who names trump blind holds the joker, and so is the favourite in any suit', () => {
  const { options, reason } = on(recordOf('', { rules: { joker: true }, upCard: 'JK' }));
  expect(new Set(options.map(({ win }) => win)).size).toBe(1);
  expect(options[0].outcomes.euchred).toBeGreaterThan(0.1);
  expect(options[0].outcomes.euchred).toBeLessThan(0.5);
  expect(reason.code).toBe('blindCall');
});

test('under any rules, every legal action of any decision has sound figures, the best first', () => {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const [record] = recordsOf(
      randomGame({ ...rules, pointsToWin: undefined, handsToPlay: 1 }, seed, seededRandom(seed)),
    );
    for (let done = 0; done < record.actions.length; done++) {
      const part = { ...upTo(record, done), rules };
      const { options, reason } = on(part, 10);
      expect(options.map(({ action }) => action).sort()).toEqual(legalActions(replay(part)).sort());
      expect(reason !== null || options.slice(1).some(({ isWorse }) => !isWorse)).toBe(true);
      options.forEach(({ action, win, winError, outcomes }, rank) => {
        expect(win >= 0 && win <= (options[rank - 1]?.win ?? 1) && winError >= 0).toBe(true);
        expect(outcomes === null).toBe(['pass', 'redeal', 'under'].includes(partsOf(action).verb));
        if (!outcomes) return;
        expect(Math.min(...Object.values(outcomes))).toBeGreaterThanOrEqual(0);
        expect(outcomes.march + outcomes.made + outcomes.euchred).toBeCloseTo(1, 9);
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
