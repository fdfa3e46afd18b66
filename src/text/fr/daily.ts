import type english from '../en/daily.ts';

const points = '{points, plural, one {# point} other {# points}}';

export default {
  title: 'Défi du jour',
  date: '{date, date, full}',
  number: '{count, number}',
  signed: '{points, number, ::sign-except-zero}',
  loading: 'Un instant…',
  about:
    'Aujourd’hui, tout le monde joue les {hands} mêmes donnes. Le robot expert les joue aussi, à votre place, avec le même partenaire et les mêmes adversaires. Ferez-vous mieux que lui ?',
  terms:
    'Vous avez un seul essai, sans annulation ni conseil. Le donneur doit choisir l’atout si personne ne le fait. Vous pouvez vous arrêter et revenir.',
  play: 'Relever le défi du jour',
  resume: 'Continuer : donne {hand} sur {hands}',
  finishYesterday: 'Finir le défi d’hier',
  toToday: 'Aller au défi du jour',
  compare: 'Comparer avec l’expert',
  comparing: 'Comparaison avec l’expert…',
  notKept: 'Le résultat du jour n’a pas pu être conservé : le stockage du navigateur est peut-être plein ou bloqué.',

  streak: 'Série en cours',
  bestStreak: 'Meilleure série',
  daysPlayed: 'Jours joués',
  verdict: `{sign, plural, =0 {Vous égalez l’expert} =1 {Vous battez l’expert de ${points}} other {L’expert vous bat de ${points}}}`,
  handsAbout: 'Les points gagnés ou perdus à chaque donne.',
  hand: 'Donne',
  you: 'Vous',
  expert: 'Expert',
  total: 'Total',
  review: 'Analyser votre partie',
  tomorrow: 'Un nouveau défi paraît chaque jour à minuit.',

  shareHeading: 'Partagez-le, sans rien dévoiler',
  share: 'Partager…',
  copy: 'Copier le résultat',
  copied: 'Votre résultat est copié.',
  copyByHand: 'Votre résultat est sélectionné. Copiez-le comme n’importe quel texte.',
  'share.title': 'Right Bower, défi du {date, date, medium}',
  'share.lead': `{sign, plural, =0 {À égalité avec l’expert} =1 {${points} d’avance sur l’expert} other {${points} de retard sur l’expert}}`,
  'share.streak': '{count, plural, one {# jour} other {# jours}} de suite',
} satisfies typeof english;
