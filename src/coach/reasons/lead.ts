/** Why to lead a card. */
import { type Card, inSuit, rankOf, suitOf } from '../../rules/cards.ts';
import { voidsOf } from '../../rules/whereabouts.ts';
import { type CardChoice, DECIDERS, isLastOfSuit, isLowestOfSuit, isSure, lonerThreatens } from './card.ts';
import { type Maxims, topsSuit } from './sight.ts';

function hasTrump({ trump }: CardChoice, cards: readonly Card[]): boolean {
  return inSuit(cards, trump, trump).length > 0;
}

function isBoss({ card, theirs, partners, trump }: CardChoice): boolean {
  return topsSuit(card, [...theirs, ...partners], trump);
}

function mayDraw(c: CardChoice): boolean {
  return c.isTrump && hasTrump(c, c.theirs);
}

function isFirstTrumpLead({ position, trump }: CardChoice): boolean {
  return !position.tricks.some(({ plays }) => suitOf(plays[0].card, trump) === trump);
}

function partnerMayRuff(c: CardChoice): boolean {
  const voids = c.partner ? voidsOf(c.position, c.partner) : [];
  return !c.isTrump && voids.includes(c.suit) && hasTrump(c, c.partners);
}

function makerMustRuff(c: CardChoice): boolean {
  const voids = voidsOf(c.position, c.contract.maker);
  return !c.isMaking && voids.includes(c.suit) && !voids.includes(c.trump) && hasTrump(c, c.theirs);
}

/** The seat's aces outside trump, where one of them might be the trick that stops a loner. */
function acesAgainstLoner(c: CardChoice): Card[] {
  const aces = c.hand.filter((card) => rankOf(card) === 'A' && !c.trumps.includes(card));
  return lonerThreatens(c) && c.trump !== 'NT' ? aces : [];
}

export const LEADS = {
  ...DECIDERS,
  leadOneOfAces: (c) => acesAgainstLoner(c).length > 1 && acesAgainstLoner(c).includes(c.card) && {},
  keepOnlyAce: (c) =>
    String(acesAgainstLoner(c)) === c.rival && !c.isTrump && c.partners.length > 0 && { other: c.rival },
  safeWinner: (c) => c.trump !== 'NT' && !c.isTrump && !hasTrump(c, c.theirs) && isSure(c, c.card) && {},
  sureAtNoTrump: (c) => c.trump === 'NT' && isSure(c, c.card) && {},
  drawTrump: (c) => mayDraw(c) && isBoss(c) && {},
  trumpToPartner: (c) => mayDraw(c) && c.contract.maker === c.partner && isFirstTrumpLead(c) && {},
  driveOutTrump: (c) =>
    mayDraw(c) && c.contract.maker === c.seat && !isBoss(c) && c.trumps.length > 1 && { count: c.trumps.length },
  highestTrump: (c) => mayDraw(c) && c.trumps.length > 1 && c.card === c.trumps.at(-1) && {},
  cashTrumpFirst: (c) => c.isTrump && !hasTrump(c, c.theirs) && c.trumps.length < c.hand.length && {},
  partnerMayRuff: (c) => partnerMayRuff(c) && !isBoss(c) && { suit: c.suit },
  cashWinner: (c) => c.trump !== 'NT' && !c.isTrump && isBoss(c) && { suit: c.suit },
  sparePartnersTrump: (c) =>
    !c.isTrump && c.trumps.length > 0 && !hasTrump(c, c.theirs) && hasTrump(c, c.partners) && {},
  forceMaker: (c) => makerMustRuff(c) && { suit: c.suit },
  leadSingleton: (c) => !c.isTrump && isLastOfSuit(c) && c.trumps.length > 0 && c.hand.length > 2 && { suit: c.suit },
  keepLastTrump: (c) => !c.isTrump && c.isMaking && c.trumps.length === 1 && { other: c.trumps[0] },
  noTrumpForThem: (c) => !c.isTrump && !c.isMaking && c.trumps.length > 0 && {},
  leadLow: (c) =>
    !c.isTrump && !isBoss(c) && !isLastOfSuit(c) && isLowestOfSuit(c) && c.partners.length > 0 && { suit: c.suit },
} satisfies Maxims<CardChoice>;
