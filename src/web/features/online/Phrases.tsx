/** A few set phrases. With no free text there is nothing to moderate, and no way to talk across the table. */

import type { JSX } from 'preact';
import { type Person, PHRASES, type Phrase, type Room } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { changeSettings, settings } from '../../data/settings.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { PartProps } from './online-table.ts';
import { othersAt, shapeAt } from './people.ts';
import { useSecondsUntil } from './Status.tsx';

const t = messagesOf('online');

const SHOWN_MS = 5000;

function phraseText(phrase: Phrase, room: Room): string {
  return t(`phrase.${phrase}`, { hasPartners: shapeAt(room).hasPartners });
}

function Mutes({ table, remote }: PartProps): JSX.Element {
  const { phrases } = settings.value;
  return (
    <section class="section">
      <Switch
        label={t('muteAll')}
        about={t('muteAllHelp')}
        checked={!phrases}
        onChange={(isMuted) => changeSettings({ phrases: !isMuted })}
      />
      {phrases &&
        othersAt(remote).map(({ id, name }) => (
          <Switch
            key={id}
            label={t('mute', { name })}
            checked={table.muted.value.includes(id)}
            onChange={(isMuted) => table.mute(id, isMuted)}
          />
        ))}
    </section>
  );
}

export function PhraseDialog({ table, remote, onClose }: PartProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t('say')} onClose={onClose}>
      <div class="button-grid">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            class="button"
            onClick={() => {
              table.say(phrase);
              onClose();
            }}
          >
            {phraseText(phrase, remote.room)}
          </button>
        ))}
      </div>
      <Mutes table={table} remote={remote} />
    </Dialog>
  );
}

/** What someone has just said. At their own seat it needs no name, and `Chatter` reads it out. */
export function Speech({
  table,
  remote,
  person,
  atSeat,
}: PartProps & { person: Person; atSeat?: boolean }): JSX.Element | null {
  const { id, said, name, seat } = person;
  const isHeard = id === remote.you || (settings.value.phrases && !table.muted.value.includes(id));
  if (useSecondsUntil(said && said.at + SHOWN_MS, remote) === 0 || !said || !isHeard) return null;
  const phrase = phraseText(said.phrase, remote.room);
  return (
    <span class="bubble speech" data-seated={seat ?? undefined} aria-hidden={atSeat}>
      {atSeat ? phrase : t('said', { name, phrase })}
    </span>
  );
}

export function Chatter(props: PartProps): JSX.Element {
  return (
    <div class="chatter" role="log">
      {props.remote.room.people.map((person) => (
        <Speech key={person.id} {...props} person={person} />
      ))}
    </div>
  );
}
