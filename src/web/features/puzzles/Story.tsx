/** The hand so far, for someone who did not watch it: a column for each seat, and a row for each round and trick. */
import type { ComponentChildren, JSX } from 'preact';
import { partsOf } from '../../../rules/actions.ts';
import { isSeen } from '../../../rules/cards.ts';
import type { Position, Trick, Turn } from '../../../rules/position.ts';
import type { Seat } from '../../../rules/seats.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName, cardName, seatName, shortCard } from '../../../text/words.ts';
import { Icon } from '../../ui/Icon.tsx';
import { choiceName } from '../../ui/Odds.tsx';
import { Signed } from '../../ui/Signed.tsx';

const t = messagesOf('puzzles');
const table = messagesOf('table');

/** Null for a card that went face down, which tells nothing. */
function deedOf({ seat, action }: Turn, dealer: Seat): string | null {
  const { verb, cards } = partsOf(action);
  if (verb === 'play') return null;
  if (cards.length === 0) return choiceName(action, { isDealer: seat === dealer });
  if (cards.every(isSeen)) return actionName(action);
  return verb === 'under' ? table('call.under') : null;
}

function Played({ trick: { plays, winner }, seat }: { trick: Trick; seat: Seat }): JSX.Element | null {
  const play = plays.find((one) => one.seat === seat);
  if (!play) return null;
  return (
    <>
      <b role="img" aria-label={cardName(play.card)}>
        <Signed text={shortCard(play.card)} />
        {seat === winner && <Icon name="tick" />}
      </b>{' '}
      {play === plays[0] && <span class="muted">{t('led')}</span>}
      {seat === winner && <span class="visually-hidden"> {t('won')}</span>}
    </>
  );
}

export function Story({ position, seat }: { position: Position; seat: Seat | null }): JSX.Element | null {
  const { dealer, turns, tricks, upCard, shape } = position;
  const seats = shape.clockwiseFrom(shape.leftOf(dealer));
  const told = turns.filter((turn) => deedOf(turn, dealer));
  if (told.length === 0) return null;
  const row = (key: string | number, cell: (at: Seat) => ComponentChildren): JSX.Element => (
    <tr key={key} data-trick={typeof key === 'number' || undefined}>
      {seats.map((at) => (
        <td key={at}>{cell(at)}</td>
      ))}
    </tr>
  );
  const said = (phase: string, at: Seat): string =>
    told
      .filter((turn) => turn.phase === phase && turn.seat === at)
      .map((turn) => deedOf(turn, dealer))
      .join(' · ');
  return (
    <table class="puzzle-story">
      <caption>
        <Signed text={t('story', { card: shortCard(upCard) })} />
      </caption>
      <thead>
        <tr>
          {seats.map((at) => (
            <th key={at} scope="col">
              {seatName(at, seat, shape)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set(told.map(({ phase }) => phase))].map((phase) =>
          row(phase, (at) => <Signed text={said(phase, at)} />),
        )}
        {tricks.map((trick, index) => row(index, (at) => <Played trick={trick} seat={at} />))}
      </tbody>
    </table>
  );
}
