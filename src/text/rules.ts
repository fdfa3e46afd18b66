/** House rules in words. */

import { conflictsIn, DEFAULTS, type PlayerCount, PRESETS, type RuleKey, type Rules } from '../rules/options.ts';
import { messagesOf } from './messages.ts';

const t = messagesOf('rules');

export type Preset = keyof typeof PRESETS;
const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

const USUAL: Rules = DEFAULTS;

/** The rules that differ from the standard game. */
export function houseRulesOf(rules: Rules): RuleKey[] {
  return (Object.keys(rules) as RuleKey[]).filter((key) => rules[key] && rules[key] !== USUAL[key]);
}

/** Only what differs from the standard game is kept, so a rule set back to its default conflicts with nothing. */
export function withRule(rules: Rules, key: RuleKey, value: Rules[RuleKey]): Rules {
  const changed: Rules = { ...rules, [key]: value };
  return Object.fromEntries(houseRulesOf(changed).map((kept) => [kept, changed[kept]]));
}

/** As `withRule`, but any rule that conflicts with this one gives way to it. */
function overruled(rules: Rules, key: RuleKey, value: Rules[RuleKey]): Rules {
  const changed = withRule(rules, key, value);
  const losers = conflictsIn(changed).flatMap((keys) => keys.filter((other) => other !== key));
  return losers.reduce((kept, loser) => withRule(kept, loser, undefined), changed);
}

/** As much of a preset as that many can play. */
export function presetFor(preset: Preset, players?: PlayerCount): Rules {
  return overruled(PRESETS[preset], 'players', players);
}

/** Without its loner, Canadian is only Tournament again, and so is left out. */
export function presetsFor(players?: PlayerCount): Preset[] {
  return PRESET_NAMES.filter((preset) => presetOf(presetFor(preset, players)) === preset);
}

/** A preset stays that preset, and any other mixture loses only what that many cannot play. */
export function withPlayers(rules: Rules, players: PlayerCount): Rules {
  const preset = presetOf(rules);
  return preset ? presetFor(preset, players) : overruled(rules, 'players', players);
}

export function presetOf(rules: Rules): Preset | undefined {
  const spell = (some: Rules): string =>
    String(
      houseRulesOf(some)
        .map((key) => `${key}=${some[key]}`)
        .sort(),
    );
  return PRESET_NAMES.find((preset) => spell(presetFor(preset, rules.players)) === spell(rules));
}

/** "Canadian", "Standard for three", or "House rules" for a mixture that is no preset. */
export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return t('forPlayers', {
    name: preset ? t(`preset.${preset}`) : t('custom'),
    players: rules.players ?? DEFAULTS.players,
  });
}

/** "Stick the dealer" */
export function ruleName(key: RuleKey): string {
  return t(`name.${key}`);
}

/** One plain sentence about a rule, with the value that it has in `rules`: 0 where it is off. */
export function ruleSentence(key: RuleKey, rules: Rules): string {
  const { players = DEFAULTS.players, deckSize = DEFAULTS.deckSize } = rules;
  return t(`about.${key}`, { players, deckSize, value: rules[key] ?? USUAL[key] ?? 0 });
}
