/** What the organiser's screens need of a night, whether this device keeps it or a server. */
import type { ReadonlySignal } from '@preact/signals';
import type { NightEvent } from '../../night/events.ts';
import type { Night } from '../../night/night.ts';

export interface Desk {
  readonly night: ReadonlySignal<Night>;
  /** True once `night` includes the event. If it is refused, the desk tells the organiser why. */
  send(event: NightEvent): Promise<boolean>;
}

export interface DeskProps {
  readonly desk: Desk;
}
