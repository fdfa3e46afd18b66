import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';

const t = messagesOf('review');

export interface StepperProps {
  readonly step: number;
  readonly first: number;
  readonly last: number;
  /** Says where the step falls. */
  readonly text: string;
  /** The longer jumps, back and forth. */
  readonly jumps: readonly [Jump, Jump];
  /** Where the M key leads. */
  readonly marked?: number;
  onStep(step: number): void;
}

interface Jump {
  readonly label: string;
  readonly step: number;
}

function stepForKey(props: StepperProps, { key, shiftKey }: KeyboardEvent): number | undefined {
  const { step, first, last, jumps, marked } = props;
  if (key === 'ArrowLeft') return shiftKey ? jumps[0].step : step - 1;
  if (key === 'ArrowRight') return shiftKey ? jumps[1].step : step + 1;
  if (key === 'Home') return first;
  if (key === 'End') return last;
  return key.toLowerCase() === 'm' ? marked : undefined;
}

/** Back and forth, by an action or by a longer jump, with buttons and with keys. */
export function Stepper(props: StepperProps): JSX.Element {
  const { step, first, last, text, jumps, onStep } = props;
  const leadsOn = (to: number): boolean => to >= first && to <= last && to !== step;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const to = event.altKey || event.ctrlKey || event.metaKey ? undefined : stepForKey(props, event);
      if (to === undefined) return;
      event.preventDefault();
      if (leadsOn(to)) onStep(to);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
  const button = (icon: IconName, { label, step: to }: Jump, keys: string): JSX.Element => (
    <button
      type="button"
      class={`button review-${icon}`}
      aria-label={label}
      title={label}
      aria-keyshortcuts={keys}
      aria-disabled={!leadsOn(to)}
      onClick={() => leadsOn(to) && onStep(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <nav class="review-stepper" aria-label={t('steps')}>
      {button('first', jumps[0], 'Shift+ArrowLeft')}
      {button('back', { label: t('previous'), step: step - 1 }, 'ArrowLeft')}
      <p>{text}</p>
      {button('forward', { label: t('next'), step: step + 1 }, 'ArrowRight')}
      {button('last', jumps[1], 'Shift+ArrowRight')}
    </nav>
  );
}
