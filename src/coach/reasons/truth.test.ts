/**
 * Each reason's sentence, restated as a check on the whole deal. Nothing here uses the coach's own deductions: what a
 * sentence calls certain is looked up in the real hands, and what it calls possible in the cards not yet seen.
 */

import { expect, test } from 'vitest';
import { chooseAction } from '../../bots/choose.ts';
import { partsOf } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { beats, bowerOf, RANKS, SAME_COLOUR, SUITS, strength, suitOf } from '../../rules/cards.ts';
import { dealCards } from '../../rules/deal.ts';
import { winnerAt } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { sitsOut, tricksWon, winningPlay } from '../../rules/position.ts';
import { startOf } from '../../rules/record.ts';
import { resultOf } from '../../rules/result.ts';
import { shapeOf } from '../../rules/shape.ts';
import { viewOf } from '../../rules/view.ts';
import { pick, seededRandom } from '../../search/random.ts';
import { solve } from '../../search/solve.ts';
import { reasonText } from '../../text/coach.ts';
import { noChoice, reasonFor, reasonsFor } from './reason.ts';

/** The table with every card face up, just before `action`. */
function lookAt(position, score, action, reason) {
  const { toAct: me, dealer, upCard, contract, rules, trick, phase, hands } = position;
  const trump = partsOf(action).trump ?? contract?.trump ?? upCard[1];
  const held = (seats) => seats.filter((seat) => !sitsOut(contract, seat)).flatMap((seat) => hands[seat]);
  const of = (cards, suit) => cards.filter((card) => suitOf(card, trump) === suit);
  const { seats, leftOf, teamOf, partnerOf } = position.shape;
  const isAgainst = (seat) => seat !== contract?.maker && partnerOf(seat) !== contract?.maker;
  const mySide = seats.filter((seat) => (contract ? isAgainst(seat) === isAgainst(me) : teamOf(seat) === teamOf(me)));
  const [partner] = mySide.filter((seat) => seat !== me);
  const opponents = seats.filter((seat) => !mySide.includes(seat));
  const need = (seat) => (rules.pointsToWin ?? 10) - score[teamOf(seat)];
  const toPlay = (seats) => seats.filter((seat) => !trick.some((play) => play.seat === seat));
  const picksUp = me === dealer && (phase === 'order' || phase === 'jokerOrder');
  const mine = picksUp ? [...hands[me], upCard] : hands[me];
  const gone = [...position.tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
  const best = trick.length > 0 ? winningPlay(trick, trump) : null;
  const legal = legalActions(position).flatMap((one) => partsOf(one).cards);
  return {
    ...reason,
    ...{ position, action, me, dealer, upCard, contract, rules, phase, trump, of, mine, best, legal, picksUp },
    ...{ leftOf, teamOf, mySide, partner, opponents, score },
    alone: partsOf(action).alone,
    trumps: of(mine, trump),
    sideAces: mine.filter((card) => card[0] === 'A' && suitOf(card, trump) !== trump),
    theirs: held(opponents),
    partners: held(partner ? [partner] : []),
    toCome: held(toPlay(opponents)),
    partnerToPlay: held(toPlay(partner ? [partner] : [])).length > 0,
    unseen: shapeOf(rules).deck.filter((card) => !gone.includes(card) && !mine.includes(card)),
    led: best && suitOf(trick[0].card, trump),
    partnerWinning: best && best.seat === partner,
    winners: legal.filter((card) => best && beats(card, best.card, trump)),
    making: contract && mySide.includes(contract.maker),
    won: tricksWon(position, me),
    need: need(me),
    theyNeed: Math.min(...opponents.map(need)),
    length: (suit) => hands[me].filter((card) => suitOf(card, suit) === suit).length,
    beat: (cards, card) => cards.filter((other) => beats(other, card, trump)),
    rank: (card) => strength(card, trump),
  };
}

/** However the others play to this trick, it goes to the side that is to act. */
function takesTrick({ position, action, mySide }) {
  const walk = (next) =>
    next.tricks.length > position.tricks.length
      ? mySide.includes(next.tricks.at(-1).winner)
      : legalActions(next).every((reply) => walk(apply(next, reply)));
  return walk(apply(position, action));
}

/** The points after every way of playing out the hand. */
function endings(position) {
  if (!position.toAct) return [String(resultOf(position).points)];
  return legalActions(position).flatMap((action) => endings(apply(position, action)));
}

const sure = takesTrick;
/** The team that has won the game once each of `scorers` has gained these points, or else null. */
const winnerIf = (f, scorers, gain) => {
  const after = f.score.map((points, team) => points + (scorers.map(f.teamOf).includes(team) ? gain : 0));
  return f.rules.handsToPlay ? null : winnerAt(f.rules, after, 0);
};
const defendersOf = (f, maker) => f.position.shape.seats.filter((seat) => f.teamOf(seat) !== f.teamOf(maker));
const isTrump = (f) => f.trumps.includes(f.card);
const isLead = (f) => f.phase === 'play' && !f.best;
const sideLead = (f) => isLead(f) && !isTrump(f);
const theyLackTrump = (f) => f.of(f.theirs, f.trump).length === 0;
const nobodyTops = (f, card) => f.beat(f.of([...f.theirs, ...f.partners], suitOf(card, f.trump)), card).length === 0;
const lowestOf = (f, cards) => cards.includes(f.card) && cards.every((card) => f.rank(card) >= f.rank(f.card));
const onlyOfSuit = (f) => String(f.of(f.mine, f.suit)) === f.card && !isTrump(f) && f.trumps.length > 0;
const holds = (f) =>
  f.suit === f.trump && f.count === f.trumps.length && f.aces === f.sideAces.length && f.withUpCard === f.picksUp;
const bowers = (f) => f.trumps.filter((card) => bowerOf(card, f.trump)).length;
const bowersOut = (f) => [f.suit, SAME_COLOUR[f.suit]].filter((s) => ![...f.mine, f.upCard].includes(`J${s}`)).length;
const givesPartnerBower = (f) => f.dealer === f.partner && f.upCard[0] === 'J';
const unbeatable = (f) => f.count >= 3 && f.trumps.filter((card) => nobodyTops(f, card)).length >= f.count;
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
const lowCards = (cards) => cards.every((card) => '789T'.includes(card[0]));

const TRUTHS = {
  onlyChoice: (f) => legalActions(f.position).length === 1,
  blindCall: (f) => f.upCard === 'JK' && f.position.turns.length === 0,
  sittingOut: (f) => f.contract.alone && f.contract.maker === f.partner,
  decided: (f) => new Set(endings(f.position)).size === 1,
  equals: (f) => new Set(Object.values(solve(f.position))).size === 1,
  redeal: (f) => f.action === 'redeal' && lowCards(f.position.hands[f.me]),
  aceNoFace: (f) =>
    f.action === 'redeal' && /^A.$/.test(f.position.hands[f.me].filter((card) => !lowCards([card])).join()),
  goUnder: (f) => f.action.startsWith('under') && lowCards(partsOf(f.action).cards),

  canadianLoner: (f) => holds(f) && f.alone && !legalActions(f.position).includes('order'),
  lonerWinsGame: (f) => f.alone && f.points === lonerPoints(f) && f.points >= f.need && f.need > 2,
  lonerIsSafe: (f) => f.alone && unbeatable(f),
  lonerHand: (f) => f.alone && holds(f) && f.points === lonerPoints(f),
  cannotBeEuchred: (f) => f.action !== 'pass' && unbeatable(f),
  blockLoner: (f) => f.action === 'order' && lonerPoints(f) >= f.theyNeed && f.points === 2 && f.theyNeed > 2,
  nothingToLose: (f) => f.action !== 'pass' && f.opponents.every((one) => winnerIf(f, [one], 1) === f.teamOf(one)),
  pointWinsGame: (f) => holds(f) && winnerIf(f, [f.me], 1) === f.teamOf(f.me),
  bothBowers: (f) => holds(f) && bowers(f) === 2,
  longTrumps: (f) => holds(f) && f.count >= 3,
  stuck: (f) => !legalActions(f.position).includes('pass') && callable(f).every((s) => f.length(s) <= f.length(f.suit)),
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
  bowerAndTrump: (f) => holds(f) && bowers(f) === 1 && f.count === 2,
  twoSuited: (f) =>
    f.picksUp && f.mine.some((out) => new Set(f.mine.flatMap((c) => (c === out ? [] : suitOf(c, f.suit)))).size === 2),
  acesAtNoTrump: (f) => f.trump === 'NT' && f.aces === f.sideAces.length && f.aces > 1,
  marchIsEnough: (f) => !f.alone && !f.rules.handsToPlay && f.points === f.need && f.need <= 2,
  needPartner: (f) => !f.alone && f.count === 5 - f.trumps.length - f.sideAces.length && f.withUpCard === f.picksUp,

  betterSuit: (f) => passes(f, 'order') && f.count === f.length(f.suit) && f.count > f.trumps.length,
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
  noBower: (f) => passes(f, 'order') && f.suit === f.trump && bowers(f) === 0 && !givesPartnerBower(f),
  givesTrump: (f) => passes(f, 'order') && theyDeal(f) && f.other === f.upCard,
  defendAlone: (f) => f.action === 'defend alone' && holds(f),
  defendTogether: (f) => passes(f, 'defend') && holds(f),

  discardLowestTrump: (f) => f.trumps.length === 6 && lowestOf(f, f.mine),
  discardOnlySideCard: (f) => f.of(apply(f.position, f.action).hands[f.me], f.trump).length === 5,
  keepTrump: (f) => isSpare(f) && f.trumps.includes(f.other),
  discardToVoid: (f) => isSpare(f) && onlyOfSuit(f),
  discardUnderAce: (f) => isSpare(f) && f.other === `A${f.card[1]}` && f.mine.includes(f.other),
  discardLowest: (f) => isSpare(f) && lowestOf(f, f.mine),
  discardSpare: isSpare,
  giveTrump: (f) => f.phase === 'give' && isTrump(f) && f.beat(f.trumps, f.card).length === 0,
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
    isTrump(f) && f.contract.maker === f.me && f.count === f.trumps.length && f.beat(f.unseen, f.card).length > 0,
  highestTrump: (f) => isLead(f) && isTrump(f) && f.beat(f.trumps, f.card).length === 0,
  cashTrumpFirst: (f) => isLead(f) && isTrump(f) && theyLackTrump(f),
  partnerMayRuff: (f) =>
    sideLead(f) && f.partnerToPlay && f.of(f.partners, f.suit).length === 0 && f.of(f.unseen, f.trump).length > 0,
  cashWinner: (f) => sideLead(f) && f.suit === f.card[1] && nobodyTops(f, f.card),
  sparePartnersTrump: (f) => sideLead(f) && theyLackTrump(f) && f.trumps.length > 0 && f.partnerToPlay,
  forceMaker: (f) => sideLead(f) && !f.making && f.of(f.position.hands[f.contract.maker], f.card[1]).length === 0,
  leadSingleton: (f) => sideLead(f) && onlyOfSuit(f),
  keepLastTrump: (f) => sideLead(f) && String(f.trumps) === f.other,
  noTrumpForThem: (f) => sideLead(f) && !f.making && f.trumps.length > 0,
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
  ruffLow: (f) => f.led !== f.trump && lowestOf(f, f.winners) && f.beat(f.trumps, f.card).includes(f.other),
  playHigh: (f) => takesLead(f) && f.toCome.length > 0 && f.beat(f.legal, f.card).length === 0,
  keepGuard: (f) => !isTrump(f) && f.trumps.length === 2 && f.beat(f.theirs, f.other).length <= 1,
  leaveToPartner: (f) => f.position.trick.length === 1 && keeps(f) && lastToPlay(f) === f.partner,
  cannotWin: (f) => f.winners.length === 0 && f.other === f.best.card && lowestOf(f, f.of(f.mine, f.led)),
  keepStopper: (f) => facesLoner(f) && TRUTHS.keepWinner(f),
  keepWinner: (f) => isThrown(f) && f.of(f.mine, f.suit).includes(f.other) && nobodyTops(f, f.other),
  throwToVoid: (f) => isThrown(f) && onlyOfSuit(f),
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

const random = seededRandom('reasons');

/** Now and then the deck is nearly in order, by rank or by suit, for hands of nines and tens or of six trumps. */
function dealFor(hand, rules) {
  const deal = dealCards(`reasons ${hand}`, pick(shapeOf(rules).seats, random), rules);
  if (hand % 7 > 0) return deal;
  const place = (card) => (hand % 2 ? RANKS.indexOf(card[0]) : SUITS.indexOf(card[1])) + random();
  const placed = shapeOf(rules).deck.map((card) => [place(card), card]);
  const [upCard, ...rest] = placed.sort(([a], [b]) => a - b).map(([, card]) => card);
  const hands = Object.fromEntries(shapeOf(rules).seats.map((seat) => [seat, rest.splice(0, 5)]));
  return { ...deal, upCard, hands, kitty: rest };
}

/** Random play, with passes enough to reach every seat in both rounds. */
function* decisions(hands, ruleSets = RULE_SETS) {
  for (let hand = 0; hand < hands; hand++) {
    const rules = ruleSets[hand % ruleSets.length];
    const score = shapeOf(rules).teams.map(() => Math.floor(random() * (rules.pointsToWin ?? 10)));
    const record = { ...dealFor(hand, rules), rules, score, actions: [] };
    for (let position = startOf(record); position.toAct; ) {
      const view = viewOf(record, position.toAct);
      yield { position, score, view };
      const legal = legalActions(position);
      const action = legal.includes('pass') && random() < 0.65 ? 'pass' : pick(legal, random);
      record.actions = [...record.actions, action];
      position = apply(position, action);
    }
  }
}

test('every reason is true of the real deal, speaks to the choice at hand, and has a sentence', () => {
  const seen = new Set();
  const wrong = [];
  for (const { position, score, view } of [...decisions(500), ...decisions(300, OTHER_GAMES)]) {
    const moot = noChoice(view);
    const legal = legalActions(position);
    for (const action of legal) {
      const rival = pick(
        legal.filter((other) => other !== action),
        random,
      );
      for (const reason of moot ? [moot] : reasonsFor(view, action, rival)) {
        const sentence = reasonText(reason);
        const isTrue = TRUTHS[reason.code](lookAt(position, score, action, reason));
        const namesItsCard = !reason.card || action.endsWith(reason.card);
        // Advice to keep a card means something only if the rival would part with it.
        const keepsRival = !/\bkeep (the|your|it)\b/i.test(sentence) || !reason.other || rival.endsWith(reason.other);
        const answersLoner = !/^Keep your partner|going alone gains/.test(sentence) || rival.endsWith('alone');
        const fitsGame = position.shape.hasPartners || !/partner|loner|alone|“next”|(their|’s) side/i.test(sentence);
        if (!(isTrue && fitsGame && answersLoner && namesItsCard && keepsRival && /^[A-Z][^{}]*\.$/.test(sentence))) {
          wrong.push({ sentence, action, rival, view: JSON.stringify(view) });
        }
        seen.add(reason.code);
      }
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect([...seen].sort()).toEqual(Object.keys(TRUTHS).sort());
});

test('most of a club player’s choices have a reason', () => {
  const explained = [...decisions(40)]
    .filter(({ view }) => !noChoice(view))
    .map(({ position, view }) => {
      const action = chooseAction(view, 'medium');
      const rivals = legalActions(position).filter((other) => other !== action);
      return reasonFor(view, action, rivals) !== null;
    });
  expect(explained.filter(Boolean).length / explained.length).toBeGreaterThan(0.8);
});
