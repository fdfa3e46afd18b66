import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { type First, firstOf } from '../../data/firsts.ts';
import { COMEBACK_POINTS, FULL_GAME_POINTS, MILESTONES } from '../../data/milestones.ts';
import type { Summary } from '../../data/summary.ts';
import { paths } from '../../platform/paths.ts';
import { Icon } from '../../ui/Icon.tsx';

const t = messagesOf('ladder');

function Reached({ game, hand }: First): JSX.Element {
  const place = hand === undefined ? undefined : { hand: hand + 1 };
  return (
    <a class="ladder-done" href={paths.review(game.id, place)}>
      <Icon name="tick" />
      {t(place ? 'seeHand' : 'seeGame', { when: new Date(game.finishedAt) })}
    </a>
  );
}

/** Each that has been reached leads to the hand or the game where it happened. */
export function Milestones({ games }: { games: readonly Summary[] }): JSX.Element {
  return (
    <section class="stack">
      <h2>{t('milestones')}</h2>
      <ul class="ladder-milestones">
        {MILESTONES.map((milestone) => {
          const first = firstOf(milestone, games);
          return (
            <li key={milestone} data-reached={first !== undefined}>
              <h3>{t(`${milestone}.name`)}</h3>
              <p class="muted">{t(`${milestone}.about`, { behind: COMEBACK_POINTS, points: FULL_GAME_POINTS })}</p>
              {first && <Reached {...first} />}
            </li>
          );
        })}
      </ul>
      <p class="muted">{t('whereFrom')}</p>
    </section>
  );
}
