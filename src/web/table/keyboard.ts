/** The keyboard at the table. */
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shortcutOf } from './shortcuts.ts';
import './keyboard.css';

const MOVES = '.choices button, button.fan-card';
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A focus ring that a mouse or a finger did not ask for would look like advice, and the keys' labels like clutter. */
const TYPING = 'data-typing';
addEventListener('keydown', () => document.documentElement.toggleAttribute(TYPING, true));
addEventListener('pointerdown', () => document.documentElement.toggleAttribute(TYPING, false));

function movesOn(table: HTMLElement): HTMLElement[] {
  return [...table.querySelectorAll<HTMLElement>(MOVES)];
}

function isEnabled(button: HTMLElement): boolean {
  return !button.hasAttribute('aria-disabled');
}

/** Arrows go round the bids and the cards, those that cannot be played included, so that each can be heard. */
function step(table: HTMLElement, from: HTMLElement, by: number): void {
  const moves = movesOn(table);
  const index = moves.indexOf(from);
  const next = index < 0 ? (moves.find(isEnabled) ?? moves[0]) : moves.at((index + by) % moves.length);
  next?.focus();
}

/** A shortcut presses the button that bears it, so it can do nothing that a tap could not. */
function onKey(table: HTMLElement, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isElsewhere = document.querySelector('dialog[open]') || target.closest('input, select, textarea');
  if (isElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
  if (Object.hasOwn(STEPS, event.key)) {
    if (target.closest('.hint')) return;
    event.preventDefault();
    step(table, target, STEPS[event.key]);
    return;
  }
  const shortcut = shortcutOf(event);
  const button = shortcut && movesOn(table).find((move) => move.getAttribute('aria-keyshortcuts') === shortcut);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** Between questions the focus rests on the hand. Lost to the page, it would send a screen reader back to the top. */
export function restFocus(table: HTMLElement | null): void {
  table?.querySelector<HTMLElement>('.fan.near')?.focus();
}

/** Whenever `question` changes to something, the focus goes to its first answer, unless it is busy elsewhere. */
export function useKeyboard(table: RefObject<HTMLElement | null>, question: unknown): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (table.current) onKey(table.current, event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [table]);

  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!question || !table.current || (focused !== document.body && !focused?.closest('.prompt, .fan'))) return;
    movesOn(table.current)
      .find(isEnabled)
      ?.focus({ focusVisible: document.documentElement.hasAttribute(TYPING) });
  }, [table, question]);

  useLayoutEffect(() => {
    if (document.activeElement === document.body) restFocus(table.current);
  });
}
