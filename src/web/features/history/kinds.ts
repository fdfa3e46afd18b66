/** The kinds of game that statistics are kept apart by: how many played, and with which deck. */
import { DEFAULTS } from '../../../rules/options.ts';
import { messagesOf } from '../../../text/messages.ts';
import { botName } from '../../../text/words.ts';
import type { Summary } from '../../data/summary.ts';

const t = messagesOf('history');

/** "Three players", "Four players, 32 cards". Games of one kind have one name. */
export function kindOf({ players = DEFAULTS.players, deckSize = DEFAULTS.deckSize }: Summary): string {
  return t('kind', { players, deckSize });
}

/** The most players first, and then the smallest deck. */
export function kindsIn(games: readonly Summary[]): string[] {
  const order = ({ players = DEFAULTS.players, deckSize = DEFAULTS.deckSize }: Summary): number =>
    deckSize - 100 * players;
  return [...new Set([...games].sort((a, b) => order(a) - order(b)).map(kindOf))];
}

/** In a game for two there is only one bot to name. */
export function opponentsName({ against, players }: Pick<Summary, 'against' | 'players'>): string {
  const isOneLevel = against !== 'mixed' && against !== 'friends' && against !== 'daily';
  return players === 2 && isOneLevel ? botName(against) : t('against', { against });
}
