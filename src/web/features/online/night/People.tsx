/** Who has given a name. The organiser can rename someone, pair them, leave them out or remove them. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerId } from '../../../../night/night.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { PersonDialog, partnerOf } from '../../../night/PeopleTab.tsx';
import { byName, nameOf } from '../../../night/wording.ts';
import { Confirmation } from '../../../ui/Confirmation.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { RoomProps } from './parts.ts';

const t = messagesOf('room');
const night = messagesOf('night');
const online = messagesOf('online');

function Person({ served, room, player, onClose }: RoomProps & { player: PlayerId; onClose(): void }): JSX.Element {
  const { name, isHere } = room.night.players[player];
  const [isAsking, setAsking] = useState(false);
  const remove = (): unknown => served.command({ type: 'remove', player }).then(onClose);
  if (isAsking) {
    return (
      <Confirmation step={online('remove', { name })} onConfirm={remove} onClose={onClose}>
        <p>{t('removeAbout', { name })}</p>
      </Confirmation>
    );
  }
  return (
    <PersonDialog desk={served} player={player} isOnline onClose={onClose}>
      <Switch
        label={t('plays')}
        checked={isHere}
        onChange={(plays) => served.send({ type: 'changed', player, change: { isHere: plays } })}
      />
      {player !== room.you && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {online('remove', { name })}
        </button>
      )}
    </PersonDialog>
  );
}

export function People({ served, room }: RoomProps): JSX.Element {
  const { players } = room.night;
  const [opened, open] = useState<PlayerId>();
  const listed = byName(room.night, players.keys()).filter((player) => room.isOrganiser || players[player].isHere);
  return (
    <>
      <ul class="night-people room-people">
        {listed.map((player) => {
          const { name, isHere } = players[player];
          const partner = partnerOf(room.night, player);
          const notes = [
            isHere ? room.online.away.includes(player) && online('role', { role: 'away' }) : night('people.gone'),
            partner !== null && night('with', { name: nameOf(room.night, partner) }),
          ];
          return (
            <li key={player} data-here={isHere}>
              <span>
                <b dir="auto">{name}</b>
                <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
              </span>
              {room.isOrganiser && (
                <button
                  type="button"
                  class="button quiet"
                  aria-label={night('people.change', { name })}
                  onClick={() => open(player)}
                >
                  <Icon name="pencil" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {opened !== undefined && <Person served={served} room={room} player={opened} onClose={() => open(undefined)} />}
    </>
  );
}
