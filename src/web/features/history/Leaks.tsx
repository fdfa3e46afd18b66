/** Where points leak, and the way from each part of the game to its puzzles. */
import type { JSX } from 'preact';
import { type Area, BIDS, OTHER_AREAS } from '../../../coach/areas.ts';
import type { Theme } from '../../../coach/puzzles/puzzle.ts';
import { messagesOf } from '../../../text/messages.ts';
import { type Path, paths } from '../../platform/paths.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Insight, Insights } from './insights.ts';

const t = messagesOf('rating');

type Topic = keyof typeof BIDS | (typeof OTHER_AREAS)[number];

const THEMES: Readonly<Record<Topic, Theme>> = {
  order: 'order',
  call: 'next',
  alone: 'alone',
  discard: 'discard',
  lead: 'lead',
  making: 'ending',
  defence: 'secondHand',
  stopLoner: 'stopLoner',
};

/** A bidding area ends in its seat's number. */
function partsOf(area: Area): { topic: Topic; seat: string } {
  const [topic, seat = ''] = area.split(/(?=\d)/);
  return { topic: topic as Topic, seat };
}

function nameOf(area: Area): string {
  const { topic, seat } = partsOf(area);
  return seat ? t('bidding', { round: topic, seat: t('seat', { seat }) }) : t('area', { area });
}

function puzzlesFor(area: Area): Path {
  return paths.puzzles(THEMES[partsOf(area).topic]);
}

function Leak({ area, points, marked, decisions }: Insight): JSX.Element {
  return (
    <li>
      <a class="rating-leak" href={puzzlesFor(area)}>
        <span>
          <b>{nameOf(area)}</b> <span class="muted">{t('leak', { points: points ?? 0, marked, decisions })}</span>{' '}
          <u>{t('practise')}</u>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

export function Leaks({ games, leaks }: Insights): JSX.Element {
  return (
    <section class="stack">
      <h2>{t('leaks')}</h2>
      <p class="muted">{t(leaks.length > 0 ? 'leaksFrom' : 'noLeaks', { count: games })}</p>
      {leaks.length > 0 && (
        <ol class="rating-leaks">
          {leaks.map((leak) => (
            <Leak key={leak.area} {...leak} />
          ))}
        </ol>
      )}
      <a class="button primary" href={paths.puzzles('mistakes')}>
        {t('mistakes')}
      </a>
    </section>
  );
}

function Cell({ insight, most }: { insight: Insight; most: number }): JSX.Element {
  const { area, points, marked, decisions } = insight;
  const figure = points === null ? t('tooFew') : t('points', { points });
  const count = t('marked', { marked, decisions });
  const label = t('cell', { figure, count, area: nameOf(area) });
  return (
    <td>
      <a href={puzzlesFor(area)} aria-label={label} style={{ '--share': (points ?? 0) / most }}>
        {points === null ? (
          <span class="muted">{figure}</span>
        ) : (
          <>
            <b>{figure}</b> <span class="muted">{count}</span>
          </>
        )}
      </a>
    </td>
  );
}

/** The bars are drawn to this many points at least, so that a good player's small losses look small. */
const LEAST_SCALE = 0.3;

export function Areas({ byArea }: Insights): JSX.Element {
  const most = Math.max(LEAST_SCALE, ...Object.values(byArea).map(({ points }) => points ?? 0));
  return (
    <section class="stack">
      <h2>{t('areas')}</h2>
      <p class="muted">{t('areasHelp')}</p>
      <table class="rating-areas">
        <thead>
          <tr>
            <th scope="col">{t('bids')}</th>
            <th scope="col">{t('round', { round: 1 })}</th>
            <th scope="col">{t('round', { round: 2 })}</th>
          </tr>
        </thead>
        <tbody>
          {BIDS.order.map((area, place) => (
            <tr key={area}>
              <th scope="row">{t('seat', { seat: partsOf(area).seat })}</th>
              <Cell insight={byArea[area]} most={most} />
              <Cell insight={byArea[BIDS.call[place]]} most={most} />
            </tr>
          ))}
        </tbody>
      </table>
      <table class="rating-areas">
        <caption>{t('others')}</caption>
        <tbody>
          {OTHER_AREAS.map((area) => (
            <tr key={area}>
              <th scope="row">{nameOf(area)}</th>
              <Cell insight={byArea[area]} most={most} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
