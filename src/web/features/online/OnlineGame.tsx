/** The one table screen, with what online play adds to it. */

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../rules/seats.ts';
import { messagesOf } from '../../../text/messages.ts';
import { settings } from '../../data/settings.ts';
import { GameMenu } from '../../table/GameMenu.tsx';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Tool } from '../../table/Tool.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { AfterGame } from './AfterGame.tsx';
import { ConfirmEnding, ConfirmLeaving } from './Confirm.tsx';
import { Invite } from './Invite.tsx';
import { useLatecomers } from './latecomers.ts';
import { MoveTableSeat } from './MoveSeat.tsx';
import type { PartProps } from './online-table.ts';
import { Chatter, PhraseDialog, Speech } from './Phrases.tsx';
import { isHost, isOver, meAt, personAt, playedBy } from './people.ts';
import { SeatDialog, Seats } from './Seats.tsx';
import { Deadline, Hold, LineStatus } from './Status.tsx';
import './at-table.css';

const t = messagesOf('online');

const MENU_ITEMS = ['people', 'moveSeat', 'endGame', 'leave'] as const;

type Opened = 'menu' | 'say' | (typeof MENU_ITEMS)[number] | { readonly seat: Seat } | null;

function againLabel({ table, remote }: PartProps): string | null {
  const { seat, ready } = meAt(remote);
  if (table.lingering.value) return t(remote.room.started ? 'toNextGame' : 'toSeats');
  return !seat || ready ? null : t(remote.room.isOpen ? 'playAgain' : 'rematch');
}

/** Shows the others the portrait that the player has chosen. */
export function usePortrait({ table, remote }: PartProps): void {
  const { portrait } = settings.value;
  const sent = useRef(meAt(remote).portrait);
  // A refusal would cost only a picture, so it goes untold.
  useEffect(() => {
    if (portrait && portrait !== sent.current) void table.client.send({ type: 'portray', portrait });
    sent.current = portrait;
  }, [portrait]);
}

interface OnlineGameProps extends PartProps {
  /** At a night, which gives out the seats and has no rematch: what the menu and the game's end offer instead. */
  readonly night?: Readonly<Record<'menu' | 'ending', JSX.Element>>;
}

export function OnlineGame({ night, ...props }: OnlineGameProps): JSX.Element {
  const { table, remote } = props;
  const [opened, open] = useState<Opened>(null);
  const close = (): void => open(null);
  const me = meAt(remote);
  const { isOpen, started } = remote.room;
  const isOffered = {
    people: true,
    moveSeat: !isOpen,
    endGame: isHost(remote) && started && !isOver(remote),
    leave: true,
  };
  useLatecomers(props, () => open('people'));

  function atSeat(seat: Seat): JSX.Element {
    const person = personAt(remote.room, seat);
    return (
      <>
        {person && <Speech {...props} person={person} atSeat />}
        {person && <Hold person={person} remote={remote} onOpen={isOpen || night ? undefined : () => open({ seat })} />}
        {person?.ready && person !== me && <span class="chip">{t('isReady')}</span>}
        <Deadline remote={remote} seat={seat} />
      </>
    );
  }

  const status = (
    <div class="online-status">
      <LineStatus table={table} />
      {!me.seat && <span class="chip watching">{isOpen ? t('youWait', { name: me.name }) : t('youWatch')}</span>}
      {!table.dismissal.value && <Deadline remote={remote} seat={null} />}
      <Chatter {...props} />
    </div>
  );
  return (
    <>
      <TableScreen
        table={table}
        onMenu={() => open('menu')}
        atSeat={atSeat}
        status={status}
        tools={<Tool icon="speech" label={t('say')} onClick={() => open('say')} />}
        playedBy={playedBy(table.lingering.value ?? remote)}
        againLabel={night ? null : againLabel(props)}
        ending={night?.ending ?? <AfterGame {...props} onSay={() => open('say')} />}
      />
      {opened === 'menu' && (
        <GameMenu rules={remote.game.rules} onClose={close}>
          {night?.menu ??
            MENU_ITEMS.filter((item) => isOffered[item]).map((item) => (
              <button key={item} type="button" class="button" onClick={() => open(item)}>
                {t(item)}
              </button>
            ))}
        </GameMenu>
      )}
      {opened === 'people' && (
        <Dialog title={t('people')} onClose={close}>
          <Seats {...props} />
          {!isOpen && <Invite {...props} />}
        </Dialog>
      )}
      {opened === 'say' && <PhraseDialog {...props} onClose={close} />}
      {opened === 'moveSeat' && <MoveTableSeat table={table} onClose={close} />}
      {opened === 'endGame' && <ConfirmEnding {...props} onClose={close} />}
      {opened === 'leave' && <ConfirmLeaving {...props} onClose={close} />}
      {typeof opened === 'object' && opened && <SeatDialog {...props} seat={opened.seat} onClose={close} />}
    </>
  );
}
