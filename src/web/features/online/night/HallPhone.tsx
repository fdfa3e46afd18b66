/** A player's phone in a hall: where they sit and with whom, their table's score, and the standings. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Night, type PlayerId, placeOf, type Seating, type TableScore } from '../../../../night/night.ts';
import { earnedAt, settled } from '../../../../night/standings.ts';
import { isSameName } from '../../../../table/name.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { hallName } from '../../../data/hall-name.ts';
import { ScoreForm } from '../../../night/ScoreForm.tsx';
import { Standings } from '../../../night/Standings.tsx';
import { TableCard } from '../../../night/TableCard.tsx';
import { byName, nameOf, pairOf, pointsText, TEAMS, titleOf } from '../../../night/wording.ts';
import { paths } from '../../../platform/paths.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Page } from '../../../ui/Page.tsx';
import { LineStatus } from '../Status.tsx';
import type { ServedNight } from './served-night.ts';

const t = messagesOf('hall');
const words = messagesOf('night');

function pick(name: string): void {
  hallName.change({ name });
  scrollTo(0, 0);
}

function NamePicker({ served }: { served: ServedNight }): JSX.Element {
  const night = served.night.value;
  return (
    <>
      <h2>{t('who')}</h2>
      <div class="hall-names">
        {byName(night, night.players.keys()).map((player) => (
          <button key={player} type="button" class="button" onClick={() => pick(nameOf(night, player))}>
            {nameOf(night, player)}
          </button>
        ))}
      </div>
      <p class="muted">{t('notListed')}</p>
      <div class="row">
        <a class="button" href={paths.room(served.code, 'projector')}>
          {words('projector')}
        </a>
        <a class="button" href={paths.room(served.code, undefined, { seat: true })}>
          {t('isOrganiser')}
        </a>
      </div>
    </>
  );
}

function seatText(night: Night, seating: Seating, you: PlayerId): string {
  const place = placeOf(seating, you);
  if (!place) return t('noSeat');
  return t('seat', { table: place.table + 1, name: nameOf(night, seating.tables[place.table][place.seat ^ 2]) });
}

function NextSeat({ night, you }: { night: Night; you: PlayerId }): JSX.Element {
  const { format, players, rounds, plan } = night;
  if (rounds.length >= format.rounds) return <p>{t('lastRound')}</p>;
  if (!players[you].isHere) return <p>{t('gone')}</p>;
  if (!plan?.[0]) return <p>{t(format.moving === 'winners' ? 'nextByWinners' : 'nextUnknown')}</p>;
  return (
    <p class="hall-next">
      {t('next', { round: rounds.length + 1 })} <b>{seatText(night, plan[0], you)}</b>
    </p>
  );
}

interface ScoreProps {
  readonly served: ServedNight;
  readonly round: number;
  readonly table: number;
  readonly you: PlayerId;
}

function Sending({ served, round, table, you, onSent }: ScoreProps & { onSent?(): void }): JSX.Element {
  async function send(score: TableScore): Promise<void> {
    if (await served.command({ type: 'score', round, table, score })) onSent?.();
  }
  return <ScoreForm night={served.night.value} round={round} table={table} you={you} verb="send" onSend={send} />;
}

/** For a score that is corrected, or that is a round late. */
function SendingButton({ label, ...props }: ScoreProps & { label: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={words('score.heading', { table: props.table + 1, round: props.round + 1 })} onClose={close}>
          <Sending {...props} onSent={close} />
        </Dialog>
      )}
    </>
  );
}

function TableResult(props: ScoreProps): JSX.Element {
  const { served, round, table, you } = props;
  const night = served.night.value;
  const played = night.rounds[round];
  const earned = earnedAt(played, table);
  if (!earned) {
    return (
      <section class="stack">
        <h2>{t('howDid', { table: table + 1 })}</h2>
        <Sending {...props} onSent={() => scrollTo(0, 0)} />
        <p class="muted hall-hint">{t('oneSends')}</p>
      </section>
    );
  }
  return (
    <section class="stack">
      <h2>{t('scoreIn', { table: table + 1 })}</h2>
      <div class="night-tile-sides">
        {TEAMS.map((team) => (
          <span key={team}>
            <span>{pairOf(night, played.tables[table], team, you)}</span> <b>{pointsText(earned[team])}</b>
          </span>
        ))}
      </div>
      {played.scores[table]?.isFinal ? (
        <p class="muted">{words('fault.scoreIsFinal')}</p>
      ) : (
        <SendingButton {...props} label={t('correct')} />
      )}
    </section>
  );
}

function YourNight({ served, you }: { served: ServedNight; you: PlayerId }): JSX.Element {
  const night = served.night.value;
  const last = night.rounds.length - 1;
  const places = night.isOver ? [] : night.rounds.map((round) => placeOf(round, you));
  const place = places.at(-1);
  const isPlaying = place && !night.rounds[last].scores[place.table];
  const next = !night.isOver && (
    <div role="status">
      <NextSeat night={night} you={you} />
    </div>
  );
  const counted = settled(night);
  return (
    <>
      {places.slice(0, -1).map(
        (earlier, round) =>
          earlier &&
          !night.rounds[round].scores[earlier.table] && (
            <div key={round} class="night-note">
              <p>{t('late', { round: round + 1 })}</p>
              <SendingButton served={served} round={round} table={earlier.table} you={you} label={t('sendLate')} />
            </div>
          ),
      )}
      {!isPlaying && next}
      {place && (
        <TableResult key={`${last} ${place.table}`} served={served} round={last} table={place.table} you={you} />
      )}
      {isPlaying && next}
      {counted.rounds.length > 0 && (
        <section class={night.isOver ? undefined : 'section'}>
          <Standings night={counted} you={you} />
        </section>
      )}
      <button type="button" class="button quiet" onClick={() => pick('')}>
        {t('notYou', { name: nameOf(night, you) })}
      </button>
    </>
  );
}

function YourSeat({ night, you }: { night: Night; you: PlayerId }): JSX.Element {
  const round = night.rounds.at(-1);
  const place = round && placeOf(round, you);
  const counts = { round: night.rounds.length, rounds: night.format.rounds };
  return (
    <div class="hall-seat">
      <p role="status">
        {nameOf(night, you)} · {round ? words('roundOf', counts) : words('notBegun')}{' '}
        {round && <b>{seatText(night, round, you)}</b>}
      </p>
      {place && <TableCard night={night} seating={round} table={place.table} you={you} />}
    </div>
  );
}

export function HallPhone({ served }: { served: ServedNight }): JSX.Element {
  const night = served.night.value;
  const you = night.players.findIndex(({ name }) => isSameName(name, hallName.current.value.name));
  const above = you >= 0 && !night.isOver && <YourSeat night={night} you={you} />;
  return (
    <Page title={titleOf(night)} actions={<LineStatus table={served} />} above={above}>
      {you < 0 ? <NamePicker served={served} /> : <YourNight served={served} you={you} />}
    </Page>
  );
}
