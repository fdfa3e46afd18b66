import type english from '../en/coach.ts';

export default {
  'grade.best': 'Idéal',
  'grade.close': 'Trop serré',
  'grade.worse': 'Un peu moins bon',
  'grade.inaccuracy': 'Imprécision',
  'grade.mistake': 'Erreur',
  'grade.blunder': 'Gaffe',
  'count.inaccuracy': '{count, plural, one {# imprécision} other {# imprécisions}}',
  'count.mistake': '{count, plural, one {# erreur} other {# erreurs}}',
  'count.blunder': '{count, plural, one {# gaffe} other {# gaffes}}',
  chance: '{chance, number, ::percent .0}',
  roughChance: '{chance, number, ::percent}',
  change: '{chance, number, ::percent sign-except-zero}',
  margin: '±{margin, number, ::.0}',
  unpractised:
    'Le coach a moins pratiqué ce {unpractised, select, game {jeu} other {genre de décision}}. ± indique sa marge d’erreur.',
  unpractisedReview:
    'Le coach a moins pratiqué ce jeu. Il ne signale une décision que si la perte dépasse sa marge d’erreur, indiquée par ±.',
  ruleInForce: '{key, select, players {{value} joueurs} other {{value} cartes}}',
  hand: 'Donne {hand}',
  handBidding: 'Donne {hand}, annonces',
  handDiscard: 'Donne {hand}, écart',
  handTrick: 'Donne {hand}, levée {trick}',
  better: 'Mieux : {best}, avec {bestChance} de chances de gagner la partie contre {playedChance}.',
  betterInPoints: 'Mieux : {best}, avec un écart en points de {points, number, ::.0}.',
  netPoints: '{points, number, ::sign-except-zero .0}',
  annotation: 'Right Bower, à propos de « {played} ». {better}',
  discardUnknown: 'Le fichier ne dit pas quelle carte a été écartée : le bénéfice du doute s’applique.',
  hindsight:
    'À cartes ouvertes, « {best} » fait {most, plural, one {# levée} other {# levées}} et « {played} » {taken, plural, =0 {n’en fait aucune} other {en fait #}}.',
  'split.start': 'Chances au départ',
  'split.luck': 'Le hasard des cartes',
  'split.own': 'Votre jeu',
  'split.partner': 'Le jeu de votre partenaire',
  'split.opponents': 'Le jeu de {count, select, 1 {votre adversaire} other {vos adversaires}}',
  'split.end': 'Chances à la fin',
  splitUnknown:
    '{count, plural, one {# décision n’a pas pu être jugée} other {# décisions n’ont pas pu être jugées}}, car le fichier ne donne pas les cartes. Tout coût éventuel est mis au compte du hasard.',
} satisfies typeof english;
