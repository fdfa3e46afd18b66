/** Changes to the seats of the round that is being played. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Night, type PlayerId, placeOf, playersHere, TABLE_SIZE } from '../../night/night.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { Confirmation } from '../ui/Confirmation.tsx';
import { Select } from '../ui/fields.tsx';
import type { DeskProps } from './desk.ts';
import { reseatRound } from './planning.ts';
import { byName, nameOf } from './wording.ts';

const t = messagesOf('night');

export function SwapDialog({ desk, onClose }: DeskProps & { onClose(): void }): JSX.Element {
  const night = desk.night.value;
  const round = night.rounds[night.rounds.length - 1];
  const seated = byName(
    night,
    round.tables.flat().filter((player) => player !== null),
  );
  const [leaver, setLeaver] = useState(seated.find((player) => !night.players[player].isHere) ?? seated[0]);
  const others = byName(night, new Set([...seated, ...playersHere(night)])).filter((player) => player !== leaver);
  const [chosen, setChosen] = useState(others.find((player) => !seated.includes(player)));
  const player = others.find((other) => other === chosen) ?? others[0];
  function show(one: PlayerId): string {
    const place = placeOf(round, one);
    return t('swap.person', { name: nameOf(night, one), table: place ? place.table + 1 : 0 });
  }
  async function swap(): Promise<void> {
    const place = placeOf(round, leaver);
    if (place && (await desk.send({ type: 'reseated', ...place, player }))) onClose();
  }
  return (
    <Confirmation step={t('swap.heading')} onConfirm={swap} onClose={onClose}>
      <Select label={t('swap.leaver')} options={seated} value={leaver} show={show} onChange={setLeaver} />
      <Select label={t('swap.taker')} options={others} value={player} show={show} onChange={setChosen} />
      <p class="muted">{t('swap.about')}</p>
    </Confirmation>
  );
}

/** Those who have come, gone, or asked for another table or partner since the round was seated. */
function misplacedIn(night: Night): PlayerId[] {
  const round = night.rounds[night.rounds.length - 1];
  return [...night.players.keys()].filter((player) => {
    const { isHere, keptTable, partner } = night.players[player];
    const place = placeOf(round, player);
    if (!place) return isHere && !round.out.includes(player);
    const hasChosen =
      night.format.moving === 'pairs' &&
      night.players[partner ?? -1]?.isHere &&
      night.players[partner ?? -1].partner === player;
    const isApart = hasChosen && round.tables[place.table][place.seat ^ 2] !== partner;
    const isMoved = typeof keptTable === 'number' && keptTable < round.tables.length && keptTable !== place.table;
    return !isHere || isMoved || isApart;
  });
}

/** Changes count from the next round, as this one's cards may have been dealt. If they have not, it can be seated again. */
export function ReseatOffer({ desk }: DeskProps): JSX.Element | null {
  const night = desk.night.value;
  const [isBusy, setBusy] = useState(false);
  if (isBusy) return <p role="status">{t('seating')}</p>;
  const round = night.rounds.at(-1);
  if (!round || night.isOver || round.scores.some(Boolean) || playersHere(night).length < TABLE_SIZE) return null;
  const names = misplacedIn(night).map((player) => nameOf(night, player));
  if (names.length === 0) return null;
  async function reseat(): Promise<void> {
    setBusy(true);
    await reseatRound(desk);
    setBusy(false);
  }
  return (
    <div class="night-note">
      <p>{t('reseat.about', { round: night.rounds.length, names: listOf(names) })}</p>
      <button type="button" class="button" onClick={reseat}>
        {t('reseat.do', { round: night.rounds.length })}
      </button>
    </div>
  );
}
