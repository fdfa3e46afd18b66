/**
 * What a partner counts on. Most customs are rules of the club player's book that nobody at a table would argue with.
 * A bot that goes by figures breaks one only for a clear gain, and then says why.
 */
import { type Action, partsOf } from '../../rules/actions.ts';
import { bowerOf, type Card, inSuit, rankOf, strength, suitOf, type Trump } from '../../rules/cards.ts';
import { winningPlay } from '../../rules/position.ts';
import { handAfter, trumpOf } from '../club/bid.ts';
import { countAbove } from '../club/hand.ts';
import type { BotMove, Motive } from '../motive.ts';
import type { Situation } from '../situation.ts';
import type { Estimate } from './search.ts';

/** In points: what breaking a custom must gain, over and above the error of the figures. */
const MARGINS = { card: 0.03, bid: 0.15, gift: 0.25, never: Number.POSITIVE_INFINITY };

/** An action other than the book's. The cards are those that the two use, if they use any. */
interface Departure extends Situation {
  readonly action: Action;
  readonly card: Card;
  readonly usualCard: Card;
  readonly trump: Trump;
}

const always = (): boolean => true;
const passes = (d: Departure): boolean => d.action === 'pass';
const usesTrump = (d: Departure): boolean => suitOf(d.card, d.trump) === d.trump;
const keepsTrumps = (d: Departure): boolean => !usesTrump(d);
const isOpeningLead = (d: Departure): boolean => d.position.tricks.length === 0;
const hasOnlyWinners = (d: Departure): boolean =>
  d.hand.every((card) => suitOf(card, d.trump) === d.trump || rankOf(card) === 'A');

function trumpsPartnersAce(d: Departure): boolean {
  const { card } = winningPlay(d.position.trick, d.trump);
  return rankOf(card) === 'A' && usesTrump(d) && inSuit([card, d.usualCard], d.trump, d.trump).length === 0;
}

/** A motive that the book gives for its own move, what goes against it, and what that must gain. */
const CUSTOMS: readonly (readonly [code: Motive['code'], isBrokenBy: (d: Departure) => boolean, margin: number])[] = [
  ['layDown', always, MARGINS.never],
  ['bothBowers', passes, MARGINS.bid],
  ['rightBower', passes, MARGINS.bid],
  ['block', (d) => passes(d) && rankOf(d.position.upCard) === 'J', MARGINS.bid],
  ['redeal', always, MARGINS.bid],
  ['aceNoFace', always, MARGINS.bid],
  ['goUnder', passes, MARGINS.bid],
  ['giveHighest', (d) => countAbove(d.card, d.hand, d.trump) > 0, MARGINS.never],
  ['giveHighest', (d) => strength(d.card, d.trump) < strength(d.usualCard, d.trump), MARGINS.gift],
  ['trumpToMaker', (d) => keepsTrumps(d) && isOpeningLead(d) && bowerOf(d.usualCard, d.trump) !== null, MARGINS.card],
  ['drawTrump', (d) => keepsTrumps(d) && isOpeningLead(d) && hasOnlyWinners(d), MARGINS.card],
  ['driveOutTrump', (d) => keepsTrumps(d) && isOpeningLead(d) && hasOnlyWinners(d), MARGINS.card],
  ['lastTrumpFirst', keepsTrumps, MARGINS.card],
  ['trumpsAreDrawn', usesTrump, MARGINS.card],
  ['partnerWasStuck', (d) => usesTrump(d) && rankOf(d.usualCard) === 'A', MARGINS.card],
  ['partnerLooksSafe', trumpsPartnersAce, MARGINS.card],
  ['keepGuard', usesTrump, MARGINS.card],
  ['saveBoss', usesTrump, MARGINS.card],
];

export function makesTrumpWithNone(situation: Situation, action: Action): boolean {
  const { phase } = situation.position;
  if ((phase !== 'order' && phase !== 'call') || partsOf(action).verb !== phase) return false;
  const trump = trumpOf(situation, action);
  return trump !== 'NT' && inSuit(handAfter(situation, action), trump, trump).length === 0;
}

/** What an action must gain over the best customary one, or null if it is customary itself. `usual` is the book's move. */
export function marginFor(situation: Situation, usual: BotMove, action: Action): number | null {
  if (action === usual.action) return null;
  const [card, usualCard] = [action, usual.action].map((one) => partsOf(one).cards[0] as Card);
  const departure = { ...situation, action, card, usualCard, trump: trumpOf(situation, action) };
  const codes = usual.motives.map(({ code }) => code);
  const [, , margin] = CUSTOMS.find(([code, isBrokenBy]) => codes.includes(code) && isBrokenBy(departure)) ?? [];
  return margin ?? (makesTrumpWithNone(situation, action) ? MARGINS.bid : null);
}

/** What a bid or a pass that breaks a custom is playing for. */
export function excusesFor(situation: Situation, usual: BotMove, { action, scores }: Estimate): Motive[] {
  const { position, seat, hand } = situation;
  if (makesTrumpWithNone(situation, action)) return [{ code: scores < 0.5 ? 'sacrifice' : 'partnersTrumps' }];
  const suit = usual.motives.find(({ code }) => code === 'bothBowers')?.suit;
  if (action !== 'pass' || !suit) return [];
  const mayCallNext = position.phase === 'order' && hand.filter((card) => bowerOf(card, suit)).length === 2;
  const mayEuchre = position.phase === 'order' || seat !== position.dealer;
  return [
    ...(mayEuchre ? [{ code: 'waitToEuchre', suit } as const] : []),
    ...(mayCallNext ? [{ code: 'bowersInNext', suit } as const] : []),
  ];
}
