/** A hand's calls and cards, a column for each seat. Each may lead to its step. */

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Turn } from '../../../rules/position.ts';
import type { HandRecord } from '../../../rules/record.ts';
import { messagesOf } from '../../../text/messages.ts';
import { nameOf } from '../../table/seating.ts';
import { choiceName } from '../../ui/Odds.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { positionAt } from './AtStep.tsx';
import type { ReviewProps } from './review-props.ts';
import './moves.css';

const t = messagesOf('review');

interface Move extends Turn {
  /** How many of the hand's actions have been taken once this one has. */
  readonly done: number;
}

/** A round of bidding, a discard and a trick each have a row. */
function rowsOf(turns: readonly Turn[]): Move[][] {
  const rows: Move[][] = [];
  for (const [index, turn] of turns.entries()) {
    const row = rows.at(-1);
    const move = { ...turn, done: index + 1 };
    if (row?.every(({ seat, phase }) => seat !== turn.seat && phase === turn.phase)) row.push(move);
    else rows.push([move]);
  }
  return rows;
}

export function NoteMark(): JSX.Element {
  return (
    <b role="img" aria-label={t('notes', { count: 1 })}>
      *
    </b>
  );
}

/** Moves are counted as `Move.done` counts them. */
interface MovesProps {
  readonly review: ReviewProps;
  readonly record: HandRecord;
  /** Shown above the table. Without one, it is named only for a screen reader. */
  readonly caption?: string;
  /** The move that is on the table. */
  readonly done?: number;
  /** The first move that can be picked, and the last that is shown. */
  readonly from?: number;
  readonly until?: number;
  marks?(done: number): ComponentChildren;
  onPick?(done: number): void;
}

export function Moves(props: MovesProps): JSX.Element {
  const { review, record, caption, from = 0, until = record.actions.length, marks, onPick } = props;
  const { place, seating } = review;
  const { turns, tricks } = useMemo(
    () => positionAt(review, record, record.actions.length),
    [record, place.faceUp, place.seat],
  );
  const seats = seating.shape.clockwiseFrom(seating.shape.leftOf(record.dealer));
  const rows = rowsOf(turns);
  const firstTrick = rows.findIndex(([{ phase }]) => phase === 'play');
  const isShown = (move: Move): boolean => move.done <= until;

  function cell({ seat, action, done }: Move): JSX.Element {
    const name = <Signed text={choiceName(action, { isDealer: seat === record.dealer })} />;
    if (!onPick || done < from) return <div>{name}</div>;
    return (
      <button type="button" aria-current={done === props.done ? 'step' : undefined} onClick={() => onPick(done)}>
        {name}
        {marks?.(done)}
      </button>
    );
  }

  function line(row: readonly Move[], index: number): JSX.Element {
    const [{ phase, seat: first }] = row;
    const winner = phase === 'play' && row.every(isShown) && tricks[index - firstTrick]?.winner;
    return (
      <tr key={index}>
        <th scope="row">{t('row', { phase, trick: index - firstTrick + 1 })}</th>
        {seats.map((seat) => {
          const move = row.find((one) => one.seat === seat);
          return (
            <td key={seat} data-led={phase === 'play' && seat === first} data-won={seat === winner}>
              {move && isShown(move) && cell(move)}
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <table class="review-moves" aria-label={caption ?? t('moves')} title={t('movesKey')}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {nameOf(seat, seating)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
    </table>
  );
}
