/** Tally cards, the chart and the standings, shown as they will be printed. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Night, type PlayerId, placeOf, playersHere, type Seating, sittingOut } from '../../night/night.ts';
import { earnedAt } from '../../night/standings.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { Choice } from '../ui/fields.tsx';
import type { DeskProps } from './desk.ts';
import { usePlan } from './planning.ts';
import { Standings } from './Standings.tsx';
import { byName, nameOf, pairOf, pointsText, TEAMS, titleOf } from './wording.ts';
import './print.css';

const t = messagesOf('night');

const SHEETS = ['cards', 'chart', 'standings'] as const;

/** Every round that is known, whether or not it has begun. */
function seatingsOf({ rounds, plan, isOver }: Night): readonly Seating[] {
  return [...rounds, ...((!isOver && plan) || [])];
}

function TallyRow({ night, player, round }: { night: Night; player: PlayerId; round: number }): JSX.Element {
  const seating = seatingsOf(night).at(round);
  const place = seating && placeOf(seating, player);
  const played = night.rounds.at(round);
  const earned = place && played && earnedAt(played, place.table, night.format.isDuplicate);
  return (
    <tr>
      <th scope="row">{round + 1}</th>
      <td>{place ? place.table + 1 : seating && '–'}</td>
      <td>{place ? nameOf(night, seating.tables[place.table][place.seat ^ 2]) : seating && t('sitsOut')}</td>
      <td>{earned && pointsText(earned[place.seat % 2])}</td>
      <td>{earned && played.scores[place.table]?.loners[place.seat % 2]}</td>
    </tr>
  );
}

function TallyCard({ night, player }: { night: Night; player: PlayerId }): JSX.Element {
  return (
    <div>
      <table>
        <caption>
          <b>{nameOf(night, player)}</b> {titleOf(night)}
        </caption>
        <thead>
          <tr>
            {[t('tab.round'), t('table'), t('partner'), t('points'), t('loners')].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: night.format.rounds }, (_, round) => (
            <TallyRow key={round} night={night} player={player} round={round} />
          ))}
          <tr>
            <th scope="row" colSpan={3}>
              {t('print.total')}
            </th>
            <td />
            <td />
          </tr>
        </tbody>
      </table>
    </div>
  );
}

function ChartRound({ night, seating, round }: { night: Night; seating: Seating; round: number }): JSX.Element {
  const out = sittingOut(night, seating);
  return (
    <div>
      <table>
        <caption>
          <b>{t('roundNumber', { round: round + 1 })}</b> {titleOf(night)}
        </caption>
        <tbody>
          {seating.tables.map((foursome, table) => (
            <tr key={table}>
              <th scope="row">{t('tableNumber', { table: table + 1 })}</th>
              {TEAMS.map((team) => (
                <td key={team}>{pairOf(night, foursome, team)}</td>
              ))}
            </tr>
          ))}
          {out.length > 0 && (
            <tr>
              <td colSpan={3}>{t('sittingOut', { names: listOf(out.map((one) => nameOf(night, one))) })}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}

export function PrintTab({ desk }: DeskProps): JSX.Element {
  const night = desk.night.value;
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>(night.isOver ? 'standings' : 'cards');
  usePlan(desk);
  const byWinners = night.format.moving === 'winners';
  const isSeating = !night.plan && !night.isOver && !byWinners;
  return (
    <>
      <div class="stack print-controls">
        <Choice
          label={t('print.what')}
          options={SHEETS}
          value={sheet}
          show={(one) => t(`print.${one}`)}
          onChange={setSheet}
        />
        {sheet !== 'standings' && <p class="muted">{t(byWinners ? 'print.byWinners' : 'print.again')}</p>}
        <button type="button" class="button primary" disabled={isSeating} onClick={() => print()}>
          {t(isSeating ? 'seating' : 'tab.print')}
        </button>
      </div>
      {sheet === 'standings' ? (
        <div class="stack">
          <p>{titleOf(night)}</p>
          <Standings night={night} />
        </div>
      ) : (
        <div class={`printed printed-${sheet}`}>
          {sheet === 'cards'
            ? byName(night, playersHere(night)).map((player) => (
                <TallyCard key={player} night={night} player={player} />
              ))
            : seatingsOf(night).map((seating, at) => (
                <ChartRound key={at} night={night} seating={seating} round={at} />
              ))}
        </div>
      )}
    </>
  );
}
