/** The presets, and under them each house rule with its sentence. */

import type { ComponentChildren, JSX } from 'preact';
import { conflictsIn, DEFAULTS, MAX_RULE_NUMBER, PRESETS, type RuleKey, type Rules } from '../../rules/options.ts';
import { messagesOf } from '../../text/messages.ts';
import { houseRulesOf, PRESET_NAMES, presetOf, ruleName, ruleSentence, rulesName } from '../../text/rules.ts';
import { Choice, Select, Switch } from './fields.tsx';

const t = messagesOf('setup');

interface RulesProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

const GROUPS = {
  length: ['pointsToWin', 'handsToPlay'],
  bidding: ['stickTheDealer', 'redealPassed', 'mustHoldTrump', 'noTrump', 'farmersHand', 'joker'],
  loners: ['canadianLoner', 'defendAlone', 'partnersBest', 'lonerLead', 'lonerMarchPoints', 'lonerEuchredPoints'],
} as const satisfies Record<string, readonly RuleKey[]>;

const NUMBERS = Array.from({ length: MAX_RULE_NUMBER }, (_, index) => index + 1);

/** Only what differs from the standard game is kept, so a rule set back to its default conflicts with nothing. */
export function withRule(rules: Rules, key: RuleKey, value: Rules[RuleKey]): Rules {
  const changed: Rules = { ...rules, [key]: value };
  return Object.fromEntries(houseRulesOf(changed).map((kept) => [kept, changed[kept]]));
}

/** Why a rule cannot be chosen now, if it cannot. */
function conflictOf(key: RuleKey, rules: Rules): string | undefined {
  const isBlocked = conflictsIn({ ...rules, [key]: true }).some((keys) => keys.includes(key));
  return isBlocked ? t(`conflict.${key as 'pointsToWin' | 'handsToPlay' | 'joker' | 'noTrump'}`) : undefined;
}

function Rule({ name, rules, onChange }: RulesProps & { name: RuleKey }): JSX.Element {
  const conflict = conflictOf(name, rules);
  const shared = { label: ruleName(name), about: conflict ?? ruleSentence(name, rules), disabled: Boolean(conflict) };
  const set = (value: Rules[RuleKey]): void => onChange(withRule(rules, name, value));
  switch (name) {
    case 'pointsToWin':
    case 'lonerMarchPoints':
    case 'lonerEuchredPoints':
      return (
        <Select {...shared} options={NUMBERS} value={rules[name] ?? DEFAULTS[name]} show={String} onChange={set} />
      );
    case 'handsToPlay': {
      const show = (count: number): string => (count ? String(count) : t('off'));
      return <Select {...shared} options={[0, ...NUMBERS]} value={rules[name] ?? 0} show={show} onChange={set} />;
    }
    case 'farmersHand':
      return (
        <Select
          {...shared}
          options={['off', 'redeal', 'goUnder']}
          value={rules[name] ?? 'off'}
          show={(option) => t(option)}
          onChange={(option) => set(option === 'off' ? undefined : option)}
        />
      );
    case 'lonerLead':
      return <Switch {...shared} checked={rules[name] === 'leftOfLoner'} onChange={(on) => set(on && 'leftOfLoner')} />;
    default:
      return <Switch {...shared} checked={Boolean(rules[name])} onChange={set} />;
  }
}

/** `children` go between the presets and the long list of single rules. */
export function RulesPicker({ rules, onChange, children }: RulesProps & { children?: ComponentChildren }): JSX.Element {
  const preset = presetOf(rules);
  return (
    <>
      <div class="stack">
        <Choice
          long
          label={t('rules')}
          options={PRESET_NAMES}
          value={preset}
          show={(option) => rulesName(PRESETS[option])}
          onChange={(option) => onChange(PRESETS[option])}
        />
        <p class="muted">{t(`preset.${preset ?? 'custom'}`)}</p>
      </div>
      {children}
      {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
        <section key={group} class="section">
          <h2>{t(`group.${group}`)}</h2>
          {GROUPS[group].map((name) => (
            <Rule key={name} name={name} rules={rules} onChange={onChange} />
          ))}
        </section>
      ))}
    </>
  );
}
