/** The seat, the score and the rules. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { rulesName } from '../../../text/rules.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, Select } from '../../ui/fields.tsx';
import { RulesPicker } from '../../ui/RulesPicker.tsx';
import { type Draft, highestScore, SEAT_NUMBERS, withRules, withSeat } from './draft.ts';

const t = messagesOf('settle');

function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, index) => index);
}

export function Setup({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): JSX.Element {
  const [isChoosingRules, setChoosingRules] = useState(false);
  const { rules, score, handsPlayed } = draft;
  const [ours, theirs] = score;
  const points = { options: upTo(highestScore(rules)), show: String };
  const close = (): void => setChoosingRules(false);
  return (
    <div class="settle-setup">
      <Choice
        label={t('seat')}
        options={SEAT_NUMBERS}
        value={draft.seat}
        show={(seat) => t('seatOption', { seat })}
        onChange={(seat) => onChange(withSeat(draft, seat))}
      />
      <Select
        {...points}
        label={t('ours')}
        value={ours}
        onChange={(to) => onChange({ ...draft, score: [to, theirs] })}
      />
      <Select
        {...points}
        label={t('theirs')}
        value={theirs}
        onChange={(to) => onChange({ ...draft, score: [ours, to] })}
      />
      {rules.handsToPlay && (
        <Select
          label={t('handNumber')}
          options={upTo(rules.handsToPlay - 1)}
          value={handsPlayed}
          show={(played) => t('handOf', { hand: played + 1, hands: rules.handsToPlay ?? 0 })}
          onChange={(played) => onChange({ ...draft, handsPlayed: played })}
        />
      )}
      <button type="button" class="settle-rules" aria-haspopup="dialog" onClick={() => setChoosingRules(true)}>
        <b>{t('rules')}</b> <span class="button">{rulesName(rules)}</span>
      </button>
      {isChoosingRules && (
        <Dialog title={t('rules')} onClose={close} wide>
          <RulesPicker rules={rules} onChange={(chosen) => onChange(withRules(draft, chosen))}>
            <button type="button" class="button primary" onClick={close}>
              {t('done')}
            </button>
          </RulesPicker>
        </Dialog>
      )}
    </div>
  );
}
