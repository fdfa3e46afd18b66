/** Real games, through kills of the server and an outage of its database. */
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeLog } from '../../src/server/log.ts';
import { openStore } from '../../src/server/store/store.ts';
import { gather, type Party, Player, start } from '../../src/server/testing/players.ts';
import type { Reply, TableSettings } from '../../src/table/protocol.ts';
import type { Request } from '../../src/table/requests.ts';
import { household } from '../server-process.ts';
import { type Audit, actionKey, audit } from './audit.ts';
import { type Setup, startFleet, until } from './fleet.ts';

export interface Outcome extends Audit {
  readonly kills: number;
  readonly acknowledged: number;
  /** Commands that were sent again, and turned out to have been stored the first time. */
  readonly repeated: number;
  /** The answers to commands that were sent and answered while the database was down. */
  readonly outage: { readonly refused: number; readonly accepted: number };
}

export const TABLES = 20;
const KILLS = 20;
/** Play is let out a little at a time, so that the games last through every kill, and each kill lands in a rush. */
const ACTIONS_A_ROUND = 4;
const SETTINGS: Partial<TableSettings> = { bots: { N: 'easy', E: 'easy', S: 'easy', W: 'easy' } };

export async function ordeal(setup: Setup): Promise<Outcome> {
  const { database, breakDatabase, mendDatabase } = setup;
  const acknowledged: string[] = [];
  const outage = { isOn: false, refused: 0, accepted: 0 };
  let [repeated, allowance] = [0, 0];
  const gate = new EventEmitter().setMaxListeners(0);
  function allow(actions: number): void {
    allowance += actions;
    gate.emit('raised');
  }

  class Witness extends Player {
    override async ask(request: Request): Promise<Reply> {
      const [wasOut, line] = [outage.isOn && request.type === 'command', this.socket.id];
      const reply = await super.ask(request);
      if (!reply.ok && reply.code === 'repeated') repeated++;
      if (wasOut && outage.isOn && line === this.socket.id) outage[reply.ok ? 'accepted' : 'refused']++;
      return reply;
    }
  }

  async function play({ code, players }: Party): Promise<void> {
    let taken = 0;
    const seat = async (player: Player): Promise<void> => {
      while (!player.isOver) {
        const [{ table }, command] = [player, player.nextCommand()];
        if (command?.type === 'act') {
          while (taken >= allowance) await once(gate, 'raised');
          taken++;
        }
        const reply = command && (await player.send(command));
        if (reply?.ok && command?.type === 'act') {
          acknowledged.push(actionKey(code, player.known.you, command.step, command.action));
        }
        await player.until(() => player.table !== table);
      }
    };
    await Promise.all(players.map(seat));
  }

  const fleet = await startFleet(setup);
  const seatTable = async (_: unknown, index: number): Promise<Party> => {
    const options = { ...household(index), reconnectionDelay: 100, reconnectionDelayMax: 250 };
    // One table in four has two bots.
    const players = Array.from({ length: index % 4 === 0 ? 2 : 4 }, () => new Witness(fleet.site, options));
    const party = await gather(players, SETTINGS);
    await start(party);
    return party;
  };
  const parties = await Promise.all(Array.from({ length: TABLES }, seatTable));
  const everyone = parties.flatMap(({ players }) => players);
  const games = Promise.all(parties.map(play));

  while (fleet.kills() < KILLS) {
    await Promise.all(everyone.map((player) => player.until(() => player.status !== 'connecting')));
    const isOutage = fleet.kills() === KILLS / 2;
    if (isOutage) await breakDatabase();
    outage.isOn = isOutage;
    allow(ACTIONS_A_ROUND);
    if (isOutage) {
      await until(() => outage.refused + outage.accepted >= TABLES / 2);
      outage.isOn = false;
      await mendDatabase();
    }
    const target = acknowledged.length + 1 + Math.random() * TABLES;
    await until(() => acknowledged.length >= target);
    await sleep(Math.random() * 10);
    await fleet.killOne();
  }
  allow(Number.POSITIVE_INFINITY);
  await games;

  for (const player of everyone) player.close();
  await fleet.stop();
  const store = await openStore(database, makeLog('error', process.stderr));
  const found = await audit(store, parties, acknowledged);
  await store.close();
  return { ...found, kills: fleet.kills(), acknowledged: acknowledged.length, repeated, outage };
}
