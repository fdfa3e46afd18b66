/** What tests and benchmarks of the bots share: a view written in brief, and hands that one level plays out. */

import type { Action } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { RANKS, type Rank } from '../../rules/cards.ts';
import { dealCards } from '../../rules/deal.ts';
import type { Level } from '../../rules/levels.ts';
import { parseView } from '../../rules/notation.ts';
import { PRESETS, type Rules } from '../../rules/options.ts';
import type { Position } from '../../rules/position.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { type View, viewOf } from '../../rules/view.ts';
import { type Random, seededRandom } from '../../search/random.ts';
import { chooseAction } from '../choose.ts';

export interface BotTurn {
  readonly position: Position;
  readonly view: View;
  readonly played: Action;
  readonly level: Level;
  readonly seed: number;
}

/** West deals unless said otherwise. `actions` are parted by commas, and a bare card is a play. */
export function sketch(seat: Seat, hand: string, upCard: string, actions = '', more: Partial<HandRecord> = {}): View {
  const list = (actions ? actions.split(', ') : []).map((action) => (action.length === 2 ? `play ${action}` : action));
  return parseView({ dealer: 'W', hands: { [seat]: hand.split(' ') }, upCard, actions: list, ...more });
}

export function* playOn(start: HandRecord, level: Level, seed: number): Generator<BotTurn> {
  let record = start;
  for (let position = replay(record); position.toAct; ) {
    const view = viewOf(record, position.toAct, position);
    const played = chooseAction(view, level, seed);
    yield { position, view, played, level, seed };
    record = { ...record, actions: [...record.actions, played] };
    position = apply(position, played);
  }
}

/** Only the seat's own cards are known in its position. */
export function turnAt(view: View, level: Level): BotTurn {
  return { position: replay(view), view, played: chooseAction(view, level), level, seed: 0 };
}

export const RULE_SETS: readonly Rules[] = [
  ...Object.values(PRESETS),
  { noTrump: true, farmersHand: 'redeal', mustHoldTrump: true },
  { partnersBest: true, farmersHand: 'goUnder', defendAlone: true },
];

/** Each number of players with each deck, but for the standard game. */
export const OTHER_GAMES: readonly Rules[] = [
  { players: 2 },
  { players: 3 },
  { deckSize: 32, aceNoFace: true },
  { players: 2, deckSize: 28, joker: true, farmersHand: 'goUnder' },
  { players: 3, deckSize: 32, stickTheDealer: true, noTrump: true },
  { deckSize: 28, joker: true, defendAlone: true, partnersBest: true },
  { players: 2, deckSize: 32, stickTheDealer: true, mustHoldTrump: true },
  { players: 3, deckSize: 28, aceNoFace: true, farmersHand: 'redeal' },
];

/** Now and then the deck is nearly in order of rank, for hands of nines and tens, or of jacks and aces. */
function dealFor(name: string, hand: number, rules: Rules, random: Random): Omit<HandRecord, 'actions'> {
  const { deck, seats, leftOf } = shapeOf(rules);
  const deal = dealCards(name, leftOf(seats[0], hand), rules);
  if (hand % 7 > 0) return deal;
  const placed = deck.map((card) => ({ card, place: RANKS.indexOf(card[0] as Rank) + random() }));
  const [upCard, ...rest] = placed.sort((a, b) => a.place - b.place).map(({ card }) => card);
  return { ...deal, upCard, hands: Object.fromEntries(seats.map((seat) => [seat, rest.splice(0, 5)])), kitty: rest };
}

/** Hands at any score, under each set of rules in turn. */
export function selfPlay(level: Level, hands: number, ruleSets = RULE_SETS): BotTurn[] {
  const random = seededRandom(level);
  return Array.from({ length: hands }, (_, seed) => {
    const rules = ruleSets[seed % ruleSets.length];
    const score = shapeOf(rules).teams.map(() => Math.floor(random() * 10));
    return [...playOn({ ...dealFor(`${level} ${seed}`, seed, rules, random), rules, score, actions: [] }, level, seed)];
  }).flat();
}
