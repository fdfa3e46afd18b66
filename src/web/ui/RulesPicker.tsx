/** The number of players, the presets, and under them each house rule with its sentence. */

import type { ComponentChildren, JSX } from 'preact';
import {
  conflictsIn,
  DECK_SIZES,
  DEFAULTS,
  LONER_RULES,
  MAX_RULE_NUMBER,
  PLAYER_COUNTS,
  PRESETS,
  type RuleKey,
  type Rules,
} from '../../rules/options.ts';
import { shapeOf } from '../../rules/shape.ts';
import { messagesOf } from '../../text/messages.ts';
import {
  presetFor,
  presetOf,
  presetsFor,
  ruleName,
  ruleSentence,
  rulesName,
  withPlayers,
  withRule,
} from '../../text/rules.ts';
import { Choice, Select, Switch } from './fields.tsx';

const t = messagesOf('setup');

interface RulesProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

const GROUPS = {
  length: ['pointsToWin', 'handsToPlay'],
  deck: ['deckSize', 'joker'],
  bidding: ['stickTheDealer', 'redealPassed', 'mustHoldTrump', 'noTrump', 'farmersHand', 'aceNoFace'],
  loners: LONER_RULES,
} as const satisfies Record<string, readonly RuleKey[]>;

const NUMBERS = Array.from({ length: MAX_RULE_NUMBER }, (_, index) => index + 1);

/** The rules that say why they are ruled out. Those about loners are left out together. */
const EXPLAINED = ['pointsToWin', 'handsToPlay', 'joker', 'noTrump', 'deckSize'] as const;

/** Why a rule cannot have this value now, if it cannot. */
function conflictOf(rules: Rules, key: RuleKey, value: Rules[RuleKey] = true): string | undefined {
  const other = conflictsIn({ ...rules, [key]: value })[0]?.find((each) => each !== key);
  const explained = EXPLAINED.find((each) => each === key);
  return other && explained && t(`conflict.${explained}`, { other });
}

function Rule({ name, rules, onChange }: RulesProps & { name: RuleKey }): JSX.Element {
  const conflict = conflictOf(rules, name);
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
    case 'deckSize': {
      const options = DECK_SIZES.filter((size) => !conflictOf(rules, name, size));
      const value = rules[name] ?? DEFAULTS[name];
      return <Select {...shared} disabled={false} options={options} value={value} show={String} onChange={set} />;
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

/** Two, three or four. The other rules follow, so that the result is always a game that can be played. */
export function PlayersPicker({ rules, onChange }: RulesProps): JSX.Element {
  return (
    <div class="stack">
      <Choice
        label={t('players')}
        options={PLAYER_COUNTS}
        value={rules.players ?? DEFAULTS.players}
        show={String}
        onChange={(players) => onChange(withPlayers(rules, players))}
      />
      <p class="muted">{ruleSentence('players', rules)}</p>
    </div>
  );
}

/** It never changes the number of players. `children` go between the presets and the long list of single rules. */
export function RulesPicker({ rules, onChange, children }: RulesProps & { children?: ComponentChildren }): JSX.Element {
  const preset = presetOf(rules);
  const { players = DEFAULTS.players } = rules;
  return (
    <>
      <div class="stack">
        <Choice
          long
          label={t('rules')}
          options={presetsFor(players)}
          value={preset}
          show={(option) => rulesName(PRESETS[option])}
          onChange={(option) => onChange(presetFor(option, players))}
        />
        <p class="muted">{t(`preset.${preset ?? 'custom'}`, { players })}</p>
      </div>
      {children}
      {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
        <section key={group} class="section">
          <h2>{t(`group.${group}`)}</h2>
          {group === 'loners' && !shapeOf(rules).hasPartners ? (
            <p class="muted">{t('noLoners')}</p>
          ) : (
            GROUPS[group].map((name) => <Rule key={name} name={name} rules={rules} onChange={onChange} />)
          )}
        </section>
      ))}
    </>
  );
}
