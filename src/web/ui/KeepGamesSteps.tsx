import type { JSX } from 'preact';
import { messagesOf } from '../../text/messages.ts';
import type { AppPlace } from '../platform/install.ts';
import { Dialog } from './Dialog.tsx';
import { exportToFile } from './export-data.ts';

const t = messagesOf('devices');

export function KeepGamesSteps({ place, onClose }: { place: AppPlace; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t(`why.${place}`)}</p>
      <ol class="steps">
        <li>
          <div class="row">
            <p>{t('save')}</p>
            <button type="button" class="button" onClick={exportToFile}>
              {t('export')}
            </button>
          </div>
        </li>
        <li>{t(`add.${place}`)}</li>
        <li>{t('bring')}</li>
      </ol>
    </Dialog>
  );
}
