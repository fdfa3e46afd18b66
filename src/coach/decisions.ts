/** What a review has to look at. This needs none of the thinking, so a page can hold it. */
import type { Action } from '../rules/actions.ts';
import { type Game, recordsOf, standingsOf, winnerAt } from '../rules/game.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import type { Seat } from '../rules/seats.ts';

/** `game.hands[hand].actions[index]`, and who took it. */
export interface Decision {
  readonly hand: number;
  readonly index: number;
  readonly seat: Seat;
  readonly played: Action;
}

/** How many of the hands belong to the game: a file may go on after it was won. */
export function handsInGame(game: Game): number {
  const ended = standingsOf(game).findIndex(
    ({ score, handsPlayed }) => winnerAt(game.rules, score, handsPlayed) !== null,
  );
  return ended < 0 ? game.hands.length : ended;
}

function decisionsIn(record: HandRecord, hand: number): Decision[] {
  return replay(record).turns.map(({ seat, action }, index) => ({ hand, index, seat, played: action }));
}

/** Every action of the game, in order. */
export function decisionsOf(game: Game): Decision[] {
  return recordsOf(game).slice(0, handsInGame(game)).flatMap(decisionsIn);
}
