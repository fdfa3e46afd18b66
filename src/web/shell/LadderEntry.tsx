/** The ladder on the first screen: one row where room is short, and all five steps where there is more. */
import type { JSX } from 'preact';
import { BOT_PAIRS, type BotPair, PAIR_NAMES } from '../../table/cast.ts';
import { messagesOf } from '../../text/messages.ts';
import { nextPair, winsOver } from '../data/ladder.ts';
import { pairIn } from '../data/solo-game.ts';
import { isMainGame } from '../data/summary.ts';
import { paths } from '../platform/paths.ts';
import { Icon } from '../ui/Icon.tsx';
import { PairFaces } from '../ui/portraits/Portrait.tsx';
import type { Saved } from './saved.ts';
import './home-ladder.css';

const t = messagesOf('home');

export function LadderEntry({ games, solo }: Saved): JSX.Element {
  const next = nextPair(games);
  const names = PAIR_NAMES[next ?? 'expert'];
  // The faces wait for a finished game, so that a first visit fetches only the four at the table.
  const hasPlayed = games.length > 0;

  const isClimbing = solo && isMainGame({ ...solo.game.rules, isShared: Boolean(solo.people) });

  function stateOf(pair: BotPair): 'beaten' | 'playing' | 'next' | 'waiting' {
    if (winsOver(pair, games).length > 0) return 'beaten';
    return isClimbing && pair === pairIn(solo) ? 'playing' : pair === next ? 'next' : 'waiting';
  }

  return (
    <a class="paper home-panel home-ladder" href={paths.ladder()}>
      <div class="entry">
        {hasPlayed ? <PairFaces {...names} /> : <Icon name="ladder" />}
        <span>
          <b>{t('ladder')}</b>{' '}
          <small class="muted">{t(!hasPlayed ? 'ladder.about' : next ? 'ladder.next' : 'ladder.top', names)}</small>
        </span>
        <Icon name="forward" />
      </div>
      {/* The ladder's own page tells all this in a list. Read out here, it would make one very long link. */}
      <div class="home-steps" aria-hidden="true">
        {BOT_PAIRS.map((pair, step) => {
          const state = stateOf(pair);
          return (
            <div key={pair} data-next={pair === next} style={{ '--step': step }}>
              {hasPlayed && <PairFaces {...PAIR_NAMES[pair]} />}
              <p>
                <b>{t('pair', PAIR_NAMES[pair])}</b>
                <small>
                  {state === 'beaten' && <Icon name="tick" />}
                  {t(`step.${state}`, { step: step + 1 })}
                </small>
              </p>
            </div>
          );
        })}
      </div>
    </a>
  );
}
