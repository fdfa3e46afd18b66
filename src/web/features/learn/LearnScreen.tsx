import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { leaveLesson, lessonSlot } from '../../data/saves.ts';
import { isOver, type SoloGame } from '../../data/solo-game.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { GameMenu } from '../../table/GameMenu.tsx';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading } from '../../ui/lazy.tsx';
import { Page, useTitle } from '../../ui/Page.tsx';
import { Introduction, lessonTitle } from './Introduction.tsx';
import { isOnScript, LessonTable, lessonGame } from './lesson-table.ts';
import { LESSONS } from './lessons.ts';
import './learn.css';

const t = messagesOf('learn');

function keep(solo: SoloGame): void {
  void (isOver(solo) ? leaveLesson() : lessonSlot.save(solo));
}

function GuidedGame({ start }: { start: SoloGame }): JSX.Element {
  const again = (): void => go(paths.play({ new: true }), { replace: true });
  const [table] = useState(() => new LessonTable(start, { onChange: keep, again }));
  const [isMenuOpen, setMenuOpen] = useState(false);
  const next = table.introducing.value;
  useTitle(t('title'));
  // A number in the address asks for that hand afresh, which a reload must not do.
  useLayoutEffect(() => go(paths.learn(), { replace: true }), []);
  return (
    <>
      <TableScreen
        table={table}
        guide={table.guide}
        ending={<p>{t('ending')}</p>}
        againLabel={t('playForReal')}
        onMenu={() => setMenuOpen(true)}
      />
      {next !== null && (
        <Dialog title={lessonTitle(next)} onClose={table.begin}>
          <Introduction lesson={next} onBegin={table.begin} />
        </Dialog>
      )}
      {isMenuOpen && <GameMenu rules={{}} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

/** `#/learn` takes up the lesson where it was left, and `#/learn/3` starts its third hand. */
export function LearnScreen({ route }: ScreenProps): JSX.Element {
  const asked = Number(route.parts[0]) - 1;
  const isAsked = asked in LESSONS;
  const lesson = isAsked ? asked : 0;
  const [start, setStart] = useState<SoloGame | null | undefined>(isAsked ? null : undefined);
  useEffect(() => {
    if (!isAsked) void lessonSlot.load().then((saved) => setStart(saved && isOnScript(saved) ? saved : null));
  }, []);
  if (start === undefined) return <Loading />;
  if (start) return <GuidedGame start={start} />;
  return (
    <Page title={t('title')}>
      <h2>{lessonTitle(lesson)}</h2>
      <Introduction lesson={lesson} onBegin={() => setStart(lessonGame(lesson))} />
    </Page>
  );
}
