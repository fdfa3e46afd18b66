import type english from '../en/help.ts';

export default {
  title: 'Les règles',
  lesson: 'Apprendre en quelques donnes guidées',
  aim: 'Le but',
  aimText:
    '{players, select, 2 {Vous jouez contre un seul adversaire. À chaque donne, l’un de vous} 3 {On joue à trois, chacun pour soi. À chaque donne, un joueur affronte les deux autres. Il} other {Vous faites équipe avec la personne d’en face contre les deux autres. À chaque donne, une équipe}} choisit l’atout et doit ensuite faire au moins trois des cinq levées.',
  toPoints:
    '{players, select, 4 {La première équipe} other {Le premier joueur}} à {points, plural, one {# point} other {# points}} gagne.{players, select, 3 { Si deux y arrivent à égalité, on continue jusqu’à ce qu’un seul soit en tête.} other {}}',
  toHands:
    '{players, select, 4 {L’équipe} other {Le joueur}} en tête après {hands, plural, one {# donne} other {# donnes}} gagne.',
  cards: 'Les cartes',
  deck: 'Le jeu compte {cards} cartes : du {lowest, select, 7 {sept} 8 {huit} other {neuf}} à l’as dans chaque couleur{joker, select, true {, et un joker} other {}}. Chacun en reçoit cinq, et on en retourne une autre.',
  trumps:
    '{joker, select, true {Le joker est le plus fort atout. Il est suivi du} other {Le plus fort atout est le}} valet d’atout, le bower droit. Vient ensuite l’autre valet de même teinte, le bower gauche, qui devient un atout et n’appartient plus à sa couleur d’origine.',
  trumpOrder: 'À l’atout cœur, de la plus forte à la plus faible',
  plainSuits:
    'Dans les autres couleurs, l’as est le plus fort, suivi du roi (K), de la dame (Q), du valet (J), du dix{lowest, select, 7 {, du neuf, du huit et du sept} 8 {, du neuf et du huit} other { et du neuf}}.',
  bidding: 'Le choix de l’atout',
  roundOne:
    'À partir de la gauche du donneur, chacun peut passer, ou ordonner la carte retournée pour que sa couleur soit l’atout. Le donneur ramasse alors cette carte et en écarte une.',
  roundTwo:
    'Si les {players, select, 2 {deux} 3 {trois} other {quatre}} passent, la carte est refusée, et chacun peut annoncer {noTrump, select, true {une autre couleur, ou sans atout} other {une autre couleur}}. {stuck, select, true {Le donneur, qui parle en dernier, doit annoncer.} other {Si tous passent encore, {again, select, true {le même donneur} other {le joueur suivant}} redonne.}}',
  alone:
    'Qui choisit l’atout peut jouer en solo pour tenter de marquer davantage. Son partenaire ne joue alors pas cette donne.',
  playing: 'Le jeu de la carte',
  lead: '{fromLoner, select, true {Le joueur à gauche du donneur entame la carte de son choix ; contre un solo, c’est le joueur à gauche du soliste.} other {Le joueur à gauche du donneur entame la carte de son choix.}} Vous devez fournir la couleur demandée si vous le pouvez. Sinon, jouez ce que vous voulez.',
  trick:
    'Le plus fort atout remporte la levée ou, à défaut, la plus forte carte de la couleur demandée. Qui la remporte entame la suivante.',
  scoring: 'Les points',
  result: 'Résultat',
  points: 'Points',
  'score.made': '{players, select, 4 {Les preneurs font} other {Le preneur fait}} 3 ou 4 levées',
  'score.march': '{players, select, 4 {Les preneurs font} other {Le preneur fait}} les 5 (une vole)',
  'score.loneMarch': 'Un soliste fait les 5',
  'score.euchre':
    '{players, select, 2 {Le défenseur en fait 3 ou plus (un euchre)} 3 {Les défenseurs en font 3 ou plus à eux deux (un euchre) : à chacun} other {Les défenseurs en font 3 ou plus (un euchre)}}',
  'score.loneEuchre': 'Les défenseurs euchrent un soliste',
  'score.loneDefence': 'Un défenseur en solo euchre un soliste',
  others: 'À deux, à trois, ou avec plus de cartes',
  'other.three': 'À trois (chacun pour soi)',
  'other.threeText':
    'Chacun marque pour soi. Le preneur joue contre les deux autres, dont les levées s’additionnent. Il marque 1 point pour trois ou quatre levées, et 3 pour les cinq. Un euchre donne 2 points à chaque défenseur.',
  'other.two': 'À deux',
  'other.twoText':
    'Chacun reçoit cinq cartes : la plupart restent donc au talon. Le preneur marque 1 point pour trois ou quatre levées et 2 pour les cinq, et un euchre donne 2 points au défenseur. À deux ou à trois, il n’y a pas de solo.',
  'other.deck': '28 ou 32 cartes',
  'other.deckText':
    'Les huit, ou les sept et les huit, viennent sous les neuf. Les mains restent de cinq cartes : il en reste davantage au talon, et les bowers sont moins souvent en jeu.',
  'other.device': 'Sur un seul appareil',
  'other.deviceText':
    'De deux à quatre personnes peuvent jouer tour à tour sur cet appareil, des robots prenant les autres places. Entre deux tours, toutes les mains sont cachées, et la table dit à qui le passer. Le résultat d’une donne reste affiché jusqu’à ce que quelqu’un continue.',
  chooseGame: 'Choisir une nouvelle partie',
  fair: 'Franc-jeu',
  fairText:
    'Aucun robot, quel que soit son niveau, ne voit de carte cachée ni ne reçoit de meilleures cartes. Chacun ne sait que ce que saurait une personne assise à sa place, et les cartes sont toujours mêlées au hasard, sans égard au score ni au niveau.',
  controls: 'Les commandes',
  controlsText:
    'Touchez une carte ou cliquez dessus pour la jouer, ou faites-la glisser vers la table. Les cartes interdites sont assombries : touchez-en une pour savoir pourquoi. Votre dernière carte se joue toute seule, comme toute carte forcée. On redonne après quelques secondes, sauf si vous touchez la table. Les réglages peuvent vous laisser les cartes forcées et la donne.',
  keysText:
    'Au clavier, déplacez-vous avec Tab ou les flèches, et choisissez avec Entrée. Ces touches vont plus vite, et se désactivent dans les réglages.',
  key: 'Touche',
  'key.does': 'Action',
  'key.card': 'Jouer une carte, en comptant depuis la gauche',
  'key.order': 'Ordonner ou ramasser',
  'key.alone': 'Jouer ou défendre en solo',
  'key.callAlone': 'Annoncer une couleur en solo',
  'key.shift': 'Maj + sa touche',
  'key.under': 'Échanger trois cartes',
  'key.finish': 'Prendre le reste, ou finir la donne',
  'key.nextHand': 'Passer à la donne suivante',
  credits: 'Remerciements',
  free: 'Right Bower est un logiciel libre sous licence MIT, sans compte, sans publicité et sans pistage.',
  art: 'Les figures viennent du jeu d’Adrian Kennard, du domaine public (CC0), par l’entremise du paquet react-playing-cards.',
  portraits: 'Les portraits sont les Open Peeps de Pablo Stanley, du domaine public (CC0), assemblés avec DiceBear.',
  libraries: 'Le jeu est construit avec {libraries}. Merci à leurs auteurs.',
  licences: 'Licences',
  modelTranslated: 'Les langues autres que l’anglais sont traduites par un modèle d’IA.',
} satisfies typeof english;
