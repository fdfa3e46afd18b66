/** The first page of a review: the accuracy, the chart, the decisions that cost most, and luck against play. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAULTS } from '../../../coach/grades.ts';
import { isLessPractised } from '../../../coach/practice.ts';
import type { Judged } from '../../../coach/review.ts';
import { accuracyIn } from '../../../coach/summary.ts';
import { standingOf } from '../../../rules/game.ts';
import type { Seat } from '../../../rules/seats.ts';
import { placeText } from '../../../text/coach.ts';
import { leadText } from '../../../text/daily.ts';
import { messagesOf } from '../../../text/messages.ts';
import { problemText } from '../../../text/problems.ts';
import { actionName, botName, listOf } from '../../../text/words.ts';
import { leadOf } from '../../data/day.ts';
import { faceOf, nameOf, pair, seatingOf, teamsOf } from '../../table/seating.ts';
import { Choice } from '../../ui/fields.tsx';
import { choiceName } from '../../ui/Odds.tsx';
import { Page } from '../../ui/Page.tsx';
import { Portrait } from '../../ui/portraits/Portrait.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { Chart } from './Chart.tsx';
import { GradeBadge } from './GradeBadge.tsx';
import { HandList } from './HandList.tsx';
import { Luck } from './Luck.tsx';
import { Progress } from './Progress.tsx';
import { type ReviewProps, roleOf, show, stepAfter } from './review-props.ts';
import { readersSeat } from './reviewed-game.ts';
import { SaveGameButton } from './SaveGameButton.tsx';
import './overview.css';

const t = messagesOf('review');
const coach = messagesOf('coach');

const COSTLIEST = 3;

function accuracyText(accuracy: number | null): string {
  return accuracy === null ? '–' : coach('roughChance', { chance: accuracy / 100 });
}

/** Whose review it is, with each player's accuracy to compare. */
function Seats({ reviewed, analysis, place, move }: ReviewProps): JSX.Element {
  const { players, own } = reviewed;
  const seating = seatingOf({ ...reviewed, seat: null });
  const accuracyOf = (seat: Seat): number | null =>
    analysis.isDoneWith(seat) ? accuracyIn(analysis.findings.value, seat) : null;
  return (
    <Choice
      label={t('seat')}
      options={seating.shape.seats}
      long
      value={place.seat}
      show={(seat) => (
        <>
          {own && <Portrait face={faceOf(seat, seating)} />}
          <span class="review-seat">
            <span>{t('seatName', { name: nameOf(seat, seating), isOwn: seat === readersSeat(reviewed) })}</span>{' '}
            {players[seat].bot && <small>{botName(players[seat].bot)}</small>} <b>{accuracyText(accuracyOf(seat))}</b>
          </span>
        </>
      )}
      onChange={(seat) => move({ seat })}
    />
  );
}

function Accuracy({ summary: { accuracy, judged, unknown, faults }, analysis, place }: ReviewProps): JSX.Element {
  const isDone = analysis.isDoneWith(place.seat);
  const leftOut = analysis.leftOut.filter(({ seat }) => seat === place.seat).length;
  const counts = FAULTS.flatMap((fault) => {
    const count = faults.filter(({ grade }) => grade === fault).length;
    return count > 0 ? [coach(`count.${fault}`, { count })] : [];
  });
  return (
    <section class="review-accuracy">
      <h2>
        <b>{accuracyText(isDone ? accuracy : null)}</b> {t('accuracy')}
      </h2>
      <p>
        {counts.length > 0 ? t('faultsIn', { faults: listOf(counts), judged }) : t('noFaults', { judged, isDone })}{' '}
        {unknown > 0 && t('unjudged', { count: unknown })}
        {leftOut > 0 && t('standIns', { count: leftOut })}
      </p>
    </section>
  );
}

function Costliest(review: ReviewProps): JSX.Element | null {
  const { summary, analysis } = review;
  const [isWhole, setWhole] = useState(false);
  const { faults } = summary;
  if (faults.length === 0) return null;
  const row = (fault: Judged): JSX.Element => (
    <li key={`${fault.hand} ${fault.index}`}>
      <button type="button" class="button" onClick={() => show(review, stepAfter(review, fault))}>
        <GradeBadge grade={fault.grade} />
        <span class="review-what">
          <Signed text={actionName(fault.played, roleOf(review, fault))} />
          <small class="muted">
            <Signed
              text={t('betterAt', {
                place: placeText(analysis.records[fault.hand], fault.hand, fault.index),
                choice: choiceName(fault.options[0].action, roleOf(review, fault)),
              })}
            />
          </small>
        </span>
        {t('costInPoints', { points: fault.loss })}
      </button>
    </li>
  );
  return (
    <section class="stack">
      <h2>{t('costliest')}</h2>
      <ol class="review-list">{faults.slice(0, isWhole ? undefined : COSTLIEST).map(row)}</ol>
      {faults.length > COSTLIEST && (
        <button type="button" class="button quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? t('showFewer') : t('showAll', { count: faults.length })}
        </button>
      )}
    </section>
  );
}

function Result({ reviewed: { game, file, day }, seating }: ReviewProps): JSX.Element {
  const { score, winner } = standingOf(game);
  const teams = teamsOf(seating);
  const [team, next] = teams;
  const isBehind = score[team] < Math.max(...score);
  const result = winner === null ? 'unfinished' : isBehind ? 'lost' : winner === 'tie' ? 'tied' : 'won';
  const line = t('result', {
    ...pair(team, seating),
    isOwn: seating.seat !== null,
    result,
    score: teams.map((one) => score[one]).join('–'),
  });
  const title = day && seating.seat ? leadText(leadOf(day)) : file?.title;
  return (
    <header>
      <h2>{title ?? line}</h2>
      {title && <p>{line}</p>}
      {file?.teamNames && seating.shape.hasPartners && (
        <p>{t('teams', { ours: file.teamNames[team], theirs: file.teamNames[next] })}</p>
      )}
      {file?.description && <p class="muted">{file.description}</p>}
    </header>
  );
}

export function Overview(review: ReviewProps): JSX.Element {
  const { reviewed, analysis, place } = review;
  const { file, own } = reviewed;
  const isOwn = own !== null && !own.isShared;
  return (
    <Page
      title={t('title')}
      wide
      actions={<SaveGameButton file={file} refusal={reviewed.refusal} analysis={analysis} seat={place.seat} />}
    >
      <div class="review-overview">
        <div class="stack">
          <Result {...review} />
          {!isOwn && <Seats {...review} />}
          <Accuracy {...review} />
          {isLessPractised(review.seating.shape) && <p class="muted">{coach('unpractisedReview')}</p>}
          <Chart {...review} />
          <button type="button" class="button primary" onClick={() => show(review, 0)}>
            {t('stepThrough')}
          </button>
          {isOwn && <Seats {...review} />}
        </div>
        <div class="stack">
          <Costliest {...review} />
          {!reviewed.game.isForPoints && <Luck {...review} />}
        </div>
      </div>
      <HandList {...review} />
      {!own && file && file.warnings.length > 0 && (
        <section class="stack">
          <h2>{t('warnings')}</h2>
          {file.warnings.map(problemText).map((text) => (
            <p key={text}>{text}</p>
          ))}
        </section>
      )}
      <Progress analysis={analysis} />
    </Page>
  );
}
