import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { recordsOf } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { HandRecord } from '../../rules/record.ts';
import { messagesOf } from '../../text/messages.ts';
import { Icon } from '../ui/Icon.tsx';
import { Board } from './Board.tsx';
import { Commentary } from './Commentary.tsx';
import { HandOver, lastNews, passLine } from './HandOver.tsx';
import { cardsOf, useInput } from './input.ts';
import { restFocus, useKeyboard } from './keyboard.ts';
import { Moment } from './Moment.tsx';
import { outcomeOf } from './narration.ts';
import { Prompt } from './Prompt.tsx';
import type { Move, Playback, Shown } from './playback.ts';
import { Hands, LastTrick } from './Recall.tsx';
import { scoreAt } from './scene.ts';
import { nameOf, seatingOf } from './seating.ts';
import type { Slots } from './slots.ts';
import { Tool } from './Tool.tsx';
import { useRemark } from './use-remark.ts';
import type { ForHand } from './Why.tsx';
import { wordingOf } from './wording.ts';
import './hint.css';

const t = messagesOf('table');

interface PlayProps extends Slots {
  readonly shown: Shown;
  readonly playback: Playback;
  readonly onUndo?: () => void;
  /** The button that opens the table's menu. */
  readonly menu: JSX.Element;
  readonly why: ForHand;
}

/** A hand in play: the board, with all that the player can do at it. */
export function Play(props: PlayProps): JSX.Element {
  const { shown, playback, onUndo, menu, why, Hint, guide, tools, status, atSeat } = props;
  const { scene, state, timing, jumped, ready, passTo } = shown;
  const { position, beat } = scene;
  const seating = seatingOf(state);
  const root = useRef<HTMLDivElement>(null);
  const [lastTrick, showLastTrick] = useState<Position | null>(null);
  const [hands, showHands] = useState<HandRecord | null>(null);
  const guidance = guide?.(scene);
  const remark = useRemark(shown, !guide);
  function send(move: Move): void {
    // First, because a browser lays the whole page out again to remove a button that has the focus.
    restFocus(root.current);
    playback.send(scene, move);
  }
  const input = useInput(shown, send, guidance);
  const wording = { ...wordingOf(shown), ...input.wording, ...(passTo && { line: lastNews(scene, seating) }) };
  const awaited = passTo && nameOf(passTo, seating);
  const isDeciding = input.legal.length > 0;
  const isHinting = isDeciding && Boolean(input.hinting);
  const outcome = beat === 'result' && outcomeOf(position);
  useKeyboard(root, ready ? `${scene.hand} ${position.turns.length} ${Boolean(input.under)} ${isHinting}` : passTo);

  const prompt = (
    <Prompt
      {...{ shown, input, wording }}
      lesson={guidance?.text}
      onHurry={playback.hurry}
      onKeep={playback.keep}
      onShowHands={() => showHands(recordsOf(state.game)[scene.hand])}
      why={outcome && why(recordsOf(state.game)[scene.hand])}
    />
  );
  const looksBack = (
    <>
      {onUndo && <Tool icon="undo" label={t('undo')} disabled={!state.canUndo} onClick={onUndo} />}
      <Tool
        icon="cards"
        label={t('lastTrick')}
        disabled={position.tricks.length === 0}
        onClick={() => showLastTrick(position)}
      />
    </>
  );
  const helps = (
    <>
      {Hint && (
        <Tool
          icon="bulb"
          label={t('hint')}
          disabled={!isDeciding}
          expanded={isHinting}
          onClick={() => input.change({ hinting: !isHinting })}
        />
      )}
      {tools}
      {menu}
    </>
  );
  const hint = Hint && isHinting && (
    <section class="hint paper" aria-label={t('hint')}>
      <button
        type="button"
        class="button quiet"
        aria-label={t('closeHint')}
        onClick={() => input.change({ hinting: false })}
      >
        <Icon name="close" />
      </button>
      <Hint view={scene.view} isShared={state.isShared} onSuggest={input.suggest} />
    </section>
  );
  const controlOf = state.seat ? input.controlOf : undefined;
  const asked = awaited ? [passLine(awaited)] : isDeciding || shown.stalled ? [wording.line, wording.detail] : [];
  return (
    <div class="table-play" ref={root}>
      <Board
        position={position}
        seat={state.seat}
        near={state.near}
        players={state.players}
        isShared={state.isShared}
        score={scoreAt(scene, state)}
        handsPlayed={scene.view.handsPlayed ?? 0}
        tools={[looksBack, helps]}
        resting={beat === 'trick'}
        marked={cardsOf(input.pointed)}
        live={{
          dealing: beat === 'deal',
          motion: jumped || passTo ? null : timing,
          deal: scene.hand,
          controlOf,
          atSeat,
          // A person may have taken the seat since its bot spoke.
          says: (seat) => (seat === remark?.seat && state.players[seat].bot ? remark.words : null),
          status,
          result: outcome && <Moment outcome={outcome} seating={seating} />,
          hint,
          cover: awaited && <HandOver name={awaited} onTake={() => playback.showHand(scene)} />,
          prompt,
          words: isHinting || guidance?.text ? 'many' : shown.finish || shown.scoreBeforeUndo ? 'some' : undefined,
        }}
      />
      <Commentary shown={shown} remark={remark?.line} lesson={guidance?.text} asked={asked.filter(Boolean).join(' ')} />
      {lastTrick && <LastTrick position={lastTrick} seating={seating} onClose={() => showLastTrick(null)} />}
      {hands && <Hands record={hands} seating={seating} onClose={() => showHands(null)} />}
    </div>
  );
}
