/** The puzzles' first page: what there is to choose from, and how far the player has come. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { THEMES } from '../../../coach/puzzles/puzzle.ts';
import { messagesOf } from '../../../text/messages.ts';
import { attemptOfDay, puzzleProgress } from '../../data/attempts.ts';
import { dateOf } from '../../data/day.ts';
import { now } from '../../platform/clock.ts';
import { type PuzzleSet, paths } from '../../platform/paths.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { countSolved } from './choose.ts';
import { difficultyName, loadLevel, puzzlesOf } from './MinedPuzzle.tsx';
import { useMistakes } from './Mistakes.tsx';
import './contents.css';

const t = messagesOf('puzzles');

interface EntryProps {
  readonly set: PuzzleSet;
  readonly icon?: IconName;
  readonly name: string;
  /** Undefined while it loads. */
  readonly status?: string;
  readonly isPrimary?: boolean;
}

function Entry({ set, icon, name, status = '\u00a0', isPrimary }: EntryProps): JSX.Element {
  return (
    <a class={isPrimary ? 'button primary puzzles-entry' : 'button puzzles-entry'} href={paths.puzzles(set)}>
      {icon && <Icon name={icon} />}
      <span>
        <b>{name}</b> <span>{status}</span>
      </span>
      <Icon name="forward" />
    </a>
  );
}

export function Contents(): JSX.Element {
  const { attempts } = puzzleProgress.current.value;
  const [level, setLevel] = useState<number>();
  useEffect(() => void loadLevel().then(setLevel), [attempts]);
  const mistakes = useMistakes();
  const daily = attemptOfDay(dateOf(now.value));
  return (
    <Page title={t('title')}>
      <div class="stack">
        <Entry
          set="today"
          icon={daily ? 'tick' : 'calendar'}
          name={t('today')}
          status={daily ? t('today.done', { isRight: daily.isRight }) : t('today.new')}
          isPrimary={!daily}
        />
        <Entry
          set="mixed"
          icon="chart"
          name={t('mixed')}
          status={
            level === undefined
              ? undefined
              : t('mixed.status', { level: difficultyName(level), solved: countSolved(puzzlesOf(), attempts) })
          }
          isPrimary={Boolean(daily)}
        />
        <Entry
          set="mistakes"
          icon="undo"
          name={t('mistakes')}
          status={mistakes && t('mistakes.status', { count: mistakes.waiting.length })}
        />
      </div>
      <section class="section">
        <h2>{t('themes')}</h2>
        <div class="puzzles-themes">
          {THEMES.map((theme) => {
            const puzzles = puzzlesOf(theme);
            const status = t('solved', { solved: countSolved(puzzles, attempts), count: puzzles.length });
            return <Entry key={theme} set={theme} name={t(`theme.${theme}`)} status={status} />;
          })}
        </div>
      </section>
    </Page>
  );
}
