/** A review, step by step through the game as it was played. */

import type { JSX } from 'preact';
import { isFault } from '../../../coach/grades.ts';
import { FAULT_MARKS } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Chart } from './Chart.tsx';
import { Moves, NoteMark } from './Moves.tsx';
import { Progress } from './Progress.tsx';
import type { Step } from './place.ts';
import { Remarks } from './Remarks.tsx';
import { findingAt, nearestDeal, nextFault, notesAt, placeOf, type ReviewProps, show } from './review-props.ts';
import { StepPage } from './StepPage.tsx';

const t = messagesOf('review');
const coach = messagesOf('coach');

function Marks({ review, step }: { review: ReviewProps; step: Step }): JSX.Element {
  const finding = findingAt(review, step);
  const fault = finding?.kind === 'judged' && isFault(finding.grade) ? finding.grade : undefined;
  return (
    <>
      {fault && (
        <b role="img" data-grade={fault} aria-label={coach(`grade.${fault}`)}>
          {FAULT_MARKS[fault]}
        </b>
      )}
      {notesAt(review, step).length > 0 && <NoteMark />}
    </>
  );
}

export function Walkthrough(review: ReviewProps): JSX.Element {
  const { analysis, steps, place } = review;
  const { hand, done } = steps[place.step];
  const record = analysis.records[hand];
  return (
    <StepPage
      {...{ review, record, done }}
      above="summary"
      stepper={{
        step: place.step,
        first: 0,
        last: steps.length - 1,
        text: placeOf(review),
        jumps: [
          { label: t('previousHand'), step: nearestDeal(review, -1) },
          { label: t('nextHand'), step: nearestDeal(review, 1) },
        ],
        marked: nextFault(review),
        onStep: (step) => show(review, step),
      }}
    >
      <Chart {...review} />
      <Remarks {...review} />
      <Moves
        {...{ review, record, done }}
        // What is yet to come would give the hidden hands away.
        until={place.faceUp ? undefined : done}
        marks={(at) => <Marks review={review} step={{ hand, done: at }} />}
        onPick={(at) => show(review, place.step + at - done)}
      />
      <Progress analysis={analysis} />
    </StepPage>
  );
}
