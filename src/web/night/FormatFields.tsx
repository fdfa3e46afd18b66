/** The organiser's choices: the night's name, its rounds, and the way of moving. */
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Format, MAX_TITLE_SIZE, MOST_ROUNDS, MOVINGS } from '../../night/night.ts';
import { DEFAULTS, PRESETS } from '../../rules/options.ts';
import { messagesOf } from '../../text/messages.ts';
import { withRule } from '../../text/rules.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice, Select } from '../ui/fields.tsx';
import { RulesPicker } from '../ui/RulesPicker.tsx';

const t = messagesOf('night');

export const USUAL_FORMAT: Format = { title: '', rounds: 7, moving: 'chart', rules: PRESETS.clubRound };

interface FormatProps {
  readonly format: Format;
  /** How many rounds have begun. */
  readonly begun?: number;
  onChange(format: Format): void;
}

export function FormatFields({ format, begun = 0, onChange }: FormatProps): JSX.Element {
  const { title, rounds, moving, rules } = format;
  const field = useId();
  const [isChoosingRules, setChoosingRules] = useState(false);
  const change = (changes: Partial<Format>): void => onChange({ ...format, ...changes });
  const { handsToPlay: hands = PRESETS.clubRound.handsToPlay, pointsToWin: points = DEFAULTS.pointsToWin } = rules;
  const endless = withRule(withRule(rules, 'handsToPlay', undefined), 'pointsToWin', undefined);
  return (
    <>
      <div class="text-field">
        <label for={field}>{t('format.title')}</label>
        <input
          id={field}
          class="input"
          dir="auto"
          value={title}
          placeholder={t('night')}
          maxLength={MAX_TITLE_SIZE}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </div>
      <Select
        label={t('format.rounds')}
        options={Array.from({ length: MOST_ROUNDS }, (_, at) => at + 1).filter((count) => count >= begun)}
        value={rounds}
        show={String}
        onChange={(count) => change({ rounds: count })}
      />
      <div class="stack">
        <Choice
          long
          label={t('format.moving')}
          options={MOVINGS}
          value={moving}
          show={(option) => t(`moving.${option}`)}
          onChange={(option) => change({ moving: option })}
        />
        <p class="muted">{t(`movingAbout.${moving}`)}</p>
      </div>
      <div class="stack">
        <Choice
          label={t('format.round')}
          options={['hands', 'game'] as const}
          value={rules.handsToPlay ? 'hands' : 'game'}
          show={(option) => t(`format.${option}`, { hands, points })}
          onChange={(option) => change({ rules: option === 'hands' ? { ...endless, handsToPlay: hands } : endless })}
        />
        <div class="row">
          <button type="button" class="button" onClick={() => setChoosingRules(true)}>
            {t('format.rules')}
          </button>
        </div>
      </div>
      {isChoosingRules && (
        <Dialog wide title={t('format.rules')} onClose={() => setChoosingRules(false)}>
          <RulesPicker rules={rules} onChange={(chosen) => change({ rules: chosen })} />
        </Dialog>
      )}
    </>
  );
}
