/** A table of an online night. It has no host and no watchers: the night directs it, and it reports each hand to the night. */
import type { PlayerId } from '../../night/night.ts';
import type { HandOutcome } from '../../night/protocol.ts';
import type { Deal } from '../../rules/deal.ts';
import { standingOf } from '../../rules/game.ts';
import { replay } from '../../rules/record.ts';
import { type HandResult, resultOf } from '../../rules/result.ts';
import type { BySeat } from '../../rules/seats.ts';
import type { Newcomer } from './events.ts';
import type { LoggedTable } from './state.ts';

/** Where in which night the table stands. */
export interface Posting {
  readonly night: string;
  readonly round: number;
  readonly table: number;
  /** Every table of the round has the same secret, to which no browser adds, and which is never shown. */
  readonly isDuplicate: boolean;
}

export interface Entrant extends Newcomer {
  readonly player: PlayerId;
  /** The night has waited for them already, so a bot plays until they come. */
  readonly isAway: boolean;
}

/** All that the night requires of the table, as of its own entry `version`. */
export interface Direction {
  readonly version: number;
  readonly seats: BySeat<Entrant | null>;
  readonly isPaused: boolean;
  /** The round has been ended, and only the hands that are finished count. */
  readonly isStopped: boolean;
}

export interface Report {
  /** Those that are finished. In duplicate, each has its deal. */
  readonly hands: readonly (HandOutcome & { readonly deal?: Deal })[];
  /** Without those that were dealt again. */
  readonly handsPlayed: number;
  readonly isOver: boolean;
}

/** How much there is to report, or has been reported. */
export interface Tally {
  readonly hands: number;
  readonly isOver: boolean;
}

export interface Duty extends Posting, Omit<Direction, 'seats'> {
  readonly reported: Tally;
}

export type Reporter = (posting: Posting, report: Report) => Promise<unknown>;

export function isHalted({ duty }: LoggedTable): boolean {
  return !!duty && (duty.isPaused || duty.isStopped);
}

export function tallyOf({ game, stage, duty }: LoggedTable): Tally {
  return { hands: game.hands.length - (stage === 'playing' ? 1 : 0), isOver: stage === 'over' || !!duty?.isStopped };
}

export function reportOf(state: LoggedTable): Report {
  const { game, duty } = state;
  const { hands: count, isOver } = tallyOf(state);
  const hands = game.hands.slice(0, count).map(({ actions, ...deal }) => {
    const position = replay({ rules: game.rules, ...deal, actions });
    const { contract } = position;
    return {
      ...(resultOf(position) as HandResult),
      contract: contract && { maker: contract.maker, trump: contract.trump, alone: contract.alone },
      ...(duty?.isDuplicate && { deal: deal as Deal }),
    };
  });
  return { hands, handsPlayed: standingOf(game).handsPlayed, isOver };
}
