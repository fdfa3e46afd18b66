/** Why to play a card to a trick that someone else has led. */
import { beats, type Card, inSuit, suitOf, type Trump } from '../../rules/cards.ts';
import { winningPlay } from '../../rules/position.ts';
import { type CardChoice, DECIDERS, isLastOfSuit, isLowestOfSuit, isSure, lonerThreatens, threatsTo } from './card.ts';
import { type Facts, isLowest, type Maxims, topsSuit } from './sight.ts';

export interface Follow extends CardChoice {
  readonly led: Trump;
  /** The card that is winning the trick so far. */
  readonly best: Card;
  readonly isPartners: boolean;
  /** The choices that beat it, low to high. */
  readonly winners: readonly Card[];
  readonly overtakes: boolean;
}

export function followOf(choice: CardChoice): Follow {
  const { position, trump, partner, choices, card } = choice;
  const best = winningPlay(position.trick, trump);
  const winners = choices.filter((held) => beats(held, best.card, trump));
  return {
    ...choice,
    led: suitOf(position.trick[0].card, trump),
    best: best.card,
    isPartners: best.seat === partner,
    winners,
    overtakes: winners.includes(card),
  };
}

const isThrown = (c: Follow): boolean => c.suit !== c.led && !c.isTrump;
const isRuff = (c: Follow): boolean => c.suit !== c.led && c.isTrump && c.overtakes;
const isSafe = (c: Follow, card: Card): boolean => threatsTo(c, card).length === 0;
const isCheaper = (c: Follow): boolean => !isLowest(c.rival, [c.card], c.trump);
const takesFromThem = (c: Follow): boolean => c.overtakes && !c.isPartners;
/** The rival would take the trick so far, and the seat plays low instead. */
const holdsBack = (c: Follow): boolean => !c.overtakes && c.winners.includes(c.rival) && isLowestOfSuit(c);

function overtakingGainsNothing(c: Follow): boolean {
  return !isSafe(c, c.best) && threatsTo(c, c.best).every((threat) => beats(threat, c.rival, c.trump));
}

function partnerIsToPlay({ position, partner, partners }: Follow): boolean {
  return partners.length > 0 && !position.trick.some((play) => play.seat === partner);
}

/** Two trumps, and just one higher that an opponent may hold: the small one can be given up to it. */
function keepGuard(c: Follow): Facts | false {
  const honour = c.trumps[1];
  if (c.trumps.length !== 2 || c.isTrump || !c.trumps.includes(c.rival)) return false;
  return c.theirs.filter((other) => beats(other, honour, c.trump)).length === 1 && { other: honour };
}

function keepWinner(c: Follow): Facts | false {
  const isBoss = (card: Card): boolean => topsSuit(card, [...c.theirs, ...c.partners], c.trump);
  const suit = suitOf(c.rival, c.trump);
  return isThrown(c) && !isBoss(c.card) && suit !== c.trump && isBoss(c.rival) && { other: c.rival, suit };
}

export const FOLLOWS = {
  partnerHasIt: (c) => c.isPartners && isSafe(c, c.best) && !c.overtakes && isCheaper(c) && { other: c.best },
  overtakingGainsNothing: (c) => c.isPartners && holdsBack(c) && overtakingGainsNothing(c) && { other: c.rival },
  trustPartner: (c) => c.isPartners && holdsBack(c) && !isSafe(c, c.best) && { other: c.rival },
  makesPoint: (c) => takesFromThem(c) && DECIDERS.makesPoint(c),
  euchres: (c) => takesFromThem(c) && DECIDERS.euchres(c),
  stopsMarch: (c) => takesFromThem(c) && DECIDERS.stopsMarch(c),
  ruffHigh: (c) =>
    isRuff(c) && isSure(c, c.card) && c.winners.includes(c.rival) && !isSure(c, c.rival) && { other: c.rival },
  winCheaply: (c) =>
    takesFromThem(c) && c.winners.includes(c.rival) && c.card === c.winners.find((card) => isSure(c, card)) && {},
  takeTrick: (c) => c.overtakes && !(c.isPartners && isSafe(c, c.best)) && isSure(c, c.card) && {},
  protectPartner: (c) =>
    c.isPartners && c.overtakes && threatsTo(c, c.card).length < threatsTo(c, c.best).length && { other: c.best },
  overRuff: (c) => isRuff(c) && !c.isPartners && suitOf(c.best, c.trump) === c.trump && { other: c.best },
  ruff: (c) => isRuff(c) && !c.isPartners && { suit: c.led },
  ruffLow: (c) => isRuff(c) && c.winners.includes(c.rival) && c.card === c.winners[0] && { other: c.rival },
  playHigh: (c) => takesFromThem(c) && c.card === c.winners.at(-1) && !isSure(c, c.card) && {},
  keepGuard,
  leaveToPartner: (c) => !c.isPartners && holdsBack(c) && partnerIsToPlay(c) && { other: c.rival },
  cannotWin: (c) =>
    !c.isPartners && c.winners.length === 0 && c.suit === c.led && isLowestOfSuit(c) && { other: c.best },
  keepStopper: (c) => lonerThreatens(c) && keepWinner(c),
  keepWinner,
  throwToVoid: (c) => isThrown(c) && isLastOfSuit(c) && c.trumps.length > 0 && c.hand.length > 2 && { suit: c.suit },
  throwDeadSuit: (c) => isThrown(c) && inSuit(c.theirs, c.suit, c.trump).length === 0 && { suit: c.suit },
  throwLow: (c) => isThrown(c) && c.winners.length === 0 && isLowest(c.card, c.hand, c.trump) && {},
} satisfies Maxims<Follow>;
