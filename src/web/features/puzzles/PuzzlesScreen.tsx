import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PUZZLES } from '../../../coach/puzzles/all.ts';
import { THEMES, type Theme } from '../../../coach/puzzles/puzzle.ts';
import { messagesOf } from '../../../text/messages.ts';
import { dateOf } from '../../data/day.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Contents } from './Contents.tsx';
import { puzzleOfDay } from './choose.ts';
import { Lesson, MinedPuzzle, serveNext } from './MinedPuzzle.tsx';
import { Mistakes } from './Mistakes.tsx';
import { served } from './serve.ts';

const t = messagesOf('puzzles');

function ThemePage({ theme }: { theme: Theme }): JSX.Element {
  return (
    <Page title={t(`theme.${theme}`)}>
      <Lesson theme={theme} />
      <div class="sheet-foot">
        <button type="button" class="button primary" onClick={() => serveNext(theme)}>
          {t('start')}
        </button>
      </div>
    </Page>
  );
}

function Choosing({ set }: { set: 'today' | 'mixed' }): JSX.Element {
  useLayoutEffect(() => {
    if (set === 'mixed') void serveNext();
    else go(paths.puzzles(set, puzzleOfDay(PUZZLES, dateOf(new Date())).id), { replace: true });
  }, [set]);
  return <Loading />;
}

/** `#/puzzles/<set>` leads to one of the set, at `#/puzzles/<set>/<id>`. */
export function PuzzlesScreen({ route }: ScreenProps): JSX.Element {
  const [set, id] = route.parts;
  const theme = THEMES.find((one) => one === set);
  const puzzle = PUZZLES.find((one) => one.id === id);
  if (!set) return <Contents />;
  if (set === 'mistakes') return <Mistakes id={id} />;
  if (puzzle) {
    const chosen = theme === puzzle.theme ? theme : undefined;
    return <MinedPuzzle key={id + served.value.after} puzzle={puzzle} chosen={chosen} />;
  }
  if (!id && theme) return <ThemePage key={theme} theme={theme} />;
  if (!id && (set === 'today' || set === 'mixed')) return <Choosing set={set} />;
  return (
    <Page title={t('notFound')}>
      <p>{t('notFoundHelp')}</p>
      <a class="button primary" href={paths.puzzles()}>
        {t('all')}
      </a>
    </Page>
  );
}
