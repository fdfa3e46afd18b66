import { expect, test } from 'vitest';
import { nightStandings } from '../../night/standings.ts';
import { reportOf } from '../tables/night-table.ts';
import * as tables from '../tables/state.ts';
import { boardsOf } from './rounds.ts';
import sample from './samples/night-1.json' with { type: 'json' };
import { NO_NIGHT, stageOf, stateAfter } from './state.ts';

test("the first version of a night's log, and of its table's, opens whole", () => {
  const state = sample.night.reduce(stateAfter, NO_NIGHT);
  expect(stageOf(state)).toBe('break');
  const standings = nightStandings(state.night).map(({ player, points }) => [state.night.players[player].name, points]);
  expect(Object.fromEntries(standings)).toEqual({
    'Player 4': 1,
    'Player 5': 1,
    'Player 1': 0,
    'Player 2': 0,
    'Player 3': 0,
  });
  const { hands } = reportOf(sample.table.reduce(tables.stateAfter, tables.NO_TABLE));
  expect(boardsOf(state, 0).map(({ deal, outcomes }) => ({ deal, ...outcomes[0] }))).toEqual(hands);
});
