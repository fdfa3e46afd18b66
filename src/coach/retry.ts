/** A game cut short at some point, from which the player plays on, or the bots do. */
import { type Action, partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { type Card, isSeen, type MaybeCard, UNSEEN } from '../rules/cards.ts';
import { currentRecord, type Game, type GameHand, recordsOf, withAction } from '../rules/game.ts';
import { legalActions, objectionTo } from '../rules/legal.ts';
import { type HandRecord, replay, startOf } from '../rules/record.ts';
import { type View, viewOf } from '../rules/view.ts';
import { draw, pick, type Random } from '../search/random.ts';
import { handsInGame } from './decisions.ts';
import { unplacedCards } from './known.ts';

const ATTEMPTS = 5000;

export interface Retry {
  readonly game: Game;
  /** Whether the record leaves out cards, which have been dealt at random so that the hand can be played. */
  readonly isInvented: boolean;
}

/** One way to fill the record's gaps, or null if it turns out not to fit what was done. */
function filledIn(record: HandRecord, random: Random): GameHand | null {
  const spare = unplacedCards(record);
  const fill = (card: MaybeCard): Card => (isSeen(card) ? card : draw(spare, random));
  const { dealer, upCard, ...start } = startOf(record);
  const hands = Object.fromEntries(start.shape.seats.map((seat) => [seat, start.hands[seat].map(fill)]));
  const deal = { dealer, upCard, hands, kitty: start.kitty.map(fill) };
  let position = startOf({ ...record, ...deal });
  for (const written of record.actions) {
    const { verb, cards } = partsOf(written);
    const sameKind = (other: Action): boolean => partsOf(other).verb === verb;
    const action = cards.includes(UNSEEN) ? pick(legalActions(position).filter(sameKind), random) : written;
    if (!action || objectionTo(position, action)) return null;
    position = apply(position, action);
  }
  return { ...deal, actions: position.turns.map(({ action }) => action) };
}

/**
 * The game as it stood after `done` actions of a hand, with the hands before it, so that the hand keeps its number.
 * Null if no cards are found that fit the record.
 */
export function retryFrom(game: Game, hand: number, done: number, random: Random): Retry | null {
  const record = recordsOf(game)[hand];
  const isInvented = !Object.values(startOf(record).hands).flat().every(isSeen);
  // A file may go on after its game was won. Such a hand stands alone, or there would be nothing left to play.
  const before =
    hand < handsInGame(game) ? { hands: game.hands.slice(0, hand) } : { hands: [], startScore: record.score };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const filled = filledIn(record, random);
    if (!filled) continue;
    const hands = [...before.hands, { ...filled, actions: filled.actions.slice(0, done) }];
    return { game: { ...game, ...before, hands }, isInvented };
  }
  return null;
}

/** The game's last hand, played to its end after `action`. Each later choice is made from the view of its own seat. */
export async function playedOut(
  game: Game,
  action: Action,
  choose: (view: View) => Action | Promise<Action>,
): Promise<HandRecord> {
  const next = withAction(game, action);
  const record = currentRecord(next);
  const { toAct } = replay(record);
  return toAct ? playedOut(next, await choose(viewOf(record, toAct)), choose) : record;
}
