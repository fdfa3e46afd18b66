/** A table of standings, for a night or a season, on screen and as a CSV file. */
import type { JSX } from 'preact';
import type { Night, PlayerId } from '../../night/night.ts';
import { areUneven, nightStandings } from '../../night/standings.ts';
import { messagesOf } from '../../text/messages.ts';
import { listOf } from '../../text/words.ts';
import { download } from '../platform/download.ts';
import { type Line, resultsCsv } from './results.ts';
import { meanText, nameOf, pointsText } from './wording.ts';
import './night.css';
import './standings.css';

const t = messagesOf('night');

const MAX_FILE_NAME = 60;

export function linesOf(night: Night): (Line & { readonly player: PlayerId })[] {
  return nightStandings(night).map((one) => ({ ...one, name: nameOf(night, one.player), parts: one.byRound }));
}

export function CsvButton(props: { title: string; lines: readonly Line[]; parts: readonly string[] }): JSX.Element {
  const words = props.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['euchre'];
  const save = (): void =>
    download(`${words.join('-').slice(0, MAX_FILE_NAME)}.csv`, [resultsCsv(props.lines, props.parts)]);
  return (
    <button type="button" class="button" onClick={save}>
      {t('standings.csv')}
    </button>
  );
}

interface TableProps {
  readonly lines: readonly Line[];
  readonly byMean: boolean;
  /** The headings of the parts, which a wide screen has room for. */
  readonly parts?: readonly string[];
  readonly yours?: Line;
}

export function StandingsTable({ lines, byMean, parts = [], yours }: TableProps): JSX.Element {
  const most = Math.max(...lines.map(({ rounds }) => rounds));
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('rank')}</span>
          </th>
          <th scope="col">{t('name')}</th>
          {parts.map((part, at) => (
            <th key={at} scope="col" class="standings-part">
              {part}
            </th>
          ))}
          {byMean && <th scope="col">{t('mean')}</th>}
          <th scope="col" class={byMean ? 'standings-total' : undefined}>
            {t('points')}
          </th>
          <th scope="col">{t('wins')}</th>
          <th scope="col">{t('loners')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.name} aria-current={line === yours || undefined}>
            <td>
              <span data-first={line.rank === 1 && line.rounds > 0}>{line.rounds > 0 ? line.rank : '–'}</span>
            </td>
            <th scope="row">
              {line.name}
              {byMean && line.rounds > 0 && line.rounds < most / 2 && (
                <small class="muted"> {t('standings.fewRounds', { rounds: line.rounds })}</small>
              )}
            </th>
            {parts.map((_, at) => (
              <td key={at} class="standings-part">
                {line.parts[at] === null ? '–' : pointsText(line.parts[at])}
              </td>
            ))}
            {byMean && <td class="standings-key">{meanText(line)}</td>}
            <td class={byMean ? 'standings-total' : 'standings-key'}>{pointsText(line.points)}</td>
            <td>{line.wins}</td>
            <td>{line.loners}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The winner, and whoever made most loners. */
export function Honours({ lines }: { lines: readonly Line[] }): JSX.Element | null {
  const loners = Math.max(...lines.map((line) => line.loners));
  const namesOf = (holds: (line: Line) => boolean): string[] => lines.filter(holds).map(({ name }) => name);
  const winners = namesOf(({ rank, rounds }) => rank === 1 && rounds > 0);
  if (winners.length === 0) return null;
  return (
    <dl class="honours">
      <div>
        <dt>{t('standings.winners', { count: winners.length })}</dt>
        <dd>{listOf(winners)}</dd>
      </div>
      {loners > 0 && (
        <div>
          <dt>{t('standings.mostLoners', { loners })}</dt>
          <dd>{listOf(namesOf((line) => line.loners === loners))}</dd>
        </div>
      )}
    </dl>
  );
}

/** More rounds than this would crowd out the names, and are left to the CSV file. */
const MOST_PARTS = 12;

export function Standings({ night, you }: { night: Night; you?: PlayerId }): JSX.Element {
  const lines = linesOf(night);
  const byMean = areUneven(lines);
  const parts = night.rounds.length > MOST_PARTS ? [] : night.rounds.map((_, at) => t('roundShort', { round: at + 1 }));
  return (
    <div class="stack">
      <h2>{t(night.isOver ? 'standings.final' : 'tab.standings')}</h2>
      {night.isOver && <Honours lines={lines} />}
      <StandingsTable lines={lines} byMean={byMean} parts={parts} yours={lines.find(({ player }) => player === you)} />
      <p class="muted">{t(byMean ? 'standings.byMean' : 'standings.byTotal')}</p>
      {night.format.isDuplicate && <p class="muted">{t('standings.matchPoints')}</p>}
    </div>
  );
}
