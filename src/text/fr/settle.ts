import type english from '../en/settle.ts';

const others =
  'partner {votre partenaire} 1 {le premier joueur} 2 {le deuxième joueur} 3 {le troisième joueur} other {le donneur}';
const asked = (done: string): string =>
  `{who, select, you {Qu’avez-vous ${done}} other {Qu’a ${done} {who, select, ${others}}}} ?`;

export default {
  title: 'Trancher',
  clear: 'Effacer',
  done: 'Terminé',
  hand: 'Vos cartes',
  handToChange: 'Touchez pour changer',
  upCard: 'Retournée',
  slot: 'Changer : {card}{isGone, select, true {, hors de votre main} other {}}',
  emptySlot: 'Choisir une carte',
  deck: 'Le paquet',
  chooseCards:
    '{count, plural, =5 {Choisissez vos cinq cartes} one {Choisissez encore une carte} other {Choisissez encore # cartes}}',
  chooseUpCard: 'Choisissez la carte retournée',
  replace: 'Remplacez {card}',
  type: 'Ou tapez-les, la retournée en dernier',
  seat: 'Votre place après le donneur',
  seatOption: '{seat, select, 1 {1re} 2 {2e} 3 {3e} other {Donneur}}',
  scoreOf: '{who, select, us {Nous} them {Eux} you {Vous} 1 {1re place} 2 {2e place} other {Donneur}}',
  level: 'À ce score, la partie ne continue qu’en cas d’égalité en tête.',
  score: 'Nous {ours}, eux {theirs}',
  handNumber: 'Donne',
  handOf: '{hand} sur {hands}',
  rules: 'Règles',
  contract: `{trump}, annonce faite{alone, select, true { en solo} other {}} par {who, select, you {vous} ${others}}`,
  loneDefender: `Défense en solo par {who, select, you {vous} ${others}}`,
  gained: 'Vous avez aussi {cards}',
  tricks: 'Levées {ours}–{theirs}',

  steps: 'Annonces et cartes jouées',
  'round.one': 'Annonces, premier tour',
  'round.two': 'Annonces, second tour',
  'round.beforeLead': 'Avant l’entame',
  'round.trick': 'Levée {trick}',
  who: '{who, select, you {Vous} partner {Partenaire} 1 {1re place} 2 {2e place} 3 {3e place} other {Donneur}}',
  toAct: '{phase, select, play {À jouer} discard {À jouer} give {À jouer} other {À parler}}',
  under: 'Échanger',
  showEarlier: 'Voir le début',
  hideEarlier: 'Masquer le début',
  takeBack: 'Annuler',
  dropped:
    '{count, plural, one {Une étape ne convient plus et est laissée} other {# étapes ne conviennent plus et sont laissées}} de côté.',
  'ask.call': asked('dit'),
  'ask.play': asked('joué'),
  'ask.discard': asked('écarté'),
  'ask.give': asked('donné'),
  'ask.taken': 'Quelles sont les trois cartes reçues du talon ?',
  'waiting.cards': 'Le verdict arrive dès que vous avez choisi cinq cartes et la carte retournée.',
  'waiting.step': 'Le prochain verdict arrive quand c’est à vous.',
  'waiting.taken': 'Le prochain verdict arrive quand vous avez choisi les trois.',
  'waiting.sittingOut':
    'Vous ne jouez pas cette donne et n’avez donc plus rien à décider. Annulez une étape pour voir un verdict.',
  'waiting.over': 'La donne est terminée. Annulez une étape pour voir un verdict.',

  verdict: 'Le verdict',
  thinking: 'Distribution…',
  progress: 'Donnes jouées',
  failed: 'Le coach n’a pas pu démarrer',
  failedHelp: 'La position est conservée dans l’adresse. Vérifiez la connexion, puis rechargez.',
  announce: 'Le verdict : {verdict}',
  best: '{action}.',
  tooClose: '{isFinal, select, true {Trop} other {Encore trop}} serré pour trancher.',
  allSame: 'Cela revient au même.',
  quoted: '« {text} »',
  closeWhy: 'L’écart entre {choices} est si faible qu’il peut tenir au seul hasard de ces donnes.',
  sameWhy: '{choices} sont revenus au même dans toutes les donnes essayées.',
  bestWhy: '{choices} a donné le meilleur résultat sur les donnes essayées.',
  choice: 'Choix',
  chance: 'Chances de gagner',
  points: 'Points',
  'standing.best': 'Idéal',
  'standing.close': 'Serré',
  'share.march': 'Vole {chance, number, ::percent}',
  'share.made': 'Réussi {chance, number, ::percent}',
  'share.euchred': 'Euchre {chance, number, ::percent}',
  'share.theyEuchred':
    '{hasPartners, select, true {Ils sont euchrés} other {Preneur euchré}} {chance, number, ::percent}',
  'share.theyMade': '{hasPartners, select, true {Ils réussissent} other {Il réussit}} {chance, number, ::percent}',
  'share.theyMarch': '{hasPartners, select, true {Ils font} other {Il fait}} la vole {chance, number, ::percent}',
  'share.score': '{hasPartners, select, true {Nous marquons} other {Vous marquez}} {chance, number, ::percent}',
  'share.noScore': 'Rien pour {hasPartners, select, true {nous} other {vous}} {chance, number, ::percent}',
  assumes:
    'D’après {deals, plural, one {# donne} other {# donnes}}{isFinal, select, true {} other { pour l’instant}}, en supposant que tout le monde, vous compris, joue comme le robot expert. Les chances sont celles de gagner la partie, et les points, {players, select, 2 {votre gain net sur cette donne} 3 {les vôtres sur cette donne, moins la moyenne des deux autres} other {le gain net de votre équipe sur cette donne}}.',

  goOn: 'Ajouter la suite',
  playOut: 'Jouer la donne',
  leave: 'Verdict',
  backToVerdict: 'Retour au verdict',
  share: 'Partager',
  shareHelp: 'Quiconque ouvre ce lien voit la même position et les mêmes chiffres.',
  link: 'Lien',
  copy: 'Copier le lien',
  copied: 'Copié',
  shareLink: 'Partager le lien',
  picture: 'Une image des cartes et du verdict',
  sharePicture: 'Partager l’image',
  savePicture: 'Enregistrer l’image',
  pictureFailed: 'Ce navigateur n’a pas pu dessiner l’image. Le lien fonctionne toujours.',

  standIn: 'L’écart n’est pas connu, alors {card} en tient lieu.',
  damaged: 'Ce lien est abîmé ou incomplet',
  'problem.notCard':
    '{text} n’est pas une carte. Écrivez le rang, puis la couleur : C pour trèfle, D pour carreau, H pour cœur, S pour pique, comme dans JD ou 10♠.',
  'problem.notInDeck':
    '{text} n’est pas dans le paquet, qui va des {lowest, select, 7 {sept} 8 {huit} other {neuf}} aux as.{canAdd, select, true { Vous pouvez choisir un plus grand paquet dans les règles.} other {}}',
  'problem.joker': 'Le joker n’est pas dans le paquet. Vous pouvez l’ajouter dans les règles.',
  'problem.twice': 'Une carte figure deux fois : {card}.',
  'problem.tooMany': 'Il y a {count} cartes là où il n’en faut que {most}.',
  'problem.fewCards': 'Une main compte cinq cartes, et celle-ci n’en a {count, plural, =0 {aucune} other {que #}}.',
  'problem.noUpCard': 'Il manque la carte retournée.',
  'problem.rule': 'La règle {text} est inconnue, a une valeur impossible ou en contredit une autre.',
  'problem.seat':
    '{isMissing, select, true {Il manque la place.} other {La place doit aller de 1 à {most}, et non valoir {text}.}}',
  'problem.hand':
    '{isMissing, select, true {Il manque le numéro de la donne.} other {Le numéro de la donne doit aller de 1 à {most}, et non valoir {text}.}}',
  'problem.score':
    '{isMissing, select, true {Il manque le score : le lien a peut-être été coupé.} other {Le score doit être fait de {count, select, 3 {trois nombres, comme 6-7-4} other {deux nombres, comme 6-7}}, et non {text}.}}',
  'problem.highScore':
    'Le score {text} est trop élevé : avec ces règles, {count, select, 3 {la partie est finie dès qu’un joueur mène avec plus de {most}} other {chaque camp a au plus {most} avant une donne}}.',
  'problem.notStep': 'L’étape {step}, {text}, n’est ni une annonce ni une carte. Les précédentes sont conservées.',
  'problem.impossible':
    'L’étape {step}, « {action} », est impossible avec ces cartes et ces règles. Les précédentes sont conservées.',
} satisfies typeof english;
