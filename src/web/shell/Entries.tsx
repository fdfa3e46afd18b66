/** The rows of the first screen. Each says where it leads, and what is waiting there. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { attemptOfDay } from '../data/attempts.ts';
import { DAILY_HANDS, dateOf, dateOfGame, daysAfter, streakOn } from '../data/day.ts';
import { leaveLesson } from '../data/saves.ts';
import { settings } from '../data/settings.ts';
import { isOver, type SoloGame } from '../data/solo-game.ts';
import { now } from '../platform/clock.ts';
import { type Path, paths } from '../platform/paths.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Week } from '../ui/Week.tsx';
import type { Saved } from './saved.ts';

const t = messagesOf('home');

interface EntryProps {
  readonly href: Path;
  readonly icon: IconName;
  readonly title: string;
  readonly about?: string;
}

export function Entry({ href, icon, title, about }: EntryProps): JSX.Element {
  return (
    <a class="entry" href={href} data-icon={icon}>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small class="muted">{about}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}

export function DailyEntry({ days, dailies }: Saved): JSX.Element {
  const today = dateOf(now.value);
  // One that ended just as the page closed is done, though only its own page will score it.
  const played = [...days, ...dailies.filter(isOver).map((solo) => ({ date: dateOfGame(solo) }))];
  const isPlayed = (day: string): boolean => played.some(({ date }) => date === day);
  const begunOn = (day: string): SoloGame | undefined =>
    isPlayed(day) ? undefined : dailies.find((solo) => dateOfGame(solo) === day);
  const begun = begunOn(today);
  const state = begun ? 'begun' : begunOn(daysAfter(today, -1)) ? 'yesterday' : isPlayed(today) ? 'done' : 'new';
  const status = t(`daily.${state}`, { hand: begun?.game.hands.length ?? 0, hands: DAILY_HANDS });
  return (
    <div class="home-daily">
      <Entry
        href={paths.daily()}
        icon={state === 'done' ? 'tick' : 'calendar'}
        title={t('place.daily')}
        about={t('withStreak', { status, streak: streakOn(today, played) })}
      />
      {played.length > 0 && <Week today={today} days={played} />}
    </div>
  );
}

export function PuzzlesEntry(): JSX.Element {
  const isDone = attemptOfDay(dateOf(now.value)) !== undefined;
  const about = t(isDone ? 'daily.done' : 'puzzlesAbout');
  return <Entry href={paths.puzzles()} icon={isDone ? 'tick' : 'puzzle'} title={t('place.puzzles')} about={about} />;
}

export function LessonEntry({ lesson }: Saved): JSX.Element | null {
  const [isSkipped, setSkipped] = useState(false);
  if (isSkipped || (!lesson && !settings.value.offerLesson)) return null;
  function skip(): void {
    void leaveLesson();
    setSkipped(true);
  }
  const title = lesson ? t('continueLesson', { hand: lesson.game.hands.length }) : t('offerLesson');
  return (
    <div class="home-panel home-lesson">
      <Entry href={paths.learn()} icon="cards" title={title} />
      <button type="button" class="button quiet" aria-label={t('skipLesson')} onClick={skip}>
        <Icon name="close" />
      </button>
    </div>
  );
}
