/** One decision, asked at the table. The paper beside or below it has the hand so far, and then the answer. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Advice } from '../../../coach/advice.ts';
import { unpractisedAt } from '../../../coach/practice.ts';
import type { Reason } from '../../../coach/reasons/reason.ts';
import type { Action } from '../../../rules/actions.ts';
import { legalActions } from '../../../rules/legal.ts';
import { replay } from '../../../rules/record.ts';
import { bySeat, type Seat } from '../../../rules/seats.ts';
import type { View } from '../../../rules/view.ts';
import { reasonText, ruleInForce } from '../../../text/coach.ts';
import { messagesOf, type Values } from '../../../text/messages.ts';
import { houseRulesOf } from '../../../text/rules.ts';
import { actionName, listOf } from '../../../text/words.ts';
import { type Attempt, addAttempt } from '../../data/attempts.ts';
import { settings } from '../../data/settings.ts';
import { paths } from '../../platform/paths.ts';
import { back } from '../../platform/router.ts';
import { playSound } from '../../platform/sound.ts';
import { Board } from '../../table/Board.tsx';
import { Bids } from '../../table/Choices.tsx';
import { cardsOf, useInput } from '../../table/input.ts';
import { useKeyboard } from '../../table/keyboard.ts';
import type { Scene } from '../../table/scene.ts';
import { Tool } from '../../table/Tool.tsx';
import { questionOf } from '../../table/wording.ts';
import { Icon } from '../../ui/Icon.tsx';
import { choiceName, Odds } from '../../ui/Odds.tsx';
import { useTitle } from '../../ui/Page.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { Story } from './Story.tsx';
import { standingAttempt } from './serve.ts';
import '../../table/prompt.css';
import './question.css';

const t = messagesOf('puzzles');
const app = messagesOf('app');

interface QuestionProps {
  readonly title: string;
  readonly about?: string;
  /** What is kept with the player's answer. */
  readonly attempt: Pick<Attempt, 'id' | 'difficulty' | 'day'>;
  readonly view: View;
  /** Every action that is right, the best first. */
  readonly answers: readonly Action[];
  /** In place of the advice's. */
  readonly reason?: Reason;
  advise(): Promise<Advice>;
  /** Beside the player's portrait, given whether they have answered. */
  tool?(isAnswered: boolean): ComponentChildren;
  onNext(): void;
  /** Shown with the answer. */
  readonly children?: ComponentChildren;
}

type AnswerProps = QuestionProps & { readonly chosen: Action; readonly advice: Advice | 'failed' | null };

function Answer({ view, answers, chosen, advice, reason, children }: AnswerProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  const seat = { isDealer: view.seat === view.dealer };
  const [best, ...others] = answers;
  const isRight = answers.includes(chosen);
  const given = advice === 'failed' ? null : advice;
  const why = reason ?? given?.reason;
  const sentences = [
    why && reasonText(why),
    others.length > 0 && t('alsoRight', { choices: listOf(others.map((other) => choiceName(other, seat))) }),
  ];
  return (
    <>
      <div class="puzzle-answer" data-right={isRight}>
        <h2 ref={heading} tabIndex={-1}>
          <Icon name={isRight ? 'tick' : 'close'} /> {t(isRight ? 'right' : 'wrong')}
        </h2>
        <p>
          <b>
            <Signed text={t('best', { action: actionName(best, seat) })} />
          </b>{' '}
          <Signed text={sentences.filter(Boolean).join(' ')} />
        </p>
      </div>
      {given ? (
        <Odds
          options={given.options}
          played={chosen}
          isForPoints={view.isForPoints}
          unpractised={unpractisedAt(replay(view))}
          {...seat}
        />
      ) : (
        <p class="muted">{t(advice ? 'noFigures' : 'figuring')}</p>
      )}
      {children}
      <p class="muted">{t('assumes')}</p>
    </>
  );
}

export function Question(props: QuestionProps): JSX.Element {
  const { title, about, attempt, view, answers, advise, tool, onNext } = props;
  const scene = useMemo<Scene>(() => ({ hand: 0, view, position: replay(view), beat: 'turn' }), [attempt.id]);
  const { position } = scene;
  const [chosen, choose] = useState(() => {
    const given = standingAttempt(attempt.id)?.action;
    return legalActions(position).find((action) => action === given);
  });
  const [advice, setAdvice] = useState<AnswerProps['advice']>(null);
  // Asked for at once, so that the figures are ready with the answer.
  useEffect(() => void advise().then(setAdvice, () => setAdvice('failed')), []);

  const input = useInput({ scene, ready: !chosen, sent: null, automatic: null, stalled: false }, (move) => {
    const action = move as Action;
    const isRight = answers.includes(action);
    addAttempt({ ...attempt, at: Date.now(), action, isRight });
    playSound(isRight ? 'scored' : 'conceded');
    choose(action);
  });
  const [heading, root] = [useRef<HTMLHeadingElement>(null), useRef<HTMLDivElement>(null)];
  // A screen reader must start from the hand so far, and not from the first answer as it does in a game.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!chosen) heading.current?.focus({ preventScroll: true });
  }, []);
  useKeyboard(root, input.under);
  useTitle(title);

  const nameOf = (action: Action): Values => ({ action: actionName(action, { isDealer: view.seat === view.dealer }) });
  const { line, detail } = chosen
    ? { line: t('chose', nameOf(chosen)), detail: chosen !== answers[0] && t('best', nameOf(answers[0])) }
    : { ...questionOf(position, position.toAct as Seat, { shape: position.shape, seat: view.seat }), ...input.wording };
  const isBidding = input.legal.some((action) => cardsOf(action).length === 0);
  const prompt = (
    <div class="prompt" data-asking={isBidding || undefined}>
      <div class="prompt-words" role="status" data-refusal={input.refusal ? true : undefined}>
        <p key={input.refusal} class="prompt-line">
          {line}
        </p>
        {detail && <p class="prompt-detail muted">{detail}</p>}
      </div>
      {isBidding && (
        <div class="prompt-buttons">
          <Bids input={input} />
        </div>
      )}
    </div>
  );
  const houseRules = houseRulesOf(position.rules).map((key) => ruleInForce(key, position.rules));
  const { portrait } = settings.value;
  const players = bySeat((seat) => ({ name: null, bot: null, away: false, ...(seat === view.seat && { portrait }) }));
  return (
    <main class="puzzle" data-bidding={isBidding || undefined}>
      <div class="puzzle-paper paper">
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {about && <p class="muted">{about}</p>}
        </header>
        {chosen ? <Answer {...props} chosen={chosen} advice={advice} /> : <p class="puzzle-task">{t('task')}</p>}
        <Story position={position} seat={view.seat} />
        {houseRules.length > 0 && <p class="muted">{app('rulesInForce', { name: listOf(houseRules) })}</p>}
        {chosen && (
          <div class="puzzle-foot">
            <a class="button" href={paths.settle(view)}>
              {t('settle')}
            </a>
            <button type="button" class="button primary" onClick={onNext}>
              {t('next')}
            </button>
          </div>
        )}
      </div>
      <div class="puzzle-board" ref={chosen ? undefined : root}>
        <Board
          position={position}
          seat={view.seat}
          players={players}
          score={view.score ?? position.shape.noPoints}
          handsPlayed={view.handsPlayed}
          resting={false}
          reminds
          marked={chosen && cardsOf(answers[0])}
          tools={[<Tool key="back" icon="back" label={app('back')} onClick={back} />, tool?.(Boolean(chosen))]}
          live={{ controlOf: chosen ? undefined : input.controlOf, prompt, words: 'some' }}
        />
      </div>
    </main>
  );
}
