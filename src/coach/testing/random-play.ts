/** Hands that are played at random, which reach positions that no sensible player would. */
import { apply } from '../../rules/apply.ts';
import { type Card, RANKS, type Rank, SUITS, type Suit } from '../../rules/cards.ts';
import { type Deal, dealCards } from '../../rules/deal.ts';
import { legalActions } from '../../rules/legal.ts';
import { DEFAULTS, type Rules } from '../../rules/options.ts';
import type { Position } from '../../rules/position.ts';
import { type HandRecord, startOf } from '../../rules/record.ts';
import { HAND_SIZE, shapeOf } from '../../rules/shape.ts';
import { type View, viewOf } from '../../rules/view.ts';
import { pick, type Random } from '../../search/random.ts';

/** Now and then the deck is nearly in order, by rank or by suit, for hands of nines and tens or of six trumps. */
function dealFor(hand: number, rules: Rules, random: Random): Deal {
  const { deck, seats } = shapeOf(rules);
  const deal = dealCards(`reasons ${hand}`, pick(seats, random), rules);
  if (hand % 7 > 0) return deal;
  const placeOf = (card: Card): number => (hand % 2 ? RANKS.indexOf(card[0] as Rank) : SUITS.indexOf(card[1] as Suit));
  const placed = deck.map((card) => ({ card, place: placeOf(card) + random() }));
  const [upCard, ...rest] = placed.sort((a, b) => a.place - b.place).map(({ card }) => card);
  const hands = Object.fromEntries(seats.map((seat) => [seat, rest.splice(0, HAND_SIZE)]));
  return { ...deal, upCard, hands, kitty: rest };
}

/** At any score, under each set of rules in turn, with passes enough to reach every seat in both rounds. */
export function* randomDecisions(
  hands: number,
  ruleSets: readonly Rules[],
  random: Random,
): Generator<{ position: Position; view: View }> {
  for (let hand = 0; hand < hands; hand++) {
    const rules = ruleSets[hand % ruleSets.length];
    const score = shapeOf(rules).teams.map(() => Math.floor(random() * (rules.pointsToWin ?? DEFAULTS.pointsToWin)));
    let record: HandRecord = { ...dealFor(hand, rules, random), rules, score, actions: [] };
    for (let position = startOf(record); position.toAct; ) {
      yield { position, view: viewOf(record, position.toAct, position) };
      const legal = legalActions(position);
      const action = legal.includes('pass') && random() < 0.65 ? 'pass' : pick(legal, random);
      record = { ...record, actions: [...record.actions, action] };
      position = apply(position, action);
    }
  }
}
