/** The time left to read a result, and all that stops it. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { READING_SECONDS } from '../../table/protocol.ts';
import { messagesOf } from '../../text/messages.ts';
import { isHidden } from '../platform/clock.ts';
import { openDialogs } from '../ui/Notices.tsx';
import type { Shown } from './playback.ts';
import { isLastResult } from './scene.ts';
import { isAmongBots, seatingOf } from './seating.ts';

const t = messagesOf('table');

/** Where the table itself puts the focus, which shows no interest of the player's. */
const RESTING_FOCUS = '.fan.near, .choices button';

/** Any sign that the player is looking into the result, or cannot see it. */
function useInterest(onKeep: () => void): void {
  const isCovered = openDialogs.value.length > 0 || isHidden.value;
  useLayoutEffect(() => {
    if (isCovered) onKeep();
  }, [isCovered, onKeep]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, onKeep, { signal, passive: true });
    addEventListener('focusin', ({ target }) => (target as Element).matches(RESTING_FOCUS) || onKeep(), { signal });
    return () => listening.abort();
  }, [onKeep]);
}

/** It keeps its room when it is not counting, so that no button moves under the finger that stops it. */
export function Countdown({ shown, onKeep }: { shown: Shown; onKeep(): void }): JSX.Element {
  const { scene, state, timing, counting, kept, ready } = shown;
  const [passed, setPassed] = useState(0);
  useInterest(onKeep);
  useEffect(() => {
    const ticking = counting ? setInterval(() => setPassed((seconds) => seconds + 1), 1000) : undefined;
    return () => clearInterval(ticking);
  }, [counting]);
  const seconds = Math.max(timing.reading / 1000 - passed, 1);
  const isLast = isLastResult(scene, state);
  // Other people do not wait for ever, so the player is told how long.
  const isHeld = kept && ready && !isLast && !isAmongBots(seatingOf(state));
  return (
    <p class="prompt-countdown muted" style={{ visibility: counting || isHeld ? undefined : 'hidden' }}>
      {isHeld ? t('wait.held', { seconds: READING_SECONDS }) : t('wait.counting', { seconds, isLast })}
    </p>
  );
}
