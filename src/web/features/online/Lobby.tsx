/** Before a game: invite people, take seats, and agree on the rules. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type TableSettings, TURN_SECONDS } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { RulesInForce } from '../../ui/RulesInForce.tsx';
import { RulesPicker } from '../../ui/RulesPicker.tsx';
import { LastGame } from './AfterGame.tsx';
import { ConfirmLeaving } from './Confirm.tsx';
import { Invite } from './Invite.tsx';
import { useReturner } from './latecomers.ts';
import { MoveTableSeat } from './MoveSeat.tsx';
import type { PartProps } from './online-table.ts';
import { hostName, isHost, meAt, personAt, shapeAt } from './people.ts';
import { Seats } from './Seats.tsx';
import { LineStatus } from './Status.tsx';

const t = messagesOf('online');
const app = messagesOf('app');

function Options({ table, remote, onClose }: PartProps & { onClose(): void }): JSX.Element {
  // Kept here too, or a second change made before the server had answered would undo the first.
  const [chosen, setChosen] = useState(remote.room.settings);
  function change(changes: Partial<TableSettings>): void {
    const settings = { ...chosen, ...changes };
    setChosen(settings);
    void table.send({ type: 'configure', settings });
  }
  return (
    <Dialog title={t('options')} onClose={onClose} wide>
      <RulesPicker rules={chosen.rules} onChange={(rules) => change({ rules })}>
        <Choice
          label={t('timer')}
          options={[0, ...TURN_SECONDS]}
          value={chosen.turnSeconds ?? 0}
          show={(seconds) => t('timerChoice', { seconds })}
          onChange={(seconds) => change({ turnSeconds: seconds || null })}
        />
      </RulesPicker>
      <div class="sheet-foot lobby-done">
        <button type="button" class="button primary" onClick={onClose}>
          {t('done')}
        </button>
      </div>
    </Dialog>
  );
}

export function Lobby(props: PartProps): JSX.Element {
  const { table, remote } = props;
  const { room } = remote;
  const [dialog, setDialog] = useState<'options' | 'moveSeat' | 'leave' | null>(null);
  const close = (): void => setDialog(null);
  const hosting = isHost(remote);
  useReturner(props);
  const name = hostName(room);
  const { seats } = shapeAt(room);
  const bots = seats.filter((seat) => !personAt(room, seat)).length;
  const isAlone = room.people.length === 1;
  // A host's first job is to invite people, and a guest's to find a seat.
  const parts = [<Invite key="invite" {...props} isNextStep={isAlone} />, <Seats key="seats" {...props} />];
  return (
    <Page title={hosting ? app('ownTable') : app('tableOf', { name })} actions={<LineStatus table={table} />} wide>
      {room.endedBy && (
        <p class="lobby-news" role="alert">
          {t('endedBy', { name: room.endedBy, isYou: room.endedBy === meAt(remote).name })}
        </p>
      )}
      <div class="lobby">
        {hosting ? parts : parts.toReversed()}
        <div class="stack lobby-rules">
          <RulesInForce rules={room.settings.rules} />
          <p class="muted">{t('timerAbout', { seconds: room.settings.turnSeconds ?? 0 })}</p>
          <div class="row">
            {hosting && (
              <button type="button" class="button" onClick={() => setDialog('options')}>
                {t('changeOptions')}
              </button>
            )}
            <button type="button" class="button" onClick={() => setDialog('moveSeat')}>
              {t('moveSeat')}
            </button>
            <button type="button" class="button" onClick={() => setDialog('leave')}>
              {t('leave')}
            </button>
          </div>
        </div>
        <LastGame {...props} />
      </div>
      <div class="sheet-foot lobby-foot">
        {hosting ? (
          <button
            type="button"
            class={isAlone ? 'button' : 'button primary'}
            disabled={bots === seats.length}
            onClick={() => table.send({ type: 'start' })}
          >
            {t('start', { bots })}
          </button>
        ) : (
          <p role="status">{t('waitingForHost', { name })}</p>
        )}
      </div>
      {dialog === 'options' && hosting && <Options {...props} onClose={close} />}
      {dialog === 'moveSeat' && <MoveTableSeat table={table} onClose={close} />}
      {dialog === 'leave' && <ConfirmLeaving {...props} onClose={close} />}
    </Page>
  );
}
