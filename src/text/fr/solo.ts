import type english from '../en/solo.ts';

export default {
  botsStuck: 'Les robots ne répondent plus. Vérifiez la connexion, puis rechargez la page pour reprendre ici.',
  reload: 'Recharger',
  inProgress: 'Vous avez une partie en cours',
  wouldEnd: 'Score : {score}. Une nouvelle partie mettra fin à celle-ci.',
  continue: 'Continuer cette partie',
  startNew: 'Commencer une autre partie',
  badLink: 'Ce lien ne permet pas de donner',
  badSeed: 'Son code de donne dépasse {limit} caractères.',
  badRules: 'Ses règles sont illisibles ({problem}).',
  cutRules: 'Ses règles sont illisibles. Le lien a peut-être été tronqué.',
  review: 'Analyser la partie',
  notInHistory:
    'Cette partie n’a pas pu être ajoutée à votre historique : le stockage du navigateur est bloqué ou plein.',
  newGame: 'Nouvelle partie',
  share: 'Partager les donnes',
  shareHelp: 'Quiconque ouvre ce lien reçoit les mêmes cartes, à votre place et avec vos règles.',
  link: 'Lien',
  copy: 'Copier le lien',
  copied: 'Copié',
  passTo: 'Passez l’appareil à {name}',
  showCards: '{name} : voir mes cartes',
} satisfies typeof english;
