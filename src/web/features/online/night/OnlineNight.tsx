/** An online night takes each player to their table, and shows the room whenever they are not at it. */
import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../../text/messages.ts';
import { changeNight } from '../../../data/nights.ts';
import { paths } from '../../../platform/paths.ts';
import { go, route } from '../../../platform/router.ts';
import { GameNews } from '../../../ui/GameNews.tsx';
import { dismiss, notify } from '../../../ui/Notices.tsx';
import { ReviewLink, Verification } from '../AfterGame.tsx';
import { useTable } from '../connection.ts';
import { OnlineGame, usePortrait } from '../OnlineGame.tsx';
import type { PartProps } from '../online-table.ts';
import { isOver } from '../people.ts';
import { placeText, type RoomProps, yourPlace } from './parts.ts';
import { NextRound, RoomPage } from './RoomPage.tsx';
import { attended } from './served-night.ts';

const t = messagesOf('room');
const app = messagesOf('app');

function Game({ table, remote, room, onRoom }: PartProps & Pick<RoomProps, 'room'> & { onRoom(): void }): JSX.Element {
  usePortrait({ table, remote });
  const { finished } = remote;
  const { rounds } = room.night;
  useEffect(() => {
    if (remote.game.hands.length <= 1 && !finished)
      notify('place', placeText(room, rounds[rounds.length - 1], rounds.length));
    return () => dismiss('place');
  }, [finished]);
  const toRoom = (style: string, label = t('toRoom')): JSX.Element => (
    <button type="button" class={style} onClick={onRoom}>
      {label}
    </button>
  );
  const ending = (
    <>
      {toRoom('button primary')}
      {finished && (
        <ReviewLink table={table} finished={finished}>
          {(id) => <GameNews id={id} />}
        </ReviewLink>
      )}
      <p class="rematch-news">
        <NextRound room={room} />
      </p>
      {finished?.secret && <Verification finished={finished} code={table.code} />}
    </>
  );
  return (
    <OnlineGame
      table={table}
      remote={remote}
      night={{ menu: toRoom('button', t(room.isOrganiser ? 'toControls' : 'toRoom')), ending }}
    />
  );
}

/** The player keeps their seat while they look at the room. */
function Seated({ served, room, number }: RoomProps & { number: number }): JSX.Element {
  const { night, online } = room;
  const round = night.rounds.length - 1;
  const table = useTable(served.code, round);
  const isPlaying = !online.tables[number].isOver;
  const [isAtTable, setAtTable] = useState(isPlaying);
  const remote = table.dismissal.value ? null : table.remote.value;
  const hasFinished = !!remote && isOver(remote);
  const isCut = online.isCalled && !hasFinished;

  useEffect(() => {
    if (!table.remote.peek()) table.join();
  }, []);
  useEffect(() => {
    if (isCut && isAtTable) notify('called', t('called'));
  }, [isCut]);

  const isShown = remote && !isCut && (hasFinished || !online.isPaused);
  if (isShown && isAtTable) return <Game table={table} remote={remote} room={room} onRoom={() => setAtTable(false)} />;
  return <RoomPage served={served} room={room} onTable={isShown && isPlaying ? () => setAtTable(true) : undefined} />;
}

export function OnlineNight({ served, room }: RoomProps): JSX.Element {
  const { night, isOrganiser, online } = room;
  const place = yourPlace(room, night.rounds.at(-1));
  // The organiser's device keeps the result, for the season and the export.
  useLayoutEffect(() => {
    if (!isOrganiser || online.stage !== 'over' || night.rounds.length === 0) return;
    const [id, now] = [`online-${served.code}`, Date.now()];
    void changeNight(id, (kept) =>
      kept?.night.rounds.length === night.rounds.length ? kept : { id, createdAt: now, ...kept, changedAt: now, night },
    );
  }, [online.stage]);
  if (!place) return <RoomPage served={served} room={room} />;
  return <Seated key={`${night.rounds.length} ${place.table}`} served={served} room={room} number={place.table} />;
}

/** While the player is on another screen, such as a review: the round that is being played without them. */
const missedRound = computed(() => {
  const room = attended.value?.room.value;
  const place = room && yourPlace(room, room.night.rounds.at(-1));
  const isWanted = place && room.online?.tables[place.table].isOver === false;
  return isWanted && route.value.screen !== 'room' ? room.night.rounds.length : null;
});

effect(() => {
  const [round, served] = [missedRound.value, attended.peek()];
  if (!round || !served) return dismiss('roundCalls');
  const action = { label: app('backToTable'), run: () => go(paths.room(served.code)) };
  notify('roundCalls', t('roundCalls', { round }), { action });
});
