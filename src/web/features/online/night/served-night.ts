/** A night that a server keeps, as its screens see it. */
import { computed, effect, signal } from '@preact/signals';
import { NightClient, type Room } from '../../../../night/client.ts';
import type { NightEvent } from '../../../../night/events.ts';
import type { Night } from '../../../../night/night.ts';
import type { NightReply, Pace } from '../../../../night/protocol.ts';
import type { NightCommand, NightRequest } from '../../../../night/requests.ts';
import { randomSeed } from '../../../../rules/deal.ts';
import type { Status } from '../../../../table/line.ts';
import { type Reason, type Refusal, reasonOf } from '../../../../table/protocol.ts';
import { messagesOf } from '../../../../text/messages.ts';
import { addTicket, amendTicket, dropTicket, ticketFor } from '../../../data/tickets.ts';
import type { Desk } from '../../../night/desk.ts';
import { faultText } from '../../../night/wording.ts';
import { route } from '../../../platform/router.ts';
import { dismiss, notify } from '../../../ui/Notices.tsx';
import { onWaking } from '../connection.ts';
import { refusalText } from '../Trouble.tsx';

const t = messagesOf('room');

/** These are said in other words of a night than of a table. */
const OWN_WORDS = [
  'noSuchTable',
  'tableFull',
  'locked',
  'closed',
  'removed',
  'nameTaken',
  'seenCards',
  'notHost',
  'notNow',
  'stale',
] as const satisfies Reason[];

export function reasonText(reason: Reason): string {
  const own = OWN_WORDS.find((each) => each === reason);
  return own ? t(`trouble.${own}`) : refusalText(reason);
}

function problemIn(reply: NightReply & Refusal): string {
  return reply.fault ? faultText(reply.fault) : reasonText(reasonOf(reply));
}

export class ServedNight implements Desk {
  readonly code: string;
  readonly client = new NightClient(location.href);
  readonly room = signal<Room | null>(null);
  readonly status = signal<Status>('connecting');
  readonly dismissal = signal<Reason | null>(null);
  /** Only once there is a `room`. */
  readonly night = computed(() => (this.room.value as Room).night);
  #token: string | undefined;

  constructor(code: string) {
    this.code = code;
    this.client.subscribe(() => this.#follow());
    this.#enter();
  }

  send(event: NightEvent): Promise<boolean> {
    return this.client.change(event).then(tell);
  }

  /** Tells whether it was carried out, and tells the person why if it was not. */
  command(command: NightCommand): Promise<boolean> {
    return this.client.send(command).then(tell);
  }

  /** Joins an online night as a player. Answers with a sentence if that went wrong. */
  async giveName(name: string): Promise<string | undefined> {
    const { code } = this;
    if (this.room.peek()?.isOrganiser) {
      const reply = await this.client.send({ type: 'enter', name });
      return reply.ok ? undefined : problemIn(reply);
    }
    // It is kept first, and used for every try, in case one goes through and its reply is lost.
    const token = ticketFor(code)?.token ?? randomSeed();
    addTicket({ code, token, host: null, night: this.night.peek().format.title });
    const reply = await this.client.ask({ type: 'join', night: code, token, name });
    if (reply.ok) this.#enter();
    else if (reply.code !== 'unavailable') dropTicket(code);
    return reply.ok ? undefined : problemIn(reply);
  }

  /** Whether it is of no more use, or another tab or page has since been given a ticket. */
  get isOutdated(): boolean {
    return !!this.client.dismissal || this.#token !== ticketFor(this.code)?.token;
  }

  #enter(): void {
    this.#token = ticketFor(this.code)?.token;
    this.client.join({ night: this.code, token: this.#token });
  }

  #follow(): void {
    const { room, status, dismissal } = this.client;
    const ticket = ticketFor(this.code);
    if (ticket && ticket.token === this.#token) {
      const title = room?.night.format.title;
      // The ticket is for a join that never arrived, or for a night that has been deleted.
      if (dismissal === 'notAtTable' || (dismissal === 'noSuchTable' && ticket.night !== undefined)) {
        dropTicket(this.code);
        this.#enter();
        return;
      }
      if (dismissal === 'removed' || dismissal === 'moved') amendTicket(this.code, { isGone: true });
      else if (title !== this.room.peek()?.night.format.title) amendTicket(this.code, { night: title, isGone: false });
    }
    this.dismissal.value = dismissal;
    this.status.value = status;
    this.room.value = room;
  }
}

function tell(reply: NightReply): boolean {
  if (reply.ok) dismiss('night');
  else notify('night', problemIn(reply), { problem: true });
  return reply.ok;
}

/** The night that this page is at. */
export const attended = signal<ServedNight | null>(null);

function leave(): void {
  attended.peek()?.client.close();
  attended.value = null;
}

export function nightAt(code: string): ServedNight {
  const current = attended.peek();
  if (current?.code === code && !current.isOutdated) return current;
  leave();
  attended.value = new ServedNight(code);
  return attended.value;
}

// Someone who reviews their game between rounds is still at the night.
effect(() => void (['room', 'review', 'settle'].includes(route.value.screen) || leave()));
onWaking(() => attended.peek()?.client.reconnect());

/** For a question that needs no place at a night. */
export function askOnce(request: NightRequest): Promise<NightReply> {
  const client = new NightClient(location.href);
  return client.ask(request).finally(() => client.close());
}

/** Puts a night on the server, with this browser as its organiser. With a pace, it is played online. */
export async function makeRoom(night: Night, pace?: Pace): Promise<{ code: string } | { problem: string }> {
  const token = randomSeed();
  const reply = await askOnce({ type: 'create', token, night, pace });
  if (!reply.ok) return { problem: problemIn(reply) };
  const code = reply.table as string;
  addTicket({ code, token, host: null, night: night.format.title });
  return { code };
}
