/** Between EGN's `ruleset` and our house rules. */
import { quote } from '../rules/error.ts';
import { conflictsIn, DEFAULTS, MAX_RULE_NUMBER, type RuleKey, type Rules } from '../rules/options.ts';
import { EgnError, shown } from './problems.ts';

export type Ruleset = Readonly<Record<string, unknown>>;

/** Each setting that turns on one of our rules. Going under is a kind of farmer's hand, so it comes later and wins. */
const SWITCHES: readonly (readonly [key: string, on: unknown, rule: RuleKey, value: unknown])[] = [
  ['std', true, 'stickTheDealer', true],
  ['canadian', true, 'canadianLoner', true],
  ['loner_lead', 'LEFT_OF_LONER', 'lonerLead', 'leftOfLoner'],
  ['defend_alone', true, 'defendAlone', true],
  ['farmers', true, 'farmersHand', 'redeal'],
  ['go_under', true, 'farmersHand', 'goUnder'],
  ['partners_best', true, 'partnersBest', true],
  ['joker', true, 'joker', true],
  ['allow_no_trump', true, 'noTrump', true],
  ['min_rank', 8, 'deckSize', 28],
  ['min_rank', 7, 'deckSize', 32],
  ['num_players', 2, 'players', 2],
  ['num_players', 3, 'players', 3],
];

const NUMBERS: readonly (readonly [key: string, rule: RuleKey])[] = [
  ['winning_score', 'pointsToWin'],
  ['num_deals', 'handsToPlay'],
  ['loner_march_score', 'lonerMarchPoints'],
  ['loner_euchred_score', 'lonerEuchredPoints'],
];

const SETTING_FOR: ReadonlyMap<RuleKey, string> = new Map([
  ...SWITCHES.map(([key, , rule]) => [rule, key] as const),
  ...NUMBERS.map(([key, rule]) => [rule, key] as const),
]);

/** The value at which a setting changes nothing, where that is not `false`. */
const NEUTRAL: Ruleset = {
  min_rank: 9,
  num_players: 4,
  num_deals: 0,
  loner_lead: 'LEFT_OF_DEALER',
  winning_score: DEFAULTS.pointsToWin,
  loner_march_score: DEFAULTS.lonerMarchPoints,
  loner_euchred_score: DEFAULTS.lonerEuchredPoints,
};

function isNeutral(key: string, value: unknown): boolean {
  return value === null || value === (Object.hasOwn(NEUTRAL, key) ? NEUTRAL[key] : false);
}

function isSupported(key: string, value: unknown): boolean {
  const inRange = typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_RULE_NUMBER;
  return NUMBERS.some(([name]) => name === key) ? inRange : SWITCHES.some(([name, on]) => name === key && on === value);
}

function unsupported(ruleset: Ruleset, ...keys: string[]): EgnError {
  const variant = keys.map((key) => `${quote(key)}: ${shown(ruleset[key])}`).join(', ');
  return new EgnError({ code: 'variant', variant });
}

/** Refuses, by name, any setting that we cannot play by. */
export function readRuleset(ruleset: Ruleset): Rules {
  const { winning_score, ...byDeals } = ruleset;
  if (ruleset.num_deals && winning_score) throw unsupported(ruleset, 'winning_score', 'num_deals');
  const settings = Object.entries({ ...(ruleset.num_deals ? byDeals : ruleset), std: ruleset.std ?? true });
  const chosen = new Map<string, unknown>(settings.filter(([key, value]) => !isNeutral(key, value)));
  for (const [key, value] of chosen) if (!isSupported(key, value)) throw unsupported(ruleset, key);
  const rules: Rules = Object.fromEntries([
    ...SWITCHES.filter(([key, on]) => chosen.get(key) === on).map(([, , rule, value]) => [rule, value]),
    ...NUMBERS.filter(([key]) => chosen.has(key)).map(([key, rule]) => [rule, chosen.get(key)]),
  ]);
  const [conflict] = conflictsIn(rules);
  if (conflict) throw unsupported(ruleset, ...conflict.flatMap((rule) => SETTING_FOR.get(rule) ?? []));
  return rules;
}

export function makeRuleset(rules: Rules): Ruleset {
  return Object.fromEntries([
    ['std', false],
    ...SWITCHES.filter(([, , rule, value]) => rules[rule] === value).map(([key, on]) => [key, on]),
    ...NUMBERS.filter(([, rule]) => rules[rule]).map(([key, rule]) => [key, rules[rule]]),
  ]);
}

/** The rules in force that a file cannot record. The game still reads back, with those of them that its deals show. */
export function rulesWithoutEgn(rules: Rules): RuleKey[] {
  return (Object.keys(rules) as RuleKey[]).filter((rule) => rules[rule] && !SETTING_FOR.has(rule));
}
