/** After a duplicate round: each deal, and what every table made of it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board, HandOutcome } from '../../../../night/protocol.ts';
import { matchPointsOn } from '../../../../night/standings.ts';
import { SEATS } from '../../../../rules/seats.ts';
import { STANDARD } from '../../../../rules/shape.ts';
import { reasonOf } from '../../../../table/protocol.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { seatName, shortCard, trumpName } from '../../../../text/words.ts';
import { nameOf, pointsText } from '../../../night/wording.ts';
import { RecalledCard } from '../../../table/Recall.tsx';
import { sortHand } from '../../../table/sort.ts';
import { SuitSign } from '../../../ui/cards/SuitSign.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Choice, Select } from '../../../ui/fields.tsx';
import { type RoomProps, yourPlace } from './parts.ts';
import { reasonText } from './served-night.ts';

const t = messagesOf('room');
const night = messagesOf('night');
const online = messagesOf('online');
const sheet = messagesOf('table');

function Result({ outcome: hand, name }: { outcome: HandOutcome; name: string }): JSX.Element {
  const { contract, outcome } = hand;
  if (!contract || outcome === 'passedOut' || outcome === 'redeal') return <>{sheet('sheet.passedOut')}</>;
  const kind = outcome === 'march' && contract.alone ? 'loner' : outcome;
  return (
    <div class="score-result">
      <span class="disc" role="img" aria-label={trumpName(contract.trump)}>
        <SuitSign suit={contract.trump} />
      </span>
      {sheet(`sheet.${kind}`, { name, who: 'other', alone: contract.alone })}
    </div>
  );
}

function OneBoard({ room, round, board }: Pick<RoomProps, 'room'> & { round: number; board: Board }): JSX.Element {
  const { deal, outcomes } = board;
  const seating = room.night.rounds[round];
  const place = yourPlace(room, seating);
  const side = place ? STANDARD.teamOf(SEATS[place.seat]) : 0;
  const nets = outcomes.map((outcome) => outcome && outcome.points[side] - outcome.points[1 - side]);
  return (
    <>
      <p>{sheet('upCard', { card: shortCard(deal.upCard) })}</p>
      <ul class="recall-hands">
        {SEATS.map((seat) => (
          <li key={seat}>
            <div>
              <b class="recall-name">{seatName(seat, place && SEATS[place.seat])}</b>
              {seat === deal.dealer && <p class="muted">{sheet('dealer')}</p>}
            </div>
            {sortHand(deal.hands[seat] ?? []).map((card) => (
              <RecalledCard key={card} card={card} small />
            ))}
          </li>
        ))}
      </ul>
      <table class="room-board">
        <thead>
          <tr>
            <th scope="col">{night('table')}</th>
            <th scope="col">{sheet('sheet.result')}</th>
            <th scope="col">{t(place ? 'yourSeats' : 'northSouth')}</th>
            <th scope="col">{t('matchPoints')}</th>
          </tr>
        </thead>
        <tbody>
          {outcomes.map((outcome, table) => {
            const maker = outcome?.contract ? seating.tables[table][SEATS.indexOf(outcome.contract.maker)] : null;
            const net = nets[table];
            return (
              <tr key={table} aria-current={table === place?.table || undefined}>
                <th scope="row">{table + 1}</th>
                <td>{outcome ? <Result outcome={outcome} name={nameOf(room.night, maker)} /> : t('unplayed')}</td>
                <td>{net === null ? '–' : `${net > 0 ? '+' : ''}${pointsText(net)}`}</td>
                <td>{pointsText(matchPointsOn(nets, table))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function OneRound({ served, room, round }: RoomProps & { round: number }): JSX.Element {
  const [boards, setBoards] = useState<readonly Board[] | string>(online('connecting'));
  const [hand, setHand] = useState(0);
  useEffect(() => {
    void served.client
      .ask({ type: 'boards', round })
      .then((reply) => setBoards(reply.ok ? (reply.boards ?? []) : reasonText(reasonOf(reply))));
  }, []);
  if (typeof boards === 'string' || boards.length === 0)
    return <p role="status">{typeof boards === 'string' ? boards : t('noBoards')}</p>;
  return (
    <>
      <Choice
        label={sheet('sheet.hand')}
        options={[...boards.keys()]}
        value={hand}
        show={(at) => at + 1}
        onChange={setHand}
      />
      <OneBoard room={room} round={round} board={boards[hand]} />
    </>
  );
}

/** `rounds` is how many are over. */
export function BoardsDialog({
  rounds,
  onClose,
  ...props
}: RoomProps & { rounds: number; onClose(): void }): JSX.Element {
  const [round, setRound] = useState(rounds - 1);
  return (
    <Dialog title={t('boards')} onClose={onClose}>
      {rounds > 1 && (
        <Select
          label={night('tab.round')}
          options={Array.from({ length: rounds }, (_, at) => at)}
          value={round}
          show={(at) => at + 1}
          onChange={setRound}
        />
      )}
      <OneRound key={round} {...props} round={round} />
    </Dialog>
  );
}
