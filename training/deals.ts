/** The deals that self-play learns from. */

import type { ModelName } from '../src/bots/learned/models.ts';
import { type Card, JOKER } from '../src/rules/cards.ts';
import { conflictsIn, type DeckSize, type Rules } from '../src/rules/options.ts';
import { HAND_SIZE, shapeOf } from '../src/rules/shape.ts';
import type { BidTurn } from '../src/search/auction.ts';
import { type CardSet, printedFrame, setOf } from '../src/search/bits.ts';
import { draw, pick, type Random } from '../src/search/random.ts';

export interface OpenDeal {
  /** The eldest hand's first turn. */
  readonly turn: BidTurn;
  /** By seat from the dealer, in the printed frame. */
  readonly hands: readonly CardSet[];
}

const HOUSE_RULES_SHARE = 0.25;

/** The games that each model learns, each as often as it is listed. */
const DECKS: readonly DeckSize[] = [24, 24, 28, 32];
export const GAMES: Readonly<Record<ModelName, readonly Rules[]>> = {
  standard: [{}],
  large: [{ deckSize: 28 }, { deckSize: 32 }],
  three: DECKS.map((deckSize) => ({ players: 3, deckSize })),
  two: DECKS.map((deckSize) => ({ players: 2, deckSize })),
};

function randomRules(game: Rules, random: Random): Rules {
  const isHouse = random() < HOUSE_RULES_SHARE;
  const isOn = (share: number): boolean => isHouse && random() < share;
  const joker = isOn(0.35);
  const rules: Rules = {
    stickTheDealer: random() < 0.35,
    joker,
    noTrump: !joker && isOn(0.45),
    canadianLoner: isOn(0.25),
    mustHoldTrump: isOn(0.2),
    partnersBest: isOn(0.25),
    lonerLead: isOn(0.25) ? 'leftOfLoner' : 'eldest',
    ...game,
  };
  return { ...rules, ...Object.fromEntries(conflictsIn(rules).map(([, houseRule]) => [houseRule, undefined])) };
}

export function randomDeal(model: ModelName, random: Random): OpenDeal {
  const rules = randomRules(pick(GAMES[model], random), random);
  const shape = shapeOf(rules);
  const deck = [...shape.deck];
  const next = (): Card => draw(deck, random);
  const upCard = next();
  if (upCard === JOKER) return randomDeal(model, random); // there is no auction to learn from
  const hands = shape.seats.map(() => setOf(printedFrame(shape), Array.from({ length: HAND_SIZE }, next)));
  return { turn: { rules, shape, upCard, passes: 0 }, hands };
}
