/**
 * A page replays every hand itself, so it cannot sit at a table whose rules came after it. Raising `PROTOCOL` would shut
 * it out of every table. So a page also says which revision of the rules it knows, and one that says nothing knows 0.
 */
import { DEFAULTS, parseRules, type Rules } from '../rules/options.ts';

/** The rules of revision 1, each with the value at which it changes nothing. */
const ADDED: Rules = { players: DEFAULTS.players, deckSize: DEFAULTS.deckSize, aceNoFace: false };

export const REVISION = 1;

export function revisionFor(rules: Rules): number {
  return Object.keys(ADDED).some((key) => key in rules) ? REVISION : 0;
}

/** An older page stumbles on a key that it does not know, so those that change nothing are left out. */
export function parseSharedRules(input: unknown): Rules {
  const chosen = Object.entries(parseRules(input));
  return Object.fromEntries(chosen.filter(([key, value]) => value !== ADDED[key as keyof Rules]));
}
