/**
 * Each reason's sentence, restated as a check on the whole deal. Nothing here uses the coach's own deductions: what a
 * sentence calls certain is looked up in the real hands, and what it calls possible in the cards not yet seen.
 */

import { expect, test } from 'vitest';
import { chooseAction } from '../../bots/choose.ts';
import { partsOf } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { beats, bowerOf, SAME_COLOUR, SUITS, suitOf } from '../../rules/cards.ts';
import { legalActions } from '../../rules/legal.ts';
import { sitsOut, tricksWon } from '../../rules/position.ts';
import { pick, seededRandom } from '../../search/random.ts';
import { reasonText } from '../../text/coach.ts';
import {
  areAlike,
  factsAt,
  isAceNoFace,
  isDecided,
  isLead,
  isLow,
  isSentence,
  lowestOf,
  voidsSuit,
  winnerIf,
} from '../testing/face-up.ts';
import { randomDecisions } from '../testing/random-play.ts';
import { testSentences } from '../testing/sentences.ts';
import { noChoice, reasonFor, reasonsFor } from './reason.ts';

/** Just before `action`. */
function lookAt(position, view, action) {
  const { toAct: me, upCard, contract, rules, trick, hands } = position;
  const { seats, teamOf, partnerOf } = position.shape;
  const trump = partsOf(action).trump ?? contract?.trump ?? upCard[1];
  const facts = factsAt(position, view, trump);
  const held = (seats) => seats.filter((seat) => !sitsOut(contract, seat)).flatMap((seat) => hands[seat]);
  const isAgainst = (seat) => seat !== contract?.maker && partnerOf(seat) !== contract?.maker;
  const mySide = seats.filter((seat) => (contract ? isAgainst(seat) === isAgainst(me) : teamOf(seat) === teamOf(me)));
  const [partner] = mySide.filter((seat) => seat !== me);
  const opponents = seats.filter((seat) => !mySide.includes(seat));
  const need = (seat) => (rules.pointsToWin ?? 10) - view.score[teamOf(seat)];
  const toPlay = (seats) => seats.filter((seat) => !trick.some((play) => play.seat === seat));
  return {
    ...facts,
    ...{ action, mySide, partner, opponents },
    alone: partsOf(action).alone,
    theirs: held(opponents),
    partners: held(partner ? [partner] : []),
    toCome: held(toPlay(opponents)),
    partnerToPlay: held(toPlay(partner ? [partner] : [])).length > 0,
    led: facts.best && suitOf(trick[0].card, trump),
    partnerWinning: facts.best && facts.best.seat === partner,
    making: contract && mySide.includes(contract.maker),
    won: tricksWon(position, me),
    need: need(me),
    theyNeed: Math.min(...opponents.map(need)),
    length: (suit) => hands[me].filter((card) => suitOf(card, suit) === suit).length,
    beat: (cards, card) => cards.filter((other) => beats(other, card, trump)),
  };
}

/** However the others play to this trick, it goes to the side that is to act. */
function sure({ position, action, mySide }) {
  const walk = (next) =>
    next.tricks.length > position.tricks.length
      ? mySide.includes(next.tricks.at(-1).winner)
      : legalActions(next).every((reply) => walk(apply(next, reply)));
  return walk(apply(position, action));
}

const defendersOf = (f, maker) => f.position.shape.seats.filter((seat) => f.teamOf(seat) !== f.teamOf(maker));
const isTrump = (f) => f.myTrumps.includes(f.card);
const sideLead = (f) => isLead(f) && !isTrump(f);
const theyLackTrump = (f) => f.of(f.theirs, f.trump).length === 0;
const nobodyTops = (f, card) => f.beat(f.of([...f.theirs, ...f.partners], suitOf(card, f.trump)), card).length === 0;
const holds = (f) =>
  f.suit === f.trump && f.count === f.myTrumps.length && f.aces === f.sideAces.length && f.withUpCard === f.picksUp;
const bowersOut = (f) => [f.suit, SAME_COLOUR[f.suit]].filter((s) => ![...f.mine, f.upCard].includes(`J${s}`)).length;
const givesPartnerBower = (f) => f.dealer === f.partner && f.upCard[0] === 'J';
const unbeatable = (f) => f.count >= 3 && f.myTrumps.filter((card) => nobodyTops(f, card)).length >= f.count;
const passes = (f, phase) => f.action === 'pass' && f.phase === phase;
const theyDeal = (f) => f.opponents.includes(f.dealer);
const callable = (f) => SUITS.filter((suit) => suit !== f.upCard[1]);
const keeps = (f) => f.winners.includes(f.other) && !f.winners.includes(f.card);
const takesLead = (f) => f.winners.includes(f.card);
const isThrown = (f) => !isTrump(f) && f.of(f.mine, f.led).length === 0;
const isSpare = (f) => f.phase === 'discard' && !isTrump(f) && f.card[0] !== 'A';
const lonerPoints = (f) => f.rules.lonerMarchPoints ?? 4;
const facesLoner = (f) => f.contract.alone && !f.making && f.won === 0;
const lastToPlay = (f) =>
  f.position.shape.clockwiseFrom(f.position.trick[0].seat).findLast((s) => !sitsOut(f.contract, s));

const TRUTHS = {
  onlyChoice: (f) => f.legal.length === 1,
  blindCall: (f) => f.upCard === 'JK' && f.position.turns.length === 0,
  sittingOut: (f) => f.contract.alone && f.contract.maker === f.partner,
  decided: isDecided,
  equals: areAlike,
  redeal: (f) => f.action === 'redeal' && f.position.hands[f.me].every(isLow),
  aceNoFace: (f) => f.action === 'redeal' && isAceNoFace(f.position.hands[f.me]),
  goUnder: (f) => f.action.startsWith('under') && partsOf(f.action).cards.every(isLow),

  canadianLoner: (f) => holds(f) && f.alone && !f.legal.includes('order'),
  lonerWinsGame: (f) => f.alone && f.points === lonerPoints(f) && f.points >= f.need && f.need > 2,
  lonerIsSafe: (f) => f.alone && unbeatable(f),
  lonerHand: (f) => f.alone && holds(f) && f.points === lonerPoints(f),
  cannotBeEuchred: (f) => f.action !== 'pass' && unbeatable(f),
  blockLoner: (f) => f.action === 'order' && lonerPoints(f) >= f.theyNeed && f.points === 2 && f.theyNeed > 2,
  nothingToLose: (f) => f.action !== 'pass' && f.opponents.every((one) => winnerIf(f, [one], 1) === f.teamOf(one)),
  pointWinsGame: (f) => holds(f) && winnerIf(f, [f.me], 1) === f.teamOf(f.me),
  bothBowers: (f) => holds(f) && f.bowersHeld === 2,
  longTrumps: (f) => holds(f) && f.count >= 3,
  stuck: (f) => !f.legal.includes('pass') && callable(f).every((s) => f.length(s) <= f.length(f.suit)),
  partnerPicksUp: (f) => holds(f) && apply(f.position, f.action).hands[f.partner].includes(f.other),
  trumpsAndAces: (f) => holds(f) && f.aces > 0,
  next: (f) =>
    f.other === f.upCard &&
    f.phase === 'call' &&
    theyDeal(f) &&
    f.suit === f.trump &&
    SAME_COLOUR[f.trump] === f.upCard[1] &&
    f.count > 0 &&
    f.count === bowersOut(f),
  crossSuit: (f) =>
    f.other === f.upCard &&
    f.suit === f.trump &&
    f.dealer === f.partner &&
    ![f.trump, SAME_COLOUR[f.trump]].includes(f.upCard[1]),
  bowerAndTrump: (f) => holds(f) && f.bowersHeld === 1 && f.count === 2,
  twoSuited: (f) =>
    f.picksUp && f.mine.some((out) => new Set(f.mine.flatMap((c) => (c === out ? [] : suitOf(c, f.suit)))).size === 2),
  acesAtNoTrump: (f) => f.trump === 'NT' && f.aces === f.sideAces.length && f.aces > 1,
  marchIsEnough: (f) => !f.alone && !f.rules.handsToPlay && f.points === f.need && f.need <= 2,
  needPartner: (f) => !f.alone && f.count === 5 - f.myTrumps.length - f.sideAces.length && f.withUpCard === f.picksUp,

  betterSuit: (f) => passes(f, 'order') && f.count === f.length(f.suit) && f.count > f.myTrumps.length,
  waitForNext: (f) =>
    passes(f, 'order') &&
    f.me === f.leftOf(f.dealer) &&
    SAME_COLOUR[f.suit] === f.upCard[1] &&
    f.count === f.length(f.suit),
  crossingHelpsThem: (f) =>
    passes(f, 'call') && theyDeal(f) && f.other === f.upCard && ![f.suit, SAME_COLOUR[f.suit]].includes(f.upCard[1]),
  nextLacksHelp: (f) =>
    passes(f, 'call') &&
    f.dealer === f.partner &&
    f.other === f.upCard &&
    SAME_COLOUR[f.suit] === f.upCard[1] &&
    bowersOut(f) > 0,
  waitToEuchre: (f) => passes(f, 'order') && theyDeal(f) && holds(f) && f.count >= 3,
  givesBower: (f) => passes(f, 'order') && theyDeal(f) && bowerOf(f.upCard, f.trump) === 'right',
  euchreLosesGame: (f) => f.action === 'pass' && winnerIf(f, f.opponents, 2) !== null,
  euchreWinsGame: (f) =>
    f.action === 'pass' &&
    f.need === 2 &&
    f.opponents.every((one) => winnerIf(f, defendersOf(f, one), 2) === f.teamOf(f.me)),
  dealerIsStuck: (f) => passes(f, 'call') && !legalActions(apply(f.position, 'pass')).includes('pass'),
  fewTrumps: (f) => passes(f, 'order') && holds(f) && f.count < 2,
  noSideAce: (f) => passes(f, 'order') && holds(f) && f.count === 2 && f.aces === 0 && !givesPartnerBower(f),
  noLongSuit: (f) => passes(f, 'call') && callable(f).every((suit) => f.length(suit) <= 2),
  noBower: (f) => passes(f, 'order') && f.suit === f.trump && f.bowersHeld === 0 && !givesPartnerBower(f),
  givesTrump: (f) => passes(f, 'order') && theyDeal(f) && f.other === f.upCard,
  defendAlone: (f) => f.action === 'defend alone' && holds(f),
  defendTogether: (f) => passes(f, 'defend') && holds(f),

  discardLowestTrump: (f) => f.myTrumps.length === 6 && lowestOf(f, f.mine),
  discardOnlySideCard: (f) => f.of(apply(f.position, f.action).hands[f.me], f.trump).length === 5,
  keepTrump: (f) => isSpare(f) && f.myTrumps.includes(f.other),
  discardToVoid: (f) => isSpare(f) && voidsSuit(f),
  discardUnderAce: (f) => isSpare(f) && f.other === `A${f.card[1]}` && f.mine.includes(f.other),
  discardLowest: (f) => isSpare(f) && lowestOf(f, f.mine),
  discardSpare: isSpare,
  giveTrump: (f) => f.phase === 'give' && isTrump(f) && f.beat(f.myTrumps, f.card).length === 0,
  giveAce: (f) => f.phase === 'give' && f.sideAces.includes(f.card),

  makesPoint: (f) => sure(f) && f.making && f.won === 2,
  euchres: (f) => sure(f) && !f.making && f.won === 2,
  stopsMarch: (f) => sure(f) && !f.making && f.won === 0,

  leadOneOfAces: (f) => sideLead(f) && facesLoner(f) && f.sideAces.length > 1 && f.sideAces.includes(f.card),
  keepOnlyAce: (f) => sideLead(f) && facesLoner(f) && String(f.sideAces) === f.other && f.partnerToPlay,
  safeWinner: (f) => sideLead(f) && theyLackTrump(f) && sure(f),
  sureAtNoTrump: (f) => f.trump === 'NT' && sure(f),
  drawTrump: (f) => isLead(f) && isTrump(f) && nobodyTops(f, f.card),
  trumpToPartner: (f) => isLead(f) && isTrump(f) && f.contract.maker === f.partner,
  driveOutTrump: (f) =>
    isTrump(f) && f.contract.maker === f.me && f.count === f.myTrumps.length && f.beat(f.unseen, f.card).length > 0,
  highestTrump: (f) => isLead(f) && isTrump(f) && f.beat(f.myTrumps, f.card).length === 0,
  cashTrumpFirst: (f) => isLead(f) && isTrump(f) && theyLackTrump(f),
  partnerMayRuff: (f) =>
    sideLead(f) && f.partnerToPlay && f.of(f.partners, f.suit).length === 0 && f.of(f.unseen, f.trump).length > 0,
  cashWinner: (f) => sideLead(f) && f.suit === f.card[1] && nobodyTops(f, f.card),
  sparePartnersTrump: (f) => sideLead(f) && theyLackTrump(f) && f.myTrumps.length > 0 && f.partnerToPlay,
  forceMaker: (f) => sideLead(f) && !f.making && f.of(f.position.hands[f.contract.maker], f.card[1]).length === 0,
  leadSingleton: (f) => sideLead(f) && voidsSuit(f),
  keepLastTrump: (f) => sideLead(f) && String(f.myTrumps) === f.other,
  noTrumpForThem: (f) => sideLead(f) && !f.making && f.myTrumps.length > 0,
  leadLow: (f) =>
    f.partnerToPlay && lowestOf(f, f.of(f.mine, f.suit)) && f.beat(f.of(f.unseen, f.suit), f.card).length > 0,

  partnerHasIt: (f) => f.partnerWinning && f.other === f.best.card && sure(f) && !takesLead(f),
  overtakingGainsNothing: (f) =>
    f.partnerWinning && keeps(f) && f.beat(f.toCome, f.best.card).every((card) => beats(card, f.other, f.trump)),
  trustPartner: (f) => f.partnerWinning && keeps(f),
  ruffHigh: (f) => isTrump(f) && f.led !== f.trump && sure(f) && f.beat(f.unseen, f.other).length > 0,
  winCheaply: (f) =>
    sure(f) && f.winners.every((card) => f.rank(card) >= f.rank(f.card) || f.beat(f.unseen, card).length > 0),
  takeTrick: (f) => sure(f) && takesLead(f) && (!f.partnerWinning || f.beat(f.unseen, f.best.card).length > 0),
  protectPartner: (f) =>
    f.partnerWinning && takesLead(f) && f.toCome.length > 0 && f.beat(f.unseen, f.other).length > 0,
  overRuff: (f) => !f.partnerWinning && f.led !== f.trump && suitOf(f.other, f.trump) === f.trump && takesLead(f),
  ruff: (f) => !f.partnerWinning && f.suit === f.led && f.of(f.mine, f.led).length === 0 && isTrump(f) && takesLead(f),
  ruffLow: (f) => f.led !== f.trump && lowestOf(f, f.winners) && f.beat(f.myTrumps, f.card).includes(f.other),
  playHigh: (f) => takesLead(f) && f.toCome.length > 0 && f.beat(f.choices, f.card).length === 0,
  keepGuard: (f) => !isTrump(f) && f.myTrumps.length === 2 && f.beat(f.theirs, f.other).length <= 1,
  leaveToPartner: (f) => f.position.trick.length === 1 && keeps(f) && lastToPlay(f) === f.partner,
  cannotWin: (f) => f.winners.length === 0 && f.other === f.best.card && lowestOf(f, f.of(f.mine, f.led)),
  keepStopper: (f) => facesLoner(f) && TRUTHS.keepWinner(f),
  keepWinner: (f) => isThrown(f) && f.of(f.mine, f.suit).includes(f.other) && nobodyTops(f, f.other),
  throwToVoid: (f) => isThrown(f) && voidsSuit(f),
  throwDeadSuit: (f) => isThrown(f) && f.suit === f.card[1] && f.of(f.theirs, f.suit).length === 0,
  throwLow: (f) => f.winners.length === 0 && lowestOf(f, f.mine),
};

const RULE_SETS = [
  {},
  { stickTheDealer: true, canadianLoner: true },
  { joker: true, defendAlone: true, pointsToWin: 11 },
  { noTrump: true, farmersHand: 'redeal', mustHoldTrump: true },
  { partnersBest: true, farmersHand: 'goUnder', lonerMarchPoints: 5, lonerLead: 'leftOfLoner' },
  { handsToPlay: 8, noTrump: true, defendAlone: true, partnersBest: true },
];

const OTHER_GAMES = [
  { players: 2 },
  { players: 3 },
  { deckSize: 32, aceNoFace: true, farmersHand: 'redeal', defendAlone: true },
  { players: 3, deckSize: 28, joker: true, stickTheDealer: true, farmersHand: 'goUnder' },
  { players: 2, deckSize: 32, aceNoFace: true, noTrump: true, stickTheDealer: true },
  { players: 3, aceNoFace: true, noTrump: true, pointsToWin: 5 },
];

/** Every reason that the coach would give for any legal action, against a rival picked at random. */
function reasonsAt({ position, view }, random) {
  const moot = noChoice(view);
  const legal = legalActions(position);
  return legal.flatMap((action) => {
    const others = legal.filter((other) => other !== action);
    const rival = pick(others, random);
    const facts = lookAt(position, view, action);
    return (moot ? [moot] : reasonsFor(view, action, rival)).map((reason) => {
      const sentence = reasonText(reason);
      const isTrue = TRUTHS[reason.code]({ ...reason, ...facts });
      const namesItsCard = !reason.card || action.endsWith(reason.card);
      // Advice to keep a card means something only if the rival would part with it.
      const keepsRival = !/\bkeep (the|your|it)\b/i.test(sentence) || !reason.other || rival.endsWith(reason.other);
      const answersLoner = !/^Keep your partner|going alone gains/.test(sentence) || rival.endsWith('alone');
      const fitsGame = position.shape.hasPartners || !/partner|loner|alone|“next”|(their|’s) side/i.test(sentence);
      const isRight = isTrue && fitsGame && answersLoner && namesItsCard && keepsRival && isSentence(sentence);
      return { code: reason.code, isRight, sentence, action, rival, view };
    });
  });
}

function reasonsIn(hands, ruleSets) {
  const random = seededRandom('reasons');
  return Array.from(randomDecisions(hands, ruleSets, random), (decision) => reasonsAt(decision, random)).flat();
}

testSentences(
  { 'the standard game': () => reasonsIn(500, RULE_SETS), 'the others': () => reasonsIn(300, OTHER_GAMES) },
  Object.keys(TRUTHS),
);

test('most of a club player’s choices have a reason', () => {
  const explained = [...randomDecisions(40, RULE_SETS, seededRandom('club'))]
    .filter(({ view }) => !noChoice(view))
    .map(({ position, view }) => {
      const action = chooseAction(view, 'medium');
      const rivals = legalActions(position).filter((other) => other !== action);
      return reasonFor(view, action, rivals) !== null;
    });
  expect(explained.filter(Boolean).length / explained.length).toBeGreaterThan(0.8);
});
