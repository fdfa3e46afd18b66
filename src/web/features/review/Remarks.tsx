/** What there is to say at one step: what was done, the coach's judgement, the file's notes, and hindsight. */

import type { JSX } from 'preact';
import { unpractisedAt } from '../../../coach/practice.ts';
import type { Finding, Judged } from '../../../coach/review.ts';
import { type Action, partsOf } from '../../../rules/actions.ts';
import { reasonText } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName, shortCardInSentence } from '../../../text/words.ts';
import { outcomeOf, resultLine } from '../../table/narration.ts';
import { person } from '../../table/seating.ts';
import { choiceName, Odds } from '../../ui/Odds.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { deedText, FaceUpSwitch, Notes, positionAt, SettleLink } from './AtStep.tsx';
import { leadsTo } from './analysis.ts';
import { GradeBadge } from './GradeBadge.tsx';
import { OtherLine } from './OtherLine.tsx';
import { findingAt, nextFault, notesAt, type ReviewProps, roleOf, show } from './review-props.ts';

const t = messagesOf('review');
const coach = messagesOf('coach');

function adviceText(judged: Judged, review: ReviewProps): string {
  const { grade, options, reason, seat } = judged;
  const action = actionName(options[0].action, roleOf(review, judged));
  if (grade === 'close') return t('asGoodAs', { action });
  const { who, name } = person(seat, review.seating);
  const advice = reason && reasonText(reason);
  const told = advice && who !== 'you' ? t('adviceTo', { who, name, advice }) : advice;
  return [grade !== 'best' && t('better', { action }), told].filter(Boolean).join(' ');
}

function wordsOn(finding: Finding, review: ReviewProps): string {
  if (finding.kind === 'judged') return adviceText(finding, review);
  if (finding.kind === 'unknown') return t('cardsUnknown');
  return finding.seat === review.seating.seat ? reasonText(finding.reason) : t('forced');
}

function Hindsight({ hindsight, isDealer }: Judged & { isDealer: boolean }): JSX.Element | null {
  const outcomes = Object.entries(hindsight) as [Action, number][];
  const counts = [...new Set(outcomes.map(([, tricks]) => tricks))].sort((a, b) => b - a);
  if (counts.length === 0) return null;
  const namesFor = (count: number): string[] =>
    outcomes.filter(([, tricks]) => tricks === count).map(([action]) => choiceName(action, { isDealer }));
  return (
    <section class="review-aside">
      <h3>{t('hindsight')}</h3>
      {counts.map((count) => (
        <p key={count}>
          <Signed text={t('takes', { choices: namesFor(count).join(t('separator')), count })} />
        </p>
      ))}
      <p class="muted">{t('hindsightAbout')}</p>
    </section>
  );
}

function PlayOut({ judged: { grade, options }, move }: Pick<ReviewProps, 'move'> & { judged: Judged }): JSX.Element {
  const [{ action }] = options;
  const kind = grade === 'close' ? 'close' : partsOf(action).cards.length === 1 ? 'card' : 'bid';
  return (
    <button type="button" class="button" onClick={() => move({ page: 'line', line: action })}>
      {t('playOut', { kind })}
    </button>
  );
}

export function Remarks(review: ReviewProps): JSX.Element {
  const { analysis, steps, place, seating, move } = review;
  const step = steps[place.step];
  const record = analysis.records[step.hand];
  const position = positionAt(review, record, step.done);
  const outcome = outcomeOf(position);
  const isOpen = place.faceUp || position.turns.at(-1)?.seat === place.seat;
  const finding = findingAt(review, step);
  const isPending = isOpen && !finding && analysis.decisions.some((one) => leadsTo(one, step));
  const judged = finding?.kind === 'judged' ? finding : undefined;
  const fault = nextFault(review);
  return (
    <>
      <div class="review-words" role="status">
        <h2>
          <span>
            <Signed text={deedText(position, seating)} />
          </span>{' '}
          {judged && <GradeBadge grade={judged.grade} named />}
        </h2>
        {finding && (
          <p>
            <Signed text={wordsOn(finding, review)} />
          </p>
        )}
        {position.turns.at(-1)?.phase === 'call' && (
          <p class="muted">
            <Signed text={t('turnedDown', { card: shortCardInSentence(record.upCard) })} />
          </p>
        )}
        {analysis.leftOut.some((one) => leadsTo(one, step)) && <p>{t('standIn')}</p>}
        {isPending && <p class="muted">{t('pending')}</p>}
        {outcome && <b>{resultLine(outcome, seating)}</b>}
      </div>
      <Notes notes={notesAt(review, step)} line={(note) => <OtherLine review={review} note={note} />} />
      <div class="review-actions">
        {judged && judged.grade !== 'best' && <PlayOut judged={judged} move={move} />}
        <button type="button" class="button primary" onClick={() => move({ page: 'retry' })}>
          {t('tryAgain')}
        </button>
        <SettleLink review={review} record={record} done={step.done} />
        {fault !== undefined && (
          <button type="button" class="button" aria-keyshortcuts="M" onClick={() => show(review, fault)}>
            {t('nextFault')}
          </button>
        )}
      </div>
      {judged && (
        <div>
          <Odds
            options={judged.options}
            played={judged.played}
            isForPoints={record.isForPoints}
            unpractised={unpractisedAt(positionAt(review, record, judged.index))}
            {...roleOf(review, judged)}
          />
          <p class="muted">
            {t('judgedOn', person(judged.seat, seating))} {judged.isDiscardUnknown && coach('discardUnknown')}
          </p>
        </div>
      )}
      <FaceUpSwitch {...review} />
      {judged && place.faceUp && <Hindsight {...judged} {...roleOf(review, judged)} />}
    </>
  );
}
