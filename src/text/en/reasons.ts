const suits = '{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}';
const suit = '{suit, select, C {club} D {diamond} H {heart} other {spade}}';
const trumps = '{count, plural, =0 {no trumps} one {one trump} other {# trumps}}';
const andAces = '{aces, plural, =0 {} one { and a side ace} other { and # side aces}}';
const youHave = '{withUpCard, select, true {With the up-card you have} other {You have}}';
const points = '{points, plural, one {# point} other {# points}}';
const [chance, rivalChance] = ['{figure, number, ::percent}', '{rivalFigure, number, ::percent}'];
const [net, rivalNet] = ['{figure, number, ::sign-except-zero .0}', '{rivalFigure, number, ::sign-except-zero .0}'];
/** `ally` is `partner`, `none`, or in cutthroat `defender`, against whom only the maker plays this hand. */
const partner = '{ally, select, defender {the other defender} other {your partner}}';
const Partner = '{ally, select, defender {The other defender} other {Your partner}}';
const noneCan = '{ally, select, defender {the maker cannot} other {no opponent can}}';
const NoneCan = '{ally, select, defender {The maker cannot} other {No opponent can}}';
const NoneHas = '{ally, select, defender {The maker does not have} other {No opponent has}}';

/** One sentence for each of the coach's reasons. `card` and `other` are short names, such as J♦. */
export default {
  onlyChoice: 'The rules leave you no other choice.',
  blindCall: 'You have not seen your hand, so one suit is as good as another.',
  sittingOut: 'You sit this hand out, so your discard changes nothing.',
  decided: 'This hand’s points are already settled, so any card will do.',
  equals: 'Your choices are equals: no card left in play ranks between them.',
  redeal: 'You have nothing above a ten, so take a new deal.',
  aceNoFace: 'You have one ace and nothing else above a ten, so throw the hand in for a new deal.',
  goUnder: 'Tens and lower take few tricks: swap three for cards from under the up-card.',

  canadianLoner: `You have ${trumps}${andAces}, and the dealer’s partner may only order alone.`,
  lonerWinsGame: `All five tricks alone score ${points} and win the game; with your partner they would not.`,
  lonerIsSafe: 'Nobody can beat {count} of your trumps, so you cannot be euchred, even alone.',
  lonerHand: `${youHave} ${trumps} in ${suits}${andAces}: try for all five tricks alone, and ${points}.`,
  cannotBeEuchred: 'Nobody can beat {count} of your trumps, so you cannot be euchred.',
  blockLoner: `A loner could win them the game; order it up, and a euchre gives them only ${points}.`,
  nothingToLose:
    '{ally, select, partner {They need only one point} other {Any opponent who scores a point wins the game}}, so being euchred costs no more than letting them make trump and score.',
  pointWinsGame: `${youHave} ${trumps} in ${suits}, and three tricks win the game.`,
  bothBowers: `${youHave} both bowers in ${suits}.`,
  longTrumps: `${youHave} ${trumps} in ${suits}${andAces}.`,
  stuck: `As dealer you must call, and no suit gives you more trumps than ${suits}.`,
  partnerPicksUp: `Your partner picks up the {other}, and you have ${trumps} to help.`,
  trumpsAndAces: `${youHave} ${trumps} in ${suits}${andAces}.`,
  next: `Call “next”: the dealer turned down the {other}, so their side is less likely to hold {count, plural, one {the missing bower} other {the bowers}} in ${suits}.`,
  crossSuit: `Your partner turned down the {other}, so is more likely to have help in ${suits}.`,
  bowerAndTrump: `${youHave} a bower and another trump in ${suits}.`,
  twoSuited: `Pick it up and discard, and you hold only ${suits} and one other suit, so you can trump the rest.`,
  acesAtNoTrump: 'You have {aces} aces, and at no trump nobody can trump them.',
  marchIsEnough: `You need only ${points} to win, so going alone gains nothing.`,
  needPartner:
    'Keep your partner: {withUpCard, select, true {even after the discard, } other {}}{count, plural, one {one of your cards is} other {# of your cards are}} neither a trump nor an ace.',

  betterSuit: `You are longer in ${suits}, with {count} trumps, so wait for the second round.`,
  waitForNext: `If the dealer turns it down you call first, and you have {count} trumps in ${suits}, which is “next”.`,
  waitToEuchre: `You have ${trumps} in ${suits}: if {ally, select, partner {the dealer’s side takes the up-card} other {an opponent makes them trump}}, you may well euchre them.`,
  givesBower: 'Ordering it up would hand the right bower to the dealer, your opponent.',
  euchreLosesGame:
    'If you were euchred, the two points would {ally, select, partner {give them} other {give an opponent}} the game.',
  euchreWinsGame:
    'You need two points: a call scores only one without a march, but {ally, select, partner {euchring them} other {euchring an opponent}} would win the game.',
  dealerIsStuck: 'If you pass, the dealer is stuck, and must call with whatever they hold.',
  crossingHelpsThem: `The dealer turned down the {other}, so their side is more likely to be strong in the other colour, such as ${suits}.`,
  nextLacksHelp: `Your partner turned down the {other}, so is less likely to hold a bower in ${suits}.`,
  fewTrumps: `${youHave} {count, plural, =0 {no trumps} one {only one trump} other {only # trumps}} in ${suits}, and makers need three tricks.`,
  noSideAce: `${youHave} only two trumps in ${suits}, and no side ace to back them.`,
  noLongSuit: 'No suit that can be called gives you more than two trumps.',
  noBower: `You have neither bower in ${suits}.`,
  givesTrump: 'Ordering it up would hand the {other} to the dealer, your opponent.',
  defendAlone: `You have ${trumps}${andAces}, and a euchre by one defender scores 4 points.`,
  defendTogether: `With ${trumps}, you will want your partner’s help against the loner.`,

  discardLowestTrump: 'You have nothing but trumps, so let the lowest go.',
  discardOnlySideCard: 'Without the {card} you hold five trumps.',
  keepTrump: 'Keep the {other}, which is a trump: the {card} is not.',
  discardToVoid: `Without the {card} you have no ${suits}, so you can trump them.`,
  discardUnderAce: 'Keep the {other}, and let the {card} beneath it go.',
  discardLowest: 'No card of yours ranks lower than the {card}.',
  discardSpare: 'The {card} is neither a trump nor an ace, so you can spare it.',
  giveTrump: 'The {card} is your best trump, and your partner is playing for all five tricks.',
  giveAce: 'The {card} is the top of its suit, so it can take the place of a loser in your partner’s hand.',

  makesPoint: 'No opponent can beat the {card}, and this is the third trick that you need.',
  euchres: `${NoneCan} beat the {card}, and this trick euchres them.`,
  stopsMarch: `${NoneCan} beat the {card}, and one trick stops them taking all five.`,

  leadOneOfAces: 'One trick stops the loner: lead an ace now, or you may have to choose between your aces at the end.',
  keepOnlyAce: 'One trick stops the loner: keep your {other} for the end, and give your partner a chance at this one.',
  safeWinner: `${NoneHas} a trump left, so your {card} is safe.`,
  sureAtNoTrump: `There are no trumps, and ${noneCan} beat your {card}.`,
  drawTrump:
    'Nobody can beat your {card}: lead it to draw any trumps {ally, select, partner {that the opponents hold} other {that are held against you}}.',
  trumpToPartner: 'Your partner made trump: lead one, to draw the opponents’ trumps and show where the {card} is.',
  driveOutTrump: 'You hold {count} trumps as maker: lead one to drive out any higher ones.',
  highestTrump: 'The {card} is your highest trump, and so the hardest to beat.',
  cashTrumpFirst: `${NoneHas} a trump left: lead yours first, and make them choose what to keep.`,
  partnerMayRuff: `${Partner} has no ${suits}, and may be able to trump this.`,
  cashWinner: `Your {card} is a winner in ${suits}: only a trump can beat it.`,
  sparePartnersTrump: `${NoneHas} a trump left, so leading one could only draw ${partner}’s.`,
  forceMaker: `The maker has no ${suits}, and must spend a trump to win this trick.`,
  leadSingleton: `The {card} is your only ${suit}: once it is gone, you can trump ${suits}.`,
  keepLastTrump: 'Keep your only trump, the {other}, to win the lead back later.',
  noTrumpForThem:
    '{ally, select, partner {They made trump} other {The maker chose trump}}, so lead another suit and keep your trumps for their winners.',
  leadLow: `Someone may hold a higher ${suit}, so lead your lowest and leave the trick to ${partner}.`,

  partnerHasIt: `${NoneCan} beat ${partner}’s {other}, so save your better cards.`,
  overtakingGainsNothing: `Any card that can take this trick from ${partner} beats your {other} too, so keep it.`,
  trustPartner: `${Partner} is winning the trick so far: keep your {other} for a later one.`,
  ruffHigh: `Trump high: the {other} might be overtrumped, and ${noneCan} beat the {card}.`,
  winCheaply: 'The {card} is your cheapest card that is sure of the trick.',
  takeTrick: `The {card} takes the trick{ally, select, none {} other { for your side}}: ${noneCan} beat it.`,
  protectPartner: `{ally, select, defender {The maker} other {An opponent}} might still beat ${partner}’s {other}, and your {card} is harder to beat.`,
  overRuff: 'An opponent has trumped with the {other}, and your {card} is higher.',
  ruff: `You have no ${suits} and an opponent is winning the trick, so trump it.`,
  ruffLow: 'Trump with the {card}, and keep the {other} for a later trick.',
  playHigh:
    'Play high: the {card} beats every card so far, and {ally, select, defender {the maker} other {an opponent}} needs a better one to take it.',
  keepGuard: 'Keep both trumps: the small one guards your {other} from the one higher trump that they may hold.',
  leaveToPartner: `Second hand low: ${partner} plays last, so give them the chance and keep your {other}.`,
  cannotWin: 'You cannot beat the {other}, so follow with your lowest.',
  keepStopper: `One trick stops the loner: keep the {other}, which is a winner in ${suits}.`,
  keepWinner: `Throw the {card} and keep the {other}, which is a winner in ${suits}.`,
  throwToVoid: `Throw your only ${suit}, and you can trump ${suits} later.`,
  throwDeadSuit: `${NoneHas} a ${suit} to lead, so your {card} guards against nothing.`,
  throwLow: 'You cannot take this trick, so throw your lowest card.',

  aCard: 'the {card}',
  aBid: '“{bid}”',
  fewerEuchres: `You are euchred ${chance} of the time with {best}, and ${rivalChance} with {rival}.`,
  moreEuchres: `{ally, select, partner {You euchre them} other {The maker is euchred}} ${chance} of the time with {best}, and ${rivalChance} with {rival}.`,
  spareMaker: `A euchre would win the game for the other defender, so spare the maker, who is euchred ${chance} of the time with {best}, and ${rivalChance} with {rival}.`,
  moreMarches: `You take all five tricks ${chance} of the time with {best}, and ${rivalChance} with {rival}.`,
  fewerMarches: `{ally, select, partner {They take} other {The maker takes}} all five tricks ${chance} of the time against {best}, and ${rivalChance} against {rival}.`,
  scoresMore: `{ally, select, partner {Your side scores} other {You score}} ${chance} of the time with {best}, and ${rivalChance} with {rival}.`,
  morePoints: `You average ${net} points with {best}, and ${rivalNet} with {rival}.`,
  winsMore:
    'At this score you win {figure, number, ::percent .0} of games with {best}, and {rivalFigure, number, ::percent .0} with {rival}.',
  slightEdge: 'The coach rates {best} a little above {rival}, by too little to show in the figures.',
};
