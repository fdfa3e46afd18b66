/** House rules: what can be chosen, the defaults, the presets, and which choices conflict. */
import { badInput, quote } from './error.ts';

export const PLAYER_COUNTS = [2, 3, 4] as const;
export const DECK_SIZES = [24, 28, 32] as const;
export type PlayerCount = (typeof PLAYER_COUNTS)[number];
export type DeckSize = (typeof DECK_SIZES)[number];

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
  readonly aceNoFace?: boolean;
  readonly deckSize?: DeckSize;
  readonly players?: PlayerCount;
}
export type RuleKey = keyof Rules;

export const DEFAULTS = {
  pointsToWin: 10,
  lonerMarchPoints: 4,
  lonerEuchredPoints: 2,
  lonerLead: 'eldest',
  deckSize: 24,
  players: 4,
} as const;
/** The largest value of any rule that is a number. The smallest is 1. */
export const MAX_RULE_NUMBER = 99;

export const PRESETS = {
  standard: {},
  tournament: { stickTheDealer: true },
  canadian: { stickTheDealer: true, canadianLoner: true },
  british: { joker: true, defendAlone: true, pointsToWin: 11 },
  clubRound: { stickTheDealer: true, handsToPlay: 8 },
} as const satisfies Record<string, Rules>;

export const LONER_RULES = [
  'canadianLoner',
  'defendAlone',
  'partnersBest',
  'lonerLead',
  'lonerMarchPoints',
  'lonerEuchredPoints',
] as const satisfies readonly RuleKey[];

type Conflict = readonly [RuleKey, RuleKey];

/** Pairs of rules that cannot be chosen together. */
const CONFLICTS: readonly Conflict[] = [
  ['pointsToWin', 'handsToPlay'],
  ['joker', 'noTrump'],
  ['deckSize', 'joker'],
  ...LONER_RULES.map((key): Conflict => ['players', key]),
];

/** The values that conflict with nothing, apart from those that turn a rule off. */
const HARMLESS: Readonly<Partial<Record<RuleKey, readonly unknown[]>>> = {
  deckSize: [24, 28],
  players: [DEFAULTS.players],
  lonerLead: [DEFAULTS.lonerLead],
};

export function conflictsIn(rules: Rules): Conflict[] {
  return CONFLICTS.filter((keys) => keys.every((key) => rules[key] && !HARMLESS[key]?.includes(rules[key])));
}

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
  aceNoFace: SWITCH,
  deckSize: oneOf(...DECK_SIZES),
  players: oneOf(...PLAYER_COUNTS),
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
  const rules: Rules = Object.fromEntries(chosen);
  const [conflict] = conflictsIn(rules);
  if (conflict) throw badInput('rules', `${conflict.join(' and ')} cannot be chosen together`);
  return rules;
}
