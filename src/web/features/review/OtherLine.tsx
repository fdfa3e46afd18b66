import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Note } from '../../../egn/notes.ts';
import { partsOf } from '../../../rules/actions.ts';
import { replay } from '../../../rules/record.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName } from '../../../text/words.ts';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { fileLine } from './lines.ts';
import type { ReviewProps } from './review-props.ts';

const t = messagesOf('review');

/** One of the file's alternative lines, at the step where it branches: its first card or call, which leads to the rest. */
export function OtherLine({ review, note }: { review: ReviewProps; note: Note }): JSX.Element {
  const { reviewed, move } = review;
  const { hand, lineIndex = 0 } = note;
  const line = useMemo(() => fileLine(reviewed, hand, lineIndex), [reviewed, hand, lineIndex]);
  if (!line) return <i>{t('line.unfit', { line: note.line ?? '' })}</i>;
  const { record, shared } = line;
  const { seat, action } = replay(record).turns[shared];
  const { verb, cards } = partsOf(action);
  return (
    <button
      type="button"
      class="button review-other"
      onClick={() => move({ page: 'line', line: String(lineIndex + 1) })}
    >
      {verb === 'play' && (
        <span aria-hidden="true">
          <CardFace card={cards[0]} small />
        </span>
      )}
      <span>
        <Signed
          text={t('line.show', {
            number: lineIndex + 1,
            action: actionName(action, { isDealer: seat === record.dealer }),
          })}
        />
      </span>
    </button>
  );
}
