import type { Action } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { claimingAction, finishOf } from '../../rules/finish.ts';
import { currentRecord, type Game } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { isIdleDiscard, type Position } from '../../rules/position.ts';
import { type HandRecord, replay, startOf } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { viewOf } from '../../rules/view.ts';

/** The move to make where everyone can see that there is no choice: a last card, or a discard that changes nothing. */
export function formalityIn(position: Position): Action | null {
  const { phase, toAct, hands, upCard } = position;
  if (isIdleDiscard(position)) return `discard ${upCard}`;
  return phase === 'play' && toAct && hands[toAct].length === 1 ? legalActions(position)[0] : null;
}

/** A forced card is no decision, and nor is the discard of a dealer who sits out. */
function isDecision(position: Position, seat: Seat): boolean {
  return position.toAct === seat && !isIdleDiscard(position) && legalActions(position).length > 1;
}

/** The indexes of the actions that were taken in such a position. */
function actionsWhere(record: HandRecord, counts: (before: Position) => boolean): number[] {
  let position = startOf(record);
  return record.actions.flatMap((action, index) => {
    const before = position;
    position = apply(position, action);
    return counts(before) ? index : [];
  });
}

function onlyFinishes(record: HandRecord, index: number, seat: Seat): boolean {
  const view = viewOf({ ...record, actions: record.actions.slice(0, index) }, seat);
  return finishOf(view)?.reason === 'settled' || claimingAction(view) === record.actions[index];
}

function cutAt(game: Game, index: number, actions: number): Game {
  const hand = game.hands[index];
  return { ...game, hands: [...game.hands.slice(0, index), { ...hand, actions: hand.actions.slice(0, actions) }] };
}

/** The game as it stood before a seat's last decision. Null if it has made none since `floor`, an earlier state. */
export function beforeLastDecision(game: Game, seat: Seat, floor?: Game): Game | null {
  const firstHand = Math.max((floor?.hands.length ?? 0) - 1, 0);
  for (let index = game.hands.length - 1; index >= firstHand; index--) {
    const hand = game.hands[index];
    const record = { ...hand, rules: game.rules };
    const decisions = actionsWhere(record, (before) => isDecision(before, seat)).filter(
      (at) => at >= (floor?.hands[index]?.actions.length ?? 0),
    );
    // The cards that finish a hand may have been one tap between them.
    while (decisions.length > 1 && decisions.slice(-2).every((at) => onlyFinishes(record, at, seat))) decisions.pop();
    const last = decisions.at(-1);
    if (last !== undefined) return cutAt(game, index, last);
  }
  return null;
}

/**
 * For a shared device, where all are watching. To skip a forced card would tell them that it was forced, and a finished
 * hand may have been laid face up, so this goes back one turn, and only within a hand in progress.
 */
export function beforeLastTurn(
  game: Game,
  isPerson: (seat: Seat | null) => boolean,
): { game: Game; seat: Seat } | null {
  const record = currentRecord(game);
  const { toAct, turns } = replay(record);
  const last = actionsWhere(record, (before) => isPerson(before.toAct) && !formalityIn(before)).at(-1);
  return toAct && last !== undefined
    ? { game: cutAt(game, game.hands.length - 1, last), seat: turns[last].seat }
    : null;
}
