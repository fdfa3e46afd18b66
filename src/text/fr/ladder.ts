import type english from '../en/ladder.ts';

export default {
  pairs: 'Cinq paires de robots',
  about:
    'Chaque paire est plus forte que la précédente. Battez-en une pour monter. Vous pouvez toutes les affronter, et une défaite ne vous coûte rien.',
  atTop: 'Vous avez battu la meilleure paire. Toutes les cinq rejoueront volontiers avec vous.',
  whatCounts:
    'Une victoire compte si votre équipe marque au moins {points} points, dans une partie à quatre sans sept, sans huit et sans autre personne, où que vous l’ayez lancée. Avec des annulations ou des conseils, elle compte aussi, et porte la mention « avec aide » jusqu’à une victoire sans aide.',
  shortRules: 'Avec vos règles, une partie peut finir avant {points} points, et ne compte alors pas ici.',
  changeRules: 'Modifier les règles',
  step: 'Échelon {step} · {bots}',
  next: 'Votre prochain échelon',
  beaten: 'Battus {us}–{them} le {when, date, medium}',
  beatenWithHelp: 'Battus avec aide, {us}–{them} le {when, date, medium}',
  play: 'Jouer',
  playPair: 'Jouer contre {left} et {right}',

  milestones: 'Exploits',
  'euchre.name': 'Un premier euchre',
  'euchre.about': 'Faites trois levées avec votre partenaire quand l’autre équipe a choisi l’atout.',
  'march.name': 'Une première vole',
  'march.about': 'Choisissez l’atout vous-même, et faites les cinq levées avec votre partenaire.',
  'loner.name': 'Un premier solo',
  'loner.about': 'Jouez en solo, et faites les cinq levées.',
  'stoppedLoner.name': 'Un solo arrêté',
  'stoppedLoner.about': 'Faites vous-même une levée contre un adversaire qui joue en solo.',
  'comeback.name': 'Une remontée',
  'comeback.about': 'Gagnez une partie où vous aviez au moins {behind} points de retard.',
  'euchredLoner.name': 'Un euchre sur un solo',
  'euchredLoner.about': 'Ne laissez pas plus de deux levées à un adversaire qui joue en solo.',
  'shutout.name': 'Un blanchissage',
  'shutout.about': 'Gagnez par au moins {points} points à zéro.',
  seeHand: 'Voir la donne du {when, date, medium}',
  seeGame: 'Voir la partie du {when, date, medium}',
  whereFrom:
    'Les exploits viennent de toutes les parties à quatre, sans sept ni huit, que vous finissez avec des robots ou entre amis en ligne.',
  fromHistory: 'L’échelle et les exploits sont tirés de votre historique : ils sont exportés et supprimés avec lui.',

  'news.stepUp': 'Vous avez battu {left} et {right}, et montez dans l’échelle.',
  'news.top': 'Vous avez battu {left} et {right}, la meilleure paire de l’échelle.',
  'news.beaten': 'Vous avez battu {left} et {right} pour la première fois.',
  'news.milestones': '{count, plural, one {Exploit} other {Exploits}} : {names}',
} satisfies typeof english;
