import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { MAX_MEGABYTES } from '../../data/export-file.ts';
import { clearGames } from '../../data/history.ts';
import { type ImportReport, importAll } from '../../data/import.ts';
import { Problem } from '../../data/problems.ts';
import { soloSlot } from '../../data/saves.ts';
import { isOver } from '../../data/solo-game.ts';
import { placeSafeFromSafari } from '../../platform/install.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { exportToFile } from '../../ui/export-data.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { KeepGames } from '../../ui/KeepGames.tsx';
import { dismiss, notify } from '../../ui/Notices.tsx';
import { Imported } from './Imported.tsx';

const t = messagesOf('history');
const saves = messagesOf('saves');

/** The last game is also in its save, from where it would find its way back. */
async function deleteHistory(): Promise<unknown> {
  const saved = await soloSlot.load();
  if (saved && isOver(saved)) await soloSlot.save(undefined);
  return clearGames();
}

/** Export, import and deletion. `onChange` is called once the stored games may have changed. */
export function YourData({ games, onChange }: { games: number; onChange: () => Promise<void> }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [progress, setProgress] = useState<number>();
  const [report, setReport] = useState<ImportReport>();
  const [isAsking, setAsking] = useState(false);
  const [isKept, setKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);

  const work = async (job: () => Promise<unknown>): Promise<void> => {
    setAsking(false);
    setProgress(undefined);
    setBusy(true);
    setReport(undefined);
    dismiss('yourData');
    if ((await job()) instanceof Problem) notify('yourData', saves('storageFailed'), { problem: true });
    await onChange();
    setBusy(false);
  };

  async function importFile(file: File): Promise<unknown> {
    const result = await importAll(file, setProgress);
    if (typeof result === 'string')
      notify('yourData', t(`import.${result}`, { megabytes: MAX_MEGABYTES }), { problem: true });
    else if (!(result instanceof Problem)) setReport(result);
    return result;
  }

  return (
    <section class="stack">
      <h2>{t('data')}</h2>
      <p class="muted">{t(placeSafeFromSafari() ? 'dataInSafari' : isKept ? 'dataKept' : 'dataAtRisk')}</p>
      <KeepGames />
      <div class="row history-actions">
        <button type="button" class="button" disabled={busy} onClick={() => work(exportToFile)}>
          {t('export')}
        </button>
        <FileButton label={t('import')} disabled={busy} onFile={(file) => work(() => importFile(file))} />
        {games > 0 && (
          <button type="button" class="button" disabled={busy} onClick={() => setAsking(true)}>
            {t('clear')}
          </button>
        )}
      </div>
      {busy && <progress class="history-progress" aria-label={t('working')} value={progress} />}
      {/* The report scrolls into view, so it waits until the games above it have taken their room. */}
      <div role="status">{report && !busy && <Imported report={report} />}</div>
      {isAsking && (
        <Dialog title={t('clear')} onClose={() => setAsking(false)}>
          <p>{t('clearAsk', { count: games })}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => setAsking(false)}>
              {t('clearNo')}
            </button>
            <button type="button" class="button" onClick={() => work(deleteHistory)}>
              {t('clearYes')}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
