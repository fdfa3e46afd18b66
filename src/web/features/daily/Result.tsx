import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { leadText } from '../../../text/daily.ts';
import { messagesOf } from '../../../text/messages.ts';
import { withMinus } from '../../../text/words.ts';
import { bestStreak, type Day, leadOf, streakOn, sum } from '../../data/day.ts';
import { paths } from '../../platform/paths.ts';
import { linkTo } from '../../platform/router.ts';
import { canShare, copyFrom, share } from '../../platform/share.ts';
import { Figures } from '../../ui/Figures.tsx';
import { GameNews } from '../../ui/GameNews.tsx';
import { notify } from '../../ui/Notices.tsx';
import { Week } from '../../ui/Week.tsx';
import { shareText } from './share-text.ts';

const t = messagesOf('daily');
const coach = messagesOf('coach');

export function Streak({ date, days }: { date: string; days: readonly Day[] }): JSX.Element {
  const count = (value: number): string => t('number', { count: value });
  return (
    <>
      <Week today={date} days={days} />
      <Figures
        items={[
          [t('streak'), count(streakOn(date, days))],
          [t('bestStreak'), count(bestStreak(days))],
          [t('daysPlayed'), count(days.length)],
        ]}
      />
    </>
  );
}

function Share({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  const copy = async (): Promise<void> => notify('copied', t((await copyFrom(box.current)) ? 'copied' : 'copyByHand'));
  return (
    <section class="stack">
      <h2>{t('shareHeading')}</h2>
      <p ref={box} class="daily-share">
        {text}
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          {t('copy')}
        </button>
        {canShare && (
          <button type="button" class="button" onClick={() => share({ text })}>
            {t('share')}
          </button>
        )}
      </div>
    </section>
  );
}

function Points({ points, against = points }: { points: number; against?: number }): JSX.Element {
  return <td data-lead={Math.sign(points - against)}>{withMinus(t('signed', { points }))}</td>;
}

export function Result({ day, days }: { day: Day; days: readonly Day[] }): JSX.Element {
  return (
    <>
      <h2 class="daily-verdict">{leadText(leadOf(day))}</h2>
      <Streak date={day.date} days={days} />
      <table class="daily-hands">
        <caption class="muted">{t('handsAbout')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('hand')}</th>
            <th scope="col">{t('you')}</th>
            <th scope="col">{t('expert')}</th>
          </tr>
        </thead>
        <tbody>
          {day.player.map((points, hand) => (
            <tr key={hand}>
              <th scope="row">
                <a href={paths.review(day.gameId, { hand: hand + 1 })}>{coach('hand', { hand: hand + 1 })}</a>
              </th>
              <Points points={points} against={day.expert[hand]} />
              <Points points={day.expert[hand]} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('total')}</th>
            <Points points={sum(day.player)} against={sum(day.expert)} />
            <Points points={sum(day.expert)} />
          </tr>
        </tfoot>
      </table>
      <a class="button" href={paths.review(day.gameId)}>
        {t('review')}
      </a>
      <Share text={shareText(day, streakOn(day.date, days), linkTo(paths.daily()))} />
      <p class="muted">{t('tomorrow')}</p>
      <GameNews id={day.gameId} />
    </>
  );
}
