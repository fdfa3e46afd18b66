/** What is shown at any step, whether of the game as it was played or of another line. */

import type { ComponentChildren, JSX } from 'preact';
import { upTo } from '../../../coach/known.ts';
import type { Note } from '../../../egn/notes.ts';
import { partsOf } from '../../../rules/actions.ts';
import { isSeen } from '../../../rules/cards.ts';
import type { Position } from '../../../rules/position.ts';
import { type HandRecord, replay } from '../../../rules/record.ts';
import { viewOf } from '../../../rules/view.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf, shortCardInSentence } from '../../../text/words.ts';
import { changeSettings } from '../../data/settings.ts';
import { paths } from '../../platform/paths.ts';
import { person, type Seating } from '../../table/seating.ts';
import { Switch } from '../../ui/fields.tsx';
import type { ReviewProps } from './review-props.ts';
import './remarks.css';

const t = messagesOf('review');
const hint = messagesOf('hint');

/** After `done` actions, with only the discards and gifts that the reader may see. */
export function positionAt({ place }: ReviewProps, record: HandRecord, done: number): Position {
  const sofar = upTo(record, done);
  return replay(place.faceUp ? sofar : viewOf(sofar, place.seat));
}

/** A what-if tells of something that nobody did. */
export function deedText({ turns, dealer, upCard }: Position, seating: Seating, { isWhatIf = false } = {}): string {
  const turn = turns.at(-1);
  if (!turn) return t('dealt', { ...person(dealer, seating), card: shortCardInSentence(upCard) });
  const { verb, trump, alone, cards } = partsOf(turn.action);
  const named = cards.every(isSeen) ? listOf(cards.map(shortCardInSentence)) : 'unseen';
  const facts = { trump: trump ?? '', alone, cards: named, isDealer: turn.seat === dealer, isWhatIf };
  return t(`did.${verb}`, { ...person(turn.seat, seating), ...facts });
}

interface NotesProps {
  readonly notes: readonly Note[];
  /** Shows a note that is an alternative line. */
  line?(note: Note): ComponentChildren;
}

export function Notes({ notes, line }: NotesProps): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <section class="review-aside">
      <h3>{t('notes', { count: notes.length })}</h3>
      {notes.map((note, index) => (
        <div key={index} class="review-note">
          <p>
            {note.mark && <b>{note.mark} </b>}
            <bdi>{note.text}</bdi>
          </p>
          {note.line && line?.(note)}
        </div>
      ))}
    </section>
  );
}

/** Opens the decision that led to a step, as its player saw it. While the hands are hidden, it keeps to the chosen seat. */
export function SettleLink(props: { review: ReviewProps; record: HandRecord; done: number }): JSX.Element {
  const { faceUp, seat } = props.review.place;
  const before = upTo(props.record, Math.max(props.done - 1, 0));
  const decider = faceUp && props.done > 0 ? replay(before).toAct : seat;
  return (
    <a class="button" href={paths.settle(viewOf(before, decider))}>
      {hint('settle')}
    </a>
  );
}

export function FaceUpSwitch({ place, move }: ReviewProps): JSX.Element {
  function change(faceUp: boolean): void {
    changeSettings({ faceUp });
    move({ faceUp });
  }
  return <Switch label={t('faceUp')} checked={place.faceUp} onChange={change} />;
}
