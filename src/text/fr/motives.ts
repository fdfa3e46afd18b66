import type english from '../en/motives.ts';

const suits = '{suit, select, C {trèfle} D {carreau} H {cœur} S {pique} other {sans-atout}}';
const suit = '{suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}';
const tricks = '{tricks, number, ::.0#} {tricks, plural, one {levée} other {levées}}';
const needed = '{needed, number, ::.0#}';
const YouHeld = '{ally, select, defender {L’autre défenseur tenait} other {Vous teniez}} la levée';
const us = '{ally, select, partner {nous} other {me}}';

export default {
  aCard: '{card}',
  aCall: '« {call} »',

  forced: 'Les règles ne me laissaient pas d’autre choix.',
  changed: 'J’ai changé depuis cette donne, et je ne sais plus pourquoi. Aujourd’hui, je choisirais {rivals}.',
  holding: `À ${suits}, j’avais {trumps, plural, =0 {zéro atout} one {un atout} other {# atouts}}{bowers, select, both {, dont les deux bowers,} right {, dont le bower droit,} left {, dont le bower gauche,} other {}} et {aces, plural, =0 {aucun as} one {un as} other {# as}} à côté{withUpCard, select, true {, en comptant la carte retournée} other {}}.`,
  holdingAtNoTrump: 'À sans-atout, {aces, plural, =0 {je n’avais aucun as} one {j’avais un as} other {j’avais # as}}.',
  longerIn: `J’avais mieux à ${suits}, avec {trumps} atouts, et passer me laissait une chance de l’annoncer.`,

  voided: `Sans {card}, je n’avais plus de ${suits}, et je pouvais couper cette couleur.`,
  keptTrumps:
    'Me séparer de {card} gardait {trumps, plural, one {mon seul atout} other {mes # atouts}} pour plus tard.',
  spared: `Rien n’assurait une levée avec {card} : un ${suit} plus fort pouvait être dehors.`,
  gaveTrump: 'Avec {card}, vous aviez un atout de plus.',
  pulledTrumps:
    'Entamer {card} faisait tomber un atout chez {ally, select, partner {tout adversaire qui} other {quiconque}} en avait.',
  topOfSuit: 'Personne ne pouvait battre {card} dans sa couleur.',
  tookTrick:
    'Avec {card}, la levée était {ally, select, none {à moi} defender {à la défense} other {à nous}} à coup sûr.',
  trumpedIn: `Je n’avais pas de ${suits}, et couper avec {card} me mettait en tête de la levée.`,
  wentAhead: 'Avec {card}, je battais {other} : il fallait mieux pour prendre la levée.',
  leftToYou:
    '{ally, select, defender {L’autre défenseur menait} other {Vous meniez}} avec {other}, et {card} {ally, select, defender {le laissait} other {vous laissait}} en tête.',
  heldBack: 'Jouer {card} gardait {other} pour une autre levée.',

  likelierToScore: `Je ${us} voyais plus de chances {role, select, making {de réussir} defending {{ally, select, partner {de les euchrer} other {d’euchrer le preneur}}} other {de marquer}} ainsi qu’avec {rivals}.`,
  march: 'J’y voyais un meilleur moyen {role, select, making {de faire} other {d’empêcher}} la vole qu’avec {rivals}.',
  morePoints:
    '{ally, select, partner {J’en attendais} other {J’en attendais pour moi}} un meilleur résultat en points qu’avec {rivals}.',
  gameFirst:
    'J’attendais plus de la donne avec {rivals}, mais à ce score, {ally, select, partner {nous avions} other {j’avais}} ainsi plus de chances de gagner la partie.',
  edge: 'Tout compte fait, j’ai placé ce choix devant {rivals}.',
  instinct:
    'J’entame à l’instinct, et ce choix me semblait valoir environ {points, number, ::.00} point de plus que {rivals}.',
  equals: 'J’aurais fait aussi bien avec {rivals}, alors j’ai suivi mon habitude.',
  first: 'J’ai simplement pris le premier de ces choix.',
  cheapest: 'J’ai lâché la carte dont je pouvais le mieux me passer.',
  dearest: 'Je vous ai donné la plus forte de ces cartes.',
  settled: 'Les points étaient déjà acquis : toutes les cartes se valaient.',
  alike: 'Mes choix se valaient : aucune carte encore en jeu ne se classait entre eux.',
  pointlessLoner: 'J’ai écarté l’idée du solo, car la vole à deux nous servait autant.',
  stoppedLoner: 'J’ai écarté l’idée du solo, car le donneur allait prendre {other}, qu’aucun de mes atouts ne battait.',
  pointlessDefence: 'J’ai écarté l’idée de défendre en solo, car les euchrer à deux nous servait autant.',
  needless:
    'Mes calculs penchaient pour {rivals}, mais pas nettement, et je ne lâche pas une meilleure carte sans raison.',
  customary:
    'Mes calculs penchaient pour {rivals}, mais pas assez nettement pour aller contre {ally, select, partner {l’usage} other {le choix habituel}}.',
  clearGain:
    'Ce n’est pas {ally, select, partner {l’usage} other {le choix habituel}}, et je ne le fais que si mes calculs y voient un gain net, comme ici.',
  sacrifice:
    'Je m’attendais à un euchre, mais choisir l’atout {ally, select, partner {les privait de la donne, et de tout solo} other {empêchait quiconque de le choisir}}.',
  partnersTrumps:
    '{ally, select, partner {Je comptais sur vous pour les atouts, et je nous} other {Je n’avais pas d’atout, et je me}} voyais réussir malgré tout.',
  waitToEuchre:
    'Passer {ally, select, partner {les laissait libres} other {laissait un adversaire libre}} de choisir l’atout contre mes bowers, et de se faire euchrer.',
  bowersInNext: 'Mes valets restaient les bowers dans la couleur sœur, que je pouvais encore annoncer.',
  spareMaker:
    'Un euchre {ally, select, defender {aurait donné la partie à l’autre défenseur} other {vous aurait donné la partie}} : je ne l’ai donc pas cherché.',
  neverWorse:
    'J’ai imaginé comment les cartes pouvaient être réparties. Jouer {card} ne faisait jamais moins bien que {rivals}, et parfois mieux.',

  blindCall: 'Je n’avais pas vu ma main, alors j’ai nommé une couleur au hasard.',
  enough: `Vu ma place, je comptais ${tricks} à ${suits}, et je prends à partir de ${needed}.`,
  tooFew: `Vu ma place, je ne comptais que ${tricks} à ${suits}, et il m’en faut ${needed} pour prendre.`,
  stuck: `Je donnais et devais annoncer ; c’est à ${suits} que je comptais le plus, soit ${tricks}.`,
  layDown: `À ${suits}, les cinq levées étaient à moi, où que soient les autres cartes.`,
  bothBowers:
    'Je ne passe pas avec les deux bowers et un autre atout{ally, select, partner { dans notre camp} other {}}.',
  rightBower: 'Quand je donne, je ne refuse jamais le bower droit si j’ai un autre atout.',
  threeTrumps:
    '{ally, select, partner {Avec trois atouts et la carte retournée pour notre camp} other {Quand je donne et que j’ai trois atouts avec la carte retournée}}, je ne passe pas.',
  next: 'Leur camp avait refusé {other}, alors j’ai préféré la couleur sœur.',
  cross: 'Notre camp avait refusé {other}, alors j’ai préféré une couleur de l’autre teinte.',
  block:
    'Un solo adverse pouvait nous coûter la partie, mais pas un euchre. Sans levée sûre, j’ai ordonné pour les en empêcher.',
  nothingToLose:
    '{ally, select, partner {Un seul point pour eux nous coûtait la partie autant qu’un euchre} other {Il ne manquait qu’un point à un adversaire, et un euchre ne me coûtait pas plus}}, alors j’ai pris avec moins que d’habitude.',
  euchreLosesGame: `Un euchre ${us} coûtait la partie, alors il me fallait plus que d’habitude.`,
  lastChance: `Si je passais, la partie était perdue ; c’est à ${suits} que je comptais le plus, soit ${tricks}.`,
  onlyLonerWillDo: 'Seule une vole en solo pouvait encore sauver la partie.',
  alone: `Je comptais ${tricks} sans aide, et je pars en solo à partir de ${needed}.`,
  notAlone: `Je comptais ${tricks} sans aide, et il m’en faut ${needed} pour un solo.`,
  aloneOrPass: `De ma place, je ne pouvais ordonner qu’en solo. Je comptais ${tricks}, et il m’en faut ${needed}.`,
  onlyAlone: 'De ma place, je ne pouvais ordonner qu’en solo.',
  defendAlone: `Je comptais ${tricks}, et je défends en solo à partir de ${needed}.`,
  defendTogether: `Je comptais ${tricks}, et il m’en faut ${needed} pour défendre en solo.`,
  redeal: 'Quand je n’ai rien au-dessus du dix, je demande une redonne.',
  aceNoFace: 'Quand j’ai un as et rien d’autre au-dessus du dix, je demande une redonne.',
  goUnder: 'Quand je n’ai rien à annoncer et que je peux échanger, je le fais toujours, avec mes plus petites cartes.',
  keepBestFive: 'J’ai gardé les cinq cartes dont j’attendais le plus de levées.',
  discardToVoid: `Sans {card}, je n’avais plus de ${suits} et pouvais couper cette couleur.`,
  giveHighest: 'Vous partiez en solo, alors je vous ai donné ma plus forte carte.',

  onlyTrumps: 'Je n’avais que des atouts, alors j’ai entamé du plus gros.',
  lonersTrump:
    '{ally, select, partner {Je jouais en solo} other {Personne ne m’aidait}}, alors j’ai entamé de mon plus gros atout.',
  bossToEuchre:
    'Personne ne pouvait battre {card}, et une levée de plus {ally, select, partner {les euchrait} other {euchrait le preneur}}.',
  bossAtEnd: 'Personne ne pouvait battre {card}, et à deux levées de la fin, je prends d’abord celle qui est sûre.',
  trumpToMaker: 'Vous aviez choisi l’atout et personne n’en avait entamé, alors j’ai joué mon meilleur.',
  drawTrump:
    'J’avais choisi l’atout et personne ne pouvait battre {card} : j’ai voulu faire tomber {ally, select, partner {les leurs} other {les autres}}.',
  driveOutTrump:
    'J’avais choisi l’atout, mais il en restait peut-être un plus gros que les miens. J’ai joué mon plus petit pour le chasser.',
  lastTrumpFirst:
    'Le point était acquis et personne d’autre n’avait d’atout : j’ai joué le mien d’abord, pour {ally, select, partner {qu’ils devinent} other {que la défense devine}} quoi garder.',
  trumpsAreDrawn:
    '{ally, select, partner {Ils n’avaient} other {Le preneur n’avait}} plus d’atout : en jouer n’aurait fait tomber que {ally, select, defender {ceux de l’autre défenseur} other {les vôtres}}.',
  partnerWasStuck: 'Vous deviez annoncer et pouviez manquer d’atouts, alors je n’ai pas entamé d’un petit.',
  cashWinner: 'Personne ne pouvait battre {card} dans sa couleur, alors j’en ai profité.',
  highestAlone:
    '{ally, select, partner {Sans vous} other {Sans aide}} et sans carte maîtresse hors atout, j’ai entamé de ma plus forte carte hors atout.',
  leadToVoid: `{ally, select, defender {L’autre défenseur n’avait} other {Vous n’aviez}} plus de ${suits}, et ma règle est d’entamer une telle couleur pour {ally, select, defender {le faire} other {vous faire}} couper.`,
  leadSingleton: `Sans carte maîtresse hors atout, j’ai entamé de mon seul ${suit}, pour couper ensuite à ${suits}.`,
  leadLow: 'Sans carte maîtresse hors atout, j’ai entamé de ma plus petite carte.',

  cannotBeat: 'Je ne pouvais pas battre {other}.',
  partnerLooksSafe: `${YouHeld} avec {other}, et j’ai pensé que cela suffirait.`,
  overtakingGainsNothing: `${YouHeld} avec {other}, et ce qui pouvait battre cette carte me battait aussi.`,
  partnerAtRisk: `${YouHeld} avec {other}, mais je craignais une carte plus forte.`,
  keepGuard: 'Gardés ensemble, mes atouts arrêtaient le solo à coup sûr, alors je n’ai pas coupé devant le preneur.',
  saveBoss:
    'Il nous fallait les deux levées. Mon atout assurait la dernière, alors {ally, select, defender {j’ai laissé celle-ci à l’autre défenseur} other {je vous ai laissé celle-ci}}.',
  lowest: 'J’ai donc joué ma plus petite carte permise.',
  throwSingleton: `J’ai donc jeté mon seul ${suit}, pour couper ensuite à ${suits}.`,
  keepWinner: 'J’ai donc lâché {card} et gardé {other}, imbattable dans sa couleur.',
  lastToPlay: 'Personne ne jouait après moi, alors j’ai pris la levée au meilleur prix.',
  ruff: `Je n’avais pas de ${suits}, alors j’ai coupé du plus petit atout qui passait devant.`,
  cheapestBoss: 'Ma plus petite carte imbattable dans sa couleur était {card}.',
  playHigh: 'Aucune de mes cartes n’était sûre de tenir, alors j’ai joué la plus forte.',

  guess: 'Je débute, et je compte mes levées un peu au hasard.',
  shy: 'J’ai pensé au solo, mais je n’ai pas osé. Chez moi, c’est un peu pile ou face.',
  carelessDiscard: 'Je débute : j’ai juste écarté ma plus petite carte, sans penser aux couleurs.',
  carelessLead: 'Je débute : je garde mes atouts et j’entame de ma plus forte autre carte, sans chercher plus loin.',
} satisfies typeof english;
