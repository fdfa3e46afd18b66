/** What this site's server offers. The page itself cannot say, as it is kept for offline use, and may be on a static host. */
import { signal } from '@preact/signals';

export const hasOpenTables = signal(false);

async function ask(): Promise<void> {
  hasOpenTables.value = await fetch('features.json')
    .then(async (response) => (await response.json()).openTables === true)
    .catch(() => false);
}

export function followFeatures(): void {
  void ask();
  addEventListener('online', ask);
}
