/** The game that Play would start now, as the settings have it. */
import type { Rules } from '../../rules/options.ts';
import { shapeOf } from '../../rules/shape.ts';
import { isSameName } from '../../table/name.ts';
import { messagesOf } from '../../text/messages.ts';
import { type Sharing, settings } from '../data/settings.ts';
import { newSoloGame, type People, type SoloGame } from '../data/solo-game.ts';

const t = messagesOf('home');

export const NOT_SHARING: Sharing = { count: 1, names: [], arePartners: true };

/** The first person starts with the name that this device already knows. */
export function chosenName(index: number): string {
  const { sharing = NOT_SHARING, name = '' } = settings.value;
  return sharing.names[index] ?? (index === 0 ? name : '');
}

/** The device is passed by name, so no two may be alike. */
function namesFor(count: number): string[] {
  const chosen = Array.from({ length: count }, (_, index) => chosenName(index));
  const usual = chosen.map((_, index) => t('person', { number: index + 1 }));
  return chosen.map((name, index) =>
    name && ![...usual, ...chosen.slice(0, index)].some((other) => isSameName(name, other)) ? name : usual[index],
  );
}

/** Clockwise from South, unless two are to sit opposite. Undefined for someone who plays alone. */
function peopleFor(rules: Rules): People | undefined {
  const { count, arePartners } = settings.value.sharing ?? NOT_SHARING;
  const { clockwiseFrom, partnerOf } = shapeOf(rules);
  const partner = partnerOf('S');
  const seats = count === 2 && arePartners && partner ? ['S', partner] : clockwiseFrom('S').slice(0, count);
  const names = namesFor(seats.length);
  return count > 1 ? Object.fromEntries(seats.map((seat, index) => [seat, names[index]])) : undefined;
}

/** What is asked for in place of the settings. It settles who plays too: one person, unless it names `people`. */
export interface GameRequest {
  readonly seed?: string;
  readonly rules?: Rules;
  readonly people?: People;
}

export function nextGame(request?: GameRequest): SoloGame {
  const chosen = settings.value;
  return newSoloGame({ ...chosen, ...(request ?? { people: peopleFor(chosen.rules) }) });
}
