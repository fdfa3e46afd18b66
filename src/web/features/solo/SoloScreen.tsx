/** The table screen, joined to the bots, the save, the coach and the history. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { addSoloGame } from '../../data/history.ts';
import { Problem } from '../../data/problems.ts';
import { soloSlot } from '../../data/saves.ts';
import { changeSettings } from '../../data/settings.ts';
import type { SoloGame } from '../../data/solo-game.ts';
import { paths } from '../../platform/paths.ts';
import { GameMenu } from '../../table/GameMenu.tsx';
import type { HintProps } from '../../table/slots.ts';
import { SoloTable } from '../../table/solo-table.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { PartnersAnswers } from '../../table/Why.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { notify } from '../../ui/Notices.tsx';

const t = messagesOf('solo');

const CoachHint = lazy(async () => (await import('../../table/Hint.tsx')).Hint);
const ShareDeals = lazy(async () => (await import('./ShareDeals.tsx')).ShareDeals);
const GameNews = lazy(async () => (await import('../../ui/GameNews.tsx')).GameNews);

/** The game's id in the history, or null if it could not be kept. Adding a game twice keeps it once. */
export async function keepInHistory(solo: SoloGame): Promise<string | null> {
  const id = await addSoloGame(solo, 'solo');
  if (!(id instanceof Problem)) return id;
  notify('notInHistory', t('notInHistory'), { problem: true });
  return null;
}

/** The coach's hint, which marks the game as one played with help. */
function hintFor(table: SoloTable): (props: HintProps) => JSX.Element {
  return function Hint(props) {
    useLayoutEffect(() => table.noteHint(), []);
    return <CoachHint {...props} />;
  };
}

/** Shown with the game's end, which is when the game goes to the history. */
function AfterGame({ table }: { table: SoloTable }): JSX.Element | null {
  const [id, setId] = useState<string | null>(null);
  // A plain effect waits for the next frame, and is dropped if the player has left by then.
  useLayoutEffect(() => {
    void keepInHistory(table.solo).then(setId);
    // Someone who has finished a game needs no first lesson. How to play still leads to it.
    changeSettings({ offerLesson: false });
  }, [table]);
  return id === null ? null : (
    <>
      <a class="button" href={paths.review(id)}>
        {t('review')}
      </a>
      {!table.solo.people && <GameNews id={id} />}
    </>
  );
}

export function SoloScreen({ start, onAgain }: { start: SoloGame; onAgain(ended: SoloGame): void }): JSX.Element {
  const table: SoloTable = useMemo(
    () => new SoloTable(start, { onChange: (solo) => soloSlot.save(solo), again: () => onAgain(table.solo) }),
    [start],
  );
  const Hint = useMemo(() => hintFor(table), [table]);
  const [dialog, setDialog] = useState<'menu' | 'share' | null>(null);
  useLayoutEffect(() => soloSlot.watch((solo) => table.load(solo)), [table]);
  const close = (): void => setDialog(null);
  return (
    <>
      <TableScreen
        table={table}
        onMenu={() => setDialog('menu')}
        Hint={Hint}
        answers={(record) => <PartnersAnswers solo={table.solo} record={record} />}
        ending={<AfterGame table={table} />}
      />
      {dialog === 'share' && !table.solo.people && <ShareDeals solo={table.solo} onClose={close} />}
      {dialog === 'menu' && (
        <GameMenu rules={table.solo.game.rules} onClose={close}>
          {/* The link would tell one of the people here what all the others hold. */}
          {!table.solo.people && (
            <button type="button" class="button" onClick={() => setDialog('share')}>
              {t('share')}
            </button>
          )}
          <a class="button" href={paths.new()}>
            {t('newGame')}
          </a>
        </GameMenu>
      )}
    </>
  );
}
