/** Who is here: late arrivals, early leavers, kept tables and fixed partners. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Format, type Night, type Player, type PlayerId, playersHere, TABLE_SIZE } from '../../night/night.ts';
import { pairsIn } from '../../night/seating/pairs.ts';
import { parseName } from '../../table/name.ts';
import { MAX_NAME_LENGTH } from '../../table/protocol.ts';
import { messagesOf } from '../../text/messages.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { DeskProps } from './desk.ts';
import { NamesField, useNames } from './NamesField.tsx';
import { byName, nameOf } from './wording.ts';

const t = messagesOf('night');

/** Stands for no table and for no partner, in a list of either. */
const NONE = -1;

/** "14 players: 3 tables, and 2 sit out each round." */
export function roomText(players: number, { moving, hasBots }: Format): string {
  if (players < TABLE_SIZE && !hasBots) return t('room.tooFew', { players });
  const tables = (hasBots ? Math.ceil : Math.floor)(players / TABLE_SIZE);
  const out = Math.max(players - tables * TABLE_SIZE, 0);
  return t(moving === 'pairs' && out % 2 === 1 ? 'room.odd' : 'room.size', { players, tables, out });
}

export function partnerOf(night: Night, player: PlayerId): PlayerId | null {
  const pair = night.format.moving === 'pairs' ? pairsIn(night).find((each) => each.includes(player)) : undefined;
  return pair?.find((one) => one !== player) ?? null;
}

interface PersonProps extends DeskProps {
  readonly player: PlayerId;
  /** There nobody needs to keep a table. */
  readonly isOnline?: boolean;
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function PersonDialog({ desk, player, isOnline, children, onClose }: PersonProps): JSX.Element {
  const night = desk.night.value;
  const person = night.players[player];
  const others = byName(night, playersHere(night)).filter((other) => other !== player);
  const [name, setName] = useState(person.name);
  const [table, setTable] = useState(person.keptTable ?? NONE);
  const [partner, setPartner] = useState(partnerOf(night, player) ?? NONE);
  const tables = Array.from({ length: Math.floor((others.length + 1) / TABLE_SIZE) }, (_, at) => at).filter(
    (at) => others.filter((other) => night.players[other].keptTable === at).length < TABLE_SIZE,
  );
  const parsed = parseName(name);
  const change = (one: PlayerId, changes: Partial<Player>): Promise<boolean> =>
    desk.send({ type: 'changed', player: one, change: changes });

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!parsed || !(await change(player, { name: parsed, keptTable: table === NONE ? null : table }))) return;
    if (partner !== NONE && partner !== partnerOf(night, player)) {
      await change(player, { partner });
      await change(partner, { partner: player });
    }
    onClose();
  }

  return (
    <Dialog title={person.name} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <TextField
          kind="name"
          label={t('name')}
          value={name}
          problem={parsed ? undefined : t('people.badName', { letters: MAX_NAME_LENGTH })}
          onInput={setName}
        />
        {!isOnline && (
          <Select
            label={t('people.keptTable')}
            about={t('people.keptTableAbout')}
            options={[...new Set([NONE, ...tables, table])]}
            value={table}
            show={(at) => (at === NONE ? t('people.moves') : t('tableNumber', { table: at + 1 }))}
            onChange={setTable}
          />
        )}
        {night.format.moving === 'pairs' && (
          <Select
            label={t('partner')}
            options={partner === NONE ? [NONE, ...others] : others}
            value={partner}
            show={(other) => (other === NONE ? '–' : nameOf(night, other))}
            onChange={setPartner}
          />
        )}
        <button type="submit" class="button primary">
          {t('save')}
        </button>
      </form>
      {children}
    </Dialog>
  );
}

function Arrivals({ desk }: DeskProps): JSX.Element {
  const draft = useNames(desk.night.value.players.map(({ name }) => name));
  const { names, problem } = draft;
  async function add(): Promise<void> {
    if (await desk.send({ type: 'entered', names })) draft.change('');
  }
  return (
    <section class="section">
      <NamesField label={t('people.arrivals')} draft={draft} lines={2} />
      {names.length > 0 && (
        <button type="button" class="button primary" disabled={problem !== undefined} onClick={add}>
          {t('people.add', { count: names.length })}
        </button>
      )}
    </section>
  );
}

export function PeopleTab({ desk }: DeskProps): JSX.Element {
  const night = desk.night.value;
  const [open, setOpen] = useState<PlayerId>();
  const pairs = night.format.moving === 'pairs' ? pairsIn(night) : [];
  return (
    <>
      <div>
        <h2>{roomText(playersHere(night).length, night.format)}</h2>
        <p class="muted">{t('people.about')}</p>
      </div>
      <ul class="night-people">
        {byName(night, night.players.keys()).map((player) => {
          const { name, isHere, keptTable } = night.players[player];
          const partner = pairs.find((pair) => pair.includes(player))?.find((one) => one !== player);
          const notes = [
            !isHere && t('people.gone'),
            typeof partner === 'number' && t('with', { name: nameOf(night, partner) }),
            typeof keptTable === 'number' && t('people.keeps', { table: keptTable + 1 }),
          ];
          return (
            <li key={player} data-here={isHere}>
              <button
                type="button"
                class="button quiet"
                aria-label={t('people.change', { name })}
                onClick={() => setOpen(player)}
              >
                <Icon name="pencil" />
              </button>
              <span>
                <b dir="auto">{name}</b>
                <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
              </span>
              <input
                type="checkbox"
                class="switch"
                aria-label={t('people.isHere', { name })}
                checked={isHere}
                onChange={() => desk.send({ type: 'changed', player, change: { isHere: !isHere } })}
              />
            </li>
          );
        })}
      </ul>
      {!night.isOver && <Arrivals desk={desk} />}
      {open !== undefined && <PersonDialog desk={desk} player={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
