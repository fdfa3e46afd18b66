import type english from '../en/words.ts';

const suit = '{suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}';

export default {
  card: `{rank, select, 7 {Sept} 8 {Huit} 9 {Neuf} T {Dix} J {Valet} Q {Dame} K {Roi} other {As}} de ${suit}`,
  cardInSentence: `{rank, select, 7 {le sept} 8 {le huit} 9 {le neuf} T {le dix} J {le valet} Q {la dame} K {le roi} other {l’as}} de ${suit}`,
  shortInSentence: '{rank, select, A {l’A} Q {la Q} T {le 10} other {le {rank}}}{sign}',
  bower: '{card}, {side, select, right {bower droit} other {bower gauche}}',
  joker: 'Joker',
  jokerInSentence: 'le joker',
  unseen: 'Carte cachée',
  trump: '{trump, select, C {Trèfle} D {Carreau} H {Cœur} S {Pique} other {Sans atout}}',
  seat: '{seat, select, N {Nord} E {Est} S {Sud} other {Ouest}}',
  you: 'Vous',
  partner: 'Partenaire',
  level: '{level, select, easy {Facile} medium {Moyen} hard {Fort} other {Expert}}',
  bot: '{level, select, easy {Robot facile} medium {Robot moyen} hard {Robot fort} other {Robot expert}}',
  'action.pass': 'Passer',
  'action.order': '{isDealer, select, true {Ramasser} other {Ordonner}}{alone, select, true { en solo} other {}}',
  'action.call':
    'Annoncer {trump, select, C {trèfle} D {carreau} H {cœur} S {pique} other {sans atout}}{alone, select, true { en solo} other {}}',
  'action.discard': 'Écarter {cards}',
  'action.play': 'Jouer {cards}',
  'action.defend': 'Défendre en solo',
  'action.redeal': 'Demander une redonne',
  'action.under': 'Échanger {cards}',
  'action.give': 'Donner {cards}',
} satisfies typeof english;
