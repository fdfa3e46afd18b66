/** A night's people, scores and faults, in words. */
import type { Fault } from '../../night/faults.ts';
import { type Foursome, MOST_PLAYERS, type Night, type PlayerId } from '../../night/night.ts';
import type { Totals } from '../../night/standings.ts';
import type { Team } from '../../rules/seats.ts';
import { currentLocale, messagesOf } from '../../text/messages.ts';
import { withMinus } from '../../text/words.ts';

const t = messagesOf('night');
const home = messagesOf('home');

export const TEAMS: readonly Team[] = [0, 1];

export function titleOf({ format }: Night): string {
  return format.title.trim() || t('night');
}

export function nameOf({ players }: Night, player: PlayerId | null): string {
  return player === null ? t('bot') : players[player].name;
}

/** "Carol & Jim", or on Carol's phone, "You & Jim". */
export function pairOf(night: Night, foursome: Foursome, team: number, you?: PlayerId): string {
  const [one, other] = [foursome[team], foursome[team + 2]];
  if (you === one || you === other) return home('youAnd', { name: nameOf(night, you === one ? other : one) });
  return t('pair', { one: nameOf(night, one), other: nameOf(night, other) });
}

export function byName(night: Night, players: Iterable<PlayerId>): PlayerId[] {
  const { compare } = new Intl.Collator(currentLocale(), { numeric: true });
  return [...players].sort((one, other) => compare(nameOf(night, one), nameOf(night, other)));
}

export function faultText(fault: Fault): string {
  return t(`fault.${fault}`, { most: MOST_PLAYERS });
}

export function pointsText(points: number): string {
  return withMinus(t('number', { number: points }));
}

export function meanText({ points, rounds }: Totals): string {
  return rounds === 0 ? '–' : withMinus(t('meanNumber', { number: points / rounds }));
}
