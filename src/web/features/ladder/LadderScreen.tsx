import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { loadWithFeats } from '../../data/firsts.ts';
import { Problem, valueOr } from '../../data/problems.ts';
import type { Summary } from '../../data/summary.ts';
import { Page } from '../../ui/Page.tsx';
import { Milestones } from './Milestones.tsx';
import { Pairs } from './Pairs.tsx';
import './ladder.css';

const t = messagesOf('ladder');
const home = messagesOf('home');
const history = messagesOf('history');

export function LadderScreen(): JSX.Element {
  const [games, setGames] = useState<Summary[] | Problem>();
  useEffect(() => void loadWithFeats().then(setGames), []);
  return (
    <Page title={home('ladder')} wide>
      {games instanceof Problem && <p role="alert">{history('unavailable')}</p>}
      {games ? (
        <div class="ladder">
          <Pairs games={valueOr(games, [])} />
          <Milestones games={valueOr(games, [])} />
          <p class="muted">{t('fromHistory')}</p>
        </div>
      ) : (
        <p role="status">{history('loading')}</p>
      )}
    </Page>
  );
}
