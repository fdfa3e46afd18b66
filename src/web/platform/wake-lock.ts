/**
 * Keeps the screen from dimming while a player thinks, or waits for others.
 *
 *     useEffect(keepAwake, []);
 */

/** A table that nobody has touched for this long has been left. */
const IDLE_MS = 10 * 60_000;

/** Returns a way to stop. Plain HTTP and older browsers have no wake lock, and a low battery may refuse one. */
export function keepAwake(idleMs = IDLE_MS): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(idle);
    void lock?.then((held) => held?.release());
    lock = undefined;
  }

  function renew(): void {
    if (document.hidden) {
      release();
      return;
    }
    clearTimeout(idle);
    idle = setTimeout(release, idleMs);
    // WebKit may grant it only within a tap, so after a refusal the next tap asks again.
    lock ??= navigator.wakeLock?.request('screen').catch(() => {
      lock = undefined;
      return undefined;
    });
  }

  const leaving = new AbortController();
  for (const type of ['click', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, renew, { capture: true, signal: leaving.signal });
  }
  renew();
  return () => {
    leaving.abort();
    release();
  };
}
