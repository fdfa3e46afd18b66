/** A night, as a kind of log. */
import type { NightUpdate } from '../../night/protocol.ts';
import { revisionFor } from '../../table/revision.ts';
import type { Bots } from '../bots.ts';
import type { Kind } from '../logs/kind.ts';
import type { LogsOf } from '../logs/logs.ts';
import type { Timing } from '../tables/chores.ts';
import type { Tables } from '../tables/kind.ts';
import { type Chore, nextChore } from './chores.ts';
import type { LoggedEvent } from './events.ts';
import { type LoggedNight, NO_NIGHT, stateAfter } from './state.ts';
import { direct } from './tables.ts';
import { type Sent, updatesOf } from './updates.ts';

export interface NightTypes {
  readonly state: LoggedNight;
  readonly event: LoggedEvent;
  readonly chore: Chore;
  readonly update: NightUpdate;
  readonly sent: Sent;
}

export type Nights = LogsOf<NightTypes>;

export function nightKind(tables: Tables, timing: Timing, plan: Bots['plan']): Kind<NightTypes> {
  async function doChore(state: LoggedNight, chore: Chore, code: string): Promise<LoggedEvent> {
    switch (chore.type) {
      case 'plan':
        return { type: 'amended', change: { type: 'planned', plan: await plan(state.night) } };
      case 'begin':
        return { type: 'amended', change: { type: 'begun' } };
      case 'resume':
        return { type: 'paused', isPaused: false };
      case 'direct': {
        const { reports } = state.played[state.played.length - 1];
        await Promise.all(reports.map((_, table) => direct(tables, { code, state }, table, timing)));
        return { type: 'directed', version: chore.version };
      }
    }
  }
  return {
    name: 'night',
    opening: 'founded',
    blank: NO_NIGHT,
    // A room of 200 would otherwise be sent 200 updates for each arrival.
    gatherMs: 100,
    stateAfter,
    nextChore,
    doChore,
    stillFits: (before, now) => now.night === before.night,
    revisionOf: ({ night, played }) =>
      Math.max(revisionFor(night.format.rules), ...played.map(({ settings }) => revisionFor(settings.rules))),
    updatesOf,
    remark(log, before, { tag, night }) {
      if (night.rounds.length > before.night.rounds.length) log.info({ night: tag }, 'round begun');
    },
  };
}
