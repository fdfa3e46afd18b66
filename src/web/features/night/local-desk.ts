/** A night that this device keeps by itself. */
import { computed } from '@preact/signals';
import { nightAfter } from '../../../night/events.ts';
import { type Fault, faultIn } from '../../../night/faults.ts';
import type { Night } from '../../../night/night.ts';
import { randomSeed } from '../../../rules/deal.ts';
import { messagesOf } from '../../../text/messages.ts';
import { keepStorage } from '../../data/history.ts';
import { changeNight, type KeptNight, nights } from '../../data/nights.ts';
import { ticketFor } from '../../data/tickets.ts';
import type { Desk } from '../../night/desk.ts';
import { faultText } from '../../night/wording.ts';
import { dismiss, notify } from '../../ui/Notices.tsx';

const t = messagesOf('night');

const ID_LENGTH = 12;

/** Changes a night, and tells the organiser for as long as it is only in memory. */
export async function keep(...[id, change]: Parameters<typeof changeNight>): Promise<void> {
  if (await changeNight(id, change)) notify('nightNotSaved', t('notSaved'), { problem: true });
  else dismiss('nightNotSaved');
}

/** Once a copy is changed here, no server's night may be written over it. */
export function offServer({ room, ...own }: KeptNight): KeptNight {
  return own;
}

export function localDesk(first: KeptNight): Desk {
  return {
    night: computed(() => (nights.value.get(first.id) ?? first).night),
    async send(event) {
      let fault = null as Fault | null;
      await keep(first.id, (kept) => {
        fault = kept ? faultIn(kept.night, event) : null;
        return kept && !fault
          ? { ...offServer(kept), night: nightAfter(kept.night, event), changedAt: Date.now() }
          : kept;
      });
      if (fault) notify('night', faultText(fault), { problem: true });
      else dismiss('night');
      return !fault;
    },
  };
}

export async function keepNewNight(night: Night): Promise<KeptNight> {
  const kept = { id: randomSeed().slice(0, ID_LENGTH), createdAt: Date.now(), changedAt: Date.now(), night };
  await keep(kept.id, () => kept);
  void keepStorage();
  return kept;
}

/** The night's code, while this browser is its organiser on a server. */
export function roomOf({ room }: KeptNight): string | undefined {
  return room && ticketFor(room)?.code;
}
