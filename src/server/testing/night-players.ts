/** Clients that go through an online night by themselves, for the tests, the fault tests and the benchmark. */
import type { ManagerOptions } from 'socket.io-client';
import { NightClient, type Room } from '../../night/client.ts';
import { type Format, newNight, placeOf } from '../../night/night.ts';
import { DEFAULT_PACE, type OnlinePlay, type Pace } from '../../night/protocol.ts';
import { randomSeed } from '../../rules/deal.ts';
import { PRESETS } from '../../rules/options.ts';
import type { Player } from './players.ts';

export class NightGoer extends NightClient {
  readonly token: string;
  code = '';

  constructor(site: string, options: Partial<ManagerOptions> = {}, token = randomSeed()) {
    super(site, options);
    this.token = token;
  }

  get known(): Room & { readonly online: OnlinePlay } {
    if (!this.room) throw new Error(`not at a night: ${this.dismissal}`);
    return this.room as NightGoer['known'];
  }

  /** The latest, counted from 0. */
  get round(): number {
    return this.known.night.rounds.length - 1;
  }

  get place(): ReturnType<typeof placeOf> {
    const { night, you } = this.known;
    return you === null || this.round < 0 ? null : placeOf(night.rounds[this.round], you);
  }

  async enter(code: string, name?: string): Promise<this> {
    this.code = code;
    this.join({ night: code, token: this.token, name });
    await this.until(() => this.status === 'connected' || this.dismissal);
    return this;
  }

  /** Takes `player` to this person's seat in the latest round, and adds to the deals as a browser does. */
  async sit<Seated extends Player>(player: Seated): Promise<Seated> {
    player.attend({ night: this.code, round: this.round, token: this.token });
    await player.until(() => player.status === 'connected' || player.dismissal);
    if (player.table?.game.hands.length === 0) void player.share();
    return player;
  }

  /** Sits down in each round, and has `play` take it from there. Resolves when the night is over. */
  async playNight(newPlayer: () => Player, play: (player: Player, round: number) => unknown): Promise<void> {
    for (let round = 0; ; round++) {
      await this.until(() => this.round >= round || this.known.night.isOver);
      if (this.round < round) return;
      if (this.round > round || !this.place) continue;
      const player = await this.sit(newPlayer());
      if (player.table) await play(player, round);
      player.close();
    }
  }
}

/** The first of them makes an online night, and they all give a name. */
export async function gatherNight(
  people: readonly NightGoer[],
  format: Partial<Format> = {},
  pace: Partial<Pace> = {},
): Promise<string> {
  const [organiser, ...others] = people;
  const usual: Format = { title: 'Friday', rounds: 2, moving: 'chart', rules: PRESETS.clubRound, hasBots: true };
  const [night, token] = [newNight({ ...usual, ...format }), organiser.token];
  const reply = await organiser.ask({ type: 'create', token, night, pace: { ...DEFAULT_PACE, ...pace } });
  if (!reply.ok || !reply.table) throw new Error(`could not make a night: ${JSON.stringify(reply)}`);
  const code = reply.table;
  await (await organiser.enter(code)).send({ type: 'enter', name: 'Player 1' });
  await Promise.all(others.map((person, index) => person.enter(code, `Player ${index + 2}`)));
  await Promise.all(people.map((person) => person.until(() => person.known.night.players.length === people.length)));
  return code;
}
