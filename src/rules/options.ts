/** House rules: what can be chosen, the defaults, the presets, and which choices conflict. */
import { badInput, quote } from './error.ts';

/** Every rule is off unless chosen, so `{}` is the standard game. docs/rules.md explains each. */
export interface Rules {
  readonly stickTheDealer?: boolean;
  readonly pointsToWin?: number;
  readonly handsToPlay?: number;
  readonly canadianLoner?: boolean;
  readonly lonerLead?: 'eldest' | 'leftOfLoner';
  readonly mustHoldTrump?: boolean;
  readonly lonerMarchPoints?: number;
  readonly lonerEuchredPoints?: number;
  readonly defendAlone?: boolean;
  readonly farmersHand?: 'redeal' | 'goUnder';
  readonly partnersBest?: boolean;
  readonly joker?: boolean;
  readonly noTrump?: boolean;
  readonly redealPassed?: boolean;
}
export type RuleKey = keyof Rules;

export const DEFAULTS = { pointsToWin: 10, lonerMarchPoints: 4, lonerEuchredPoints: 2 } as const;
/** The largest value of any rule that is a number. The smallest is 1. */
export const MAX_RULE_NUMBER = 99;

export const PRESETS = {
  standard: {},
  tournament: { stickTheDealer: true },
  canadian: { stickTheDealer: true, canadianLoner: true },
  british: { joker: true, defendAlone: true, pointsToWin: 11 },
  clubRound: { stickTheDealer: true, handsToPlay: 8 },
} as const satisfies Record<string, Rules>;

/** Pairs of rules that cannot be chosen together. */
export const CONFLICTS = [
  ['pointsToWin', 'handsToPlay'],
  ['joker', 'noTrump'],
] as const satisfies readonly (readonly [RuleKey, RuleKey])[];

interface Kind {
  readonly accepts: (value: unknown) => boolean;
  readonly expected: string;
}

function oneOf(...values: readonly unknown[]): Kind {
  return { accepts: (value) => values.includes(value), expected: values.map(quote).join(' or ') };
}

const SWITCH = oneOf(true, false);
const NUMBER: Kind = {
  accepts: (value) => typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_RULE_NUMBER,
  expected: `a whole number from 1 to ${MAX_RULE_NUMBER}`,
};

const KINDS: Readonly<Record<RuleKey, Kind>> = {
  stickTheDealer: SWITCH,
  pointsToWin: NUMBER,
  handsToPlay: NUMBER,
  canadianLoner: SWITCH,
  lonerLead: oneOf('eldest', 'leftOfLoner'),
  mustHoldTrump: SWITCH,
  lonerMarchPoints: NUMBER,
  lonerEuchredPoints: NUMBER,
  defendAlone: SWITCH,
  farmersHand: oneOf('redeal', 'goUnder'),
  partnersBest: SWITCH,
  joker: SWITCH,
  noTrump: SWITCH,
  redealPassed: SWITCH,
};

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks rules that come from outside, and names the key at fault. */
export function parseRules(input: unknown): Rules {
  if (!isObject(input)) throw badInput('rules', `expected an object, got ${quote(input)}`);
  const chosen = Object.entries(input).filter(([, value]) => value !== undefined);
  for (const [key, value] of chosen) {
    if (!Object.hasOwn(KINDS, key)) throw badInput('rules', `unknown rule ${quote(key)}`);
    const kind = KINDS[key as RuleKey];
    if (!kind.accepts(value)) throw badInput(`rules.${key}`, `expected ${kind.expected}, got ${quote(value)}`);
  }
  const conflict = CONFLICTS.find(([one, other]) => input[one] && input[other]);
  if (conflict) throw badInput('rules', `${conflict.join(' and ')} cannot be chosen together`);
  return Object.fromEntries(chosen);
}
