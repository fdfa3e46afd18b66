import type english from '../en/reasons.ts';

const suit = '{suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}';
const trumps = '{count, plural, =0 {zéro atout} one {un atout} other {# atouts}}';
const andAces = '{aces, plural, =0 {} one { et un as à côté} other { et # as à côté}}';
const youHave = '{withUpCard, select, true {Avec la carte retournée, vous avez} other {Vous avez}}';
const points = '{points, plural, one {# point} other {# points}}';
const [chance, rivalChance] = ['{figure, number, ::percent}', '{rivalFigure, number, ::percent}'];
const [net, rivalNet] = ['{figure, number, ::sign-except-zero .0}', '{rivalFigure, number, ::sign-except-zero .0}'];
const partner = '{ally, select, defender {l’autre défenseur} other {votre partenaire}}';
const Partner = '{ally, select, defender {L’autre défenseur} other {Votre partenaire}}';
const noneCan = '{ally, select, defender {le preneur ne peut pas} other {aucun adversaire ne peut}}';
const NoneCan = '{ally, select, defender {Le preneur ne peut pas} other {Aucun adversaire ne peut}}';
const NoTrumpLeft =
  '{ally, select, partner {Les adversaires n’ont} defender {Le preneur n’a} other {Aucun adversaire n’a}} plus d’atout';

export default {
  onlyChoice: 'Les règles ne vous laissent pas d’autre choix.',
  blindCall: 'Vous n’avez pas vu votre main : toutes les couleurs se valent.',
  sittingOut: 'Vous ne jouez pas cette donne : votre écart ne change rien.',
  decided: 'Les points de cette donne sont déjà acquis : toutes les cartes se valent.',
  equals: 'Vos choix se valent : aucune carte encore en jeu ne se classe entre eux.',
  redeal: 'Vous n’avez rien au-dessus du dix : demandez une redonne.',
  aceNoFace: 'Vous avez un as et rien d’autre au-dessus du dix : demandez une redonne.',
  goUnder: 'Les petites cartes font peu de levées : échangez-en trois contre des cartes du talon.',

  canadianLoner: `Vous avez ${trumps}${andAces}, et le partenaire du donneur ne peut ordonner qu’en solo.`,
  lonerWinsGame: `Les cinq levées en solo valent ${points} et gagnent la partie ; en équipe, elles ne suffiraient pas.`,
  lonerIsSafe: '{count} de vos atouts sont imbattables : aucun risque de euchre, même en solo.',
  lonerHand: `${youHave} ${trumps} à ${suit}${andAces} : tentez les cinq levées en solo, pour ${points}.`,
  cannotBeEuchred: '{count} de vos atouts sont imbattables : aucun risque de euchre.',
  blockLoner: `Un solo pourrait leur donner la partie ; ordonnez, et un euchre ne leur vaudra que ${points}.`,
  nothingToLose:
    '{ally, select, partner {Il ne leur manque qu’un point : un euchre ne coûte pas plus que de les laisser prendre et marquer} other {Un seul point adverse vous coûte la partie : un euchre ne coûte pas plus que de laisser un autre prendre et marquer}}.',
  pointWinsGame: `${youHave} ${trumps} à ${suit}, et trois levées gagnent la partie.`,
  bothBowers: `${youHave} les deux bowers à ${suit}.`,
  longTrumps: `${youHave} ${trumps} à ${suit}${andAces}.`,
  stuck: `Vous donnez et devez annoncer ; aucune couleur ne vous offre plus d’atouts que ${suit}.`,
  partnerPicksUp: `Votre partenaire ramasse {other}, et vous avez ${trumps} pour l’aider.`,
  trumpsAndAces: `${youHave} ${trumps} à ${suit}${andAces}.`,
  next: `Annoncez la couleur sœur : le donneur a refusé {other}, et son équipe a donc moins de chances d’avoir {count, plural, one {le bower manquant} other {les bowers}} à ${suit}.`,
  crossSuit: `Votre partenaire a refusé {other}, et a donc plus de chances de vous aider à ${suit}.`,
  bowerAndTrump: `${youHave} un bower et un autre atout à ${suit}.`,
  twoSuited: `Après la prise et l’écart, vous n’aurez que du ${suit} et une autre couleur : vous pourrez couper le reste.`,
  acesAtNoTrump: 'Vous avez {aces} as, et à sans-atout personne ne peut les couper.',
  marchIsEnough: `Il ne vous manque que ${points} pour gagner : un solo n’apporte rien.`,
  needPartner:
    'Gardez votre partenaire : {withUpCard, select, true {même après l’écart, } other {}}{count, plural, one {une de vos cartes n’est ni un atout ni un as} other {# de vos cartes ne sont ni des atouts ni des as}}.',

  betterSuit: `Vous auriez plus d’atouts à ${suit}, soit {count} : attendez le second tour.`,
  waitForNext: `Si le donneur refuse, vous parlez en premier, avec {count} atouts à ${suit}, la couleur sœur.`,
  waitToEuchre: `Vous avez ${trumps} à ${suit} : si {ally, select, partner {l’équipe du donneur prend la carte retournée} other {un adversaire choisit cet atout}}, vous pourriez bien l’euchrer.`,
  givesBower: 'Ordonner offrirait le bower droit au donneur, votre adversaire.',
  euchreLosesGame:
    'En cas de euchre, les deux points {ally, select, partner {leur donneraient la partie} other {vous coûteraient la partie}}.',
  euchreWinsGame:
    'Il vous manque deux points : prendre n’en vaut qu’un sans la vole, alors {ally, select, partner {que les euchrer} other {qu’euchrer un adversaire}} gagnerait la partie.',
  dealerIsStuck: 'Si vous passez, le donneur sera forcé d’annoncer, quelle que soit sa main.',
  crossingHelpsThem: `Le donneur a refusé {other} : son équipe a donc plus de chances d’être forte dans l’autre teinte, comme à ${suit}.`,
  nextLacksHelp: `Votre partenaire a refusé {other}, et a donc moins de chances d’avoir un bower à ${suit}.`,
  fewTrumps: `{withUpCard, select, true {Même avec la carte retournée, vous} other {Vous}} n’avez {count, plural, =0 {aucun atout} one {qu’un atout} other {que # atouts}} à ${suit}, et les preneurs doivent faire trois levées.`,
  noSideAce: `${youHave} seulement deux atouts à ${suit}, et aucun as à côté.`,
  noLongSuit: 'Aucune couleur permise ne vous donne plus de deux atouts.',
  noBower: `Vous n’avez aucun des bowers à ${suit}.`,
  givesTrump: 'Ordonner offrirait {other} au donneur, votre adversaire.',
  defendAlone: `Vous avez ${trumps}${andAces}, et un euchre en solo vaut 4 points.`,
  defendTogether: `Avec ${trumps}, vous aurez besoin de votre partenaire contre le solo.`,

  discardLowestTrump: 'Vous n’avez que des atouts : écartez le plus faible.',
  discardOnlySideCard: 'Sans {card}, vous avez cinq atouts.',
  keepTrump: 'Gardez {other}, qui est un atout, et non {card}.',
  discardToVoid: `Sans {card}, vous n’avez plus de ${suit} et pouvez couper cette couleur.`,
  discardUnderAce: 'Gardez {other}, et écartez {card} qui l’accompagne.',
  discardLowest: 'Aucune de vos cartes n’est plus faible que {card}.',
  discardSpare: 'Vous pouvez sacrifier {card}, qui n’est ni un atout ni un as.',
  giveTrump: 'Votre meilleur atout est {card}, et votre partenaire vise les cinq levées.',
  giveAce: 'En tête de sa couleur, {card} peut remplacer une perdante chez votre partenaire.',

  makesPoint: 'Aucun adversaire ne peut battre {card}, et c’est la troisième levée qu’il vous faut.',
  euchres: `${NoneCan} battre {card}, et cette levée assure le euchre.`,
  stopsMarch: `${NoneCan} battre {card}, et une seule levée empêche la vole.`,

  leadOneOfAces:
    'Une levée suffit contre le solo : entamez un as, ou vous devrez peut-être choisir entre vos as à la fin.',
  keepOnlyAce:
    'Une levée suffit contre le solo : gardez {other} pour la fin, et laissez ici sa chance à votre partenaire.',
  safeWinner: `${NoTrumpLeft} : {card} ne risque rien.`,
  sureAtNoTrump: `Il n’y a pas d’atout, et ${noneCan} battre {card}.`,
  drawTrump:
    'Personne ne peut battre {card} : jouez cette carte pour faire tomber {ally, select, partner {les atouts adverses} other {les atouts qui restent contre vous}}.',
  trumpToPartner:
    'Votre partenaire a choisi l’atout : jouez-en pour faire tomber ceux des adversaires et lui montrer où est {card}.',
  driveOutTrump: 'Vous avez choisi l’atout et en avez {count} : jouez-en un pour chasser les plus gros.',
  highestTrump: 'Votre plus gros atout est {card} : c’est le plus dur à battre.',
  cashTrumpFirst: `${NoTrumpLeft} : jouez d’abord le vôtre, pour forcer des défausses.`,
  partnerMayRuff: `${Partner} n’a pas de ${suit}, et pourra peut-être couper.`,
  cashWinner: `À ${suit}, {card} est une carte maîtresse : seul un atout peut la battre.`,
  sparePartnersTrump: `${NoTrumpLeft} : en jouer ne ferait tomber que ceux de ${partner}.`,
  forceMaker: `Le preneur n’a pas de ${suit} : cette levée lui coûtera un atout.`,
  leadSingleton: `Votre seul ${suit} est {card} : après, vous pourrez couper à ${suit}.`,
  keepLastTrump: 'Gardez votre seul atout, {other}, pour reprendre la main plus tard.',
  noTrumpForThem:
    '{ally, select, partner {Ils ont} other {Le preneur a}} choisi l’atout : entamez une autre couleur, et gardez vos atouts pour {ally, select, partner {leurs} other {ses}} cartes maîtresses.',
  leadLow: `Quelqu’un a peut-être un ${suit} plus fort : entamez petit et laissez la levée à ${partner}.`,

  partnerHasIt: `${Partner} a joué {other}, et ${noneCan} faire mieux : gardez vos bonnes cartes.`,
  overtakingGainsNothing: `Toute carte qui prendrait cette levée à ${partner} bat aussi {other} : gardez cette carte.`,
  trustPartner: `${Partner} tient la levée pour l’instant : gardez {other} pour plus tard.`,
  ruffHigh: `Coupez gros : on pourrait surcouper {other}, mais ${noneCan} battre {card}.`,
  winCheaply: 'Votre plus petite carte sûre de faire la levée est {card}.',
  takeTrick: `Avec {card}, la levée est à {ally, select, none {vous} defender {la défense} other {votre équipe}} : ${noneCan} faire mieux.`,
  protectPartner: `${Partner} a joué {other}, {ally, select, defender {que le preneur} other {qu’un adversaire}} peut encore battre ; {card} résistera mieux.`,
  overRuff: 'Un adversaire a coupé avec {other}, et vous pouvez surcouper avec {card}.',
  ruff: `Vous n’avez pas de ${suit} et un adversaire tient la levée : coupez.`,
  ruffLow: 'Coupez avec {card}, et gardez {other} pour une autre levée.',
  playHigh:
    'Montez : {card} bat toutes les cartes jouées, et il faudra mieux {ally, select, defender {au preneur} other {à l’adversaire}} pour prendre.',
  keepGuard: 'Gardez vos deux atouts : le petit protège {other} du seul atout plus fort qui puisse être en face.',
  leaveToPartner: `Petit en second : ${partner} joue en dernier, alors laissez-lui sa chance et gardez {other}.`,
  cannotWin: 'Vous ne pouvez pas battre {other} : fournissez votre plus petite carte.',
  keepStopper: `Une levée suffit contre le solo : gardez {other}, une carte maîtresse à ${suit}.`,
  keepWinner: `Jetez {card} et gardez {other}, une carte maîtresse à ${suit}.`,
  throwToVoid: `Jetez votre seul ${suit} : vous pourrez ensuite couper à ${suit}.`,
  throwDeadSuit: `{ally, select, defender {Le preneur n’a pas} other {Aucun adversaire n’a}} de ${suit} à entamer : {card} ne protège de rien.`,
  throwLow: 'Vous ne pouvez pas faire cette levée : jetez votre plus petite carte.',

  aCard: '{card}',
  aBid: '« {bid} »',
  fewerEuchres: `Vous subissez un euchre dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  moreEuchres: `{ally, select, partner {Vous les euchrez} other {Le preneur est euchré}} dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  spareMaker: `Un euchre donnerait la partie à l’autre défenseur : épargnez le preneur, qui est euchré dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  moreMarches: `Vous faites la vole dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  fewerMarches: `{ally, select, partner {Vous subissez} other {Le preneur fait}} la vole dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  scoresMore: `{ally, select, partner {Votre équipe marque} other {Vous marquez}} dans ${chance} des cas avec {best}, contre ${rivalChance} avec {rival}.`,
  morePoints: `Votre moyenne de points est de ${net} avec {best}, contre ${rivalNet} avec {rival}.`,
  winsMore:
    'À ce score, vous gagnez {figure, number, ::percent .0} des parties avec {best}, contre {rivalFigure, number, ::percent .0} avec {rival}.',
  slightEdge: 'Le coach place {best} un peu devant {rival}, de trop peu pour que les chiffres le montrent.',
} satisfies typeof english;
