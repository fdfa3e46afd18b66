/**
 * A hint: expert's action, how the others compare, and why.
 *
 *     const { options, reason } = advise(viewOf(record, 'S'));
 *     options[0].action;  // 'play AS'
 */
import { type ActionValue, DEFAULT_SAMPLES, evaluate } from '../bots/evaluate.ts';
import { partsOf } from '../rules/actions.ts';
import type { View } from '../rules/view.ts';
import { rounded } from './grades.ts';
import { marginOf } from './practice.ts';
import { figureAgainst, noChoice, type Reason, reasonFor } from './reasons/reason.ts';

export interface Option extends ActionValue {
  /** Whether it is worse than the best by clearly more than the sampling error. If not, it is too close to tell. */
  readonly isWorse: boolean;
  /** Whether it comes to the same as the best in every layout that was tried. */
  readonly isSame: boolean;
}

export interface Advice {
  /** Every legal action, the best first. */
  readonly options: readonly Option[];
  /** Null where no certain reason holds, and the rivals are too close for a figure to mean anything. */
  readonly reason: Reason | null;
}

/** How hard the coach thinks. Its seeds are its own, so it never just repeats a bot's luck with its samples. */
export const LOOKS: Readonly<Record<'quick' | 'careful', Look>> = {
  quick: { seed: 1_000_003, samples: DEFAULT_SAMPLES / 3 },
  careful: { seed: 1_000_033, samples: DEFAULT_SAMPLES * 2.5 },
};

interface Look {
  readonly seed: number;
  readonly samples: number;
}

/** Below this, a difference is only the rounding of sums. */
const ROUNDING = 1e-9;

/** Each value beside the first, which is the best. */
export function compared(values: readonly ActionValue[]): Option[] {
  return values.map((value) => {
    const isWorse = (value.loss - values[0].loss) * value.unit > marginOf(value) + ROUNDING;
    return { ...value, isWorse, isSame: !isWorse && value.error < ROUNDING };
  });
}

export function optionsAt(view: View, look: Look): Option[] {
  return compared(evaluate(view, look)).map((option) => {
    const figures = (['win', 'points', 'scores', 'error', 'loss', 'unit'] as const).map((key) => [
      key,
      rounded(key, option[key]),
    ]);
    return { ...option, ...Object.fromEntries(figures) };
  });
}

/**
 * What the best action needs defending against, the most tempting first. For a card played, that is a real mistake where
 * there is one. Otherwise it is the runner-up however close, or a thin call would be explained by why not to go alone.
 */
function rivalsIn([best, ...others]: readonly Option[]): Option[] {
  const different = others.filter(({ isSame }) => !isSame);
  const worse = different.filter(({ isWorse }) => isWorse);
  const rivals = partsOf(best.action).verb === 'play' && worse.length > 0 ? worse : different;
  return rivals.filter(({ action }, index) => index === 0 || action !== `${best.action} alone`);
}

/** The pass that a call was preferred to. */
function passIn([best, ...others]: readonly Option[]): Option | undefined {
  const { verb } = partsOf(best.action);
  return verb === 'order' || verb === 'call' ? others.find(({ action }) => action === 'pass') : undefined;
}

/** Whatever else came close to a call, the first question is why not to pass. */
function reasonIn(view: View, options: readonly Option[]): Reason | null {
  const [best] = options;
  const pass = passIn(options);
  const rivals = pass ? [pass] : rivalsIn(options);
  const worse = rivals.find(({ isWorse }) => isWorse);
  const actions = rivals.map(({ action }) => action);
  return reasonFor(view, best.action, actions) ?? (worse ? figureAgainst(view, best, worse) : null);
}

export function adviceFrom(view: View, options: readonly Option[]): Advice {
  const moot = noChoice(view);
  if (moot) return { options: options.map((option) => ({ ...option, isWorse: false, isSame: true })), reason: moot };
  return { options, reason: reasonIn(view, options) };
}

/** What a hint adds to the reason for a call: what passing would cost, and why not to go alone where that comes next. */
export function asidesTo(view: View, { options, reason }: Advice): Reason[] {
  const [best, next] = options;
  const pass = passIn(options);
  if (!pass) return [];
  const cost = pass.isWorse && !reason?.actions && figureAgainst(view, best, pass);
  const isLonerNext = next.isWorse && next.action === `${best.action} alone`;
  const partner = isLonerNext && reasonFor(view, best.action, [next.action]);
  return [cost, partner].flatMap((aside) => (aside && aside.code !== reason?.code ? [aside] : []));
}

export interface HintAdvice extends Advice {
  readonly asides: readonly Reason[];
}

export function advise(view: View): HintAdvice {
  const advice = adviceFrom(view, optionsAt(view, LOOKS.careful));
  return { ...advice, asides: asidesTo(view, advice) };
}
