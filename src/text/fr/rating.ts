import type english from '../en/rating.ts';

export default {
  title: 'Votre cote',
  empty:
    'Terminez une partie à quatre, avec 24 cartes, sans annulation ni conseil. Le coach l’analysera, et votre cote s’affichera ici.',
  reviewing: '{count, plural, one {Le coach analyse encore une partie.} other {Le coach analyse encore # parties.}}',
  margin: '± {margin}',
  range:
    'D’après {count, plural, one {# partie cotée} other {# parties cotées}}. Votre vrai niveau se situe très probablement entre {low} et {high}.',
  provisional:
    'Provisoire, d’après seulement {count, plural, one {# partie cotée} other {# parties cotées}}. Votre vrai niveau peut aller de {low} à {high}.',
  change:
    '{way, select, up {En hausse de {by}} down {En baisse de {by}} other {Stable}} sur vos {count} dernières parties',
  chart: 'Un graphique de votre cote, qui va de {first} à {last}.',
  chartCaption: 'Votre cote après chacune de vos {count} dernières parties cotées.',

  leaks: 'Où vous perdez des points',
  leaksFrom:
    '{count, plural, one {D’après votre seule partie cotée.} other {D’après vos # dernières parties cotées, en commençant par le plus coûteux.}}',
  noLeaks:
    'Rien ne ressort de {count, plural, one {votre seule partie cotée} other {vos # dernières parties cotées}}. Il faut plusieurs erreurs du même genre pour parler d’une habitude.',
  leak: 'Environ {points, number, ::.0#} {points, plural, one {point} other {points}} par partie. Le coach a relevé {marked} de vos {decisions} décisions.',
  practise: 'S’exercer avec des problèmes',
  mistakes: 'Apprenez de vos erreurs',

  areas: 'Votre jeu en détail',
  areasHelp:
    'Les points que vous cédez par partie, et le nombre de vos décisions relevées par le coach. Chaque case mène à ses problèmes.',
  bids: 'Annonces',
  round: 'Tour {round}',
  seat: '{seat, select, 1 {Première place} 2 {Deuxième place} 3 {Troisième place} other {Donneur}}',
  bidding: '{round, select, order {Ordonner} other {Annoncer au second tour}} : {seat}',
  others: 'Solos et jeu de la carte',
  area: '{area, select, alone {Jouer en solo} discard {L’écart} lead {La première entame} making {Le jeu en attaque} defence {Le jeu en défense} other {Arrêter un solo}}',
  points: '{points, number, ::.00}',
  tooFew: 'Trop peu de décisions',
  marked: '{marked} sur {decisions}',
  cell: '{figure} {count}. Problèmes sur ce thème : {area}',

  how: 'Comment elle est calculée',
  howRated:
    'Le coach juge chaque décision d’après ce que vous pouviez voir, et rapporte ce que vous avez cédé à tout ce qu’il était possible de rater. Les bonnes cartes et les victoires ne rapportent rien. Les parties récentes comptent davantage, et un jeu sans faute aux yeux du coach approche {top}.',
  whatCounts:
    'Les parties contre des robots, les parties entre amis et les défis du jour comptent, sauf en cas d’annulation ou de conseil. Les leçons, les donnes d’entraînement, les fichiers ouverts et les tours joués à votre place ne comptent jamais.',
  whichGame:
    'La cote vaut pour le jeu à quatre avec 24 cartes, celui que le coach connaît le mieux. L’historique tient les statistiques des autres jeux.',
  'leftOut.shared':
    '{count, plural, one {# partie ne compte} other {# parties ne comptent}} pas, car plusieurs personnes partageaient cet appareil.',
  'leftOut.otherGame':
    '{count, plural, one {# partie ne compte} other {# parties ne comptent}} pas, à cause du nombre de joueurs ou du paquet.',
  'leftOut.undo':
    '{count, plural, one {# partie ne compte} other {# parties ne comptent}} pas, car un coup y a été annulé.',
  'leftOut.hints':
    '{count, plural, one {# partie ne compte} other {# parties ne comptent}} pas, car un conseil y a été demandé.',
  'leftOut.unreviewed':
    '{count, plural, one {# partie n’a pas encore été analysée} other {# parties n’ont pas encore été analysées}}.',
  'leftOut.noDecisions':
    '{count, plural, one {# partie ne compte} other {# parties ne comptent}} pas, car vous n’aviez rien à y rater.',
} satisfies typeof english;
