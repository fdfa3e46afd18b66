/** A round's tables, where their scores are entered, and the step to the next round. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { doubtAbout } from '../../night/doubts.ts';
import { type Night, sittingOut, type TableScore } from '../../night/night.ts';
import { earnedAt } from '../../night/standings.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { Confirmation } from '../ui/Confirmation.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { DeskProps } from './desk.ts';
import { beginRound } from './planning.ts';
import { SwapDialog } from './Reseating.tsx';
import { ScoreForm } from './ScoreForm.tsx';
import { nameOf, pairOf, pointsText, TEAMS } from './wording.ts';

const t = messagesOf('night');

interface TileProps {
  readonly night: Night;
  readonly round: number;
  readonly table: number;
  onOpen(): void;
}

function Tile({ night, round, table, onOpen }: TileProps): JSX.Element {
  const played = night.rounds[round];
  const [score, earned] = [played.scores[table], earnedAt(played, table, night.format.isDuplicate)];
  // The organiser was asked about their own, but has yet to see what a table sent.
  const isSent = score && !score.isFinal && !score.hands;
  const isDoubtful = isSent && doubtAbout(night.format.rules, score) !== null;
  return (
    <button type="button" class="night-tile" data-scored={score !== null} onClick={onOpen}>
      <span class="felt" aria-hidden="true">
        {table + 1}
      </span>
      <span class="visually-hidden">{t('tableNumber', { table: table + 1 })} </span>
      <span class="night-tile-sides">
        {TEAMS.map((team) => (
          <span key={team}>
            <span>{pairOf(night, played.tables[table], team)}</span> {earned && <b>{pointsText(earned[team])} </b>}
          </span>
        ))}
        {isSent && <small data-doubtful={isDoubtful}>{t(isDoubtful ? 'round.doubtful' : 'round.sent')}</small>}
      </span>
      {!score && <Icon name="pencil" />}
    </button>
  );
}

function ScoreDialog(props: DeskProps & { round: number; table: number; onClose(): void }): JSX.Element {
  const { desk, round, table, onClose } = props;
  const night = desk.night.value;
  async function save(score: TableScore | null): Promise<void> {
    if (await desk.send({ type: 'scored', round, table, score: score && { ...score, isFinal: true } })) onClose();
  }
  return (
    <Dialog title={t('score.heading', { table: table + 1, round: round + 1 })} onClose={onClose}>
      <ScoreForm night={night} round={round} table={table} verb="save" onSend={save} />
      {night.rounds[round].scores[table] && (
        <button type="button" class="button quiet" onClick={() => save(null)}>
          {t('score.clear')}
        </button>
      )}
    </Dialog>
  );
}

/** Starts the next round or ends the night, and asks first if scores are missing. */
function NextStep({ desk, onEnded }: DeskProps & { onEnded(): void }): JSX.Element {
  const { format, rounds } = desk.night.value;
  const [state, setState] = useState<'asking' | 'busy'>();
  const isLast = rounds.length >= format.rounds;
  const missing = rounds.at(-1)?.scores.flatMap((score, table) => (score ? [] : String(table + 1))) ?? [];
  const step = isLast ? t('round.finish') : t('round.start', { round: rounds.length + 1 });
  async function take(): Promise<void> {
    setState('busy');
    if (!isLast) await beginRound(desk);
    else if (await desk.send({ type: 'ended', isOver: true })) onEnded();
    setState(undefined);
    scrollTo(0, 0);
  }
  return (
    <div class="sheet-foot">
      <button
        type="button"
        class={missing.length > 0 ? 'button' : 'button primary'}
        aria-disabled={state === 'busy'}
        onClick={() => state !== 'busy' && (missing.length > 0 ? setState('asking') : take())}
      >
        {state === 'busy' ? t('seating') : step}
      </button>
      {state === 'asking' && (
        <Confirmation step={step} onConfirm={take} onClose={() => setState(undefined)}>
          <p>{t('round.missing', { count: missing.length, tables: listOf(missing) })}</p>
          {format.moving === 'winners' && !isLast && <p>{t('round.missingWinners')}</p>}
        </Confirmation>
      )}
    </div>
  );
}

function Round({ desk }: DeskProps): JSX.Element {
  const night = desk.night.value;
  const last = night.rounds.length - 1;
  const [round, setRound] = useState(last);
  const [open, setOpen] = useState<number | 'swap'>();
  const { tables, scores } = night.rounds[round];
  const out = sittingOut(night, night.rounds[round]);
  const isBeingPlayed = round === last && !night.isOver;
  const unfinished = night.rounds.findIndex((each, at) => at < last && each.scores.includes(null));
  const close = (): void => setOpen(undefined);
  const arrow = (to: number, icon: 'back' | 'forward'): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={t(`round.${icon}`)}
      disabled={!night.rounds[to]}
      onClick={() => setRound(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="night-round">
        {arrow(round - 1, 'back')}
        <div aria-live="polite">
          <h2>{t('roundOf', { round: round + 1, rounds: night.format.rounds })}</h2>
          <p class="muted">{t('round.scoresIn', { count: scores.filter(Boolean).length, tables: tables.length })}</p>
        </div>
        {arrow(round + 1, 'forward')}
      </div>
      {unfinished >= 0 && unfinished !== round && (
        <div class="night-note">
          <p>{t('round.unfinished', { round: unfinished + 1 })}</p>
          <button type="button" class="button" onClick={() => setRound(unfinished)}>
            {t('round.show', { round: unfinished + 1 })}
          </button>
        </div>
      )}
      <div class="night-tiles">
        {tables.map((_, table) => (
          <Tile key={table} night={night} round={round} table={table} onOpen={() => setOpen(table)} />
        ))}
      </div>
      {out.length > 0 && <p>{t('sittingOut', { names: listOf(out.map((player) => nameOf(night, player))) })}</p>}
      {isBeingPlayed && (
        <div class="row">
          <button type="button" class="button" onClick={() => setOpen('swap')}>
            {t('swap.heading')}
          </button>
          {round > 0 && !scores.some(Boolean) && (
            <button type="button" class="button" onClick={() => desk.send({ type: 'takenBack' })}>
              {t('round.takeBack', { round })}
            </button>
          )}
        </div>
      )}
      {open === 'swap' && <SwapDialog desk={desk} onClose={close} />}
      {typeof open === 'number' && tables[open] && (
        <ScoreDialog desk={desk} round={round} table={open} onClose={close} />
      )}
    </>
  );
}

export function RoundTab({ desk, onEnded }: DeskProps & { onEnded(): void }): JSX.Element {
  const { rounds, isOver } = desk.night.value;
  return (
    <>
      {rounds.length > 0 ? <Round key={rounds.length} desk={desk} /> : <p>{t('notBegun')}</p>}
      {!isOver && <NextStep desk={desk} onEnded={onEnded} />}
    </>
  );
}
