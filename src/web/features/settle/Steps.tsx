/** The calls and cards so far, each of which can be changed, and the choice of the next. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Action, partsOf } from '../../../rules/actions.ts';
import { type Card, UNSEEN } from '../../../rules/cards.ts';
import type { Phase } from '../../../rules/position.ts';
import type { Seat } from '../../../rules/seats.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName } from '../../../text/words.ts';
import { Icon } from '../../ui/Icon.tsx';
import { choiceName } from '../../ui/Odds.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { CardGrid } from './Cards.tsx';
import { type Draft, ME } from './draft.ts';
import { cardsLeft, type Line, stepsAfter, takenIn, withoutLastStep, withStep } from './line.ts';
import { stepName, whoIs } from './wording.ts';
import './steps.css';

const t = messagesOf('settle');

interface StepsProps {
  readonly draft: Draft;
  readonly line: Line;
  /** The index of the step that the player has asked to choose. One past the last is the next step. */
  readonly open: number | null;
  onOpen(index: number | null): void;
  onChange(draft: Draft): void;
}

/** A turn, or with no action, the one to come. */
interface Step {
  readonly index: number;
  readonly seat: Seat;
  readonly phase: Phase;
  readonly action?: Action;
}

function roundName({ phase }: Step, trick: number): string {
  if (phase === 'play') return t('round.trick', { trick });
  if (phase === 'discard' || phase === 'give' || phase === 'defend') return t('round.beforeLead');
  return t(phase === 'call' ? 'round.two' : 'round.one');
}

/** By round of bidding and by trick. Another seat's discard leaves nothing to choose, and is not shown. */
function roundsOf({ position, state }: Line): [name: string, steps: Step[]][] {
  const { turns, toAct, phase, tricks } = position;
  const isAwaited = toAct && (state === 'decision' || state === 'step');
  const steps = [...turns, ...(isAwaited ? [{ seat: toAct, phase }] : [])].map(
    (turn, index): Step => ({ ...turn, index }),
  );
  const [lead, players] = [steps.findIndex((step) => step.phase === 'play'), tricks.at(0)?.plays.length ?? Infinity];
  const rounds = new Map<string, Step[]>();
  for (const step of steps) {
    const name = roundName(step, Math.floor((step.index - lead) / players) + 1);
    if (step.action !== `${step.phase} ${UNSEEN}`) rounds.set(name, [...(rounds.get(name) ?? []), step]);
  }
  return [...rounds];
}

/** The step whose choices are shown. Another seat's turn is always asked, and the player's own only on request. */
function askedIn({ position, state }: Line, open: number | null): number | null {
  return open ?? (state === 'step' ? position.turns.length : null);
}

/** It comes into sight with its answers, and takes the focus, which the last answer took away. */
function Question({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section class="stack">
      <h2 ref={heading} class="settle-question" tabIndex={-1}>
        {text}
      </h2>
      {children}
    </section>
  );
}

function Answers({
  draft,
  line,
  index,
  onChange,
}: Pick<StepsProps, 'draft' | 'line' | 'onChange'> & { index: number }): JSX.Element {
  const { view, position } = line;
  const actions = useMemo(() => stepsAfter({ ...view, actions: view.actions.slice(0, index) }), [view, index]);
  const { seat, phase } = position.turns.at(index) ?? { seat: position.toAct ?? ME, phase: position.phase };
  const isOfCards = phase === 'play' || phase === 'discard' || phase === 'give';
  const question = t(isOfCards ? `ask.${phase}` : 'ask.call', { who: whoIs(seat, position) });
  const choose = (action: Action): void => onChange(withStep(draft, line, index, action));
  return (
    <Question key={index} text={question}>
      {isOfCards && seat !== ME ? (
        <CardGrid
          label={question}
          ranks={position.shape.ranks}
          cards={actions.map((action) => partsOf(action).cards[0] as Card)}
          onTap={(card) => choose(`${phase} ${card}`)}
        />
      ) : (
        <fieldset class="settle-answers" aria-label={question}>
          {actions.map((action) => (
            <button
              key={action}
              type="button"
              class="button"
              aria-label={stepName(action, seat, position, actionName)}
              onClick={() => choose(action)}
            >
              <span>
                <Signed text={stepName(action, seat, position, choiceName)} />
              </span>
            </button>
          ))}
        </fieldset>
      )}
    </Question>
  );
}

function Taken({ draft, onChange }: Pick<StepsProps, 'draft' | 'onChange'>): JSX.Element {
  const taken = takenIn(draft);
  const toggled = (card: Card): Card[] =>
    taken.includes(card) ? taken.filter((one) => one !== card) : [...taken, card];
  return (
    <Question text={t('ask.taken')}>
      <CardGrid
        label={t('ask.taken')}
        cards={cardsLeft(draft)}
        ranks={shapeOf(draft.rules).ranks}
        chosen={taken}
        onTap={(card) => onChange({ ...draft, taken: toggled(card) })}
      />
    </Question>
  );
}

export function Steps({ draft, line, open, onOpen, onChange }: StepsProps): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const { position, state, given, dropped } = line;
  const rounds = roundsOf(line);
  const asked = askedIn(line, open);
  const nextChip = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const isFocusLost = given > 0 && document.activeElement === document.body;
    if (isFocusLost) nextChip.current?.focus({ preventScroll: true });
  }, [line]);

  function chip({ index, seat, phase, action }: Step): JSX.Element {
    return (
      <button
        key={index}
        type="button"
        ref={action ? undefined : nextChip}
        class="button settle-step"
        aria-expanded={index === asked}
        data-next={!action || undefined}
        onClick={() => onOpen(index === asked ? null : index)}
      >
        <span>{t('who', { who: whoIs(seat, position) })}</span>{' '}
        <b>{action ? <Signed text={stepName(action, seat, position, choiceName)} /> : t('toAct', { phase })}</b>
      </button>
    );
  }

  return (
    <>
      <section class="settle-steps" aria-label={t('steps')} data-whole={isWhole || undefined}>
        {rounds.map(([name, steps]) => (
          <fieldset key={name}>
            <legend>{name}</legend>
            {steps.map(chip)}
          </fieldset>
        ))}
        {(given > 0 || rounds.length > 1) && (
          <div class="settle-step-tools">
            {rounds.length > 1 && (
              <button type="button" class="button quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
                {t(isWhole ? 'hideEarlier' : 'showEarlier')}
              </button>
            )}
            <button
              type="button"
              class="button quiet"
              disabled={given === 0}
              onClick={() => onChange(withoutLastStep(draft, line))}
            >
              <Icon name="undo" />
              {t('takeBack')}
            </button>
          </div>
        )}
      </section>
      {dropped.length > 0 && state !== 'taken' && (
        <p class="muted" role="status">
          {t('dropped', { count: dropped.length })}
        </p>
      )}
      {asked !== null && <Answers draft={draft} line={line} index={asked} onChange={onChange} />}
      {asked === null && state === 'taken' && <Taken draft={draft} onChange={onChange} />}
    </>
  );
}
