/** Makes an online night. It needs no names, as people give their own. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newNight } from '../../../../night/night.ts';
import { DEFAULT_PACE } from '../../../../night/protocol.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { USUAL_FORMAT } from '../../../night/FormatFields.tsx';
import { paths } from '../../../platform/paths.ts';
import { go } from '../../../platform/router.ts';
import { notify } from '../../../ui/Notices.tsx';
import { WithServer } from '../Trouble.tsx';
import { ChoiceFields, type Chosen } from './Choices.tsx';
import { makeRoom } from './served-night.ts';

const t = messagesOf('room');

export function NewRoom(): JSX.Element {
  const [chosen, setChosen] = useState<Chosen>({ format: { ...USUAL_FORMAT, hasBots: true }, pace: DEFAULT_PACE });
  const [isBusy, setBusy] = useState(false);
  async function make(): Promise<void> {
    setBusy(true);
    const made = await makeRoom(newNight(chosen.format), chosen.pace);
    setBusy(false);
    if ('problem' in made) return notify('night', made.problem, { problem: true });
    go(paths.room(made.code), { replace: true });
    scrollTo(0, 0);
  }
  return (
    <WithServer title={t('new')}>
      <p>{t('newAbout')}</p>
      <ChoiceFields chosen={chosen} onChange={setChosen} />
      <div class="sheet-foot">
        <button type="button" class="button primary" disabled={isBusy} onClick={make}>
          {t('make')}
        </button>
      </div>
    </WithServer>
  );
}
