/** "Try it again": the table, played on from a step of the review against expert bots. Nothing of it is saved. */

import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { upTo } from '../../../coach/known.ts';
import { retryFrom } from '../../../coach/retry.ts';
import { randomSeed } from '../../../rules/deal.ts';
import { type HandRecord, replay } from '../../../rules/record.ts';
import type { Seat } from '../../../rules/seats.ts';
import { seededRandom } from '../../../search/random.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Practice } from '../../table/Practice.tsx';
import { nameOf } from '../../table/seating.ts';
import { notify } from '../../ui/Notices.tsx';
import { Page } from '../../ui/Page.tsx';
import type { ReviewProps } from './review-props.ts';

const t = messagesOf('review');

/** A step shows an action just taken: the seat's own is taken back. A hand that is over is played from the deal. */
function resumeAt(record: HandRecord, done: number, seat: Seat): number {
  const { turns, toAct } = replay(upTo(record, done));
  if (!toAct) return 0;
  return turns.at(-1)?.seat === seat ? done - 1 : done;
}

export function Retry({ reviewed, analysis, steps, place: { step, seat }, seating, move }: ReviewProps): JSX.Element {
  const { hand, done } = steps[step];
  const record = analysis.records[hand];
  const retry = useMemo(
    () => retryFrom(reviewed.game, hand, resumeAt(record, done, seat), seededRandom(randomSeed())),
    [reviewed, hand, done, seat],
  );
  useEffect(() => {
    const news = [!seating.seat && t('takesSeat', { name: nameOf(seat, seating) }), retry?.isInvented && t('invented')];
    if (retry && news.some(Boolean)) notify('retry', news.filter(Boolean).join(' '));
  }, [retry]);

  if (!retry) {
    return (
      <Page title={t('tryAgain')}>
        <p>{t('cannotRetry')}</p>
      </Page>
    );
  }
  return (
    <Practice
      id={JSON.stringify([record, done, seat])}
      game={retry.game}
      seat={seat}
      leave={{ short: t('leave'), long: t('backToReview'), run: () => move({ page: 'steps' }) }}
    />
  );
}
