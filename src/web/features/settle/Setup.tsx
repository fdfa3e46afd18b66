/** The seat, the score, and the game: how many play, with which deck, and by which rules. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../../rules/options.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { rulesName } from '../../../text/rules.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, Select } from '../../ui/fields.tsx';
import { PlayersPicker, RulesPicker } from '../../ui/RulesPicker.tsx';
import { type Draft, highestChoice, highestScore, withPoints, withRules, withSeat } from './draft.ts';
import { placeOf, scorersIn } from './wording.ts';

const t = messagesOf('settle');

function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, index) => index);
}

export function Setup({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): JSX.Element {
  const [isChoosingRules, setChoosingRules] = useState(false);
  const { rules, score, handsPlayed } = draft;
  const shape = shapeOf(rules);
  const setRules = (chosen: Rules): void => onChange(withRules(draft, chosen));
  const close = (): void => setChoosingRules(false);
  return (
    <div class="settle-setup">
      <Choice
        label={t('seat')}
        options={shape.seats.map((_, index) => index + 1)}
        value={draft.seat}
        show={(seat) => t('seatOption', { seat: placeOf(seat, shape) })}
        onChange={(seat) => onChange(withSeat(draft, seat))}
      />
      {scorersIn(draft).map((who, at) => (
        <Select
          key={at}
          label={t('scoreOf', { who })}
          options={upTo(highestChoice(draft))}
          value={score[at]}
          show={String}
          onChange={(points) => onChange(withPoints(draft, at, points))}
        />
      ))}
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
      {Math.max(...score) > highestScore(rules) && (
        <p class="muted" role="status">
          {t('level')}
        </p>
      )}
      {isChoosingRules && (
        <Dialog title={t('rules')} onClose={close} wide>
          <PlayersPicker rules={rules} onChange={setRules} />
          <RulesPicker rules={rules} onChange={setRules}>
            <button type="button" class="button primary" onClick={close}>
              {t('done')}
            </button>
          </RulesPicker>
        </Dialog>
      )}
    </div>
  );
}
