/** The table from above: who sits where, who watches, and what may be done about each seat. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../../rules/levels.ts';
import type { Seat } from '../../../rules/seats.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { botAt, personFace } from '../../../table/cast.ts';
import type { RemoteTable } from '../../../table/client.ts';
import type { Person } from '../../../table/protocol.ts';
import type { Command } from '../../../table/requests.ts';
import { messagesOf } from '../../../text/messages.ts';
import { botName, levelName, seatName } from '../../../text/words.ts';
import { placesOf, type Side } from '../../table/seating.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/portraits/Portrait.tsx';
import { PlayersPicker } from '../../ui/RulesPicker.tsx';
import { ConfirmRemoval } from './Confirm.tsx';
import type { PartProps } from './online-table.ts';
import { isHost, meAt, personAt, shapeAt } from './people.ts';
import './seats.css';

const t = messagesOf('online');

interface SeatOption {
  readonly label: string;
  readonly command: Command;
}

/** What this person may do about a seat. The server has the last word. */
function seatOptions(remote: RemoteTable, seat: Seat): SeatOption[] {
  const { room } = remote;
  const [me, occupant, hosting] = [meAt(remote), personAt(room, seat), isHost(remote)];
  const options: SeatOption[] = [];
  const offer = (label: string, command: Command): number => options.push({ label, command });

  if (room.isOpen) return options;
  if (room.started && occupant?.away && me.seat) {
    offer(t('waitLonger'), { type: 'wait', person: occupant.id, longer: true });
    if (occupant.heldUntil !== null) offer(t('stopWaiting'), { type: 'wait', person: occupant.id, longer: false });
  }
  for (const mover of hosting ? room.people : [me]) {
    const isFree = !occupant || (hosting && (!room.started || occupant.away));
    const mayMove = mover !== occupant && (!room.started || (hosting && !mover.seat && !mover.away));
    const label = mover === me ? t('sitHere') : t('seatPerson', { name: mover.name });
    if (isFree && mayMove) offer(label, { type: 'sit', person: mover.id, seat });
  }
  if (occupant === me) offer(t('watch'), { type: 'sit', person: me.id, seat: null });
  else if (occupant && hosting) {
    const { id: person, name } = occupant;
    offer(t('makeWatch', { name }), { type: 'sit', person, seat: null });
    offer(t('remove', { name }), { type: 'remove', person });
  }
  return options;
}

export function SeatDialog({ table, remote, seat, onClose }: PartProps & { seat: Seat; onClose(): void }): JSX.Element {
  const { settings, started } = remote.room;
  const occupant = personAt(remote.room, seat);
  const [removing, setRemoving] = useState<Person>();
  const chooseBot = (level: Level): unknown =>
    table.send({ type: 'configure', settings: { ...settings, bots: { ...settings.bots, [seat]: level } } });
  function choose(command: Command): void {
    if (command.type === 'remove') setRemoving(occupant);
    else {
      void table.send(command);
      onClose();
    }
  }
  if (removing) return <ConfirmRemoval table={table} remote={remote} person={removing} onClose={onClose} />;
  return (
    <Dialog title={occupant?.name ?? t('empty')} onClose={onClose}>
      {started && occupant?.away && <p>{t(occupant.heldUntil ? 'isAway' : 'botIsPlaying', { name: occupant.name })}</p>}
      {!started && !occupant && isHost(remote) && (
        <Choice
          label={t('botLevel')}
          options={LEVELS}
          value={settings.bots[seat]}
          show={levelName}
          onChange={chooseBot}
        />
      )}
      {seatOptions(remote, seat).map(({ label, command }) => (
        <button key={JSON.stringify(command)} type="button" class="button" onClick={() => choose(command)}>
          {label}
        </button>
      ))}
    </Dialog>
  );
}

function roleOf({ id, away }: Person, { you, room }: RemoteTable): string {
  const hosts = id === room.host && !room.isOpen;
  if (id === you) return t('role', { role: hosts ? 'youHost' : 'you' });
  return t('role', { role: away ? 'away' : hosts ? 'host' : 'here' });
}

function Chair({
  table,
  remote,
  seat,
  side,
  onOpen,
}: PartProps & { seat: Seat; side: Side; onOpen(): void }): JSX.Element {
  const person = personAt(remote.room, seat);
  const options = seatOptions(remote, seat);
  // A guest's only business with an empty seat is to take it, so that needs one tap.
  const [sit] = !person && !isHost(remote) ? options : [];
  const level = remote.room.settings.bots[seat];
  const bot = botAt(seat, level, shapeOf(remote.room.settings.rules));
  const name = person?.name ?? bot;
  const about = person ? roleOf(person, remote) : botName(level);
  const vacancy = !person && t(sit ? 'sitHere' : 'empty');
  return (
    <button
      type="button"
      class="chair"
      data-side={side}
      data-state={!person ? 'empty' : person.id === remote.you ? 'own' : person.away ? 'away' : 'taken'}
      aria-label={t('seatName', {
        seat: seatName(seat),
        name: vacancy || name,
        about: vacancy ? t('botHere', { name, about }) : about,
      })}
      disabled={options.length === 0}
      onClick={sit ? () => table.send(sit.command) : onOpen}
    >
      <Portrait face={person ? personFace(person.portrait, seat) : bot} flipped={side === 'right'} />
      <span>
        <b dir="auto">{name}</b>
        <small>{about}</small>
        {vacancy && options.length > 0 && <u>{vacancy}</u>}
      </span>
    </button>
  );
}

/** Only the host sees who has been removed, and may have done it by mistake. */
function Removed({ table, remote }: PartProps): JSX.Element | null {
  const { removed } = remote.room;
  if (!isHost(remote) || removed.length === 0) return null;
  return (
    <>
      <h3>{t('removedHeading')}</h3>
      {removed.map(({ id, name }) => (
        <p key={id} class="field">
          <b dir="auto">{name}</b>
          <button type="button" class="button" onClick={() => table.send({ type: 'readmit', person: id })}>
            {t('readmit')}
          </button>
        </p>
      ))}
    </>
  );
}

export function Seats({ table, remote }: PartProps): JSX.Element {
  const [opened, open] = useState<Seat | null>(null);
  const [removing, setRemoving] = useState<Person | null>(null);
  const { people, settings, started } = remote.room;
  const shape = shapeAt(remote.room);
  const players = shape.seats.length;
  const watchers = people.filter(({ seat }) => !seat);
  return (
    <section class="section seats">
      <h2>{t('seats')}</h2>
      {isHost(remote) && !started && (
        <PlayersPicker
          rules={settings.rules}
          onChange={(rules) => table.send({ type: 'configure', settings: { ...settings, rules } })}
        />
      )}
      <div class="felt seats-felt" data-players={players}>
        <p>{t(isHost(remote) ? 'seatHelpHost' : 'seatHelp', { players })}</p>
        {placesOf({ shape, seat: meAt(remote).seat }).map((place) => (
          <Chair key={place.seat} table={table} remote={remote} {...place} onOpen={() => open(place.seat)} />
        ))}
      </div>
      {watchers.length > 0 && <h3>{t('watchers')}</h3>}
      {watchers.map((person) => (
        <p key={person.id} class="field watcher">
          <Portrait face={personFace(person.portrait, null)} />
          <span>
            <b dir="auto">{person.name}</b>
            <small>{roleOf(person, remote)}</small>
          </span>
          {isHost(remote) && person.id !== remote.you && (
            <button
              type="button"
              class="button quiet"
              aria-label={t('remove', { name: person.name })}
              onClick={() => setRemoving(person)}
            >
              <Icon name="close" />
            </button>
          )}
        </p>
      ))}
      <Removed table={table} remote={remote} />
      {removing && <ConfirmRemoval table={table} remote={remote} person={removing} onClose={() => setRemoving(null)} />}
      {opened && <SeatDialog table={table} remote={remote} seat={opened} onClose={() => open(null)} />}
    </section>
  );
}
