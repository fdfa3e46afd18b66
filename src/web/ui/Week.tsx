import type { JSX } from 'preact';
import { messagesOf } from '../../text/messages.ts';
import { type Day, daysAfter, noonOf } from '../data/day.ts';
import { Icon } from './Icon.tsx';
import './week.css';

const t = messagesOf('home');

const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];

/** The seven days up to today, with a tick on each whose daily deal was played. */
export function Week({ today, days }: { today: string; days: readonly Pick<Day, 'date'>[] }): JSX.Element {
  return (
    <ol class="week" aria-label={t('week')}>
      {DAYS_AGO.map((ago) => daysAfter(today, -ago)).map((day) => {
        const values = { date: noonOf(day), isPlayed: days.some(({ date }) => date === day) };
        return (
          <li key={day} data-played={values.isPlayed} aria-current={day === today ? 'date' : undefined}>
            <Icon name="tick" />
            <span aria-hidden="true">{t('weekday', values)}</span>
            <span class="visually-hidden">{t('dayPlayed', values)}</span>
          </li>
        );
      })}
    </ol>
  );
}
