import type english from '../en/hint.ts';

export default {
  thinking: 'Le coach réfléchit…',
  failed: 'Le coach n’a pas pu démarrer. Fermez ceci, puis redemandez.',
  advice: 'Conseil : {action}.',
  tooClose: 'Trop serré pour trancher avec {choices}.',
  same: '{count, plural, one {{choices} revient} other {{choices} reviennent}} au même.',
  choice: 'Choix',
  'short.call': '{suit}{alone, select, true { en solo} other {}}',
  'short.order': '{alone, select, true {Solo} other {{isDealer, select, true {Ramasser} other {Ordonner}}}}',
  'short.redeal': 'Redonne',
  chance: 'Chances de gagner la partie',
  toWin: 'Pour gagner la partie :',
  toScore: 'Points :',
  settle: 'Trancher',
  points: 'Points',
  inPoints: '({points, number, ::sign-except-zero .0} pts)',
  'standing.best': '{played, select, true {idéal, choisi} other {idéal}}',
  'standing.same': '{played, select, true {égal, choisi} other {égal}}',
  'standing.close': '{played, select, true {serré, choisi} other {serré}}',
  'standing.worse': '{played, select, true {choisi} other {}}',
} satisfies typeof english;
