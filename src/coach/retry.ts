/** A game cut short at some point, from which to play on. */
import { type Action, partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { type Card, isSeen, type MaybeCard, UNSEEN } from '../rules/cards.ts';
import { type Game, type GameHand, recordsOf } from '../rules/game.ts';
import { legalActions, objectionTo } from '../rules/legal.ts';
import { type HandRecord, startOf } from '../rules/record.ts';
import { bySeat } from '../rules/seats.ts';
import { draw, pick, type Random } from '../search/random.ts';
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
  const deal = { dealer, upCard, hands: bySeat((seat) => start.hands[seat].map(fill)), kitty: start.kitty.map(fill) };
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

/** The game of that one hand, at its score, after `done` actions. Null if no cards are found that fit the record. */
export function retryFrom(game: Game, hand: number, done: number, random: Random): Retry | null {
  const record = recordsOf(game)[hand];
  const { handsToPlay } = game.rules;
  const rules = handsToPlay ? { ...game.rules, handsToPlay: handsToPlay - (record.handsPlayed ?? 0) } : game.rules;
  const isInvented = !Object.values(startOf(record).hands).flat().every(isSeen);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const filled = filledIn(record, random);
    if (!filled) continue;
    const hands = [{ ...filled, actions: filled.actions.slice(0, done) }];
    return { game: { rules, startScore: record.score, isForPoints: game.isForPoints, hands }, isInvented };
  }
  return null;
}
