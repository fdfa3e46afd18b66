/** The organiser's choices for an online night. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Format } from '../../../../night/night.ts';
import type { Pace } from '../../../../night/protocol.ts';
import { LEVELS } from '../../../../rules/levels.ts';
import { TURN_SECONDS } from '../../../../table/protocol.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { levelName } from '../../../../text/words.ts';
import { FormatFields } from '../../../night/FormatFields.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Select, Switch } from '../../../ui/fields.tsx';
import type { RoomProps } from './parts.ts';

const t = messagesOf('room');
const night = messagesOf('night');
const online = messagesOf('online');

const BREAK_SECONDS = [30, 60, 120, 300, 600];

export interface Chosen {
  readonly format: Format;
  readonly pace: Pace;
}

export function ChoiceFields(props: { chosen: Chosen; begun?: number; onChange(chosen: Chosen): void }): JSX.Element {
  const { chosen, begun = 0, onChange } = props;
  const { format, pace } = chosen;
  const setFormat = (changes: Partial<Format>): void => onChange({ pace, format: { ...format, ...changes } });
  const setPace = (changes: Partial<Pace>): void => onChange({ format, pace: { ...pace, ...changes } });
  return (
    <>
      <FormatFields format={format} begun={begun} onChange={setFormat} />
      <section class="section">
        <Switch
          label={t('duplicate')}
          about={t('duplicateAbout')}
          disabled={begun > 0}
          checked={format.isDuplicate ?? false}
          onChange={(isDuplicate) => setFormat({ isDuplicate })}
        />
        <Switch
          label={t('bots')}
          about={t('botsAbout')}
          checked={format.hasBots ?? false}
          onChange={(hasBots) => setFormat({ hasBots })}
        />
        <Select
          label={t('botLevel')}
          options={LEVELS}
          value={pace.botLevel}
          show={levelName}
          onChange={(botLevel) => setPace({ botLevel })}
        />
        <Select
          label={online('timer')}
          about={online('timerAbout', { seconds: pace.turnSeconds })}
          options={TURN_SECONDS}
          value={pace.turnSeconds}
          show={(seconds) => online('timerChoice', { seconds })}
          onChange={(turnSeconds) => setPace({ turnSeconds })}
        />
        <Select
          label={t('break')}
          about={t('breakAbout')}
          options={BREAK_SECONDS}
          value={pace.breakSeconds}
          show={(seconds) =>
            seconds < 60 ? online('timerChoice', { seconds }) : t('minutes', { minutes: seconds / 60 })
          }
          onChange={(breakSeconds) => setPace({ breakSeconds })}
        />
      </section>
    </>
  );
}

export function ChoicesDialog({ served, room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { format, rounds } = room.night;
  const [chosen, setChosen] = useState<Chosen>({ format, pace: room.online.pace });
  async function save(): Promise<void> {
    const isSaved =
      (await served.send({ type: 'formatted', format: chosen.format })) &&
      (await served.command({ type: 'pace', pace: chosen.pace }));
    if (isSaved) onClose();
  }
  return (
    <Dialog title={night('tab.options')} onClose={onClose}>
      {rounds.length > 0 && <p class="muted">{t('fromNextRound')}</p>}
      <ChoiceFields chosen={chosen} begun={rounds.length} onChange={setChosen} />
      <div class="sheet-foot lobby-done">
        <button type="button" class="button primary" onClick={save}>
          {night('save')}
        </button>
      </div>
    </Dialog>
  );
}
