/** What the coach, the lesson and online play can add to the table screen. */
import type { ComponentChildren, ComponentType } from 'preact';
import type { Action } from '../../rules/actions.ts';
import type { Seat } from '../../rules/seats.ts';
import type { View } from '../../rules/view.ts';
import type { Scene } from './scene.ts';

export interface HintProps {
  readonly view: View;
  /** Others will hold this device next, so the view must not be left in an address that they could go back to. */
  readonly isShared?: boolean;
  /** Marks a card or a bid on the table. */
  onSuggest(action: Action | null): void;
}

export interface Guidance {
  /** Shown in place of the table's own prompt. */
  readonly text?: string;
  /** The only actions on offer. */
  readonly allow?: readonly Action[];
}

export interface Slots {
  /** Gives the table a Hint button, and is shown in a panel until the player acts. */
  readonly Hint?: ComponentType<HintProps>;
  /** Asked about whatever is on the screen, which may be behind the table's state. */
  guide?(scene: Scene): Guidance | null;
  /** News of the table itself, in a row above the prompt. */
  readonly status?: ComponentChildren;
  /** More `Tool`s. */
  readonly tools?: ComponentChildren;
  /** Lies on the felt in front of a seat. */
  atSeat?(seat: Seat): ComponentChildren;
}
