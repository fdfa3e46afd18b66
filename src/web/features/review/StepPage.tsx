/** The frame of a page that steps through a hand: the table on the felt, and words on paper beside or below it. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { asSeen, faceUp } from '../../../coach/known.ts';
import { partsOf } from '../../../rules/actions.ts';
import { isSeen } from '../../../rules/cards.ts';
import { scoreAfter } from '../../../rules/game.ts';
import type { HandRecord } from '../../../rules/record.ts';
import { resultOf } from '../../../rules/result.ts';
import { messagesOf } from '../../../text/messages.ts';
import { Board } from '../../table/Board.tsx';
import { Tool } from '../../table/Tool.tsx';
import { useHeading, useTitle } from '../../ui/Page.tsx';
import type { Place } from './place.ts';
import type { ReviewProps } from './review-props.ts';
import { Stepper, type StepperProps } from './Stepper.tsx';
import './walkthrough.css';

const t = messagesOf('review');

interface FeltProps {
  readonly review: ReviewProps;
  readonly record: HandRecord;
  /** How many of its actions have been taken. */
  readonly done: number;
  /** The page that this one was reached from. */
  readonly above: Extract<Place['page'], 'summary' | 'steps'>;
}

/**
 * A card or a pass is shown once it is made. Any other action takes a card off the table, such as the up-card or the
 * discard, so it is shown as it stood just before.
 */
function Felt({ review: { place, seating, move }, record, done, above }: FeltProps): JSX.Element {
  const { verb, cards } = partsOf(record.actions[done - 1] ?? 'pass');
  const shown = verb === 'play' || verb === 'pass' || verb === 'redeal' ? done : done - 1;
  const position = useMemo(
    () => (place.faceUp ? faceUp(record, shown) : asSeen(record, shown, place.seat)),
    [record, shown, place.faceUp, place.seat],
  );
  const { noPoints } = position.shape;
  const latestMove = useRef(move);
  latestMove.current = move;
  const label = t(above === 'summary' ? 'summary' : 'leave');
  // The findings that keep arriving change nothing on the table.
  const board = useMemo(
    () => (
      <Board
        {...seating}
        position={position}
        score={scoreAfter(record.score ?? noPoints, resultOf(position)?.points ?? noPoints)}
        handsPlayed={record.handsPlayed ?? 0}
        marked={cards.filter(isSeen)}
        tools={[<Tool key="up" icon="chart" label={label} onClick={() => latestMove.current({ page: above })} />, null]}
      />
    ),
    [position, seating, done, label],
  );
  return <div class="review-board">{board}</div>;
}

export function StepPage(props: FeltProps & { stepper: StepperProps; children: ComponentChildren }): JSX.Element {
  const heading = useHeading();
  const panel = useRef<HTMLDivElement>(null);
  useTitle(t('title'));
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [props.record, props.done]);
  return (
    <main class="review">
      <h1 class="visually-hidden" ref={heading} tabIndex={-1}>
        {t('title')}
      </h1>
      <Felt {...props} />
      <Stepper {...props.stepper} />
      <div class="review-panel paper" ref={panel}>
        {props.children}
      </div>
    </main>
  );
}
