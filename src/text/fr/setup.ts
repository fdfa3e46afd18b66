import type english from '../en/setup.ts';

export default {
  newGame: 'Nouvelle partie',
  deal: 'Donner les cartes',
  partner: 'Votre partenaire : {name}, un robot',
  bots: 'Robots {level, select, easy {faciles} mixed {facile et moyen} medium {moyens} hard {forts} other {experts}}',
  opponents: 'Vos adversaires',
  rules: 'Règles',
  'preset.standard': 'Le jeu habituel : 24 cartes, 10 points, et une nouvelle donne si tout le monde passe.',
  'preset.tournament': 'Le jeu habituel, mais le donneur doit choisir l’atout si personne ne le fait.',
  'preset.canadian': 'Donneur forcé, et le partenaire du donneur ne peut ordonner qu’en solo.',
  'preset.british': 'Un joker comme plus fort atout, la défense en solo et une partie en 11 points.',
  'preset.clubRound': 'Huit donnes, quel que soit le score, et le donneur doit choisir l’atout.',
  'preset.custom': 'Votre propre mélange des règles ci-dessous.',
  'group.length': 'Durée de la partie',
  'group.bidding': 'Donne et annonces',
  'group.loners': 'Jeu en solo',
  off: 'Non',
  redeal: 'Redonne',
  goUnder: 'Échange',
  'conflict.pointsToWin': 'Pas avec un nombre fixe de donnes : une partie ne peut finir que d’une façon.',
  'conflict.handsToPlay':
    'Une partie ne peut finir que d’une façon. Remettez les points pour gagner à 10 pour choisir ceci.',
  'conflict.joker': 'Pas avec le sans-atout : le joker est un atout et n’aurait pas de couleur.',
  'conflict.noTrump': 'Pas avec le joker : c’est un atout, et il n’aurait pas de couleur.',
} satisfies typeof english;
