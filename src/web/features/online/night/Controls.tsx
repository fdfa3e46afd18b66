/** The organiser's hold on the room: start, pause, end a slow round, and finish early. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playersHere, TABLE_SIZE } from '../../../../night/night.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { Confirmation } from '../../../ui/Confirmation.tsx';
import { notify } from '../../../ui/Notices.tsx';
import type { RoomProps } from './parts.ts';

const t = messagesOf('room');
const night = messagesOf('night');

export function Controls({ served, room }: RoomProps): JSX.Element | null {
  const { stage, isPaused } = room.online;
  const rounds = room.night.rounds.length;
  // A question is about one round, and lapses with it.
  const [asked, ask] = useState<{ step: 'call' | 'finish'; rounds: number; stage: typeof stage }>();
  const question = asked?.rounds === rounds && asked.stage === stage ? asked.step : undefined;
  const close = (): void => ask(undefined);
  const button = (label: string, run: () => unknown, isPrimary = false): JSX.Element => (
    <button type="button" class={isPrimary ? 'button primary' : 'button'} onClick={run}>
      {label}
    </button>
  );
  if (stage === 'over') {
    const reopen = (): unknown => served.send({ type: 'ended', isOver: false });
    return rounds < room.night.format.rounds ? <div class="row">{button(night('options.reopen'), reopen)}</div> : null;
  }
  const { isDuplicate, hasBots } = room.night.format;
  const isOneTable = playersHere(room.night).length < (hasBots ? TABLE_SIZE + 1 : 2 * TABLE_SIZE);
  const start = (): unknown =>
    isDuplicate && isOneTable && rounds === 0
      ? notify('night', t('oneTable'), { problem: true })
      : served.command({ type: 'start', rounds });
  const pause = (): unknown => served.command({ type: 'pause', isPaused: !isPaused });
  return (
    <>
      {stage === 'break' && (
        <div class="row">{button(night('round.finish'), () => ask({ step: 'finish', rounds, stage }))}</div>
      )}
      <div class="sheet-foot room-controls">
        {stage !== 'lobby' && button(t(isPaused ? 'resume' : 'pause'), pause, isPaused && stage === 'playing')}
        {stage === 'playing'
          ? button(t('call'), () => ask({ step: 'call', rounds, stage }))
          : button(night('round.start', { round: rounds + 1 }), start, room.night.players.length > 1 || rounds > 0)}
      </div>
      {question === 'call' && (
        <Confirmation step={t('call')} onConfirm={() => served.command({ type: 'call', rounds })} onClose={close}>
          <p>{t('callAbout')}</p>
        </Confirmation>
      )}
      {question === 'finish' && (
        <Confirmation
          step={night('round.finish')}
          onConfirm={() => served.send({ type: 'ended', isOver: true })}
          onClose={close}
        >
          <p>{t('finishAbout')}</p>
        </Confirmation>
      )}
    </>
  );
}
