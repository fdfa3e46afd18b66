/**
 * One person's line to a night on a server.
 *
 *     const client = new NightClient('http://127.0.0.1:2410/');
 *     client.subscribe(() => console.log(client.status, client.room?.night));
 *     client.join({ night: '48291307' });
 *     await client.send({ type: 'score', round: 0, table: 2, score: { points: [9, 6], loners: [1, 0] } });
 */
import type { ManagerOptions } from 'socket.io-client';
import { Line } from '../table/line.ts';
import type { NightEvent } from './events.ts';
import type { Night } from './night.ts';
import { NIGHT_CHANNEL, type NightReply, type NightUpdate, type OnlinePlay } from './protocol.ts';
import type { NightCommand, NightRequest } from './requests.ts';

export interface Room extends Pick<NightUpdate, 'isOrganiser' | 'you'> {
  readonly night: Night;
  /** Null in a hall. */
  readonly online: OnlinePlay | null;
  /** Add this to a time of the server's to get the same moment on this device's clock. */
  readonly clockOffset: number;
}

/** A connection's first update has every part. The night stays the same object for as long as it is unchanged. */
function nightOf(known: Night | undefined, { parts, from, rounds }: NightUpdate): Night {
  if (known?.rounds.length === from && rounds.length + Object.keys(parts).length === 0) return known;
  return { ...(known as Night), ...parts, rounds: [...(known?.rounds.slice(0, from) ?? []), ...rounds] };
}

export class NightClient extends Line<NightRequest, NightUpdate> {
  room: Room | null = null;

  constructor(site: string, options: Partial<ManagerOptions> = {}) {
    super(site, options, NIGHT_CHANNEL);
  }

  join(ticket: Omit<Extract<NightRequest, { type: 'join' }>, 'type'>): void {
    this.enterWith({ type: 'join', ...ticket });
  }

  /** Resolves once the server has stored the command and `room` shows it, or has refused it for good. */
  send(command: NightCommand): Promise<NightReply> {
    return this.deliver((id) => ({ type: 'command', id, command }));
  }

  override ask(request: NightRequest): Promise<NightReply> {
    return super.ask(request);
  }

  /** For the organiser. */
  change(event: NightEvent): Promise<NightReply> {
    return this.send({ type: 'change', rounds: this.room?.night.rounds.length ?? 0, event });
  }

  protected override takeIn(update: NightUpdate): void {
    const { isOrganiser, you, now, online = this.room?.online ?? null } = update;
    this.room = { night: nightOf(this.room?.night, update), isOrganiser, you, online, clockOffset: Date.now() - now };
  }
}
