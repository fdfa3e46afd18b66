/** Holds what the players were told against what the database holds. */
import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../src/server/store/store.ts';
import type { TableEvent } from '../../src/server/tables/events.ts';
import { NO_TABLE, stateAfter } from '../../src/server/tables/state.ts';
import type { Party } from '../../src/server/testing/players.ts';
import { verifyDeals } from '../../src/table/fairness.ts';

export interface Audit {
  /** Games that ended, with the same hands in the log and on every screen. */
  readonly ended: number;
  readonly lost: number;
  /** Actions in the log beyond those acknowledged: applied twice, or applied though refused. */
  readonly doubled: number;
}

export function actionKey(code: string, person: number, step: number, action: string): string {
  return `${code} ${person} ${step} ${action}`;
}

export async function audit(
  store: Store,
  parties: readonly Pick<Party, 'code' | 'players'>[],
  acknowledged: readonly string[],
): Promise<Audit> {
  const unmatched = new Set(acknowledged);
  let [ended, doubled] = [0, 0];
  for (const { code, players } of parties) {
    let state = NO_TABLE;
    for (const entry of await store.read<TableEvent>(code, 0)) {
      const { event, cause } = entry;
      const key = event.type === 'acted' && cause && actionKey(code, cause.person, state.step, event.action);
      if (key && !unmatched.delete(key)) doubled++;
      state = stateAfter(state, entry);
    }
    const { finished } = state;
    const isAgreed = players.every(({ known }) => isDeepStrictEqual(known.game, finished?.game));
    if (finished && isAgreed && verifyDeals(finished) !== 'failed') ended++;
  }
  return { ended, lost: unmatched.size, doubled };
}
