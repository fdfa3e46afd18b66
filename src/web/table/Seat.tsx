/** One place at the table: who sits there, their part in this hand, and what they have just said. */
import type { ComponentChildren, JSX } from 'preact';
import { allyOf, type Position, sitsOut } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { botName } from '../../text/words.ts';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import { Portrait } from '../ui/portraits/Portrait.tsx';
import { callAt } from './narration.ts';
import { faceOf, isPartnerOf, nameOf, type Seating, type Side } from './seating.ts';
import './marks.css';
import './seat.css';

const t = messagesOf('table');

interface SeatProps {
  readonly seat: Seat;
  readonly seating: Seating;
}

function Plate({ seat, seating, toAct }: SeatProps & { toAct: boolean }): JSX.Element {
  const player = seating.players?.[seat];
  const isOwn = seat === seating.seat;
  const name = (isOwn && player?.name) || nameOf(seat, seating);
  const isPartner = isPartnerOf(seat, seating) && (player?.name ?? player?.bot);
  return (
    <p class="plate">
      <b class="plate-name" dir="auto">
        {name}
      </b>{' '}
      {toAct && <span class={isOwn ? 'plate-turn' : 'visually-hidden'}>{t(isOwn ? 'yourTurn' : 'toAct')} </span>}
      {(isPartner || player?.bot) && (
        <span class="plate-role">
          {isPartner && t('partner')}
          {isPartner && player?.bot && ' · '}
          {player?.bot && (
            <span class="plate-bot">
              <span class="plate-level">{botName(player.bot)}</span>
              <span aria-hidden="true">{t('bot')}</span>
            </span>
          )}
        </span>
      )}
      {player?.away && <span class="plate-away">{t('away')}</span>}
    </p>
  );
}

interface MarksProps extends SeatProps {
  readonly position: Position;
  /** A few words, which take the place of the seat's call. */
  readonly says?: string | null;
  readonly children?: ComponentChildren;
}

/** What lies on the felt in front of a seat. */
export function Marks({ seat, seating, position, says, children }: MarksProps): JSX.Element {
  const { contract, dealer } = position;
  const isMaker = seat === contract?.maker;
  // Partners are on one side all game. Others are allies only for a hand, so it must be said.
  const ally = contract && !position.shape.hasPartners ? allyOf(position, seat) : null;
  // The maker's token says as much as their call.
  const words = says ?? (isMaker && (position.phase === 'play' || contract.alone) ? null : callAt(position, seat));
  return (
    <div class="marks">
      {seat === dealer && (
        <span class="dealer" role="img" aria-label={t('dealer')} title={t('dealer')}>
          <span>{t('dealerLetter')}</span>
          <span>{t('dealer')}</span>
        </span>
      )}
      {isMaker && (
        <span class="maker">
          <span class="token">
            <SuitSign suit={contract.trump} />
          </span>
          {contract.alone ? t('alone') : t('maker')}
        </span>
      )}
      {ally && (
        <span class="maker">
          <span class="shield" />
          {t(ally === seating.seat ? 'withYou' : 'defender')}
        </span>
      )}
      {seat === contract?.loneDefender && <span class="maker">{t('alone')}</span>}
      {sitsOut(contract, seat) && <span class="sitting-out">{t('sittingOut')}</span>}
      {words && (
        <span key={words} class={says ? 'bubble remark' : 'bubble'}>
          {words}
        </span>
      )}
      {children}
    </div>
  );
}

export function SeatPlace(
  props: SeatProps & { side: Side; toAct: boolean; children?: ComponentChildren },
): JSX.Element {
  const { seat, seating, side, toAct, children } = props;
  return (
    <div
      class={side === 'left' || side === 'right' ? 'seat beside' : 'seat'}
      data-side={side}
      data-seat={seat}
      data-turn={toAct || undefined}
    >
      <Portrait face={faceOf(seat, seating)} flipped={side === 'right'} />
      <Plate seat={seat} seating={seating} toAct={toAct} />
      {children}
    </div>
  );
}
