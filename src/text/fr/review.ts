import type english from '../en/review.ts';

const who = '{who, select, you {Vous avez} partner {Votre partenaire a} other {{name} a}}';
const subject = `{isWhatIf, select, true {{who, select, you {Vous auriez} partner {Votre partenaire aurait} other {{name} aurait}}} other {${who}}}`;
const alone = '{alone, select, true { en solo} other {}}';
const theCard = '{cards, select, unseen {une carte} other {{cards}}}';

export default {
  title: 'Analyse',
  summary: 'Résumé',
  history: 'Historique',
  openFile: 'Ouvrir un fichier de partie',
  'absent.noGame':
    'Cette partie n’est pas dans l’historique de ce navigateur. On ne peut analyser une partie que là où elle a été jouée, ou à partir de son fichier.',
  'absent.noFile': 'Aucun fichier de partie n’est ouvert dans cet onglet.',
  'absent.noStorage': 'Impossible de lire l’historique : ce navigateur bloque peut-être son stockage.',
  'absent.noHands': 'Cette partie n’a aucune donne à analyser.',

  progress: 'Décisions analysées',
  'progress.running': 'Analyse en cours…',
  'progress.saving': 'Le fichier sera enregistré dès que le coach aura écrit ses notes.',
  'progress.stopped': 'L’analyse est arrêtée.',
  'progress.failed': 'Le coach a cessé de fonctionner.',
  'progress.done': 'L’analyse est terminée.',
  cancel: 'Annuler',
  resume: 'Reprendre',

  result:
    '{isOwn, select, true {{result, select, won {Gagnée} lost {Perdue} tied {Nulle} other {Inachevée}}} other {{result, select, won {{names} {count, plural, one {a} other {ont}} gagné} lost {{names} {count, plural, one {a} other {ont}} perdu} tied {Nulle} other {Inachevée}}}}, {score}',
  teams: '{ours} contre {theirs}',
  seat: 'Joueur analysé',
  seatName: '{name}{isOwn, select, true { (vous)} other {}}',
  accuracy: 'Précision',
  faultsIn: '{faults} sur {judged, plural, one {# décision} other {# décisions}}.',
  noFaults:
    '{judged, plural, =0 {{isDone, select, true {Il n’y avait aucune décision à juger.} other {Rien n’est encore jugé.}}} one {Aucune erreur sur # décision.} other {Aucune erreur sur # décisions.}}',
  standIns:
    '{count, plural, one {Un robot ou une autre personne a joué # tour à cette place. Il n’est pas compté.} other {Un robot ou une autre personne a joué # tours à cette place. Ils ne sont pas comptés.}}',
  unjudged:
    '{count, plural, one {# autre n’a pas pu être jugée} other {# autres n’ont pas pu être jugées}}, car le fichier ne donne pas les cartes.',
  chart: 'Chances de gagner, donne par donne',
  pointsChart: 'Avance en points, donne par donne',
  chartAt: '{place} : {figure}',
  stepThrough: 'Revoir coup par coup',
  costliest: 'Les décisions les plus coûteuses',
  betterAt: '{place}. Mieux : {choice}',
  costInPoints: '−{points, number, ::.0} pts',
  showAll: 'Voir les {count}',
  showFewer: 'En voir moins',
  luck: 'Hasard et jeu',
  luckLater: 'Ceci s’affichera une fois analysées les décisions de tous les joueurs.',
  luckAbout:
    'Le jeu, ce sont les chances que chacun a perdues par ses décisions, d’après ce qu’il pouvait voir. Tout le reste est du hasard, qui s’équilibre au fil des parties.',
  playOf: '{name}, par son jeu',
  playOfPair: '{names}, par leur jeu',
  dealtOut:
    '{side, select, us {Votre équipe a} other {{names} ont}} reçu {jacks, plural, one {# valet} other {# valets}} et {aces} as ; l’autre équipe, {theirJacks} et {theirAces}.',
  dealtToEach: 'Valets reçus : {jacks}. As reçus : {aces}.',
  hands: 'Donne par donne',
  redealt: 'Redonne',
  unfinished: 'Inachevée',
  noteCount: '{count, plural, one {# note} other {# notes}} dans le fichier',
  cannotSave: 'Cette partie ne peut pas être enregistrée dans un fichier. {why}',
  warnings: 'À propos de ce fichier',

  steps: 'Revoir coup par coup',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  previousHand: 'Donne précédente',
  nextHand: 'Donne suivante',
  nextFault: 'Erreur suivante',
  moves: 'Les annonces et les cartes de cette donne',
  movesKey: 'L’entame est soulignée, et la carte qui fait la levée est en gras.',
  row: '{phase, select, play {Levée {trick}} discard {Écart} give {Don} other {Appels}}',
  faceUp: 'Montrer toutes les mains',

  dealt: `${who} donné, et retourné {card}`,
  'did.pass': `${subject} passé`,
  'did.order': `${subject} {isDealer, select, true {ramassé} other {ordonné}}${alone}`,
  'did.call': `${subject} annoncé {trump, select, C {trèfle} D {carreau} H {cœur} S {pique} other {sans atout}}${alone}`,
  'did.discard': `${subject} écarté ${theCard}`,
  'did.give': `${subject} donné ${theCard}`,
  'did.play': `${subject} joué {cards}`,
  'did.defend': `${subject} défendu en solo`,
  'did.redeal': `${subject} demandé une redonne`,
  'did.under': `${subject} échangé {cards, select, unseen {trois cartes} other {{cards}}}`,
  turnedDown: 'On a refusé {card}.',
  better: 'Mieux : {action}.',
  asGoodAs: 'Le choix du coach, « {action} », n’est pas nettement meilleur.',
  adviceTo: 'À {who, select, partner {votre partenaire} other {{name}}}, le coach dit : « {advice} »',
  forced: 'Il n’y avait pas vraiment le choix.',
  standIn: 'Un robot ou une autre personne a joué ce tour, qui n’est donc pas jugé.',
  pending: 'Le coach n’a pas encore examiné ce coup.',
  cardsUnknown: 'Non jugé : le fichier ne donne pas toutes les cartes de cette main.',
  judgedOn:
    'Jugé seulement d’après les cartes que {who, select, you {vous pouviez voir} partner {pouvait voir votre partenaire} other {pouvait voir {name}}}.',
  notes: '{count, plural, one {Note du fichier} other {Notes du fichier}}',
  hindsight: 'À cartes ouvertes',
  takes: '{choices} : {count, plural, =0 {aucune levée} one {# levée} other {# levées}}',
  separator: ', ',
  hindsightAbout:
    'Les levées de ce camp si chacun jouait parfaitement à cartes ouvertes. Cela n’entre pas dans le verdict.',

  playOut:
    '{kind, select, card {Dérouler la meilleure carte} bid {Dérouler la meilleure annonce} other {Dérouler le choix du coach}}',
  'line.show': 'Voir la variante {number} : {action}',
  'line.unfit': 'Variante injouable avec cette donne : {line}.',
  'line.instead': 'Autre choix : {action}',
  'line.inFile': 'Variante du fichier : {action}',
  'line.thisWay': 'Ainsi',
  'line.asPlayed': 'En réalité',
  'line.oneDeal':
    'Des robots experts jouent la suite, chacun ne voyant que ses cartes. Ce n’est qu’une donne : un choix meilleur en moyenne peut faire moins bien ici.',
  'line.start': 'Début de la variante',
  'line.end': 'Fin de la variante',
  'line.waiting': 'Les robots jouent la suite…',
  'line.absent': 'Cette variante ne peut pas être jouée à ce moment de la partie.',
  'line.failed': 'Les robots n’ont pas pu démarrer. Revenez en arrière, puis réessayez.',

  tryAgain: 'Rejouer ce coup',
  startOver: 'Recommencer',
  leave: '‹ Analyse',
  backToReview: 'Retour à l’analyse',
  takesSeat: 'Vous jouez les cartes que tenait {name}.',
  invented: 'Le fichier ne donne pas toutes les cartes : celles qui manquent ont été distribuées au hasard.',
  cannotRetry: 'Impossible de rejouer cette donne : trop peu de ses cartes sont connues.',
} satisfies typeof english;
