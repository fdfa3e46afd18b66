import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../rules/cards.ts';
import type { Position } from '../../rules/position.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { Kitty, Trick } from './Centre.tsx';
import { type CardControl, Fan } from './Fan.tsx';
import { TIMINGS } from './pace.ts';
import { GameLength, Piles, Scores, Trump } from './Score.tsx';
import { Marks, SeatPlace } from './Seat.tsx';
import { placesOf, type Seating, sidesOf } from './seating.ts';
import { type Motion, useTravel } from './travel.ts';
import './board.css';
import './fewer-seats.css';

/** What only a table in play adds to the picture. */
interface Live {
  readonly dealing?: boolean;
  /** Null where the position did not follow from the last one drawn. */
  readonly motion?: Motion | null;
  /** Changes with each deal. */
  readonly deal?: number;
  readonly controlOf?: (card: Card) => CardControl;
  readonly says?: (seat: Seat) => string | null;
  readonly atSeat?: (seat: Seat) => ComponentChildren;
  readonly status?: ComponentChildren;
  /** A hand's result, in the middle of the felt. */
  readonly result?: ComponentChildren;
  readonly hint?: ComponentChildren;
  /** Over the near hand, while it lies face down. */
  readonly cover?: ComponentChildren;
  readonly prompt: ComponentChildren;
  /** A hint or a lesson needs much room, which the ornaments give up. An offer or a note needs some. */
  readonly words: 'many' | 'some' | undefined;
}

interface BoardProps extends Omit<Seating, 'shape'> {
  /** Its known cards lie face up, and the rest face down. */
  readonly position: Position;
  readonly score: Score;
  /** Before this one, where that is known. */
  readonly handsPlayed?: number;
  /** Whether a trick that has just been finished still lies in the middle. */
  readonly resting?: boolean;
  /** Whether a card that was turned down stays in sight, as it does unless the table is in play. */
  readonly reminds?: boolean;
  readonly marked?: readonly Card[];
  /** To the left of the player's portrait, and to the right. */
  readonly tools: readonly [ComponentChildren, ComponentChildren];
  readonly live?: Live;
}

/** A position as seen from a seat. It fills its parent, and its cards travel when the position changes. */
export function Board(props: BoardProps): JSX.Element {
  const { position, seat, players, score, handsPlayed, resting = true, marked, tools, live, reminds = !live } = props;
  const board = useRef<HTMLDivElement>(null);
  useTravel(board, live ? (live.motion ?? null) : TIMINGS.fast, live?.deal ?? position.dealer + position.upCard);
  const seating = { shape: position.shape, seat, near: props.near, players, isShared: props.isShared };
  const { contract, trick, tricks, phase } = position;
  const finished = trick.length === 0 ? tricks.at(-1) : undefined;
  const isResting = resting && finished !== undefined;
  const isPlaying = contract !== null && (phase === 'play' || phase === 'over');
  const toAct = live?.dealing || (live && isResting) ? null : position.toAct;
  const fan = { position, seating, dealing: live?.dealing, marked };
  const [near, ...far] = placesOf(seating);
  const [ours, theirs] = sidesOf(position, seating).map(
    (seats) => isPlaying && <Piles key={seats.join()} {...{ position, seats, seating, isResting }} />,
  );
  const marksAt = (at: Seat): JSX.Element => (
    <Marks seat={at} seating={seating} position={position} says={live?.says?.(at)}>
      {live?.atSeat?.(at)}
    </Marks>
  );

  return (
    <div
      class={live ? 'board live' : 'board'}
      data-seats={position.shape.seats.length}
      data-words={live?.words}
      data-watched={(live && !seat) || undefined}
      data-handless={position.hands[near.seat].length === 0 || undefined}
    >
      <div class="board-grid" ref={board}>
        <div class="board-table">
          <div class="felt" />
          <div class="board-head">
            <Scores score={score} seating={seating} />
            <GameLength position={position} score={score} handsPlayed={handsPlayed} />
            <Trump position={position} seating={seating} />
          </div>
          {far.map(({ side, seat: at }) => (
            <SeatPlace key={side} side={side} seat={at} seating={seating} toAct={at === toAct}>
              <Fan {...fan} seat={at} />
              {marksAt(at)}
            </SeatPlace>
          ))}
          <Kitty position={position} dealing={live?.dealing} reminds={reminds} />
          {contract && (phase === 'play' || isResting) && (
            <Trick
              plays={isResting ? finished.plays : trick}
              trump={contract.trump}
              seating={seating}
              inviting={Boolean(live?.controlOf) && toAct === seat}
            />
          )}
          {live?.result}
          <div class="board-front">
            {ours}
            {marksAt(near.seat)}
            {theirs}
          </div>
        </div>
        <div class="board-player">
          {live?.status && <div class="board-status">{live.status}</div>}
          {live?.hint}
          {live?.prompt}
          <div class="board-hand">
            <Fan {...fan} seat={near.seat} controlOf={live?.controlOf} />
            {live?.cover}
          </div>
          <div class="board-foot">
            <div class="tools">{tools[0]}</div>
            <SeatPlace side="bottom" seat={near.seat} seating={seating} toAct={near.seat === toAct} />
            <div class="tools">{tools[1]}</div>
          </div>
        </div>
      </div>
    </div>
  );
}
