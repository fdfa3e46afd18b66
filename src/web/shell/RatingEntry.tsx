/** The rating on the first screen. It takes the same room before there is one, as a review may bring it at any time. */
import type { JSX } from 'preact';
import { type Rating, RECENT_GAMES } from '../../coach/rating.ts';
import { messagesOf } from '../../text/messages.ts';
import { awaitingReview, exclusionOf, ratingOf } from '../data/rating.ts';
import { isMainGame } from '../data/summary.ts';
import { paths } from '../platform/paths.ts';
import { nextGame } from '../ui/next-game.ts';
import { Entry } from './Entries.tsx';
import type { Saved } from './saved.ts';
import './home-rating.css';

const t = messagesOf('home');

/** The line's height spans at least this many points, so that a steady rating looks steady. */
const LEAST_SPAN = 100;

function Sparkline({ values }: { values: readonly number[] }): JSX.Element {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(high - low, LEAST_SPAN);
  const points = values.map((value, index) => `${index},${(high + low + span) / 2 - value}`).join(' ');
  return (
    <svg viewBox={`0 0 ${values.length - 1} ${span}`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,${span} ${points} ${values.length - 1},${span}`} />
      <polyline points={points} />
    </svg>
  );
}

function Rated({ value, margin, change, isProvisional, games, trend }: Rating): JSX.Element {
  return (
    <a class="entry" href={paths.rating()}>
      <p>
        <small class="muted">{t('rating')}</small> <strong>{value}</strong>{' '}
        <small class="muted">{t('rating.margin', { margin })}</small>
      </p>
      <div>{trend.length > 1 && <Sparkline values={trend} />}</div>
      {change === null ? (
        <p>
          {isProvisional && <b>{t('rating.provisional')}</b>}{' '}
          <small class="muted">{t('rating.after', { games })}</small>
        </p>
      ) : (
        <p>
          <b data-rising={change > 0}>{t('rating.change', { sign: Math.sign(change), points: Math.abs(change) })}</b>{' '}
          <small class="muted">{t('rating.over', { games: RECENT_GAMES })}</small>
        </p>
      )}
    </a>
  );
}

/** What stands between the player and a rating: in their last game, or before any, in the one that Play would deal. */
function obstacleIn(games: Saved['games']): 'coming' | 'shared' | 'otherGame' | 'helped' | 'none' {
  if (awaitingReview(games).some((game) => exclusionOf(game) === 'unreviewed')) return 'coming';
  const { game, people } = nextGame();
  const kind = games.length > 0 ? games[0] : { ...game.rules, isShared: Boolean(people) };
  if (!isMainGame(kind)) return kind.isShared ? 'shared' : 'otherGame';
  return games[0]?.usedUndo || games[0]?.usedHints ? 'helped' : 'none';
}

export function RatingEntry({ games }: Saved): JSX.Element {
  const rating = ratingOf(games);
  return (
    <div class="paper home-panel home-rating" data-played={games.some(isMainGame)}>
      {rating ? (
        <Rated {...rating} />
      ) : (
        <Entry href={paths.rating()} icon="chart" title={t('rating')} about={t(`rating.${obstacleIn(games)}`)} />
      )}
    </div>
  );
}
