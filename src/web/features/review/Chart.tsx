import type { CSSProperties, JSX, TargetedMouseEvent } from 'preact';
import { useId } from 'preact/hooks';
import { standingsOf } from '../../../rules/game.ts';
import { netPoints } from '../../../rules/result.ts';
import { pointsText } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { leadsTo } from './analysis.ts';
import { indexOfStep, type Step } from './place.ts';
import { placeOf, type ReviewProps, show, stepAfter } from './review-props.ts';
import './chart.css';

const t = messagesOf('review');
const coach = messagesOf('coach');

/** A finger covers many steps, so a marked decision draws a tap from this many pixels away. */
const FAULT_PULL = 12;
const MOST_HAND_NUMBERS = 10;

/** The seat's chance to win or, in a game for points, its side's lead with what the hand in play is expected to add. */
function seriesOf({
  reviewed: { game },
  summary,
  analysis,
  place,
  seating,
}: ReviewProps): (Step & { value: number })[] {
  if (!game.isForPoints) return summary.chances.map(({ win, ...step }) => ({ ...step, value: win }));
  const team = seating.shape.teamOf(place.seat);
  const leads = standingsOf(game).map(({ score }) => netPoints(score, team));
  return summary.chances.map((step, index, all) => {
    if (index === all.length - 1) return { ...step, value: leads[step.hand + 1] };
    const finding = analysis.findings.value.find((one) => leadsTo(one, step));
    const chosen = finding?.kind === 'judged' && finding.options.find(({ action }) => action === finding.played);
    return { ...step, value: leads[step.hand] + (chosen ? chosen.points : 0) };
  });
}

/** How the seat's side stands through the game. It is also a slider: a tap or a drag goes to that point. */
export function Chart(review: ReviewProps): JSX.Element {
  const { reviewed, steps, summary, place, seating } = review;
  const label = useId();
  const last = Math.max(steps.length - 1, 1);
  const x = (step: number): number => (100 * step) / last;
  const { isForPoints } = reviewed.game;
  const points = seriesOf(review).map(({ hand, done, value }) => ({ step: indexOfStep(steps, hand, done), value }));
  const reach = Math.max(1, ...points.map(({ value }) => Math.abs(value)));
  const y = (value: number): number => (isForPoints ? 50 * (1 - value / reach) : 100 * (1 - value));
  const even = isForPoints ? 0 : 1 / seating.shape.teams.length;
  const valueAt = (step: number): number => points.findLast((point) => point.step <= step)?.value ?? even;
  const faults = summary.faults.map((fault) => ({ step: stepAfter(review, fault), grade: fault.grade }));
  const deals = steps.flatMap(({ done }, step) => (done === 0 ? [step] : []));
  const numberEvery = Math.ceil(deals.length / MOST_HAND_NUMBERS);
  const line = points.map(({ step, value }) => `${x(step)},${y(value)}`).join(' ');
  const at = (step: number): CSSProperties => ({ left: `${x(step)}%`, top: `${y(valueAt(step))}%` });
  const isStepping = place.page === 'steps';
  const now = valueAt(place.step);
  const figure = isForPoints ? pointsText(now) : coach('roughChance', { chance: now });

  function pick({ clientX, currentTarget }: TargetedMouseEvent<HTMLDivElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = (step: number): number => Math.abs(left + (width * step) / last - clientX);
    const nearest = (among: readonly { step: number }[]): number[] =>
      among.map(({ step }) => step).sort((a, b) => away(a) - away(b));
    show(review, nearest(faults).find((step) => away(step) <= FAULT_PULL) ?? nearest(points)[0] ?? 0);
  }

  return (
    <div class="chances">
      <p class="chances-title">
        <span id={label}>{t(isForPoints ? 'pointsChart' : 'chart')}</span>
        {isStepping && <b>{figure}</b>}
      </p>
      <div
        class="chances-plot"
        role="slider"
        tabIndex={0}
        aria-labelledby={label}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={place.step}
        aria-valuetext={t('chartAt', { place: placeOf(review), figure })}
        onClick={pick}
        onKeyDown={({ key }) => !isStepping && /^(Arrow(Left|Right)|Enter)$/.test(key) && show(review, 0)}
        onPointerMove={(event) => isStepping && event.buttons === 1 && pick(event)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chances-deals" d={deals.map((step) => `M${x(step)} 0v100`).join('')} />
          <polygon class="chances-area" points={`0,100 ${line} ${x(points.at(-1)?.step ?? 0)},100`} />
          <path class="chances-even" d={`M0 ${y(even)}h100`} />
          <polyline class="chances-line" points={line} />
          {isStepping && <path class="chances-now" d={`M${x(place.step)} 0v100`} />}
        </svg>
        {faults.map(({ step, grade }) => (
          <i key={step} class="chances-fault" data-grade={grade} style={at(step)} />
        ))}
        {deals.map(
          (step, hand) =>
            hand % numberEvery === 0 && (
              <span key={step} class="chances-hand" style={{ left: `${x((step + (deals[hand + 1] ?? last)) / 2)}%` }}>
                {hand + 1}
              </span>
            ),
        )}
      </div>
    </div>
  );
}
