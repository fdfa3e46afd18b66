/** An online night, through kills of the server that are aimed at the moments when scores come in and rounds begin. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { standingOf } from '../../src/rules/game.ts';
import { makeLog } from '../../src/server/log.ts';
import type { LoggedEvent } from '../../src/server/nights/events.ts';
import { NO_NIGHT, stateAfter } from '../../src/server/nights/state.ts';
import { tableCode } from '../../src/server/nights/tables.ts';
import { openStore } from '../../src/server/store/store.ts';
import { gatherNight, NightGoer } from '../../src/server/testing/night-players.ts';
import { Player } from '../../src/server/testing/players.ts';
import { household } from '../server-process.ts';
import { type Audit, actionKey, audit } from './audit.ts';
import { type Setup, startFleet, until } from './fleet.ts';

export interface NightOutcome extends Audit {
  readonly kills: number;
  /** How often a round began. */
  readonly rounds: number;
  /** Tables whose score came in once, and is the one that their players saw. */
  readonly scores: number;
  /** Players whose screen has the night that the log has. */
  readonly agreed: number;
}

export const NIGHT = { players: 16, tables: 4, rounds: 3, hands: 2 };
/** After a table's last card: its report is on its way, or else the next round is being seated and its tables opened. */
const AIM_MS = { report: 10, nextRound: 60 };

export async function nightOrdeal(setup: Setup): Promise<NightOutcome> {
  const fleet = await startFleet(setup);
  const optionsOf = (index: number) => ({ ...household(index), reconnectionDelay: 100, reconnectionDelayMax: 250 });
  const people = Array.from({ length: NIGHT.players }, (_, index) => new NightGoer(fleet.site, optionsOf(index)));
  const format = {
    rounds: NIGHT.rounds,
    moving: 'winners',
    rules: { stickTheDealer: true, handsToPlay: NIGHT.hands },
  } as const;
  const code = await gatherNight(people, format, { breakSeconds: 0, turnSeconds: 120 });

  /** The night's games, round after round. Each waits at its last trick until it is let go. */
  const games = Array.from({ length: NIGHT.rounds * NIGHT.tables }, () => ({
    players: [] as Player[],
    acknowledged: [] as [person: number, step: number, action: string][],
    isWaiting: false,
    isLetGo: false,
  }));
  async function play(player: Player, game: (typeof games)[number]): Promise<void> {
    game.players.push(player);
    while (!player.isOver) {
      const [{ table, known, position }, command] = [player, player.nextCommand()];
      game.isWaiting ||= known.game.hands.length === NIGHT.hands && position?.tricks.length === 4;
      await until(() => !game.isWaiting || game.isLetGo);
      const reply = command && (await player.send(command));
      if (reply?.ok && command?.type === 'act') game.acknowledged.push([known.you, command.step, command.action]);
      await player.until(() => player.table !== table);
    }
  }
  const playing = people.map((person, index) =>
    person.playNight(
      () => new Player(fleet.site, optionsOf(index)),
      (player, round) => play(player, games[round * NIGHT.tables + (person.place?.table ?? 0)]),
    ),
  );
  await people[0].send({ type: 'start', rounds: 0 });

  const half = NIGHT.tables / 2;
  for (let first = 0; first < games.length; first += half) {
    const batch = games.slice(first, first + half);
    await until(() => batch.every(({ isWaiting }) => isWaiting));
    for (const game of batch) game.isLetGo = true;
    await until(() => batch.every(({ players }) => players.some(({ isOver }) => isOver)));
    await sleep(Math.random() * (first % NIGHT.tables === 0 ? AIM_MS.report : AIM_MS.nextRound));
    await fleet.killOne();
  }
  await Promise.all(playing);
  for (const person of people) person.close();
  await fleet.stop();

  const store = await openStore(setup.database, makeLog('error', process.stderr));
  const entries = await store.read<LoggedEvent>(code, 0);
  const state = entries.reduce(stateAfter, NO_NIGHT);
  const parties = games.map((game, at) => {
    const [round, table] = [Math.floor(at / NIGHT.tables), at % NIGHT.tables];
    return { ...game, code: tableCode({ code, state }, round, table), score: state.night.rounds[round]?.scores[table] };
  });
  const acknowledged = parties.flatMap((party) => party.acknowledged.map((action) => actionKey(party.code, ...action)));
  const found = await audit(store, parties, acknowledged);
  await store.close();
  const events = entries.map(({ event }) => event);
  const surplus = events.filter((event) => event.type === 'reported' && event.report.isOver).length - games.length;
  const right = parties.filter(({ players, score }) =>
    isDeepStrictEqual(score?.points, standingOf(players[0].known.game).score),
  );
  return {
    ...found,
    kills: fleet.kills(),
    rounds: events.filter((event) => event.type === 'amended' && event.change.type === 'begun').length,
    scores: right.length - Math.max(surplus, 0),
    agreed: people.filter(({ known }) => isDeepStrictEqual(known.night, state.night)).length,
  };
}
