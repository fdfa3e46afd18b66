/** Another way that the hand might have gone, step by step, beside the way that it did. */

import type { JSX } from 'preact';
import { type HandRecord, replay } from '../../../rules/record.ts';
import { placeText } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName } from '../../../text/words.ts';
import { outcomeOf, resultLine } from '../../table/narration.ts';
import type { Seating } from '../../table/seating.ts';
import { Page } from '../../ui/Page.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { deedText, FaceUpSwitch, Notes, positionAt, SettleLink } from './AtStep.tsx';
import { type Line, useLine } from './lines.ts';
import { Moves, NoteMark } from './Moves.tsx';
import type { ReviewProps } from './review-props.ts';
import { StepPage } from './StepPage.tsx';

const t = messagesOf('review');

function endingOf(record: HandRecord, seating: Seating): string {
  const outcome = outcomeOf(replay(record));
  return outcome ? resultLine(outcome, seating) : t('unfinished');
}

function titleOf({ source, record, shared }: Line): string {
  const { seat, action } = replay(record).turns[shared];
  const name = actionName(action, { isDealer: seat === record.dealer });
  return t(source === 'file' ? 'line.inFile' : 'line.instead', { action: name });
}

function Followed({ review, line }: { review: ReviewProps; line: Line }): JSX.Element {
  const { analysis, steps, place, seating, move } = review;
  const { source, record, shared, notes, isInvented } = line;
  const { hand } = steps[place.step];
  const real = analysis.records[hand];
  const [first, last] = [shared + 1, record.actions.length];
  const done = Math.min(first + place.along, last);
  const onStep = (to: number): void => move({ along: to - first });
  const notesOn = (at: number): Line['notes'] => notes.filter(({ action }) => Math.max(action + 1, first) === at);
  return (
    <StepPage
      {...{ review, record, done }}
      above="steps"
      stepper={{
        ...{ step: done, first, last, onStep },
        text: placeText(record, hand, done - 1),
        jumps: [
          { label: t('line.start'), step: first },
          { label: t('line.end'), step: last },
        ],
      }}
    >
      <p class="review-line">
        <Signed text={titleOf(line)} />
      </p>
      <div class="review-words">
        <h2 aria-live="polite">
          <span>
            <Signed text={deedText(positionAt(review, record, done), seating, { isWhatIf: true })} />
          </span>
        </h2>
      </div>
      <Notes notes={notesOn(done)} />
      <dl class="review-aside review-endings">
        <dt>{t('line.thisWay')}</dt>
        <dd>{endingOf(record, seating)}</dd>
        <dt>{t('line.asPlayed')}</dt>
        <dd>{endingOf(real, seating)}</dd>
      </dl>
      {source === 'bots' && (
        <p class="muted">
          {t('line.oneDeal')} {isInvented && t('invented')}
        </p>
      )}
      <div class="review-actions">
        <button type="button" class="button" onClick={() => move({ page: 'steps' })}>
          {t('backToReview')}
        </button>
        <SettleLink {...{ review, record, done }} />
      </div>
      <Moves
        {...{ review, record, done }}
        caption={t('line.thisWay')}
        from={first}
        marks={(at) => notesOn(at).length > 0 && <NoteMark />}
        onPick={onStep}
      />
      <Moves review={review} record={real} caption={t('line.asPlayed')} />
      <FaceUpSwitch {...review} />
    </StepPage>
  );
}

export function LinePage(review: ReviewProps): JSX.Element {
  const { reviewed, steps, place } = review;
  const line = useLine(reviewed, steps[place.step], place.line);
  if (typeof line === 'object') return <Followed review={review} line={line} />;
  return (
    <Page title={t('title')}>
      <p role="status">{t(`line.${line}`)}</p>
    </Page>
  );
}
