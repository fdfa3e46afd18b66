import type { ComponentChildren, JSX } from 'preact';
import { sitsOut } from '../../rules/position.ts';
import { messagesOf } from '../../text/messages.ts';
import { settings } from '../data/settings.ts';
import { Bids, ChoiceButton, Choices } from './Choices.tsx';
import { Countdown } from './Countdown.tsx';
import type { Input } from './input.ts';
import type { Shown } from './playback.ts';
import { isLastResult } from './scene.ts';
import { seatingOf } from './seating.ts';
import { awaitedLine, undoNote, type Wording } from './wording.ts';
import './prompt.css';

const t = messagesOf('table');

interface PromptProps {
  readonly shown: Shown;
  readonly input: Input;
  readonly wording: Wording;
  /** A guide's words, which give way only to a refusal. */
  readonly lesson?: string;
  /** The button that asks partner about the hand, once it is over. */
  readonly why: ComponentChildren;
  onHurry(): void;
  onKeep(): void;
  onShowHands(): void;
}

/** Above the hand: what the table has to say, and the buttons that answer it. */
export function Prompt({ shown, input, wording, lesson, why, onHurry, onKeep, onShowHands }: PromptProps): JSX.Element {
  const { scene, state, ready, sent, hurried, finish } = shown;
  const undone = undoNote(shown);
  const { phase, contract, toAct, shape } = scene.position;
  const isOut = phase === 'play' && state.seat !== null && sitsOut(contract, state.seat);
  const isResult = scene.beat === 'result';
  const mayCount = isResult && !lesson && state.seat !== null && settings.value.dealNext;
  const isBidding = scene.beat === 'turn' && toAct === state.seat && !['play', 'discard', 'give'].includes(phase);
  return (
    <div class="prompt" data-asking={isBidding || isResult || finish !== null || undefined}>
      <div class="prompt-words" data-refusal={input.refusal ? true : undefined}>
        {undone.length > 0 && <p class="prompt-note">{undone.join(' ')}</p>}
        {lesson && <p class="prompt-lesson paper">{lesson}</p>}
        {(!lesson || input.wording.line) && (
          <p key={input.refusal} class="prompt-line">
            {wording.line}
          </p>
        )}
        {!lesson && wording.detail && <p class="prompt-detail muted">{wording.detail}</p>}
        {mayCount && <Countdown shown={shown} onKeep={onKeep} />}
      </div>
      {isBidding && (
        <div class="prompt-buttons" data-rows={phase === 'call' && shape.hasPartners ? 2 : 1}>
          <Bids input={input} />
        </div>
      )}
      {finish && (
        <div class="prompt-buttons">
          {ready && (
            <Choices>
              <ChoiceButton move="finish" onClick={() => input.send('finish')}>
                {t(finish.claim ? 'claim' : 'finish')}
              </ChoiceButton>
            </Choices>
          )}
        </div>
      )}
      {isResult && (
        <div class="prompt-buttons result">
          {ready && (
            <Choices>
              <ChoiceButton class="primary" move="nextHand" onClick={() => input.send('nextHand')}>
                {t(isLastResult(scene, state) ? 'toEnd' : 'nextHand')}
              </ChoiceButton>
            </Choices>
          )}
          {sent && !lesson && <p class="prompt-waiting muted">{awaitedLine(seatingOf(state))}</p>}
          {(ready || sent || state.seat === null) && (
            <ChoiceButton onClick={onShowHands}>{t('showHands')}</ChoiceButton>
          )}
          {ready && why}
        </div>
      )}
      {isOut && !hurried && (
        <ChoiceButton class="prompt-hurry" onClick={onHurry}>
          {t('speedUp')}
        </ChoiceButton>
      )}
    </div>
  );
}
