/** A table, as a kind of log. */
import type { Update } from '../../table/protocol.ts';
import { revisionFor } from '../../table/revision.ts';
import type { Think } from '../bots.ts';
import type { Kind } from '../logs/kind.ts';
import type { LogsOf } from '../logs/logs.ts';
import { type Chore, doChore, nextChore, type Timing } from './chores.ts';
import type { TableEvent } from './events.ts';
import type { Reporter } from './night-table.ts';
import { openSeatsAt } from './open-table.ts';
import { type LoggedTable, NO_TABLE, stateAfter } from './state.ts';
import { type Sent, updatesOf } from './updates.ts';

export interface TableTypes {
  readonly state: LoggedTable;
  readonly event: TableEvent;
  readonly chore: Chore;
  readonly update: Update;
  readonly sent: Sent;
}

export type Tables = LogsOf<TableTypes>;

export function tableKind(timing: Timing, think: Think, report: Reporter): Kind<TableTypes> {
  return {
    name: 'table',
    opening: 'opened',
    blank: NO_TABLE,
    stateAfter,
    nextChore: (state) => nextChore(state, timing),
    doChore: (state, chore) => doChore(state, chore, think, report),
    stillFits: (before, now) => now.step === before.step && now.shares === before.shares,
    revisionOf: ({ settings }) => revisionFor(settings.rules),
    updatesOf: (state) => updatesOf(state, timing),
    openSeats: openSeatsAt,
    remark(log, before, { tag, stage }) {
      if (stage === 'over' && before.stage !== 'over') log.info({ table: tag }, 'game finished');
    },
  };
}
