import type english from '../en/puzzles.ts';

export default {
  title: 'Problèmes',
  puzzle: 'Problème',
  all: 'Tous les problèmes',
  today: 'Problème du jour',
  'today.new': 'Le même pour tout le monde',
  'today.done': '{isRight, select, true {Résolu} other {Tenté}} aujourd’hui. Un autre arrive demain.',
  mixed: 'Problèmes à votre niveau',
  'mixed.status': 'Votre niveau : {level}{solved, plural, =0 {} one { · # résolu} other { · # résolus}}',
  themes: 'Choisissez un thème',
  solved:
    '{solved, plural, =0 {{count, plural, one {# problème} other {# problèmes}}} one {# résolu sur {count}} other {# résolus sur {count}}}',
  start: 'Essayer les problèmes',
  lesson: 'Astuces',
  notFound: 'Ce problème n’existe pas',
  notFoundHelp: 'Le lien a peut-être été tronqué, ou vient d’une autre version de Right Bower.',

  difficulty: 'Niveau : {level}',
  task: 'Que feriez-vous ici ? Choisissez une annonce ou une carte à la table.',
  story: 'Jusqu’ici (carte retournée : {card})',
  themeIs: 'Thème : {theme}',
  led: 'entame',
  won: 'remporte la levée',
  chose: 'Votre choix : {action}',
  right: 'C’est juste',
  wrong: 'Pas cette fois',
  best: 'Le mieux : {action}.',
  alsoRight: 'Bon aussi : {choices}.',
  figuring: 'Calcul des chiffres…',
  noFigures: 'Les chiffres n’ont pas pu être calculés. Rechargez la page pour réessayer.',
  assumes: 'Les chiffres supposent que tout le monde joue comme le robot expert.',
  settle: 'Ouvrir dans Trancher',
  next: 'Suivant',

  mistakes: 'Apprenez de vos erreurs',
  'mistakes.status':
    '{count, plural, =0 {Rien en attente} one {# décision de vos parties} other {# décisions de vos parties}}',
  fromGame: 'Votre partie du {when, date, medium}',
  inGame: 'Votre choix pendant la partie : {action}.',
  comesBack: 'Cette décision reviendra le {when, date, ::EEEEMMMMd}.',
  learned: 'C’est acquis : cette décision ne reviendra pas.',
  toReview: 'Voir dans l’analyse',
  noMistakes:
    'Il n’y a encore rien ici. Terminez une partie, et le coach l’examinera. Chaque décision qu’il relève vous sera reposée ici, sans la réponse.',
  reviewing: 'Le coach examine encore vos dernières parties…',
  caughtUp: 'C’est tout pour l’instant. D’autres viendront de vos prochaines parties.',
  nextDue: 'Une décision manquée reviendra le {when, date, ::EEEEMMMMd}.',
  mistakeGone:
    'Cette décision ne figure pas dans les parties de cet appareil. Vos erreurs ne sont gardées qu’avec votre historique.',
  play: 'Jouer une partie',

  'theme.order': 'Ordonner ou passer',
  'lesson.order':
    'Il vous faut trois levées, et vous pouvez en espérer une de votre partenaire. Trois atouts avec un bower, ou avec un as à côté, suffisent d’ordinaire.',
  'more.order':
    'Pensez à qui reçoit la carte retournée. Si votre camp donne, c’est un atout de plus pour vous : osez davantage. Si l’adversaire donne, il vous faut plus, surtout en troisième position, et hésitez avant de lui offrir un bower.',
  'theme.next': 'Même teinte ou l’autre',
  'lesson.next':
    'Un donneur qui refuse la carte a rarement un valet de cette teinte. À sa gauche, penchez donc pour l’autre couleur de la même teinte, même avec une main légère.',
  'more.next':
    'En face du donneur, raisonnez à l’inverse et changez de teinte : c’est là que votre partenaire a le plus de chances d’avoir du jeu. Une très bonne couleur à vous passe avant ces deux règles.',
  'theme.alone': 'Jouer en solo',
  'lesson.alone':
    'Les cinq levées valent 4 points en solo, et seulement 2 à deux. Trois ou quatre en valent 1 dans les deux cas. Jouez donc en solo quand trois levées sont sûres sans aide, et que cinq sont possibles.',
  'more.alone':
    'Cherchez de gros atouts, des as à côté et peu de couleurs. Gardez votre partenaire si la troisième levée peut en dépendre, ou si 2 points suffisent à gagner la partie.',
  'theme.discard': 'L’écart',
  'lesson.discard':
    'Gardez vos atouts et vos as, et tâchez de vider une couleur. Vous pourrez alors la couper dès qu’elle sera jouée.',
  'more.discard':
    'Un roi seul est donc souvent un meilleur écart qu’un neuf dans une couleur de deux cartes. Avec deux couleurs seulement, vous pouvez faire tomber les atouts, puis défiler l’autre.',
  'theme.lead': 'La première entame',
  'lesson.lead':
    'Quand votre camp a pris, il est d’ordinaire bon d’entamer atout. Cela fait tomber les atouts adverses, et vos as peuvent alors passer.',
  'more.lead':
    'Quand l’adversaire a pris, entamer atout l’aide le plus souvent. Entamez d’un as, de préférence dans une couleur courte, ou sinon d’une carte seule, pour couper cette couleur plus tard.',
  'theme.stopLoner': 'Arrêter un solo',
  'lesson.stopLoner':
    'Une seule levée ramène un solo de 4 points à 1 : jouez pour cette levée. Avec deux as, entamez de l’un d’eux. Avec un seul, mieux vaut souvent entamer autre chose et le garder pour la fin.',
  'more.stopLoner':
    'Laissez une garde à un gros atout. Observez ce que jette votre partenaire : conservez la couleur qui lui manque, et lâchez celle dont le soliste n’a plus.',
  'theme.secondHand': 'Petit en second',
  'lesson.secondHand':
    'Quand vous jouez en second, votre partenaire joue en dernier et voit toutes les cartes. Il est donc souvent inutile de dépenser une bonne carte sur une petite entame : laissez-lui une chance de gagner à bon compte.',
  'more.secondHand':
    'C’est une habitude, pas une loi. Prenez la levée si votre carte risque de ne plus gagner ensuite, si un petit atout n’a pas de meilleur emploi, ou si vous voulez la main.',
  'theme.score': 'Jouer selon le score',
  'lesson.score':
    'Le but est de gagner la partie, pas la donne. Quand l’adversaire a 8 points, subir un euchre la perd. Quand il en a 9, tout contrat qu’il réussit la perd aussi : un euchre ne coûte pas plus, alors prenez avec peu.',
  'more.score':
    'Si vous avez 8 ou 9 points, un solo ne rapporte rien de plus. Avec une large avance, risquer 2 points sur une main légère peut valoir la peine pour empêcher un solo adverse. Loin derrière, tentez plus de solos.',
  'theme.ending': 'Fins de donne',
  'lesson.ending':
    'Quand il reste deux ou trois cartes, comptez. Il y a sept atouts : lesquels sont tombés, et qui n’a pas fourni à quelle couleur ? Le donneur a-t-il ramassé une carte que vous n’avez pas revue ?',
  'more.ending':
    'Demandez-vous ensuite ce qu’il vous faut : une troisième levée, les cinq, ou une seule pour éviter la vole. Imaginez où les cartes doivent être pour y arriver, et jouez comme si elles y étaient.',
} satisfies typeof english;
