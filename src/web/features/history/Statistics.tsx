import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { isMainGame, type Summary } from '../../data/summary.ts';
import { Figures } from '../../ui/Figures.tsx';
import { Choice, Switch } from '../../ui/fields.tsx';
import { kindOf, kindsIn, opponentsName } from './kinds.ts';
import { LineChart } from './LineChart.tsx';
import { accuracyTrend, callsIn, type Trend, talliesOf, wonOf } from './stats.ts';

const t = messagesOf('history');

const CHART_POINTS = 30;

function percent(part: number, whole: number): string {
  return whole > 0 ? t('percent', { share: part / whole }) : '–';
}

function Share({ name, part, whole }: { name: string; part: number; whole: number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{t('outOf', { part, whole })}</td>
      <td style={{ '--share': whole > 0 ? part / whole : 0 }}>{percent(part, whole)}</td>
    </tr>
  );
}

/** The scale runs from a round number under the lowest point to 100. */
function AccuracyChart({ trend: { points, reviewed, from, to } }: { trend: Trend }): JSX.Element {
  return (
    <LineChart
      points={points}
      range={[Math.min(Math.floor(Math.min(...points) / 10) * 10, 80), 100]}
      format={(value) => percent(value, 100)}
      label={t('chart', { first: points[0] / 100, last: points[points.length - 1] / 100 })}
      ends={[from, to].map((when) => t('date', { when: new Date(when) }))}
      caption={
        reviewed > points.length
          ? t('chartGrouped', { count: reviewed, each: Math.round(reviewed / points.length) })
          : t('chartSingle', { count: reviewed })
      }
    />
  );
}

/** Of one kind of game, which has been played at least once. */
function OfKind({ games: all }: { games: readonly Summary[] }): JSX.Element {
  const { players } = all[0];
  const [isStrict, setStrict] = useState(false);
  const unaided = all.filter(({ usedUndo, usedHints }) => !usedUndo && !usedHints);
  const games = isStrict ? unaided : all;
  const { made, euchred, loners, loneMarches } = callsIn(games);
  const trend = accuracyTrend(games, CHART_POINTS);
  return (
    <>
      <Figures
        items={[
          [t('played'), t('number', { count: games.length })],
          [t('won'), percent(wonOf(games), games.length)],
          [t('accuracy'), percent(trend?.mean ?? 0, trend ? 100 : 0)],
        ]}
      />
      {unaided.length < all.length && <Switch label={t('unaided')} checked={isStrict} onChange={setStrict} />}
      <table class="history-shares">
        <caption>{t('wonByLevel')}</caption>
        <tbody>
          {talliesOf(games).map(({ against, played, won }) => (
            <Share key={against} name={opponentsName({ against, players })} part={won} whole={played} />
          ))}
        </tbody>
      </table>
      <table class="history-shares">
        <caption>{t('calls')}</caption>
        <tbody>
          <Share name={t('made')} part={made} whole={made + euchred} />
          <Share name={t('euchred')} part={euchred} whole={made + euchred} />
          {shapeOf({ players }).hasPartners && (
            <>
              <Share name={t('loners')} part={loners} whole={made + euchred} />
              <Share name={t('loneMarches')} part={loneMarches} whole={loners} />
            </>
          )}
        </tbody>
      </table>
      {games.some(({ hadStandIn }) => hadStandIn) && <p class="muted">{t('standInsLeftOut')}</p>}
      <section class="stack">
        <h2>{t('trend')}</h2>
        {trend ? <AccuracyChart trend={trend} /> : <p class="muted">{t('noTrend')}</p>}
        {games.some(({ accuracy, quality }) => accuracy !== undefined && !quality) && (
          <p class="muted">{t('oldLeftOut')}</p>
        )}
      </section>
    </>
  );
}

/** It opens on the kind of game that was played last. */
export function Statistics({ games }: { games: readonly Summary[] }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const own = games.filter(({ isShared }) => !isShared);
  const kinds = kindsIn(own);
  const kind = kinds.find((one) => one === chosen) ?? own.slice(0, 1).map(kindOf).at(0);
  const shown = own.filter((game) => kindOf(game) === kind);
  return (
    <div class="history-column">
      {kinds.length > 1 && (
        <Choice long label={t('kinds')} options={kinds} value={kind} show={String} onChange={choose} />
      )}
      {!shown.every(isMainGame) && <p class="muted">{t('unrated')}</p>}
      {shown.length > 0 && <OfKind games={shown} />}
      {own.length < games.length && <p class="muted">{t('sharedLeftOut')}</p>}
    </div>
  );
}
