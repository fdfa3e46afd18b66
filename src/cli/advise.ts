import { Command } from 'commander';
import { marginOf, unpractisedAt } from '../coach/practice.ts';
import { type Odds, type Outcomes, type Verdict, verdictOn } from '../coach/verdict.ts';
import { parseView } from '../rules/notation.ts';
import { replay } from '../rules/record.ts';
import { reasonText } from '../text/coach.ts';
import { ENGLISH } from '../text/english.ts';
import { messagesOf, speak } from '../text/messages.ts';
import { actionName, listOf } from '../text/words.ts';
import { readSeed, wholeNumber } from './flags.ts';
import { answerLines } from './protocol.ts';

const t = messagesOf('hint');
const reasons = messagesOf('reasons');

const MARGINS = 'Each option’s margin is its margin of error against the best.';
const NOTES = {
  game: `The coach has practised this game less. ${MARGINS}`,
  decision: `The coach has practised this kind of decision less. ${MARGINS}`,
};

const DEFAULT_SAMPLES = 1000;
const MAX_SAMPLES = 100_000;

function rounded(figure: number): number {
  return Number(figure.toFixed(5));
}

/** It is the running total that is rounded, so that they still add up to 1. */
function outcomesJson({ march, made }: Outcomes): Outcomes {
  const [first, both] = [rounded(march), rounded(march + made)];
  return { march: first, made: rounded(both - first), euchred: rounded(1 - both) };
}

function standingOf({ isWorse, isSame }: Odds): string {
  return isWorse ? 'worse' : isSame ? 'best' : 'close';
}

/** Programs rely on these fields, so each is named here and none is passed through. */
function optionJson(odds: Odds, withMargin: boolean): object {
  const { action, win, points, winError, outcomes } = odds;
  return {
    action,
    win: rounded(win),
    points: rounded(points),
    error: rounded(winError),
    outcomes: outcomes && outcomesJson(outcomes),
    standing: standingOf(odds),
    ...(withMargin && { margin: rounded(marginOf(odds)) }),
  };
}

function sentenceOf({ options: [, ...others], reason, isClose }: Verdict, isDealer: boolean): string {
  if (reason && !isClose) return reasonText(reason);
  const rivals = others.filter((odds) => standingOf(odds) === (isClose ? 'close' : 'best'));
  const choices = listOf(rivals.map(({ action }) => reasons('aBid', { bid: actionName(action, { isDealer }) })));
  return t(isClose ? 'tooClose' : 'same', { choices, count: rivals.length });
}

export const command = new Command('advise')
  .description("read a seat's view a line, and answer with the odds of each legal action")
  .option('--samples <N>', 'how many deals each action is played on', wholeNumber(1, MAX_SAMPLES), DEFAULT_SAMPLES)
  .option('--seed <N>', 'the same view, samples and seed give the same answer', readSeed)
  .action(({ samples, seed = 0 }: { samples: number; seed?: number }) => {
    speak(() => ENGLISH);
    return answerLines((input) => {
      const view = parseView(input);
      const verdict = verdictOn(view, { deals: samples, seed });
      const unpractised = unpractisedAt(replay(view));
      return {
        options: verdict.options.map((odds) => optionJson(odds, unpractised !== null)),
        reason: sentenceOf(verdict, view.seat === view.dealer),
        ...(unpractised && { note: NOTES[unpractised] }),
      };
    });
  });
