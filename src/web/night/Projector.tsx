/** The night on a wall: seats, round and standings, large enough for the back of the room. What does not fit is paged. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Night, placeOf, type Round, sittingOut } from '../../night/night.ts';
import { areUneven, settled } from '../../night/standings.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { back } from '../platform/router.ts';
import { keepAwake } from '../platform/wake-lock.ts';
import { Icon } from '../ui/Icon.tsx';
import { useHeading, useTitle } from '../ui/Page.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { Honours, linesOf } from './Standings.tsx';
import { TableCard, widthOf } from './TableCard.tsx';
import { byName, meanText, nameOf, pointsText, titleOf } from './wording.ts';
import './projector.css';

const t = messagesOf('night');
const app = messagesOf('app');

const PAGE_MS = 10_000;
const IDLE_MS = 4000;
/** A tap wakes the controls only once it is over, so that it cannot press one that was hidden. */
const STIRRINGS = ['pointermove', 'click', 'keydown'];
const EVENING_MS = 6 * 60 * 60_000;
const TABLES_A_PAGE = 4;
const ROWS = 8;
/** In a larger room, people find themselves sooner in the alphabet than among the tables. */
const MOST_TABLES_DRAWN = 8;
/** The longest names, in letters, that leave room for one more column. */
const SHORT_NAME = { seats: 11, standings: 7 };

/** How the players' phones reach the night. */
export interface Invitation {
  readonly link: string;
  readonly code: string;
}

interface Paged<T> {
  readonly items: readonly T[];
  /** Empty if there is only one page. */
  readonly label: string;
}

/** Each list goes round by itself, a page at every turn. */
function paged<T>(all: readonly T[], size: number, turn: number): Paged<T> {
  const pages = Math.max(Math.ceil(all.length / size), 1);
  const page = ((turn % pages) + pages) % pages;
  return {
    items: all.slice(page * size, (page + 1) * size),
    label: pages > 1 ? t('wall.page', { page: page + 1, pages }) : '',
  };
}

/** One line, in smaller type if it would not fit. A capital is about a third wider than other letters. */
function Fitted({ text }: { text: string }): JSX.Element {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  return (
    <span class="wall-fitted">
      <bdi style={{ '--letters': widthOf(text) + capitals / 3 }}>{text}</bdi>
    </span>
  );
}

interface PartProps {
  readonly night: Night;
  readonly turn: number;
}

function Tables({ night, round, turn }: PartProps & { round: Round }): JSX.Element {
  const { items, label } = paged([...round.tables.keys()], TABLES_A_PAGE, turn);
  const scoreIn = (
    <>
      <Icon name="tick" />
      {t('wall.scoreIn')}
    </>
  );
  return (
    <>
      <div class="wall-tables" data-count={Math.min(round.tables.length, TABLES_A_PAGE)}>
        {items.map((table) => (
          <div key={table}>
            <TableCard
              night={night}
              seating={round}
              table={table}
              status={round.scores[table] ? scoreIn : t('wall.playing')}
            />
          </div>
        ))}
      </div>
      <p class="wall-page">{label}</p>
    </>
  );
}

function Names({ night, round, turn }: PartProps & { round: Round }): JSX.Element {
  const everyone = [...round.tables.flat().filter((player) => player !== null), ...sittingOut(night, round)];
  const columns = everyone.every((player) => widthOf(nameOf(night, player)) <= SHORT_NAME.seats) ? 3 : 2;
  const { items, label } = paged(byName(night, everyone), columns * ROWS, turn);
  return (
    <>
      <ul class="wall-names" style={{ '--columns': columns, '--rows': ROWS }}>
        {items.map((player) => {
          const [name, place] = [nameOf(night, player), placeOf(round, player)];
          const partner = place && nameOf(night, round.tables[place.table][place.seat ^ 2]);
          return (
            <li key={player}>
              <b>{place ? place.table + 1 : '–'}</b>
              <Fitted text={name} />
              <Fitted text={partner ? t('with', { name: partner }) : t('sitsOut')} />
            </li>
          );
        })}
      </ul>
      <p class="wall-page">{label}</p>
    </>
  );
}

function Leaders({ night, turn }: PartProps): JSX.Element {
  const lines = linesOf(night).filter(({ rounds }) => rounds > 0);
  const byMean = areUneven(lines);
  const hasRoom = night.isOver || lines.every(({ name }) => widthOf(name) <= SHORT_NAME.standings);
  const columns = hasRoom && lines.length > ROWS ? 2 : 1;
  const rows = Math.min(Math.ceil(lines.length / columns), ROWS);
  const { items, label } = paged(lines, columns * rows, turn);
  return (
    <section class="paper wall-standings">
      <header>
        <h2>{t(night.isOver ? 'standings.final' : 'tab.standings')}</h2>
        {!night.isOver && <span>{t('wall.after', { round: night.rounds.length })}</span>}
      </header>
      <ol data-columns={columns} style={{ '--columns': columns, '--rows': rows }}>
        {items.map((line) => (
          <li key={line.player}>
            <small data-first={line.rank === 1}>{line.rank}</small> <Fitted text={line.name} />{' '}
            <b>{byMean ? meanText(line) : pointsText(line.points)}</b>
          </li>
        ))}
      </ol>
      <footer>
        <span>{byMean && t('wall.byMean')}</span> <span>{label}</span>
      </footer>
    </section>
  );
}

function Invite({ link, code }: Invitation): JSX.Element {
  return (
    <div class="wall-invite">
      <QrCode text={link} label={t('wall.scan')} />
      <p>
        <strong>{t('wall.scan')}</strong>
        {t('wall.code', { site: new URL(link).host })} <b>{code}</b>
      </p>
    </div>
  );
}

function setFullScreen(isOn: boolean): void {
  if (isOn) void document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** Whether nobody has touched the pointer or the keys for a while. */
function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wake(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    }
    for (const type of STIRRINGS) addEventListener(type, wake);
    return () => {
      clearTimeout(timer);
      for (const type of STIRRINGS) removeEventListener(type, wake);
    };
  }, []);
  return isIdle;
}

function moveToOwnWindow(): void {
  open(location.href, '_blank', 'popup,noopener');
  back();
}

export function Projector({ night, invitation }: { night: Night; invitation?: Invitation }): JSX.Element {
  const { format, rounds, isOver } = night;
  const round = isOver ? undefined : rounds.at(-1);
  const heading = useHeading();
  const isIdle = useIdle();
  const [turn, setTurn] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [wantsNames, setWantsNames] = useState<boolean>();
  useTitle(titleOf(night));
  useEffect(() => keepAwake(EVENING_MS), []);
  useEffect(() => () => setFullScreen(false), []);
  useEffect(() => setTurn(0), [rounds.length, isOver]);
  useEffect(() => {
    const timer = isPaused ? undefined : setTimeout(() => setTurn(turn + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turn, isPaused]);

  const counted = settled(night);
  const hasStandings = counted.rounds.some(({ scores }) => scores.some(Boolean));
  const showsNames = wantsNames ?? (round?.tables.length ?? 0) > MOST_TABLES_DRAWN;
  const Seats = showsNames ? Names : Tables;
  const out = listOf(round ? sittingOut(night, round).map((player) => nameOf(night, player)) : []);
  const control = (label: string, run: () => unknown, icon?: 'back' | 'forward' | 'close'): JSX.Element => (
    <button type="button" class="button quiet" aria-label={icon && label} onClick={run}>
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
  return (
    <main class="wall" data-over={isOver} data-idle={isIdle}>
      <div class="wall-room">
        <header>
          <h1 ref={heading} tabIndex={-1} style={{ '--letters': widthOf(titleOf(night)) }}>
            {titleOf(night)}
          </h1>
          {round && (
            <div class="wall-round">
              <h2>{t('roundOf', { round: rounds.length, rounds: format.rounds })}</h2>
              <div>
                {Array.from({ length: format.rounds }, (_, at) => (
                  <i key={at} data-when={Math.sign(at + 1 - rounds.length)} />
                ))}
              </div>
            </div>
          )}
        </header>
        {isOver && <Honours lines={linesOf(night)} />}
        {round && <Seats night={night} round={round} turn={turn} />}
        {!isOver && (
          <p>
            {round
              ? out
                ? t('sittingOut', { names: out })
                : t(`wall.${showsNames ? 'yourTable' : format.moving}`)
              : t('notBegun')}
          </p>
        )}
      </div>
      {(hasStandings || invitation) && (
        <div class="wall-side">
          {hasStandings && <Leaders night={counted} turn={turn} />}
          {invitation && !isOver && <Invite {...invitation} />}
        </div>
      )}
      <nav aria-label={t('projector')}>
        {history.length > 1 && control(app('back'), back, 'close')}
        {control(t('wall.previous'), () => setTurn(turn - 1), 'back')}
        {control(t(isPaused ? 'wall.resume' : 'wall.pause'), () => setPaused(!isPaused))}
        {control(t('wall.next'), () => setTurn(turn + 1), 'forward')}
        {round && control(t(showsNames ? 'wall.byTable' : 'wall.byName'), () => setWantsNames(!showsNames))}
        {history.length > 1 && control(t('wall.window'), moveToOwnWindow)}
        {document.fullscreenEnabled && control(t('wall.fullScreen'), () => setFullScreen(!document.fullscreenElement))}
      </nav>
    </main>
  );
}
