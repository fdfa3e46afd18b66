/** How others come to a served night, and how a place at it goes to another device. */
import type { JSX } from 'preact';
import { messagesOf } from '../../../../text/messages.ts';
import { paths } from '../../../platform/paths.ts';
import { Switch } from '../../../ui/fields.tsx';
import { MoveSeatDialog } from '../MoveSeat.tsx';
import { SharedLink } from '../SharedLink.tsx';
import type { ServedNight } from './served-night.ts';

const t = messagesOf('room');
const online = messagesOf('online');

export function RoomInvite({ served, isNextStep }: { served: ServedNight; isNextStep?: boolean }): JSX.Element {
  const { code } = served;
  const room = served.room.value;
  const isLocked = room?.online?.isLocked ?? false;
  const words = { link: t('link'), qr: t('qr'), code: t('code'), codeHelp: online('codeHelp'), message: t('sendText') };
  return (
    <>
      {isLocked ? (
        <p>{t('trouble.locked')}</p>
      ) : (
        <SharedLink table={served} path={paths.room(code)} {...{ code, words, isNextStep }} />
      )}
      {room?.online && room.isOrganiser && (
        <Switch
          label={t('lock')}
          about={online('lockHelp')}
          checked={isLocked}
          onChange={(locks) => served.command({ type: 'lock', isLocked: locks })}
        />
      )}
    </>
  );
}

export function MoveDialog({ served, onClose }: { served: ServedNight; onClose(): void }): JSX.Element {
  return (
    <MoveSeatDialog
      table={served}
      offer={(seatCode) => served.command({ type: 'offerMove', seatCode })}
      pathWith={(seat) => paths.room(served.code, undefined, { seat })}
      onClose={onClose}
    >
      {served.room.value?.isOrganiser && <p>{t('moveOrganiser')}</p>}
    </MoveSeatDialog>
  );
}
