/** What is worth remembering in a finished game for four. The first game to have each of these is a milestone. */
import { standingsOf } from '../../rules/game.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { onSameSide, type Position, sitsOut } from '../../rules/position.ts';
import { resultOf } from '../../rules/result.ts';
import type { Seat } from '../../rules/seats.ts';
import { STANDARD } from '../../rules/shape.ts';
import type { PastGame } from './past-game.ts';

/** Roughly in the order that a player comes to them. */
export const MILESTONES = ['euchre', 'march', 'loner', 'stoppedLoner', 'comeback', 'euchredLoner', 'shutout'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** What the winners must score for a game to be a full one. */
export const FULL_GAME_POINTS = DEFAULTS.pointsToWin;
export const COMEBACK_POINTS = 5;

export interface Feat {
  /** One of `MILESTONES`, or of a later release's. */
  readonly milestone: string;
  /** An index into the game's hands. Absent where the whole game is the feat. */
  readonly hand?: number;
}

type Done = Partial<Record<Milestone, boolean>>;

function doneInHand(position: Position, seat: Seat): Done {
  const { contract, tricks } = position;
  if (!contract || sitsOut(contract, seat)) return {};
  const { maker, alone } = contract;
  const outcome = resultOf(position)?.outcome;
  if (onSameSide(position, seat, maker)) return { [alone ? 'loner' : 'march']: maker === seat && outcome === 'march' };
  return {
    euchre: outcome === 'euchred',
    stoppedLoner: alone && tricks.some(({ winner }) => winner === seat),
    euchredLoner: alone && outcome === 'euchred',
  };
}

function doneInGame({ game, seat, kind }: PastGame): Done {
  const [us, them] = [seat, STANDARD.leftOf(seat)].map(STANDARD.teamOf);
  const standings = standingsOf(game);
  const { winner, score } = standings[game.hands.length];
  // The daily deal is compared with an expert's, and is neither won nor lost.
  if (winner !== us || kind === 'daily') return {};
  return {
    comeback: standings.some((then) => then.score[them] - then.score[us] >= COMEBACK_POINTS),
    shutout: score[us] >= FULL_GAME_POINTS && score[them] === 0,
  };
}

/** Each feat once, where it first happened. `missed` marks the hands in which someone else took a turn for the player. */
export function featsIn(past: PastGame, hands: readonly Position[], missed: readonly boolean[] = []): Feat[] {
  const inHands = hands.map((position, hand) => (missed[hand] ? {} : doneInHand(position, past.seat)));
  const inGame = missed.includes(true) ? {} : doneInGame(past);
  return MILESTONES.flatMap((milestone) => {
    const hand = inHands.findIndex((done) => done[milestone]);
    return hand >= 0 ? { milestone, hand } : inGame[milestone] ? { milestone } : [];
  });
}
