import type english from '../en/remarks.ts';

export default {
  said: '{name} dit : {words}',
  sitsOut: '{way, select, 0 {Bonne chance !} 1 {Je vous regarde.} other {Je prends mon thé.}}',
  facesLoner: '{way, select, 0 {Oh, un solo !} 1 {Tenons bon !} other {Quel cran !}}',
  aceTrumped: '{way, select, 0 {Adieu, mon as !} 1 {Mon pauvre as.} other {Joli, la coupe.}}',
  nineWins: '{way, select, 0 {Petit mais fort !} 1 {Un neuf, eh oui !} other {Brave petit neuf.}}',
  bothBowers: '{way, select, 0 {Les deux bowers !} 1 {Duel de valets.} other {Quelle levée !}}',
  twoAll: '{way, select, 0 {Deux à deux !} 1 {Quel suspense !} other {On y est…}}',
  goodCall: '{way, select, 0 {Bien vu !} 1 {Bien joué.} other {Ça fait mon affaire.}}',
  ourMarch: '{way, select, 0 {Les cinq ! Bravo.} 1 {Quelle équipe !} other {Belle vole !}}',
  partnersLoner: '{way, select, 0 {Quelle main !} 1 {Chapeau bas !} other {Du grand art !}}',
  ourEuchre: '{way, select, 0 {Belle défense.} 1 {Beau duo !} other {On a tenu !}}',
  alliesEuchre: '{way, select, 0 {Belle alliance !} 1 {À deux, ça passe.} other {Deux points chacun !}}',
  worthATry: '{way, select, 0 {Ça se tentait.} 1 {Pas grave.} other {C’est le jeu.}}',
  sorry: '{way, select, 0 {Oups, pardon.} 1 {C’est ma faute.} other {Oh, zut alors.}}',
  caught: '{way, select, 0 {Bien défendu !} 1 {Rien à redire.} other {J’aurai essayé.}}',
  theirMarch: '{way, select, 0 {Chapeau !} 1 {Très bien joué.} other {Je m’incline.}}',
  noTakers: '{way, select, 0 {Pas de preneur.} 1 {Quels timides !} other {On ramasse tout.}}',
  level: '{way, select, 0 {Coude à coude !} 1 {Égalité.} other {Quelle partie !}}',
} satisfies typeof english;
