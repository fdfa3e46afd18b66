import type english from '../en/setup.ts';

export default {
  newGame: 'Nouvelle partie',
  deal: 'Donner les cartes',
  players: 'Combien de joueurs ?',
  people: 'Personnes sur cet appareil',
  peopleCount: '{count, plural, =1 {Juste moi} other {#}}',
  sharing:
    'Vous vous passez l’appareil, et chaque main reste cachée jusqu’à ce que son joueur la demande. Les noms sont facultatifs. La partie n’est pas cotée.',
  badName: 'Un nom compte de 1 à {limit} lettres ou signes.',
  sameName: 'Quelqu’un porte déjà ce nom.',
  twoAre: 'Vous jouez en tant que',
  'as.partners': 'Partenaires',
  'as.opponents': 'Adversaires',
  partnerships: '{ours} jouent contre {theirs}.',
  partner: 'Votre partenaire : {name}, un robot',
  partners: '{count, plural, one {Le robot partenaire} other {Les robots partenaires}} : {names}',
  opponents: '{count, plural, one {Votre adversaire} other {Vos adversaires}}',
  rules: 'Règles',
  'preset.standard': 'Le jeu habituel : 24 cartes, 10 points, et une nouvelle donne si tout le monde passe.',
  'preset.tournament': 'Le jeu habituel, mais le donneur doit choisir l’atout si personne ne le fait.',
  'preset.canadian': 'Donneur forcé, et le partenaire du donneur ne peut ordonner qu’en solo.',
  'preset.british':
    'Un joker comme plus fort atout{players, select, 4 {, la défense en solo} other {}} et une partie en 11 points.',
  'preset.clubRound': 'Huit donnes, quel que soit le score, et le donneur doit choisir l’atout.',
  'preset.custom': 'Votre propre mélange des règles ci-dessous.',
  'group.length': 'Durée de la partie',
  'group.deck': 'Les cartes',
  'group.bidding': 'Donne et annonces',
  'group.loners': 'Jeu en solo',
  noLoners: 'Il faut un partenaire pour jouer en solo : ces règles demandent donc quatre joueurs.',
  off: 'Non',
  redeal: 'Redonne',
  goUnder: 'Échange',
  'conflict.pointsToWin': 'Pas avec un nombre fixe de donnes : une partie ne peut finir que d’une façon.',
  'conflict.handsToPlay':
    'Une partie ne peut finir que d’une façon. Remettez les points pour gagner à 10 pour choisir ceci.',
  'conflict.joker':
    '{other, select, deckSize {Pas avec 32 cartes. Choisissez-en 24 ou 28 pour ajouter le joker.} other {Pas avec le sans-atout : le joker est un atout et n’aurait pas de couleur.}}',
  'conflict.noTrump': 'Pas avec le joker : c’est un atout, et il n’aurait pas de couleur.',
  'conflict.deckSize': 'Le joker s’y ajoute. Retirez-le pour jouer avec 32 cartes.',
} satisfies typeof english;
