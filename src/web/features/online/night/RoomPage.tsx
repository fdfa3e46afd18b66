/** The room of an online night: who has come, how far each table is, the standings, and what happens next. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playersHere } from '../../../../night/night.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { roomText } from '../../../night/PeopleTab.tsx';
import { CsvButton, linesOf, Standings } from '../../../night/Standings.tsx';
import { titleOf } from '../../../night/wording.ts';
import { paths } from '../../../platform/paths.ts';
import { keepAwake } from '../../../platform/wake-lock.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { Page } from '../../../ui/Page.tsx';
import { RulesInForce } from '../../../ui/RulesInForce.tsx';
import { OtherDeviceLink } from '../MoveSeat.tsx';
import { NameForm } from '../OneField.tsx';
import { clockText, LineStatus, useSecondsUntil } from '../Status.tsx';
import { BoardsDialog } from './Boards.tsx';
import { ChoicesDialog } from './Choices.tsx';
import { Controls } from './Controls.tsx';
import { People } from './People.tsx';
import { placeText, type RoomProps, yourPlace } from './parts.ts';
import { MoveDialog, RoomInvite } from './RoomInvite.tsx';
import { Tables } from './Tables.tsx';
import './room.css';

const t = messagesOf('room');
const night = messagesOf('night');
const online = messagesOf('online');

const WAIT_MS = 30 * 60_000;

/** What the room is waiting for. */
export function NextRound({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  const { stage, isPaused, goesOnAt, tables } = room.online;
  const { format, rounds, plan } = room.night;
  const seconds = useSecondsUntil(goesOnAt, room);
  const [round, time] = [rounds.length + 1, clockText(seconds)];
  if (stage === 'over') return <>{night('fault.nightIsOver')}</>;
  if (isPaused) return <>{goesOnAt ? t('pausedFor', { time }) : t('paused')}</>;
  if (stage === 'playing') return <>{t('stillPlaying', { count: tables.filter(({ isOver }) => !isOver).length })}</>;
  if (goesOnAt) return <>{seconds > 0 ? t('nextIn', { round, time }) : night('seating')}</>;
  if (stage === 'break') return <>{plan?.length === 0 ? night('fault.tooFewPlayers') : t('waitingForPlayers')}</>;
  if (!room.isOrganiser) return <>{t('waitingForStart')}</>;
  const count = playersHere(room.night).length;
  return <>{count > 0 ? roomText(count, format) : t('nobodyYet')}</>;
}

function yourNews(room: RoomProps['room']): string | undefined {
  const { you, online } = room;
  const { players, rounds, plan } = room.night;
  if (you === null || online.stage === 'over') return undefined;
  if (!players[you].isHere) return t('notStaying');
  if (online.stage === 'lobby') return t('youAreIn', { name: players[you].name });
  if (online.stage === 'break') return plan?.[0] && placeText(room, plan[0], rounds.length + 1);
  const place = yourPlace(room, rounds.at(-1));
  return place && online.tables[place.table].isOver
    ? undefined
    : placeText(room, rounds[rounds.length - 1], rounds.length);
}

function Joining({ served, room }: RoomProps): JSX.Element {
  return (
    <section class="section">
      <h2>{t('join')}</h2>
      {room.online.isLocked ? (
        <p>{t('trouble.locked')}</p>
      ) : (
        <>
          <p>{t(room.online.stage === 'lobby' ? 'joinAbout' : 'joinLate')}</p>
          <NameForm button={t('join')} onSubmit={(name) => served.giveName(name)} />
        </>
      )}
      <OtherDeviceLink path={paths.room(served.code, undefined, { seat: true })} />
    </section>
  );
}

function Lobby(props: RoomProps): JSX.Element {
  const { served, room } = props;
  const { format, players } = room.night;
  const invite = (
    <section key="invite" class="section">
      <h2>{online('invite')}</h2>
      <RoomInvite served={served} isNextStep={room.isOrganiser && players.length < 2} />
    </section>
  );
  const people = (
    <section key="people" class="section">
      <h2>{night('list.players', { players: playersHere(room.night).length })}</h2>
      <People {...props} />
      <p>{t('summary', { rounds: format.rounds, moving: night(`movingAbout.${format.moving}`) })}</p>
      {format.isDuplicate && <p>{t('duplicateAbout')}</p>}
      <RulesInForce rules={format.rules} />
    </section>
  );
  return <div class="room-halves">{room.isOrganiser ? [invite, people] : [people, invite]}</div>;
}

/** Until every table has finished, a round would only reorder people by whose score came first. */
function Results({ served, room }: RoomProps): JSX.Element {
  const { stage } = room.online;
  const { format, rounds } = room.night;
  const settled = stage === 'playing' ? { ...room.night, rounds: rounds.slice(0, -1) } : room.night;
  const [isComparing, setComparing] = useState(false);
  const tables = rounds.length > 0 && <Tables key="tables" served={served} room={room} />;
  const standings = settled.rounds.length > 0 && (
    <section key="standings" class="section">
      <Standings night={settled} you={room.you ?? undefined} />
      <div class="row">
        {format.isDuplicate && (
          <button type="button" class="button" onClick={() => setComparing(true)}>
            {t('boards')}
          </button>
        )}
        {stage === 'over' && <CsvButton {...csvOf(settled)} />}
      </div>
      {isComparing && (
        <BoardsDialog served={served} room={room} rounds={settled.rounds.length} onClose={() => setComparing(false)} />
      )}
    </section>
  );
  return <>{stage === 'playing' ? [tables, standings] : [standings, tables]}</>;
}

function csvOf(played: RoomProps['room']['night']): Parameters<typeof CsvButton>[0] {
  const parts = played.rounds.map((_, at) => night('roundNumber', { round: at + 1 }));
  return { title: titleOf(played), lines: linesOf(played), parts };
}

type Opened = 'enter' | 'people' | 'invite' | 'options' | 'move';

/** `onTable` leads back to the player's table, while they have a game there. */
export function RoomPage({ served, room, onTable }: RoomProps & { onTable?: () => void }): JSX.Element {
  const props = { served, room };
  const { you, isOrganiser } = room;
  const { stage } = room.online;
  const [opened, open] = useState<Opened>();
  const close = (): void => open(undefined);
  const [isMember, isOn] = [isOrganiser || you !== null, stage !== 'over'];
  // A phone that slept would miss the call to its table.
  useEffect(() => (you !== null && isOn ? keepAwake(WAIT_MS) : undefined), [you, isOn]);
  const offers: [Opened, string, boolean][] = [
    ['enter', t('enter'), isOrganiser && you === null && isOn],
    ['options', night('tab.options'), isOrganiser && isOn],
    ['people', night('tab.people'), stage !== 'lobby' && isOn],
    ['invite', online('invite'), stage !== 'lobby' && isOn],
    ['move', online('moveSeat'), isMember && isOn],
  ];
  const above = (
    <div class="room-news">
      <h2>
        <NextRound room={room} />
      </h2>
      <p role="status">{yourNews(room)}</p>
      {onTable && (
        <button type="button" class="button primary" onClick={onTable}>
          {t('toTable')}
        </button>
      )}
    </div>
  );
  const buttons = (
    <div class="room-buttons">
      {offers.map(
        ([dialog, label, isOffered]) =>
          isOffered && (
            <button key={dialog} type="button" class="button" onClick={() => open(dialog)}>
              {label}
            </button>
          ),
      )}
    </div>
  );
  return (
    <Page wide title={titleOf(room.night)} actions={<LineStatus table={served} />} above={above}>
      {!isMember && isOn && <Joining {...props} />}
      {isOrganiser && isOn && buttons}
      {stage === 'lobby' ? <Lobby {...props} /> : <Results {...props} />}
      {you !== null && isOn && (
        <Switch
          label={t('stay')}
          about={t('stayAbout')}
          checked={room.night.players[you].isHere}
          onChange={(isHere) => served.command({ type: 'stay', isHere })}
        />
      )}
      {!isOrganiser && isOn && buttons}
      {isOrganiser && <Controls {...props} />}
      {opened === 'enter' && you === null && (
        <Dialog title={t('enter')} onClose={close}>
          <NameForm button={t('join')} onSubmit={(name) => served.giveName(name)} />
        </Dialog>
      )}
      {opened === 'people' && (
        <Dialog wide title={night('tab.people')} onClose={close}>
          <People {...props} />
        </Dialog>
      )}
      {opened === 'invite' && (
        <Dialog title={online('invite')} onClose={close}>
          <RoomInvite served={served} />
        </Dialog>
      )}
      {opened === 'options' && <ChoicesDialog {...props} onClose={close} />}
      {opened === 'move' && <MoveDialog served={served} onClose={close} />}
    </Page>
  );
}
