import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { Problem } from '../../data/problems.ts';
import { ratingOf } from '../../data/rating.ts';
import type { Summary } from '../../data/summary.ts';
import { paths } from '../../platform/paths.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { GameList } from './GameList.tsx';
import { Statistics } from './Statistics.tsx';
import { useHistory } from './use-history.ts';
import { YourData } from './YourData.tsx';
import './history.css';

const t = messagesOf('history');

function RatingLink({ games }: { games: readonly Summary[] }): JSX.Element {
  const rating = ratingOf(games);
  return (
    <a class="history-rating" href={paths.rating()}>
      {rating && <b>{rating.value}</b>} <span>{t(rating ? 'rating' : 'noRating')}</span>
      <Icon name="forward" />
    </a>
  );
}

function Games({ games }: { games: readonly Summary[] }): JSX.Element {
  if (games.length > 0) {
    return (
      <div class="history-columns">
        <div class="history-column">
          <RatingLink games={games} />
          <GameList games={games} />
        </div>
        <Statistics games={games} />
      </div>
    );
  }
  return (
    <div class="history-empty">
      <p>{t('empty')}</p>
      <a class="button primary" href={paths.play()}>
        {t('play')}
      </a>
    </div>
  );
}

export function HistoryScreen(): JSX.Element {
  const [games, load] = useHistory();
  const open = (
    <a class="button" href={paths.open()}>
      {t('openFile')}
    </a>
  );
  return (
    <Page title={t('title')} actions={open} wide>
      {games === undefined && <p role="status">{t('loading')}</p>}
      {games instanceof Problem && <p role="alert">{t('unavailable')}</p>}
      {Array.isArray(games) && (
        <>
          <Games games={games} />
          <YourData games={games.length} onChange={load} />
        </>
      )}
    </Page>
  );
}
