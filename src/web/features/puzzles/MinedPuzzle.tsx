/** The mined puzzles: asking one, and choosing the next of a set. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../coach/advice.ts';
import { PUZZLES } from '../../../coach/puzzles/all.ts';
import type { Puzzle, Theme } from '../../../coach/puzzles/puzzle.ts';
import { LEVELS } from '../../../rules/levels.ts';
import { messagesOf } from '../../../text/messages.ts';
import { levelName } from '../../../text/words.ts';
import { puzzleProgress } from '../../data/attempts.ts';
import { dateOf } from '../../data/day.ts';
import { loadSummaries } from '../../data/history.ts';
import { valueOr } from '../../data/problems.ts';
import { ratingOf } from '../../data/rating.ts';
import { askCoach } from '../../platform/workers.ts';
import { Tool } from '../../table/Tool.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { levelOf, nextPuzzle, puzzleOfDay } from './choose.ts';
import { Question } from './Question.tsx';
import { serve } from './serve.ts';

const t = messagesOf('puzzles');

/** A difficulty is called after the weakest bot that solves it. */
export function difficultyName(level: number): string {
  return levelName(LEVELS[Math.round(level) - 1]);
}

export function puzzlesOf(theme?: Theme): Puzzle[] {
  return PUZZLES.filter((puzzle) => !theme || puzzle.theme === theme);
}

export async function loadLevel(): Promise<number> {
  const rating = ratingOf(valueOr(await loadSummaries(), []));
  return levelOf(puzzleProgress.read().attempts, rating?.value, rating?.margin);
}

/** The puzzle of the day is kept back, so that it is not spoiled. */
export async function serveNext(theme?: Theme): Promise<void> {
  const from = location.hash;
  const level = await loadLevel();
  if (location.hash !== from) return;
  const daily = puzzleOfDay(PUZZLES, dateOf(new Date()));
  const puzzles = puzzlesOf(theme).filter((puzzle) => puzzle !== daily);
  serve(theme ?? 'mixed', nextPuzzle(puzzles, puzzleProgress.read().attempts, level, Math.random).id);
}

/** A puzzle's margin was confirmed when it was mined, so no other action is "close" just because this one look is unsure. */
async function adviceOn({ view, answer }: Puzzle): Promise<Advice> {
  const { options, reason } = await askCoach<Advice>((coach) => coach.advise(view));
  return { reason, options: options.map((option) => ({ ...option, isWorse: option.action !== answer })) };
}

export function Lesson({ theme }: { theme: Theme }): JSX.Element {
  return (
    <>
      <p>{t(`lesson.${theme}`)}</p>
      <p>{t(`more.${theme}`)}</p>
    </>
  );
}

/** `chosen` is the theme that the player asked for. Any other, like the difficulty, is a clue, and is told afterwards. */
export function MinedPuzzle({ puzzle, chosen }: { puzzle: Puzzle; chosen?: Theme }): JSX.Element {
  const { id, theme, difficulty, view, answer, reason } = puzzle;
  const [today] = useState(() => dateOf(new Date()));
  const [isLessonOpen, setLessonOpen] = useState(false);
  const isDaily = puzzle === puzzleOfDay(PUZZLES, today);
  return (
    <>
      <Question
        title={isDaily ? t('today') : chosen ? t(`theme.${chosen}`) : t('puzzle')}
        attempt={{ id, difficulty, ...(isDaily && { day: today }) }}
        view={view}
        answers={[answer]}
        reason={reason}
        advise={() => adviceOn(puzzle)}
        tool={(isAnswered) =>
          (chosen || isAnswered) && <Tool icon="book" label={t('lesson')} onClick={() => setLessonOpen(true)} />
        }
        onNext={() => serveNext(chosen)}
      >
        {!chosen && <p>{t('themeIs', { theme: t(`theme.${theme}`) })}</p>}
        <p>{t('difficulty', { level: difficultyName(difficulty) })}</p>
      </Question>
      {isLessonOpen && (
        <Dialog title={t(`theme.${theme}`)} onClose={() => setLessonOpen(false)}>
          <Lesson theme={theme} />
        </Dialog>
      )}
    </>
  );
}
