const suits = '{suit, select, C {clubs} D {diamonds} H {hearts} S {spades} other {no trump}}';
const suit = '{suit, select, C {club} D {diamond} H {heart} other {spade}}';
const bowers = (including: string): string =>
  `{bowers, select, both {,${including} both bowers,} right {,${including} the right bower,} left {,${including} the left bower,} other {}}`;
const trumps = `{trumps, plural, =0 {no trumps} one {one trump${bowers('')}} other {# trumps${bowers(' including')}}}`;
const tricks = '{tricks, number, ::.0#} tricks';
const needed = '{needed, number, ::.0#}';
/**
 * `ally` is `partner` or `none`. In cutthroat a defender's is `you`, the player, or `defender`, the other bot. Without
 * partners, the player may be the very maker who is spoken of.
 */
const Your = '{ally, select, defender {The other defender’s} other {Your}}';
const you = '{ally, select, defender {the other defender} other {you}}';
const us = '{ally, select, partner {us} other {me}}';
const them = '{ally, select, partner {them} other {the maker}}';

/** A bot's own words to its partner, the player. `card` and `other` are short names, and `rivals` other choices. */
export default {
  aCard: 'the {card}',
  aCall: '“{call}”',

  forced: 'The rules left me no other choice.',
  changed: 'I have changed since that hand was played, and cannot say why I did it. Today I would choose {rivals}.',
  holding: `With ${suits} as trump I had ${trumps} and {aces, plural, =0 {no side ace} one {one side ace} other {# side aces}}{withUpCard, select, true {, counting the up-card} other {}}.`,
  holdingAtNoTrump: 'For no trump I had {aces, plural, =0 {no aces} one {one ace} other {# aces}}.',
  longerIn: `I was longer in ${suits}, with {trumps} trumps, and passing left me the chance to call them.`,

  voided: `Without the {card} I had no ${suits} left, and was free to trump them.`,
  keptTrumps: 'Parting with the {card} kept {trumps, plural, one {my only trump} other {my # trumps}} for later.',
  spared: `The {card} was no sure winner, as a higher ${suit} might be out.`,
  gaveTrump: 'The {card} put another trump in your hand.',
  pulledTrumps:
    'Leading the {card} drew a trump from {ally, select, partner {any opponent} other {anyone}} who had one.',
  topOfSuit: 'Nobody could beat my {card} in its own suit.',
  tookTrick: 'The {card} made sure of the trick{ally, select, none {} defender { for the defence} other { for us}}.',
  trumpedIn: `I had no ${suits}, and trumping with the {card} put me ahead in the trick.`,
  wentAhead: 'The {card} beat the {other}, so it would take a better card to win the trick.',
  leftToYou: `${Your} {other} was winning, and my {card} left it on top.`,
  heldBack: 'Playing the {card} kept my {other} for a later trick.',

  likelierToScore: `I judged {ally, select, partner {us} other {myself}} likelier to {role, select, making {make it} defending {euchre ${them}} other {score}} this way than with {rivals}.`,
  march:
    'I judged this a better try {role, select, making {for all five tricks} other {at stopping a march}} than {rivals}.',
  morePoints: 'I expected{ally, select, partner { us} other {}} to do better on points this way than with {rivals}.',
  gameFirst: `I expected more from the hand with {rivals}, but at that score this gave ${us} the better chance of the game.`,
  edge: 'On balance I put this ahead of {rivals}.',
  instinct: 'I lead by feel, and this felt about {points, number, ::.00} points better than {rivals}.',
  equals: 'I thought {rivals} just as good, so habit settled it.',
  first: 'I simply took the first of them.',
  cheapest: 'I let the one go that I could best spare.',
  dearest: 'I gave you the highest of them.',
  settled: 'The points were already settled, so any card would do.',
  alike: 'My choices were equals: no card left in play ranked between them.',
  pointlessLoner: 'I ruled out going alone, as all five tricks together would do as much for us.',
  stoppedLoner: 'I ruled out going alone, as the dealer would take the {other}, which no trump of mine could beat.',
  pointlessDefence: 'I ruled out defending alone, as a euchre together would do as much for us.',
  needless: 'My figures leaned to {rivals}, but not clearly, and I do not part with a better card than I need to.',
  customary:
    'My figures leaned to {rivals}, but not clearly enough to go against {ally, select, partner {what a partner expects} other {the usual choice}}.',
  clearGain:
    'It is not {ally, select, partner {what a partner expects} other {the usual choice}}, and I do it only where my figures show a clear gain, as they did here.',
  sacrifice:
    'I expected to be euchred, but making trump kept {ally, select, partner {the hand, and any loner, away from them} other {anyone else from making it}}.',
  partnersTrumps:
    '{ally, select, partner {I was counting on you for the trumps, and expected us} other {I had no trumps, and expected}} to make it even so.',
  waitToEuchre:
    'Passing left {ally, select, partner {them} other {an opponent}} free to make trump against my bowers, and be euchred.',
  bowersInNext: 'My jacks would also be the bowers in the other suit of that colour, which I might still call.',
  spareMaker: `A euchre would have won the game for ${you}, so I did not try for one.`,
  neverWorse:
    'I pictured the ways that the cards might lie. The {card} never did worse than {rivals}, and sometimes did better.',

  blindCall: 'I had not seen my hand, so I named a suit at random.',
  enough: `Allowing for my seat, I counted ${tricks} in ${suits}, and I bid on ${needed} or more.`,
  tooFew: `Allowing for my seat, I counted only ${tricks} in ${suits}, and I want ${needed} to bid.`,
  stuck: `As dealer I had to call, and I counted most in ${suits}: ${tricks}.`,
  layDown: `With ${suits} I was sure of all five tricks, however the other cards lay.`,
  bothBowers: 'I do not pass with both bowers and another trump{ally, select, partner { on our side} other {}}.',
  rightBower: 'As dealer I never turn down the right bower when I hold another trump.',
  threeTrumps:
    '{ally, select, partner {With three trumps and the up-card on our side} other {As dealer with three trumps, counting the up-card}}, I do not pass.',
  next: 'Their side turned down the {other}, so I favoured “next”, the other suit of its colour.',
  cross: 'Our side turned down the {other}, so I favoured crossing to the other colour.',
  block:
    'A loner of theirs could have cost us the game, and a euchre could not. I had no sure trick, so I ordered it up to block one.',
  nothingToLose:
    '{ally, select, partner {One point for them would lose us the game as surely as a euchre} other {An opponent needed only one point to win, and a euchre could cost me no more}}, so I bid on less than usual.',
  euchreLosesGame: `A euchre would have lost ${us} the game, so I wanted more than usual.`,
  lastChance: `If I passed, the game was lost, and I counted most in ${suits}: ${tricks}.`,
  onlyLonerWillDo: 'Only all five tricks alone could still save the game.',
  alone: `I counted ${tricks} of my own, and I go alone on ${needed} or more.`,
  notAlone: `I counted ${tricks} of my own, and I want ${needed} to go alone.`,
  aloneOrPass: `From my seat I could only order it up alone. I want ${needed} for that, and counted ${tricks}.`,
  onlyAlone: 'From my seat I could only order it up alone.',
  defendAlone: `I counted ${tricks}, and I defend alone on ${needed} or more.`,
  defendTogether: `I counted ${tricks}, and I want ${needed} to defend alone.`,
  redeal: 'With nothing above a ten, I take a new deal.',
  aceNoFace: 'With one ace and nothing else above a ten, I take a new deal.',
  goUnder: 'When I have no bid and may go under, I always do, with my lowest cards.',
  keepBestFive: 'I kept the five cards that I counted for the most tricks.',
  discardToVoid: `Without the {card} I had no ${suits}, so I could trump them.`,
  giveHighest: 'You were going alone, so I gave you my highest card.',

  onlyTrumps: 'I had nothing but trumps, so I led my highest.',
  lonersTrump:
    '{ally, select, partner {I was playing alone} other {I had nobody to help me}}, so I led my highest trump.',
  bossToEuchre: `Nobody could beat my {card}, and one more trick would euchre ${them}.`,
  bossAtEnd: 'Nobody could beat my {card}, and with two tricks left I take a sure one first.',
  trumpToMaker: 'You made trump and nobody had led it yet, so I led you my best.',
  drawTrump:
    'I made trump and nobody could beat my {card}, so I led it to draw {ally, select, partner {theirs} other {any others}}.',
  driveOutTrump: 'I made trump, but a higher one than mine might be out. I led my lowest to drive it out.',
  lastTrumpFirst:
    'The point was safe and nobody else had a trump, so I led mine first, to {ally, select, partner {make them guess} other {make the defence guess}} what to keep.',
  trumpsAreDrawn:
    '{ally, select, partner {They} other {The maker}} had no trumps left, so leading one could only have drawn {ally, select, defender {the other defender’s} other {yours}}.',
  partnerWasStuck: 'You had to call and might be short of trumps, so I did not lead a small one.',
  cashWinner: 'Nobody could beat my {card} in its own suit, so I cashed it.',
  highestAlone:
    'With {ally, select, partner {you sitting out} other {nobody to help me}} and no side winner to cash, I led my highest side card.',
  leadToVoid: `{ally, select, defender {The other defender had shown that they had} other {You had shown that you had}} no ${suits}, and my rule is to lead such a suit {ally, select, defender {for them} other {for you}} to trump.`,
  leadSingleton: `I had no side winner to cash, so I led my only ${suit}, to trump ${suits} later.`,
  leadLow: 'I had no side winner to cash, so I led my lowest card.',

  cannotBeat: 'I could not beat the {other}.',
  partnerLooksSafe: `${Your} {other} was winning, and I trusted it to hold.`,
  overtakingGainsNothing: `${Your} {other} was winning, and whatever could beat it would beat my card too.`,
  partnerAtRisk: `${Your} {other} was winning, but I feared a higher card to come.`,
  keepGuard: 'Kept together, my trumps were sure to stop the loner, so I did not trump in ahead of the maker.',
  saveBoss: `We needed both tricks. My trump was sure of the last, so I left this one to ${you}.`,
  lowest: 'So I played the lowest card that I could.',
  throwSingleton: `So I threw my only ${suit}, to trump ${suits} later.`,
  keepWinner: 'So I let the {card} go and kept the {other}, which nobody could beat in its suit.',
  lastToPlay: 'I was last to play, so I took the trick as cheaply as I could.',
  ruff: `I had no ${suits}, so I trumped with the lowest card that would take the lead.`,
  cheapestBoss: 'The {card} was my lowest card that nobody could beat in its suit.',
  playHigh: 'None of my cards was sure to hold, so I played my highest.',

  guess: 'I am a beginner, and my count of a hand is partly a guess.',
  shy: 'I thought of going alone, but lost my nerve. With me, that is a toss-up.',
  carelessDiscard: 'I am a beginner: I just let my lowest card go, with no thought for the suits.',
  carelessLead: 'I am a beginner: I sit on any trumps and lead my highest side card, without thinking further.',
};
