import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PAIR_NAMES } from '../../table/cast.ts';
import { messagesOf } from '../../text/messages.ts';
import { loadWithFeats, type News, newsOf } from '../data/firsts.ts';
import { valueOr } from '../data/problems.ts';
import { paths } from '../platform/paths.ts';
import { Icon } from './Icon.tsx';
import './game-news.css';

const t = messagesOf('ladder');

function linesOf({ beaten, isStepUp, milestones }: News): string[] {
  const names = milestones.map((milestone) => t(`${milestone}.name`)).join(' · ');
  const climb = !isStepUp ? 'news.beaten' : beaten === 'expert' ? 'news.top' : 'news.stepUp';
  return [
    ...(beaten ? [t(climb, PAIR_NAMES[beaten])] : []),
    ...(names ? [t('news.milestones', { count: milestones.length, names })] : []),
  ];
}

/** At a game's end, any step up the ladder or milestone that it brought. `id` names the game in the history. */
export function GameNews({ id }: { id: string }): JSX.Element {
  const [news, setNews] = useState<News>();
  useEffect(() => void loadWithFeats().then((games) => setNews(newsOf(id, valueOr(games, [])))), [id]);
  const lines = news ? linesOf(news) : [];
  return (
    <div class="game-news" aria-live="polite">
      {lines.length > 0 && (
        <a class="paper" href={paths.ladder()}>
          <Icon name="ladder" />
          <div>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <Icon name="forward" />
        </a>
      )}
    </div>
  );
}
