/** The deals that self-play learns from. */

import { type Card, JOKER } from '../src/rules/cards.ts';
import type { Rules } from '../src/rules/options.ts';
import { SEATS } from '../src/rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../src/rules/shape.ts';
import type { BidTurn } from '../src/search/auction.ts';
import { type CardSet, PRINTED, setOf } from '../src/search/bits.ts';
import { draw, type Random } from '../src/search/random.ts';

export interface OpenDeal {
  /** The eldest hand's first turn. */
  readonly turn: BidTurn;
  /** By seat from the dealer, in the `PRINTED` frame. */
  readonly hands: readonly CardSet[];
}

const HOUSE_RULES_SHARE = 0.25;

function randomRules(random: Random): Rules {
  const isHouse = random() < HOUSE_RULES_SHARE;
  const isOn = (share: number): boolean => isHouse && random() < share;
  const joker = isOn(0.35);
  return {
    stickTheDealer: random() < 0.35,
    joker,
    noTrump: !joker && isOn(0.45),
    canadianLoner: isOn(0.25),
    mustHoldTrump: isOn(0.2),
    partnersBest: isOn(0.25),
    lonerLead: isOn(0.25) ? 'leftOfLoner' : 'eldest',
  };
}

export function randomDeal(random: Random): OpenDeal {
  const rules = randomRules(random);
  const deck = [...shapeOf(rules).deck];
  const next = (): Card => draw(deck, random);
  const upCard = next();
  if (upCard === JOKER) return randomDeal(random); // there is no auction to learn from
  const hands = SEATS.map(() => setOf(PRINTED, Array.from({ length: HAND_SIZE }, next)));
  return { turn: { rules, upCard, passes: 0 }, hands };
}
