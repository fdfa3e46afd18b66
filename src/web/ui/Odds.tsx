import type { JSX } from 'preact';
import type { Option } from '../../coach/advice.ts';
import { marginOf, type Unpractised } from '../../coach/practice.ts';
import { type Action, partsOf } from '../../rules/actions.ts';
import { chanceText, marginText, pointsText } from '../../text/coach.ts';
import { messagesOf } from '../../text/messages.ts';
import { actionName, SUIT_SIGNS, shortCard, trumpName } from '../../text/words.ts';
import { Signed } from './Signed.tsx';
import './odds.css';

const t = messagesOf('hint');
const coach = messagesOf('coach');

/** A bar of points runs from a loner against to a loner for. */
const POINTS_ACROSS = 8;

interface OddsProps {
  /** The best first. */
  readonly options: readonly Option[];
  readonly played?: Action;
  readonly isDealer: boolean;
  /** In a game for points there is no chance to win to give. */
  readonly isForPoints?: boolean;
  /** Where the coach has had less practice, it says so, and gives its margins of error. */
  readonly unpractised: Unpractised | null;
}

/** In a list of choices a card or a suit speaks for itself. */
export function choiceName(action: Action, { isDealer }: { isDealer: boolean }): string {
  const { verb, trump, alone, cards } = partsOf(action);
  if (cards.length > 0) return cards.map(shortCard).join(' ');
  if (trump) return t('short.call', { suit: trump === 'NT' ? trumpName(trump) : SUIT_SIGNS[trump], alone });
  if (verb === 'order') return t('short.order', { alone, isDealer });
  return verb === 'redeal' ? t('short.redeal') : actionName(action);
}

/** How the choices at one decision compare. */
export function Odds({ options, played, isDealer, isForPoints, unpractised }: OddsProps): JSX.Element {
  const hasMargins = unpractised !== null && !isForPoints;
  return (
    <div class="odds-frame">
      <table class="odds" data-margins={hasMargins || undefined}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t('choice')}</span>
            </th>
            <th scope="col">{t(isForPoints ? 'points' : 'chance')}</th>
            {!isForPoints && <th scope="col">{t('points')}</th>}
          </tr>
        </thead>
        <tbody>
          {options.map(({ action, win, points, error, isWorse, isSame }, index) => {
            const standing = index === 0 ? 'best' : isSame ? 'same' : isWorse ? 'worse' : 'close';
            return (
              <tr key={action} data-standing={standing} data-played={action === played}>
                <th scope="row" aria-label={actionName(action, { isDealer })}>
                  <Signed text={choiceName(action, { isDealer })} />
                </th>
                <td>
                  <div class="odds-chance">
                    <span
                      class="odds-bar"
                      style={{
                        width: `${100 * (isForPoints ? Math.min(Math.max(0.5 + points / POINTS_ACROSS, 0), 1) : win)}%`,
                      }}
                    />
                    <b>{isForPoints ? pointsText(points) : chanceText(win)}</b>{' '}
                    {hasMargins && index > 0 && !isSame && `${marginText(marginOf({ error }))} `}
                    <span>{t(`standing.${standing}`, { played: action === played })}</span>
                  </div>
                </td>
                {!isForPoints && <td>{pointsText(points)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {hasMargins && <p class="muted">{coach('unpractised', { unpractised })}</p>}
    </div>
  );
}
