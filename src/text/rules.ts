/** House rules in words. */

import { DEFAULTS, PRESETS, type RuleKey, type Rules } from '../rules/options.ts';
import { messagesOf } from './messages.ts';

const t = messagesOf('rules');

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

const STANDARD: Rules = DEFAULTS;

/** The rules that differ from the standard game. */
export function houseRulesOf(rules: Rules): RuleKey[] {
  return (Object.keys(rules) as RuleKey[]).filter((key) => rules[key] && rules[key] !== STANDARD[key]);
}

export function presetOf(rules: Rules): Preset | undefined {
  const spell = (some: Rules): string =>
    String(
      houseRulesOf(some)
        .map((key) => `${key}=${some[key]}`)
        .sort(),
    );
  return PRESET_NAMES.find((preset) => spell(PRESETS[preset]) === spell(rules));
}

/** "Canadian", or "House rules" for a mixture that is no preset. */
export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? t(`preset.${preset}`) : t('custom');
}

/** "Stick the dealer" */
export function ruleName(key: RuleKey): string {
  return t(`name.${key}`);
}

/** One plain sentence about a rule, with the value that it has in `rules`: 0 where it is off. */
export function ruleSentence(key: RuleKey, rules: Rules): string {
  return t(`about.${key}`, { value: rules[key] ?? STANDARD[key] ?? 0 });
}
