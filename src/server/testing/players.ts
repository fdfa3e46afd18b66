/** Clients that play by themselves, for the tests, the fault tests and the benchmark. */
import type { ManagerOptions } from 'socket.io-client';
import { randomSeed } from '../../rules/deal.ts';
import { legalActions } from '../../rules/legal.ts';
import type { Position } from '../../rules/position.ts';
import { replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { type RemoteTable, TableClient } from '../../table/client.ts';
import { DEFAULT_SETTINGS, type Person, type Reply, type TableSettings } from '../../table/protocol.ts';
import type { Command } from '../../table/requests.ts';

/** Gathers every message that a client is sent, as it came over the wire. */
export function framesOf({ socket }: Pick<TableClient, 'socket'>): string[] {
  const frames: string[] = [];
  socket.io.on('open', () => socket.io.engine.on('message', (frame) => frames.push(frame)));
  return frames;
}

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const CREATE_TRIES = 5;

export class Player extends TableClient {
  readonly token: string;

  constructor(site: string, options: Partial<ManagerOptions> = {}, token = randomSeed()) {
    super(site, options);
    this.token = token;
  }

  get known(): RemoteTable {
    if (!this.table) throw new Error(`not at a table: ${this.dismissal}`);
    return this.table;
  }

  get me(): Person {
    return this.known.room.people.find(({ id }) => id === this.known.you) as Person;
  }

  get position(): Position | null {
    const { rules, hands } = this.known.game;
    return hands.length > 0 ? replay({ rules, ...hands[hands.length - 1] }) : null;
  }

  get isOver(): boolean {
    return this.table?.finished?.commitment === this.known.room.commitment;
  }

  async enter(table: string, name?: string): Promise<this> {
    this.join({ table, token: this.token, name });
    await this.until(() => this.status === 'connected' || this.dismissal);
    return this;
  }

  share(value = randomSeed()): Promise<unknown> {
    return this.send({ type: 'share', commitment: this.known.room.commitment, value });
  }

  /** What the game is waiting for this player to do: a legal action at random, or to ask for the next hand. */
  nextCommand(random = Math.random): Command | null {
    const { position, me, isOver } = this;
    const { step } = this.known;
    if (!position || !me.seat || isOver) return null;
    if (!position.toAct) return me.ready ? null : { type: 'ready', step };
    const actions = position.toAct === me.seat ? legalActions(position) : [];
    return actions.length > 0 ? { type: 'act', step, action: actions[Math.floor(random() * actions.length)] } : null;
  }

  async playUntil(isDone: () => unknown = () => this.isOver, random = Math.random): Promise<void> {
    while (!isDone()) {
      const { table } = this;
      const command = this.nextCommand(random);
      if (command) await this.send(command);
      await this.until(() => this.table !== table);
    }
  }
}

export interface Party {
  readonly code: string;
  readonly players: readonly Player[];
  at(seat: Seat | null | undefined): Player;
}

/** The first player makes a table, and the others join it in order. */
export async function gather(players: readonly Player[], chosen: Partial<TableSettings> = {}): Promise<Party> {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const create = (): Promise<Reply> =>
    players[0].ask({ type: 'create', token: players[0].token, name: NAMES[0], settings });
  let reply = await create();
  // On a busy computer, a server that has just started may be too slow to answer.
  for (let tries = 1; tries < CREATE_TRIES && !reply.ok && reply.code === 'unavailable'; tries++)
    reply = await create();
  if (!reply.ok || !reply.table) throw new Error(`could not make a table: ${JSON.stringify(reply)}`);
  for (const [index, player] of players.entries()) await player.enter(reply.table, NAMES[index]);
  await Promise.all(players.map((player) => player.until(() => player.known.room.people.length === players.length)));
  return { code: reply.table, players, at: (seat) => players.find(({ me }) => me.seat === seat) as Player };
}

/** Resolves when everyone has been shown the first deal. */
export async function start({ players }: Party): Promise<void> {
  await Promise.all(players.map((player) => player.share()));
  await players[0].send({ type: 'start' });
  await Promise.all(players.map((player) => player.until(() => player.known.game.hands.length > 0)));
}
