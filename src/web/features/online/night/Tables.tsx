/** How far each table is with the latest round. The organiser can change who has a seat. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PlayerId, playersHere } from '../../../../night/night.ts';
import { SEATS } from '../../../../rules/seats.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { listOf } from '../../../../text/words.ts';
import { byName, nameOf, pairOf, TEAMS } from '../../../night/wording.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { type RoomProps, yourPlace } from './parts.ts';

const t = messagesOf('room');
const night = messagesOf('night');

/** Stands for a bot in a list of players. */
const BOT = -1;

function ReplaceDialog({ served, room, table, onClose }: RoomProps & { table: number; onClose(): void }): JSX.Element {
  const { replaced, away } = room.online;
  const { tables } = room.night.rounds[room.night.rounds.length - 1];
  const foursome = tables[table];
  const [seat, setSeat] = useState(
    Math.max(
      0,
      foursome.findIndex((player) => away.includes(player ?? BOT)),
    ),
  );
  const barred = [
    ...tables.flat(),
    ...replaced.flatMap((had) => (had.table === table && had.seat === seat ? [] : had.player)),
  ];
  const free = byName(room.night, playersHere(room.night)).filter((player) => !barred.includes(player));
  const [chosen, setTaker] = useState(free.find((player) => !away.includes(player)) ?? BOT);
  const taker = free.includes(chosen) ? chosen : BOT;
  const label = (player: PlayerId | null): string =>
    t('person', { name: nameOf(room.night, player), isAway: away.includes(player ?? BOT) });
  const player = taker === BOT ? null : taker;
  async function replace(): Promise<void> {
    if (await served.send({ type: 'reseated', table, seat, player })) onClose();
  }
  return (
    <Dialog title={t('replaceAt', { table: table + 1 })} onClose={onClose}>
      <Select
        label={night('swap.leaver')}
        options={[...SEATS.keys()]}
        value={seat}
        show={(at) => label(foursome[at])}
        onChange={setSeat}
      />
      <Select
        label={night('swap.taker')}
        options={[BOT, ...free]}
        value={taker}
        show={(one) => label(one === BOT ? null : one)}
        onChange={setTaker}
      />
      <p class="muted">{t('replaceAbout')}</p>
      <button type="button" class="button primary" disabled={player === foursome[seat]} onClick={replace}>
        {t('replace')}
      </button>
    </Dialog>
  );
}

export function Tables({ served, room }: RoomProps): JSX.Element {
  const { format, rounds } = room.night;
  const { tables: progress, away, stage } = room.online;
  const { tables, out } = rounds[rounds.length - 1];
  const [opened, open] = useState<number>();
  const namesOf = (players: readonly PlayerId[]): string => listOf(players.map((one) => nameOf(room.night, one)));
  const yours = yourPlace(room, { tables, out })?.table;
  return (
    <section class="section">
      <h2>{night('roundOf', { round: rounds.length, rounds: format.rounds })}</h2>
      {format.isDuplicate && stage === 'playing' && <p class="muted">{t('scoresHidden')}</p>}
      <ul class="night-tiles room-tables">
        {progress.map(({ hands, points, isOver }, table) => {
          const absent = isOver ? [] : away.filter((player) => tables[table].includes(player));
          return (
            <li key={table} class="night-tile" data-scored={isOver} aria-current={table === yours || undefined}>
              <span class="felt" role="img" aria-label={night('tableNumber', { table: table + 1 })}>
                {table + 1}
              </span>
              <span class="night-tile-sides">
                {TEAMS.map((team) => (
                  <span key={team}>
                    <span>{pairOf(room.night, tables[table], team)}</span> {points && <b>{points[team]} </b>}
                  </span>
                ))}
                <small>
                  {isOver
                    ? t('finished', { hands })
                    : t('hand', { hand: hands + 1, of: format.rules.handsToPlay ?? 0 })}
                  {absent.length > 0 && ` · ${t('away', { names: namesOf(absent) })}`}
                </small>
              </span>
              {room.isOrganiser && !isOver && (
                <button
                  type="button"
                  class="button quiet"
                  aria-label={t('replaceAt', { table: table + 1 })}
                  onClick={() => open(table)}
                >
                  <Icon name="pencil" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {out.length > 0 && <p>{night('sittingOut', { names: namesOf(out) })}</p>}
      {opened !== undefined && progress[opened]?.isOver === false && (
        <ReplaceDialog served={served} room={room} table={opened} onClose={() => open(undefined)} />
      )}
    </section>
  );
}
