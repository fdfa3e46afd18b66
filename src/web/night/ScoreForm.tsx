/** One table's score, typed or stepped. A score that could not have happened is questioned, and can be kept. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Doubt, doubtAbout } from '../../night/doubts.ts';
import { MOST_POINTS, type Night, type PlayerId, type TableScore } from '../../night/night.ts';
import { DEFAULTS } from '../../rules/options.ts';
import type { Score } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { Icon } from '../ui/Icon.tsx';
import { pairOf, TEAMS } from './wording.ts';
import './score-form.css';

const t = messagesOf('night');

type Measure = 'points' | 'loners' | 'penalties';
type Typed = Readonly<Record<Measure, readonly string[]>>;

interface StepperProps {
  readonly label: string;
  readonly text: string;
  readonly autofocus?: boolean;
  onChange(text: string): void;
}

/** Null unless it is a count. Nothing is zero, and full-width digits are digits. */
function countIn(text: string): number | null {
  const digits = text.normalize('NFKC').trim();
  return /^\d*$/.test(digits) && Number(digits) <= MOST_POINTS ? Number(digits) : null;
}

/** The keyboard passes over its buttons, as the field takes the arrow keys. */
function Stepper({ label, text, autofocus, onChange }: StepperProps): JSX.Element {
  const step = (by: number): void => onChange(String(Math.min(Math.max((countIn(text) ?? 0) + by, 0), MOST_POINTS)));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }
  return (
    <span class="stepper-field">
      <button type="button" class="button" tabIndex={-1} aria-label={t('less', { label })} onClick={() => step(-1)}>
        <Icon name="dash" />
      </button>
      <input
        aria-label={label}
        aria-invalid={countIn(text) === null}
        inputMode="numeric"
        autocomplete="off"
        autofocus={autofocus}
        maxLength={String(MOST_POINTS).length}
        placeholder="0"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" class="button" tabIndex={-1} aria-label={t('more', { label })} onClick={() => step(1)}>
        <Icon name="plus" />
      </button>
    </span>
  );
}

function scoreIn(typed: Typed): TableScore | null {
  const counts = [typed.points, typed.loners, typed.penalties].map((sides) => sides.map(countIn));
  if (counts.flat().includes(null)) return null;
  const [points, loners, penalties] = counts as unknown as Score[];
  return penalties.some(Boolean) ? { points, loners, penalties } : { points, loners };
}

interface ScoreFormProps {
  readonly night: Night;
  readonly round: number;
  readonly table: number;
  /** Whose phone it is on. */
  readonly you?: PlayerId;
  /** The organiser saves a score, and a table sends one. */
  readonly verb: 'save' | 'send';
  onSend(score: TableScore): Promise<unknown>;
}

export function ScoreForm({ night, round, table, you, verb, onSend }: ScoreFormProps): JSX.Element {
  const { tables, scores } = night.rounds[round];
  const { rules } = night.format;
  const form = useRef<HTMLFormElement>(null);
  const textsOf = (measure: Measure): string[] => scores[table]?.[measure]?.map(String) ?? ['', ''];
  const [typed, setTyped] = useState<Typed>({
    points: textsOf('points'),
    loners: textsOf('loners'),
    penalties: textsOf('penalties'),
  });
  const [hasPenalties, setHasPenalties] = useState(Boolean(scores[table]?.penalties));
  const [doubt, setDoubt] = useState<Doubt | 'notNumber' | null>(null);
  const [isSending, setSending] = useState(false);
  const score = scoreIn(typed);
  const [one, other] = typed.points.map((text) => countIn(text) ?? 0);

  async function send(): Promise<void> {
    if (!score || isSending) return;
    setSending(true);
    await onSend(score);
    setSending(false);
  }

  /** A score is typed as one number, Enter, the other, and Enter, and so is a correction. */
  function onKeyDown(event: KeyboardEvent): void {
    const [first, second] = form.current?.querySelectorAll<HTMLInputElement>('.score-points input') ?? [];
    if (event.key !== 'Enter' || event.target !== first) return;
    event.preventDefault();
    second.focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const found = score ? doubtAbout(rules, score) : 'notNumber';
    setDoubt(found);
    if (!found) void send();
  }

  function row(measure: Measure, team: number): JSX.Element {
    const pair = pairOf(night, tables[table], team, you);
    function change(text: string): void {
      setTyped((before) => ({ ...before, [measure]: before[measure].map((old, at) => (at === team ? text : old)) }));
      setDoubt(null);
    }
    return (
      <div class={`score-${measure}`}>
        <span>{measure === 'points' ? pair : t(`score.${measure}`)}</span>
        <Stepper
          label={t(`scoreOf.${measure}`, { pair })}
          text={typed[measure][team]}
          autofocus={verb === 'save' && measure === 'points' && team === 0}
          onChange={change}
        />
      </div>
    );
  }

  const limits = {
    hands: rules.handsToPlay ?? 0,
    points: rules.pointsToWin ?? DEFAULTS.pointsToWin,
    loner: rules.lonerMarchPoints ?? DEFAULTS.lonerMarchPoints,
  };
  return (
    <form ref={form} class="score-form stack" onSubmit={submit} onKeyDown={onKeyDown}>
      {TEAMS.map((team) => (
        <div key={team} class="score-side">
          {row('points', team)}
          {row('loners', team)}
          {hasPenalties && row('penalties', team)}
        </div>
      ))}
      {doubt && (
        <div class="night-note" role="alert" ref={(note) => note?.scrollIntoView({ block: 'nearest' })}>
          <p>{t(`doubt.${doubt}`, limits)}</p>
          {score && (
            <button type="button" class="button" onClick={send}>
              {t('score.keep', { one, other })}
            </button>
          )}
        </div>
      )}
      <button type="submit" class="button primary" aria-disabled={isSending || doubt !== null}>
        {t(`score.${verb}`, { one, other })}
      </button>
      {!hasPenalties && (
        <button type="button" class="button quiet" onClick={() => setHasPenalties(true)}>
          {t('score.addPenalty')}
        </button>
      )}
    </form>
  );
}
