/** Each sentence of a bot's answer, restated as a check on the whole deal, over hands that the bots play themselves. */

import { expect } from 'vitest';
import { handTricks } from '../bots/club/hand.ts';
import { OTHER_GAMES, playOn, RULE_SETS, selfPlay, sketch, turnAt } from '../bots/testing/hands.ts';
import { LESSONS, POINTLESS_LONERS } from '../bots/testing/lessons.ts';
import { partsOf } from '../rules/actions.ts';
import { apply } from '../rules/apply.ts';
import { beats, bowerOf, SAME_COLOUR, suitOf } from '../rules/cards.ts';
import { legalActions } from '../rules/legal.ts';
import { allyOf, sitsOut, tricksWon } from '../rules/position.ts';
import { recordOf } from '../rules/testing.ts';
import { statementText } from '../text/why.ts';
import { allyIn } from './ally.ts';
import { accountOf } from './explain.ts';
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
} from './testing/face-up.ts';
import { testSentences } from './testing/sentences.ts';

/** Just before `played`. */
function lookAt({ position, view, played, level }, statement, odds) {
  const { toAct: me, contract, hands, shape } = position;
  const ally = allyOf(position, me);
  const facts = factsAt(position, view, contract?.trump ?? statement.suit ?? 'NT');
  return {
    ...statement,
    ...partsOf(played),
    ...facts,
    ...{ played, level, odds, ally },
    opponents: shape.seats.filter((seat) => seat !== me && seat !== ally),
    card: partsOf(played).cards[0],
    others: shape.seats.flatMap((seat) => (seat === me ? [] : hands[seat])),
    isMaking: contract && [me, ally].includes(contract.maker),
    odd: (action) => odds.find((option) => option.action === action),
  };
}

const higher = (f, cards, card) => f.of(cards, suitOf(card, f.trump)).filter((other) => beats(other, card, f.trump));
const isBoss = (f, card = f.card) => higher(f, f.others, card).length === 0;
const mayLose = (f, card) => higher(f, f.unseen, card).length > 0;
const highestOf = (f, cards) => cards.includes(f.card) && cards.every((card) => f.rank(card) <= f.rank(f.card));
const leadsTopTrump = (f) => isLead(f) && highestOf(f, f.myTrumps);
const hasNoSideWinner = (f) => isLead(f) && f.side.every((card) => mayLose(f, card));
const partnerWins = (f) => f.best.seat === f.ally && f.other === f.best.card;
const makes = (f) => f.suit === apply(f.position, f.played).contract?.trump;
/** Whether the seat's team has won, lost or tied the game once it scores these points, or its opponents do, or else null. */
const gameAfter = (f, net, opponents = f.opponents) => {
  const winner = winnerIf(f, net > 0 ? [f.me] : opponents, Math.abs(net));
  return winner === null ? null : ({ [f.teamOf(f.me)]: 'won', tie: 'tied' }[winner] ?? 'lost');
};
const onePointLoses = (f) => f.opponents.some((seat) => gameAfter(f, -1, [seat]) === 'lost');
const isDealersSide = (f) => f.teamOf(f.me) === f.teamOf(f.dealer);
const isNext = (f) => SAME_COLOUR[f.suit] === f.upCard[1];
const trumpsOut = (f, seats) =>
  seats.flatMap((seat) => (seat === f.me || sitsOut(f.contract, seat) ? [] : f.of(f.position.hands[seat], f.trump)));
const madeWithNone = (f) => {
  const { trump } = apply(f.position, f.played).contract;
  return f.mine.every((card) => suitOf(card, trump) !== trump);
};
const declinesRuff = (f) => f.side.includes(f.card) && f.winners.some((card) => f.myTrumps.includes(card));
const tied = (f, { rivals }) => [f.played, ...rivals].flatMap((action) => partsOf(action).cards);
const isAhead = (f) => f.odd(f.played).win >= f.odd(f.rivals[0]).win;
const lead = (f, figure) => f.odd(f.played)[figure] - f.odd(f.rivals[0])[figure];
const gains = (f, figure) => isAhead(f) && lead(f, figure) > 0;
const isStillToPlay = (f, seat) => !sitsOut(f.contract, seat) && !f.position.trick.some((play) => play.seat === seat);
const hasRole = (f) => f.role === (f.contract ? (f.isMaking ? 'making' : 'defending') : 'bidding');
const worthOfRest = (f, out) =>
  handTricks(
    f.mine.filter((card) => card !== out),
    f.trump,
  );

const TRUTHS = {
  forced: (f) => f.legal.length === 1,
  holding: (f) => {
    const bowers = f.myTrumps.flatMap((card) => bowerOf(card, f.suit) ?? []);
    const isCounted = f.trumps === f.myTrumps.length && f.aces === f.sideAces.length && f.withUpCard === f.picksUp;
    const isNamed = f.bowers === (bowers.length === 2 ? 'both' : (bowers[0] ?? 'none'));
    return isCounted && isNamed && (!['order', 'call'].includes(f.verb) || makes(f));
  },
  holdingAtNoTrump: (f) => f.rules.noTrump && f.aces === f.sideAces.length,
  longerIn: (f) => {
    const dealt = f.position.hands[f.me];
    const offered = dealt.filter((card) => suitOf(card, f.upCard[1]) === f.upCard[1]);
    return (
      f.phase === 'order' && f.played === 'pass' && f.trumps === f.of(dealt, f.suit).length && f.trumps > offered.length
    );
  },

  voided: voidsSuit,
  keptTrumps: (f) => f.side.includes(f.card) && f.trumps === f.myTrumps.length && f.trumps > 0,
  spared: (f) => f.suit === f.card[1] && mayLose(f, f.card),
  gaveTrump: (f) => f.verb === 'give' && f.myTrumps.includes(f.card),
  pulledTrumps: (f) => isLead(f) && f.myTrumps.includes(f.card),
  topOfSuit: (f) =>
    f.seats.every(
      (seat) => seat === f.me || sitsOut(f.contract, seat) || higher(f, f.position.hands[seat], f.card).length === 0,
    ),
  tookTrick: (f) =>
    f.winners.includes(f.card) &&
    f.opponents
      .filter((seat) => isStillToPlay(f, seat))
      .every((seat) => f.position.hands[seat].every((card) => !beats(card, f.card, f.trump))),
  trumpedIn: (f) => f.of(f.mine, f.suit).length === 0 && f.myTrumps.includes(f.card) && f.winners.includes(f.card),
  wentAhead: (f) => f.other === f.best.card && f.winners.includes(f.card),
  leftToYou: (f) => partnerWins(f) && !f.winners.includes(f.card),
  heldBack: (f) => f.winners.includes(f.other) && !f.winners.includes(f.card),

  likelierToScore: (f) => hasRole(f) && gains(f, 'scores'),
  march: (f) => hasRole(f) && f.card && gains(f, 'points'),
  morePoints: (f) => gains(f, 'points'),
  gameFirst: (f) => isAhead(f) && lead(f, 'points') < 0,
  edge: isAhead,
  instinct: (f) => f.level === 'hard' && isLead(f) && f.points > 0 && f.legal.includes(f.rivals[0]),
  equals: (f) =>
    f.rivals.every((one) => one !== f.played && (!f.odds || Math.abs(f.odd(one).win - f.odd(f.played).win) < 0.002)),
  first: (f, before) => before.rivals.every((one) => f.legal.indexOf(one) > f.legal.indexOf(f.played)),
  cheapest: (f, before) => lowestOf(f, tied(f, before)) || (f.best?.seat === f.ally && !f.winners.includes(f.card)),
  dearest: (f, before) => f.verb === 'give' && highestOf(f, tied(f, before)),
  settled: isDecided,
  alike: areAlike,
  customary: (f) => f.odds[0].action === f.rivals[0] && f.rivals[0] !== f.played,
  clearGain: (f) => f.odds[0].action === f.played || f.odds[0].action.endsWith('alone'),
  sacrifice: (f) => madeWithNone(f) && f.odd(f.played).scores < 0.5,
  partnersTrumps: (f) => madeWithNone(f) && f.odd(f.played).scores >= 0.5,
  waitToEuchre: (f) => f.played === 'pass' && f.bowersHeld === 2 && apply(f.position, 'pass').toAct,
  bowersInNext: (f) => f.played === 'pass' && f.phase === 'order' && f.bowersHeld === 2 && f.upCard[0] !== 'J',
  spareMaker: (f) =>
    !f.isMaking && f.teamOf(f.ally) !== f.teamOf(f.me) && winnerIf(f, [f.me, f.ally], 2) === f.teamOf(f.ally),
  neverWorse: (f) => f.choices.includes(partsOf(f.rivals[0]).cards[0]) && f.rivals[0] !== f.played,
  needless: (f) => f.odds[0].action === f.rivals[0] && f.rank(partsOf(f.rivals[0]).cards[0]) > f.rank(f.card),

  blindCall: (f) => f.phase === 'jokerCall',
  enough: (f) => makes(f) && f.tricks >= f.needed,
  tooFew: (f) => !['order', 'call'].includes(f.verb) && f.tricks < f.needed,
  stuck: (f) => makes(f) && f.me === f.dealer && !f.legal.includes('pass'),
  alone: (f) => makes(f) && f.alone && f.tricks >= f.needed,
  notAlone: (f) => makes(f) && !f.alone && f.tricks < f.needed,
  pointlessLoner: (f) => !f.alone && (gameAfter(f, 2) === 'won' || f.rules.lonerMarchPoints <= 2),
  stoppedLoner: (f) =>
    !f.alone && f.phase === 'order' && !isDealersSide(f) && f.mine.every((card) => !beats(card, f.other, f.other[1])),
  pointlessDefence: (f) => f.phase === 'defend' && f.played === 'pass' && gameAfter(f, 2) === 'won',
  layDown: (f) =>
    makes(f) && f.side.filter((card) => mayLose(f, card) && !isBoss(f, card)).length <= Number(f.picksUp) + 1,
  bothBowers: (f) =>
    makes(f) && f.bowersHeld === 2 && (f.myTrumps.length > 2 || (f.verb === 'order' && isDealersSide(f))),
  rightBower: (f) => makes(f) && f.picksUp && f.upCard[0] === 'J' && f.myTrumps.length > 1,
  threeTrumps: (f) => makes(f) && f.played.startsWith('order') && isDealersSide(f) && f.myTrumps.length > 2,
  next: (f) => makes(f) && f.phase === 'call' && isNext(f) && !isDealersSide(f),
  cross: (f) => makes(f) && f.phase === 'call' && !isNext(f) && isDealersSide(f),
  block: (f) =>
    f.played === 'order' && gameAfter(f, -4) !== null && ![gameAfter(f, -4), 'lost'].includes(gameAfter(f, -2)),
  nothingToLose: (f) => makes(f) && onePointLoses(f),
  euchreLosesGame: (f) => gameAfter(f, -2) === 'lost' && gameAfter(f, -1) !== 'lost',
  lastChance: (f) => makes(f) && !apply(f.position, 'pass').toAct && gameAfter(f, 0) === 'lost',
  onlyLonerWillDo: (f) => f.alone && gameAfter(f, 2) === 'lost' && gameAfter(f, 4) !== 'lost',
  onlyAlone: (f) => f.played === 'order alone' && !f.legal.includes('order'),
  aloneOrPass: (f) => !f.legal.includes('order') && f.legal.includes('order alone') && f.alone === f.tricks >= f.needed,
  defendAlone: (f) => f.played === 'defend alone' && f.tricks >= f.needed,
  defendTogether: (f) => f.phase === 'defend' && f.played === 'pass' && f.tricks < f.needed,
  redeal: (f) => f.verb === 'redeal' && f.position.hands[f.me].every(isLow),
  aceNoFace: (f) => f.verb === 'redeal' && isAceNoFace(f.position.hands[f.me]),
  goUnder: (f) => f.verb === 'under',
  keepBestFive: (f) =>
    f.verb === 'discard' && f.mine.every((out) => worthOfRest(f, out) < worthOfRest(f, f.card) + 0.1),
  discardToVoid: (f) => f.verb === 'discard' && voidsSuit(f),
  giveHighest: (f) => f.verb === 'give' && f.contract.maker === f.ally && highestOf(f, f.mine),

  onlyTrumps: (f) => f.side.length === 0 && leadsTopTrump(f),
  lonersTrump: (f) => (f.contract.alone || !f.ally) && f.contract.maker === f.me && leadsTopTrump(f),
  bossToEuchre: (f) => leadsTopTrump(f) && isBoss(f) && !f.isMaking && tricksWon(f.position, f.me) === 2,
  bossAtEnd: (f) => leadsTopTrump(f) && isBoss(f) && f.mine.length === 2,
  trumpToMaker: (f) =>
    leadsTopTrump(f) &&
    f.contract.maker === f.ally &&
    f.position.tricks.every(({ plays }) => suitOf(plays[0].card, f.trump) !== f.trump),
  drawTrump: (f) => leadsTopTrump(f) && isBoss(f) && f.contract.maker === f.me,
  driveOutTrump: (f) =>
    isLead(f) && f.contract.maker === f.me && lowestOf(f, f.myTrumps) && f.myTrumps.every((card) => mayLose(f, card)),
  lastTrumpFirst: (f) => leadsTopTrump(f) && tricksWon(f.position, f.me) >= 3 && trumpsOut(f, f.seats).length === 0,
  trumpsAreDrawn: (f) => f.side.includes(f.card) && trumpsOut(f, f.opponents).length === 0,
  partnerWasStuck: (f) =>
    f.side.includes(f.card) && f.rules.stickTheDealer && f.contract.maker === f.dealer && f.isMaking,
  cashWinner: (f) => isLead(f) && f.side.includes(f.card) && isBoss(f),
  highestAlone: (f) => (!f.ally || sitsOut(f.contract, f.ally)) && hasNoSideWinner(f) && highestOf(f, f.side),
  leadToVoid: (f) => isLead(f) && f.suit === f.card[1] && f.of(f.position.hands[f.ally], f.suit).length === 0,
  leadSingleton: (f) => hasNoSideWinner(f) && voidsSuit(f),
  leadLow: (f) => hasNoSideWinner(f) && lowestOf(f, f.mine),

  cannotBeat: (f) => f.other === f.best.card && f.winners.length === 0,
  partnerLooksSafe: partnerWins,
  overtakingGainsNothing: (f) =>
    partnerWins(f) && higher(f, f.others, f.other).every((card) => f.choices.every((own) => beats(card, own, f.trump))),
  partnerAtRisk: (f) => partnerWins(f) && mayLose(f, f.other) && apply(f.position, f.played).trick.length > 0,
  keepGuard: (f) => declinesRuff(f) && isStillToPlay(f, f.contract.maker) && f.contract.alone && f.myTrumps.length > 1,
  saveBoss: (f) =>
    declinesRuff(f) && f.mine.length === 2 && isBoss(f, f.myTrumps[0]) && tricksWon(f.position, f.me) === 1,
  lowest: (f) => lowestOf(f, f.choices),
  throwSingleton: voidsSuit,
  keepWinner: (f) => f.choices.includes(f.other) && f.other !== f.card && isBoss(f, f.other),
  lastToPlay: (f) => lowestOf(f, f.winners) && apply(f.position, f.played).tricks.at(-1).winner === f.me,
  ruff: (f) => f.of(f.mine, f.suit).length === 0 && f.myTrumps.includes(f.card) && lowestOf(f, f.winners),
  cheapestBoss: (f) => isBoss(f) && f.winners.every((card) => f.rank(card) >= f.rank(f.card) || mayLose(f, card)),
  playHigh: (f) => highestOf(f, f.choices) && mayLose(f, f.card),

  guess: (f) => f.level === 'easy' && !f.contract,
  shy: (f) => f.level === 'easy' && f.legal.includes(`${f.played} alone`),
  carelessDiscard: (f) => f.level === 'easy' && f.verb === 'discard' && lowestOf(f, f.mine),
  carelessLead: (f) => f.level === 'easy' && isLead(f) && highestOf(f, f.side),
};

/** These tell of the hand or the move. An answer must also say what decided it. */
const FACTS = Object.keys(TRUTHS).slice(1, Object.keys(TRUTHS).indexOf('likelierToScore'));

/** Whether these come up in so few hands depends on the nets' exact figures. */
const SELDOM = 'first dearest needless customary clearGain sacrifice partnersTrumps waitToEuchre bowersInNext'.split(
  ' ',
);

/** What a bot must not say beside the other bot in cutthroat, or with nobody on its side. */
const PARTNERS_TALK = {
  defender: /partner|loner|alone|“next”|\b(you|your|yours|(our|their) side)\b/i,
  none: /partner|loner|alone|“next”|defender|\b(you|your|yours|we|us|our|their side)\b/i,
};

function setPieces() {
  const euchred = 'pass, order, discard TH, JH, QC, 9C, TS, JD, KC, TC, QS, AH, AC, 9D, KS';
  const twoAces = 'pass, pass, pass, order, discard ?, AH, 9H, TH, QH, AD, 9D, TD, QD';
  return [
    turnAt(sketch('E', 'AH 9H TC 9C 9D', 'QS', '', { rules: { players: 3, aceNoFace: true } }), 'medium'),
    ...playOn(recordOf(euchred), 'expert', 0),
    ...playOn(recordOf('pass, order alone', { rules: { partnersBest: true } }), 'expert', 0),
    ...playOn(recordOf('pass, order alone', { rules: { defendAlone: true } }), 'medium', 0),
    ...[...POINTLESS_LONERS, ...LESSONS].map(([, view]) => turnAt(view, 'medium')),
    turnAt(sketch('N', 'JH JD 9H AD KD', 'QH'), 'expert'),
    turnAt(sketch('N', 'AH JS AD AS TC', 'QC', '', { score: [5, 8] }), 'medium'),
    turnAt(sketch('N', 'JS AH AD 9C TC', '9S', twoAces), 'medium'),
  ];
}

/** Many turns leave no choice, and get the same answer, so those of the first hands are enough. */
const isWorthAsking = ({ position, seed }) => seed < OTHER_GAMES.length || legalActions(position).length > 1;

/** Each sentence that is said, and whether it is right. */
function check(turn) {
  const { statements, odds } = accountOf(turn, turn);
  const ally = allyIn(turn.position, turn.view.seat);
  const saysWhy = statements.some(({ code }) => !FACTS.includes(code));
  expect(statements).not.toHaveLength(0);
  return statements.map((statement, index) => {
    const sentence = statementText(statement, turn.played, { name: 'Ruth', isDealer: false, ally });
    const fitsGame = ally === 'partner' || !PARTNERS_TALK[ally].test(sentence);
    const isTrue = TRUTHS[statement.code](lookAt(turn, statement, odds), statements[index - 1]);
    const isRight = saysWhy && isTrue && fitsGame && isSentence(sentence);
    return { code: statement.code, isRight, sentence, played: turn.played, view: turn.view };
  });
}

const checkAll = (turns) => turns.filter(isWorthAsking).flatMap(check);
const HANDS = { easy: [36, 16], medium: [160, 120], hard: [42, 16], expert: [RULE_SETS.length, OTHER_GAMES.length] };
const byLevel = Object.entries(HANDS).flatMap(([level, [standard, other]]) => [
  [`${level} in the standard game`, () => checkAll(selfPlay(level, standard))],
  [`${level} in the others`, () => checkAll(selfPlay(level, other, OTHER_GAMES))],
]);

testSentences(
  { 'set pieces': () => checkAll(setPieces()), ...Object.fromEntries(byLevel) },
  Object.keys(TRUTHS).filter((code) => !SELDOM.includes(code)),
);
