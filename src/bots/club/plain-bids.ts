/** The bids that a club player makes at a glance, without counting. */

import { type Action, partsOf } from '../../rules/actions.ts';
import { bowerOf, type Card, inSuit, suitOf, type Trump } from '../../rules/cards.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { onSameSide } from '../../rules/position.ts';
import { unseenCards } from '../../rules/whereabouts.ts';
import { maxBy } from '../best.ts';
import { stakesFor } from '../expert/stakes.ts';
import { againstGoingAlone } from '../loners.ts';
import { after, type BotMove, because } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { aloneOrNot, bidsOpen, handAfter, ownTricks, trumpOf, wouldLead } from './bid.ts';
import { mastersIn, stopsEverySuit, sureTrumpTricks } from './hand.ts';

/** The holdings that a club player does not pass. */
const HOLDINGS = ['bothBowers', 'rightBower', 'threeTrumps'] as const;
type Holding = (typeof HOLDINGS)[number];

/** Whether the seat takes every trick after this bid, however the other cards lie. */
function isLayDown(situation: Situation, bid: Action): boolean {
  const { position, seat } = situation;
  const trump = trumpOf(situation, bid);
  const hand = handAfter(situation, bid);
  const isGivenAway = partsOf(bid).verb === 'order' && seat !== position.dealer;
  const out = [...unseenCards(position), ...(isGivenAway ? [position.upCard] : [])];
  const masters = mastersIn(hand, out, trump);
  const hasLead = wouldLead(situation, bid);
  const trumps = inSuit(hand, trump, trump);
  if (trump === 'NT' && stopsEverySuit(hand)) return masters.length === hand.length;
  if (!hasLead && trumps.length < hand.length) return false;
  // A suit's masters may draw all the rest of it. Without the lead, one of them is spent on getting in.
  const isDrawn = (suit: Trump): boolean =>
    inSuit(masters, suit, trump).length - Number(!hasLead) >= inSuit(out, suit, trump).length;
  const isSafeFromTrumps = trumps.length === hand.length || isDrawn(trump);
  return isSafeFromTrumps && hand.every((card) => masters.includes(card) || isDrawn(suitOf(card, trump)));
}

function layDown(situation: Situation, bid: Action): BotMove | null {
  const alone = partsOf(bid).alone || !situation.position.shape.hasPartners ? bid : (`${bid} alone` as Action);
  if (!isLayDown(situation, alone)) return null;
  const suit = trumpOf(situation, bid);
  const objection = againstGoingAlone(situation, alone);
  if (!objection) return because(alone, 'layDown', { suit });
  return isLayDown(situation, bid) ? { action: bid, motives: [{ code: 'layDown', suit }, objection] } : null;
}

function holdingFor(situation: Situation, bid: Action): Holding | null {
  const { position, seat } = situation;
  const trump = trumpOf(situation, bid);
  const trumps = inSuit(handAfter(situation, bid), trump, trump);
  const isOurUpCard = bid === 'order' && onSameSide(position, seat, position.dealer);
  const isToPartner = isOurUpCard && seat !== position.dealer;
  const bowers = trumps.filter((card) => bowerOf(card, trump));
  if (bowers.length === 2 && (trumps.length > 2 || isToPartner)) return 'bothBowers';
  if (!isOurUpCard) return null;
  // Against two opponents, with no partner, three trumps want the right bower or a fourth.
  const isOutnumbered = position.shape.teams.length > 2;
  if (isOutnumbered) return trumps.length > (trumps.includes(`J${trump}` as Card) ? 2 : 3) ? 'threeTrumps' : null;
  if (!isToPartner && bowerOf(position.upCard, trump) && trumps.length > 1) return 'rightBower';
  return trumps.length > 2 ? 'threeTrumps' : null;
}

/** The best bid with one of the holdings that the player knows, if there is one. */
export function bidOnHolding(situation: Situation, known: readonly Holding[]): BotMove | null {
  const strong = bidsOpen(situation).flatMap((bid) => {
    const code = holdingFor(situation, bid);
    return code && known.includes(code) ? [{ bid, code }] : [];
  });
  if (strong.length === 0) return null;
  const { bid, code } = maxBy(strong, (one) => ownTricks(situation, one.bid));
  return after({ code, suit: trumpOf(situation, bid) }, aloneOrNot(situation, bid));
}

/** Whether a point would win the game, and a euchre would cost less of it than the other side's lone march. */
function isAtBridge(situation: Situation): boolean {
  const { win } = stakesFor(situation, situation.seat);
  const afterLoner = win(-(situation.position.rules.lonerMarchPoints ?? DEFAULTS.lonerMarchPoints));
  return win(1) === 1 && afterLoner < win(-2) && (afterLoner === 0 || win(-2) === 1);
}

/** It falls to the eldest hand. Their partner trusts a pass to show a sure trick, unless a bower is turned up. */
function shouldBlock(situation: Situation): boolean {
  const { position, seat, hand, legal } = situation;
  const { shape, dealer, upCard } = position;
  if (!shape.hasPartners || onSameSide(position, seat, dealer)) return false;
  if (!legal.includes('order') || legal.includes('redeal')) return false;
  const trump = trumpOf(situation, 'order');
  if (!isAtBridge(situation) || (seat !== shape.leftOf(dealer) && !bowerOf(upCard, trump))) return false;
  return sureTrumpTricks(hand, [...unseenCards(position), upCard], trump) === 0;
}

/** Null where it takes a count to decide. */
export function plainBid(situation: Situation): BotMove | null {
  const certain = bidsOpen(situation)
    .map((bid) => layDown(situation, bid))
    .find(Boolean);
  return certain ?? bidOnHolding(situation, HOLDINGS) ?? (shouldBlock(situation) ? because('order', 'block') : null);
}
