/** A club player's card play: the maxims that are taught at any table, and a count of the high cards. */

import { partsOf } from '../../rules/actions.ts';
import { beats, bowerOf, type Card, inSuit, isSeen, strength, suitOf, type Trump } from '../../rules/cards.ts';
import {
  allyOf,
  type Contract,
  nextInPlay,
  onSameSide,
  type Position,
  sitsOut,
  tricksWon,
  winningPlay,
} from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { TRICKS_TO_MAKE } from '../../rules/shape.ts';
import { unseenCards, voidsOf } from '../../rules/whereabouts.ts';
import { maxBy, minBy } from '../best.ts';
import { after, type BotMove, because, type Motive, type MotiveFacts } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { countAbove, highest, lowest, mastersIn, sureTrumpTricks } from './hand.ts';

interface PlaySituation extends Situation {
  readonly contract: Contract;
  readonly trump: Trump;
  readonly helper: Seat | null;
  /** The cards that others may still hold. */
  readonly out: readonly Card[];
}

/** The seat's partner or fellow defender, if it has one in play. */
export function helperOf(position: Position, seat: Seat): Seat | null {
  const ally = allyOf(position, seat);
  return ally && !sitsOut(position.contract, ally) ? ally : null;
}

function playableCards({ legal }: Situation): Card[] {
  return legal.flatMap((action) => partsOf(action).cards).filter(isSeen);
}

function higherOut({ out, trump }: PlaySituation, card: Card): number {
  return countAbove(card, out, trump);
}

function mayHoldTrump({ position, contract, out, trump }: PlaySituation, seat: Seat | null): boolean {
  return (
    !!seat &&
    !sitsOut(contract, seat) &&
    inSuit(out, trump, trump).length > 0 &&
    !voidsOf(position, seat).includes(trump)
  );
}

function isStillToPlay({ position, contract }: PlaySituation, seat: Seat | null): boolean {
  return !!seat && !sitsOut(contract, seat) && !position.trick.some((play) => play.seat === seat);
}

function play(card: Card, code: Motive['code'], facts?: MotiveFacts): BotMove {
  return because(`play ${card}`, code, facts);
}

/** Whether playing the card leaves a void, with a trump to use on it. */
function makesVoid({ hand, trump }: PlaySituation, card: Card): boolean {
  return inSuit(hand, trump, trump).length > 0 && inSuit(hand, suitOf(card, trump), trump).length === 1;
}

/** Keeps trumps and masters, and sheds a lone low card first while there is a trump to use on the void. */
function throwAway(situation: PlaySituation, cards: readonly Card[]): BotMove {
  const { trump } = situation;
  const thrown = minBy(cards, (card) => {
    if (suitOf(card, trump) === trump) return 100 + strength(card, trump);
    if (higherOut(situation, card) === 0) return 50 + strength(card, trump);
    return strength(card, trump) - (makesVoid(situation, card) ? 3.5 : 0);
  });
  if (makesVoid(situation, thrown) && higherOut(situation, thrown) > 0) {
    return play(thrown, 'throwSingleton', { suit: suitOf(thrown, trump) });
  }
  const other = lowest(cards, trump);
  return strength(other, trump) < strength(thrown, trump)
    ? play(thrown, 'keepWinner', { other })
    : play(thrown, 'lowest');
}

function opponentsMayTrump(situation: PlaySituation): boolean {
  const { position, seat } = situation;
  return position.shape.seats.some((other) => !onSameSide(position, seat, other) && mayHoldTrump(situation, other));
}

/** Why a trump lead would only cost partner a trump, if it would. */
function againstTrumpLead(situation: PlaySituation, top: Card): Motive['code'] | null {
  const { position, contract, helper: partner, trump } = situation;
  if (!mayHoldTrump(situation, partner)) return null;
  if (!opponentsMayTrump(situation)) return 'trumpsAreDrawn';
  const wasStuck = position.rules.stickTheDealer && position.dealer === partner && !contract.pickedUp;
  const isSmall = !bowerOf(top, trump) && higherOut(situation, top) > 0;
  return contract.maker === partner && wasStuck && isSmall ? 'partnerWasStuck' : null;
}

function trumpLead(situation: PlaySituation, trumps: readonly Card[], masters: readonly Card[]): BotMove | false {
  const { position, contract, seat, helper, hand, trump } = situation;
  const top = highest(trumps, trump);
  const isBoss = higherOut(situation, top) === 0;
  const won = tricksWon(position, seat);
  const isMaking = onSameSide(position, seat, contract.maker);
  const atEnd = isBoss && hand.length === 2 && play(top, 'bossAtEnd');
  if (!opponentsMayTrump(situation)) {
    if (isMaking && !helper) return play(top, 'lonersTrump');
    return isMaking && won >= TRICKS_TO_MAKE && play(top, 'lastTrumpFirst');
  }
  if (!isMaking) return isBoss && won === 2 ? play(top, 'bossToEuchre') : atEnd;
  const trumpWasLed = position.tricks.some(({ plays }) => suitOf(plays[0].card, trump) === trump);
  if (seat !== contract.maker) return trumpWasLed ? atEnd : play(top, 'trumpToMaker');
  if (isBoss) {
    const canSpareIt = trumps.length > 1 || !trumpWasLed || masters.length === hand.length - 1 || won >= 3;
    return canSpareIt && play(top, 'drawTrump');
  }
  if (!helper) return trumps.length > 1 && play(top, 'lonersTrump');
  const canSpareOne = trumps.length >= 3 || (trumps.length === 2 && !trumpWasLed && masters.length > 0);
  return canSpareOne && play(lowest(trumps, trump), 'driveOutTrump');
}

function sideLead(situation: PlaySituation, side: readonly Card[], masters: readonly Card[]): BotMove {
  const { trump, out, position, helper } = situation;
  const promise = (card: Card): number => inSuit(out, suitOf(card, trump), trump).length - strength(card, trump) / 10;
  if (masters.length > 0) return play(maxBy(masters, promise), 'cashWinner');
  if (!helper) return play(highest(side, trump), 'highestAlone');
  const partnersVoids = voidsOf(position, helper);
  const partnerRuffs = (card: Card): boolean =>
    partnersVoids.includes(suitOf(card, trump)) && mayHoldTrump(situation, helper);
  const led = maxBy(
    side,
    (card) => (partnerRuffs(card) ? 10 : 0) + (makesVoid(situation, card) ? 4 : 0) - strength(card, trump),
  );
  const code = partnerRuffs(led) ? 'leadToVoid' : makesVoid(situation, led) ? 'leadSingleton' : 'leadLow';
  return play(led, code, { suit: suitOf(led, trump) });
}

function lead(situation: PlaySituation): BotMove {
  const { hand, trump, out } = situation;
  const trumps = inSuit(hand, trump, trump);
  const side = hand.filter((card) => !trumps.includes(card));
  if (side.length === 0) return play(highest(trumps, trump), 'onlyTrumps');
  const masters = mastersIn(side, out, trump);
  const other = sideLead(situation, side, masters);
  if (trumps.length === 0) return other;
  const code = againstTrumpLead(situation, highest(trumps, trump));
  return code ? after({ code }, other) : trumpLead(situation, trumps, masters) || other;
}

/** Why a seat that could trump the trick does better not to, if it does. */
function againstRuffing(situation: PlaySituation, ruff: Card): Motive['code'] | null {
  const { position, contract, seat, hand, out, trump } = situation;
  const rest = hand.filter((card) => card !== ruff);
  if (inSuit(hand, trump, trump).length === hand.length) return null;
  if (contract.alone && !onSameSide(position, seat, contract.maker)) {
    const isStopped = tricksWon(position, seat) > 0;
    const breaksGuard = sureTrumpTricks(hand, out, trump) > 0 && sureTrumpTricks(rest, out, trump) === 0;
    // An overruff that costs the maker a trump above the seat's best does the guard's work for it.
    const isCheapToBeat = higherOut(situation, ruff) > higherOut(situation, highest(hand, trump));
    if (!isStopped && breaksGuard && isCheapToBeat && isStillToPlay(situation, contract.maker)) return 'keepGuard';
  }
  const needsBoth = hand.length === 2 && tricksWon(position, seat) === 1;
  const isBossAndLoser = needsBoth && higherOut(situation, ruff) === 0 && higherOut(situation, rest[0]) > 0;
  return isBossAndLoser && isStillToPlay(situation, situation.helper) ? 'saveBoss' : null;
}

function follow(situation: PlaySituation): BotMove {
  const { position, contract, seat, trump } = situation;
  const cards = playableCards(situation);
  const { card: other, seat: winner } = winningPlay(position.trick, trump);
  const winners = cards.filter((card) => beats(card, other, trump));
  const giveUp = (code: Motive['code']): BotMove => after({ code, other }, throwAway(situation, cards));
  if (winners.length === 0) return giveUp('cannotBeat');
  const suit = suitOf(position.trick[0].card, trump);
  const isLast = nextInPlay(position.shape, contract, seat) === position.trick[0].seat;
  const isRuff = suitOf(winners[0], trump) !== suit;

  function take(): BotMove {
    if (isLast || isRuff) return play(lowest(winners, trump), isRuff ? 'ruff' : 'lastToPlay', { suit });
    const masters = winners.filter((card) => higherOut(situation, card) === 0);
    return masters.length > 0
      ? play(lowest(masters, trump), 'cheapestBoss')
      : play(highest(winners, trump), 'playHigh');
  }

  const restraint = isRuff && againstRuffing(situation, lowest(winners, trump));
  if (restraint) return giveUp(restraint);
  if (winner !== situation.helper) return take();
  const threats = higherOut(situation, other);
  if (isLast || threats === 0 || (isRuff && suitOf(other, trump) === trump)) return giveUp('partnerLooksSafe');
  if (!isRuff && higherOut(situation, highest(winners, trump)) === threats) return giveUp('overtakingGainsNothing');
  return after({ code: 'partnerAtRisk', other }, take());
}

export function clubPlay(known: Situation, contract: Contract): BotMove {
  const { position, seat } = known;
  const situation = {
    ...known,
    contract,
    trump: contract.trump,
    helper: helperOf(position, seat),
    out: unseenCards(position),
  };
  return position.trick.length === 0 ? lead(situation) : follow(situation);
}
