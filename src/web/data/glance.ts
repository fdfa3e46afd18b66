/** Asks whether a table is live. A plain request does it, so the socket's code stays unloaded. */
import type { Glance } from '../../table/protocol.ts';
import type { Ticket } from './tickets.ts';

export const GLANCE_EVERY_MS = 10_000;

/** Null too for a table that cannot be reached, which is no more use to the player. */
export async function glanceAt({ code, token }: Ticket): Promise<Glance | null> {
  try {
    const response = await fetch('glance', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ table: code, token }),
      signal: AbortSignal.timeout(GLANCE_EVERY_MS),
    });
    const glance: Glance | null = await response.json();
    return glance?.others ? glance : null;
  } catch {
    return null;
  }
}
