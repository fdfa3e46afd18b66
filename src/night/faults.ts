/** Why an event cannot happen to a night as it stands. */
import { nameKey } from '../table/name.ts';
import type { NightEvent } from './events.ts';
import { isForFour, isSeatingOf, MOST_PLAYERS, type Night } from './night.ts';

export type Fault =
  | 'notForFour'
  | 'tooManyPlayers'
  | 'sameName'
  | 'noSuchPlayer'
  | 'noSuchTable'
  | 'roundsPlayed'
  | 'noRoundsLeft'
  | 'notPlanned'
  | 'tooFewPlayers'
  | 'hasScores'
  | 'scoreIsFinal'
  | 'nightIsOver';

function sameNameIn(names: readonly string[], others: readonly string[]): Fault | null {
  const [keys, taken] = [names.map(nameKey), new Set(others.map(nameKey))];
  return new Set(keys).size < keys.length || keys.some((key) => taken.has(key)) ? 'sameName' : null;
}

function againstBeginning({ format, rounds, plan, isOver }: Night): Fault | null {
  if (isOver) return 'nightIsOver';
  if (rounds.length >= format.rounds) return 'noRoundsLeft';
  if (!plan) return 'notPlanned';
  return plan.length === 0 ? 'tooFewPlayers' : null;
}

export function faultIn(night: Night, event: NightEvent): Fault | null {
  const { players, rounds } = night;
  const names = players.map(({ name }) => name);
  switch (event.type) {
    case 'formatted':
      if (!isForFour(event.format)) return 'notForFour';
      return event.format.rounds < rounds.length ? 'roundsPlayed' : null;
    case 'entered':
      return players.length + event.names.length > MOST_PLAYERS ? 'tooManyPlayers' : sameNameIn(event.names, names);
    case 'changed': {
      const { name, partner } = event.change;
      if (!players[event.player] || !players[partner ?? event.player]) return 'noSuchPlayer';
      const others = names.filter((_, player) => player !== event.player);
      return name === undefined ? null : sameNameIn([name], others);
    }
    case 'planned':
      return event.plan.every((seating) => isSeatingOf(players, seating)) ? null : 'noSuchPlayer';
    case 'begun':
      return againstBeginning(night);
    case 'takenBack':
      return rounds.at(-1)?.scores.some((score) => score) ? 'hasScores' : null;
    case 'reseated':
      if (rounds.at(-1)?.tables[event.table]?.[event.seat] === undefined) return 'noSuchTable';
      return event.player === null || players[event.player] ? null : 'noSuchPlayer';
    case 'scored': {
      const before = rounds[event.round]?.scores[event.table];
      if (before === undefined) return 'noSuchTable';
      return before?.isFinal && event.score && !event.score.isFinal ? 'scoreIsFinal' : null;
    }
    default:
      return null;
  }
}
