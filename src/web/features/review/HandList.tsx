/** The score sheet, with the seat's marked decisions. Each hand leads to its deal. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { standingsOf } from '../../../rules/game.ts';
import { replay } from '../../../rules/record.ts';
import { messagesOf } from '../../../text/messages.ts';
import { trumpName } from '../../../text/words.ts';
import { outcomeOf } from '../../table/narration.ts';
import { figuresOf, person } from '../../table/seating.ts';
import { SuitSign } from '../../ui/cards/SuitSign.tsx';
import { GradeBadge } from './GradeBadge.tsx';
import { indexOfStep } from './place.ts';
import { type ReviewProps, show } from './review-props.ts';

const t = messagesOf('review');
const table = messagesOf('table');

export function HandList(review: ReviewProps): JSX.Element {
  const { reviewed, analysis, steps, seating, summary } = review;
  const positions = useMemo(() => analysis.records.map((record) => replay(record)), [analysis]);
  const standings = useMemo(() => standingsOf(reviewed.game), [reviewed]);

  function resultText(hand: number): string {
    const outcome = outcomeOf(positions[hand]);
    if (!outcome || outcome.kind === 'redeal') return t(outcome ? 'redealt' : 'unfinished');
    const alone = positions[hand].contract?.alone ?? false;
    return table(`sheet.${outcome.kind}`, { ...person(outcome.seat, seating), alone });
  }

  return (
    <section class="stack">
      <h2>{t('hands')}</h2>
      <ol class="review-list review-hands">
        {positions.map(({ contract }, hand) => {
          const notes = reviewed.file?.notes.filter((note) => note.hand === hand).length ?? 0;
          const worst = summary.faults.find((fault) => fault.hand === hand);
          return (
            <li key={hand}>
              <button type="button" class="button" onClick={() => show(review, indexOfStep(steps, hand, 0))}>
                <span class="muted">{hand + 1}</span>
                {contract && (
                  <span class="disc" role="img" aria-label={trumpName(contract.trump)}>
                    <SuitSign suit={contract.trump} />
                  </span>
                )}
                <span class="review-what">
                  {resultText(hand)}
                  {notes > 0 && <small class="muted">{t('noteCount', { count: notes })}</small>}
                </span>
                {worst && <GradeBadge grade={worst.grade} />}
                {figuresOf(standings[hand + 1].score, seating)}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
