/** Learn from your mistakes: the decisions that the coach marked in the player's own games, asked again. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { actionName } from '../../../text/words.ts';
import { puzzleProgress } from '../../data/attempts.ts';
import { dateOf, isDate, noonOf } from '../../data/day.ts';
import { historyChanges, loadSummaries } from '../../data/history.ts';
import { valueOr } from '../../data/problems.ts';
import { awaitingReview } from '../../data/rating.ts';
import { loadMistakes, type Mistake } from '../../data/reviews.ts';
import { now } from '../../platform/clock.ts';
import { paths } from '../../platform/paths.ts';
import { askCoach } from '../../platform/workers.ts';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { Question } from './Question.tsx';
import { serve, served } from './serve.ts';
import { dueDate, type Queue, queueOf } from './spacing.ts';

const t = messagesOf('puzzles');

interface Found {
  readonly all: readonly Mistake[];
  /** More may come, from games that the coach is looking over in the background. */
  readonly isReviewing: boolean;
}

async function find(): Promise<Found> {
  const isReviewing = awaitingReview(valueOr(await loadSummaries(), [])).length > 0;
  return { all: await loadMistakes(), isReviewing };
}

/** Undefined until they have loaded. */
export function useMistakes(): (Found & Queue<Mistake>) | undefined {
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    let isWanted = true;
    void find().then((latest) => isWanted && setFound(latest));
    return () => {
      isWanted = false;
    };
  }, [historyChanges.value]);
  return found && { ...found, ...queueOf(found.all, puzzleProgress.current.value.attempts, dateOf(now.value)) };
}

function OwnMistake({ mistake, onNext }: { mistake: Mistake; onNext(): void }): JSX.Element {
  const { id, view, options, played, gameId, finishedAt, hand, index } = mistake;
  const due = dueDate(id, puzzleProgress.current.value.attempts);
  return (
    <Question
      title={t('mistakes')}
      about={t('fromGame', { when: new Date(finishedAt) })}
      attempt={{ id }}
      view={view}
      answers={options.filter(({ isWorse }) => !isWorse).map(({ action }) => action)}
      advise={() => askCoach((coach) => coach.adviceFrom(view, options))}
      onNext={onNext}
    >
      <p>
        <Signed text={t('inGame', { action: actionName(played, { isDealer: view.seat === view.dealer }) })} />{' '}
        {isDate(due) ? t('comesBack', { when: noonOf(due) }) : t('learned')}
      </p>
      <a class="button" href={paths.review(gameId, { hand: hand + 1, step: index + 1 })}>
        {t('toReview')}
      </a>
    </Question>
  );
}

/** Without an id, it goes on to the first that is waiting. */
export function Mistakes({ id }: { id?: string }): JSX.Element {
  const mistakes = useMistakes();
  const next = mistakes?.waiting[0]?.id;
  useLayoutEffect(() => {
    if (!id && next) serve('mistakes', next);
  }, [id, next]);
  if (!mistakes || (!id && next)) return <Loading />;
  const { all, isReviewing, nextDate } = mistakes;
  const asked = all.find((mistake) => mistake.id === id);
  if (asked)
    return <OwnMistake key={id + String(served.value.after)} mistake={asked} onNext={() => serve('mistakes', next)} />;
  return (
    <Page title={t('mistakes')}>
      <p role="status">
        {t(id ? 'mistakeGone' : isReviewing ? 'reviewing' : all.length > 0 ? 'caughtUp' : 'noMistakes')}
      </p>
      {!id && nextDate && <p>{t('nextDue', { when: noonOf(nextDate) })}</p>}
      <div class="button-grid">
        <a class="button primary" href={paths.play()}>
          {t('play')}
        </a>
        <a class="button" href={paths.puzzles()}>
          {t('all')}
        </a>
      </div>
    </Page>
  );
}
