import type { ComponentChildren, JSX } from 'preact';
import { type Action, partsOf } from '../../rules/actions.ts';
import type { Position } from '../../rules/position.ts';
import { messagesOf } from '../../text/messages.ts';
import { actionName, trumpName } from '../../text/words.ts';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import { chosenUnder, type Input } from './input.ts';
import type { Move } from './playback.ts';
import { moveShortcut } from './shortcuts.ts';

const t = messagesOf('table');

interface ChoiceProps {
  readonly class?: string;
  readonly name?: string;
  readonly marked?: boolean;
  /** What it leads to, which gives it its key. */
  readonly move?: Move;
  /** Absent where the choice is shown but cannot be taken. */
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

export function ChoiceButton({ class: kind = '', name, marked, move, onClick, children }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={name}
      aria-disabled={!onClick || undefined}
      aria-keyshortcuts={move && moveShortcut(move)}
      data-marked={marked || undefined}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** Everything but a card that the game waits for. */
export function Choices({ class: kind = '', children }: Pick<ChoiceProps, 'class' | 'children'>): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields
    <div class={`choices ${kind}`} role="group" aria-label={t('yourChoice')}>
      {children}
    </div>
  );
}

function labelOf(action: Action, { phase, dealer, toAct, shape }: Position): string {
  if (action === 'order alone') return t('bid.alone');
  if (action === 'redeal') return t('bid.redeal');
  if (action !== 'order' || toAct !== dealer) return actionName(action);
  return phase === 'jokerOrder' && shape.hasPartners ? t('bid.withPartner') : t('bid.pickUp');
}

function GoingUnder({ input }: { input: Input }): JSX.Element {
  const action = chosenUnder(input);
  return (
    <Choices>
      <ChoiceButton move={action} onClick={action && (() => input.send(action))}>
        {t('bid.swap')}
      </ChoiceButton>
      <ChoiceButton onClick={() => input.change({ under: undefined })}>{t('bid.cancel')}</ChoiceButton>
    </Choices>
  );
}

export function Bids({ input }: { input: Input }): JSX.Element | null {
  const { legal, offered, pointed, scene, send } = input;
  if (input.under) return <GoingUnder input={input} />;
  const bids = legal.filter((action) => partsOf(action).cards.length === 0);
  if (bids.length === 0) return null;
  const under = [pointed, ...offered].find((action) => action && partsOf(action).verb === 'under');
  const trumps = [...new Set(bids.flatMap((action) => partsOf(action).trump ?? []))];
  const isCrowded = trumps.length > 3 && scene.position.shape.hasPartners;

  function bid(action: Action): JSX.Element {
    const { trump, alone } = partsOf(action);
    const onClick = offered.includes(action) ? () => send(action) : undefined;
    return (
      <ChoiceButton
        key={action}
        name={trump ? actionName(action) : undefined}
        marked={action === pointed}
        move={action}
        onClick={onClick}
      >
        {trump && (
          <span class="disc">
            <SuitSign suit={trump} />
          </span>
        )}
        {!trump ? labelOf(action, scene.position) : alone ? t('alone') : trumpName(trump)}
      </ChoiceButton>
    );
  }

  return (
    <Choices class={trumps.length > 0 ? `calls${isCrowded ? ' many' : ''}` : ''}>
      {bids.filter((action) => !partsOf(action).trump).map(bid)}
      {trumps.map((trump) => (
        <div key={trump} class="call">
          {bids.filter((action) => partsOf(action).trump === trump).map(bid)}
        </div>
      ))}
      {under && (
        <ChoiceButton marked={under === pointed} move={under} onClick={input.goUnder}>
          {t('bid.under')}
        </ChoiceButton>
      )}
    </Choices>
  );
}
