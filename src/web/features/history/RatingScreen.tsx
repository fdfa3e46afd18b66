/** `#/rating`: the rating, which games it rests on, and where points leak. */

import type { JSX } from 'preact';
import { type Rating, RECENT_GAMES, TOP_RATING } from '../../../coach/rating.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Problem } from '../../data/problems.ts';
import { awaitingReview, EXCLUSIONS, exclusionOf, ratedQualities, ratingOf } from '../../data/rating.ts';
import { settings } from '../../data/settings.ts';
import { isMainGame, type Summary } from '../../data/summary.ts';
import { paths } from '../../platform/paths.ts';
import { Page } from '../../ui/Page.tsx';
import { insightsFrom } from './insights.ts';
import { Areas, Leaks } from './Leaks.tsx';
import { LineChart } from './LineChart.tsx';
import { useHistory } from './use-history.ts';
import './history.css';
import './rating.css';

const t = messagesOf('rating');
const history = messagesOf('history');

const SCALE_STEP = 100;

function Headline({ value, margin, games, isProvisional, change }: Rating): JSX.Element {
  return (
    <section class="rating-headline">
      <p>
        <b>{value}</b> <span>{t('margin', { margin })}</span>
      </p>
      {change !== null && (
        <p class={change > 0 ? 'rating-up' : undefined}>
          {t('change', {
            way: change > 0 ? 'up' : change < 0 ? 'down' : 'level',
            by: Math.abs(change),
            count: RECENT_GAMES,
          })}
        </p>
      )}
      <p class="muted">
        {t(isProvisional ? 'provisional' : 'range', {
          count: games,
          low: String(value - margin),
          high: String(Math.min(value + margin, TOP_RATING)),
        })}
      </p>
    </section>
  );
}

/** The scale is no narrower than the margin, so that noise does not look like a trend. */
function Trend({ trend, value, margin }: Rating): JSX.Element {
  const low = Math.floor(Math.min(...trend, value - margin) / SCALE_STEP) * SCALE_STEP;
  const high = Math.min(Math.ceil(Math.max(...trend, value + margin) / SCALE_STEP) * SCALE_STEP, TOP_RATING);
  return (
    <LineChart
      points={trend}
      range={[low, high]}
      format={String}
      label={t('chart', { first: String(trend[0]), last: String(value) })}
      caption={t('chartCaption', { count: trend.length })}
    />
  );
}

function Counted({ games }: { games: readonly Summary[] }): JSX.Element {
  const reasons = games.map(exclusionOf);
  return (
    <section class="stack">
      <h2>{t('how')}</h2>
      <p>{t('howRated', { top: String(TOP_RATING) })}</p>
      <p>{t('whatCounts')}</p>
      <p>{t('whichGame')}</p>
      {EXCLUSIONS.filter((why) => reasons.includes(why)).map((why) => (
        <p key={why} class="rating-left-out">
          {t(`leftOut.${why}`, { count: reasons.filter((one) => one === why).length })}
        </p>
      ))}
    </section>
  );
}

function Rated({ games }: { games: readonly Summary[] }): JSX.Element {
  const rating = ratingOf(games);
  const insights = insightsFrom(ratedQualities(games));
  const awaiting = awaitingReview(games).filter(isMainGame).length;
  return (
    <>
      {rating ? (
        <div class="history-columns">
          <div class="history-column">
            <Headline {...rating} />
            {rating.trend.length > 1 && <Trend {...rating} />}
            <Leaks {...insights} />
          </div>
          <Areas {...insights} />
        </div>
      ) : (
        <div class="history-empty">
          <p>{t('empty')}</p>
          <a class="button primary" href={isMainGame(settings.value.rules) ? paths.play() : paths.new()}>
            {history('play')}
          </a>
        </div>
      )}
      {awaiting > 0 && <p class="muted">{t('reviewing', { count: awaiting })}</p>}
      <Counted games={games} />
    </>
  );
}

export function RatingScreen(): JSX.Element {
  const [games] = useHistory();
  const toHistory = (
    <a class="button" href={paths.history()}>
      {history('title')}
    </a>
  );
  return (
    <Page title={t('title')} actions={toHistory} wide>
      {games === undefined && <p role="status">{history('loading')}</p>}
      {games instanceof Problem && <p role="alert">{history('unavailable')}</p>}
      {Array.isArray(games) && <Rated games={games} />}
    </Page>
  );
}
