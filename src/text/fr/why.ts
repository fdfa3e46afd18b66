import type english from '../en/why.ts';

export default {
  ask: 'Pourquoi… ?',
  question:
    '« Pourquoi {verb, select, pass {passer} order {{alone, select, true {ce solo} other {{isDealer, select, true {ramasser} other {ordonner}}}}} call {{alone, select, true {ce solo} other {cette annonce}}} discard {cet écart} give {me donner cette carte} defend {défendre en solo} redeal {cette redonne} under {cet échange} other {cette carte}} ? »',
  choose: 'Interroger {name} sur',
  decision: 'une vraie décision',
  starred: '★ signale une vraie décision.',
  when: '{phase, select, order {Premier tour} call {Second tour} play {Levée {trick}} other {Avant le jeu}}',
  shows: '{name} vous montre sa main',
  thinking: '{name} rassemble ses souvenirs…',
  failed: 'La réponse n’a pas pu être calculée. Fermez ceci, puis redemandez.',
  held: '{name} avait',
  upCard: 'Retournée',
  turnedDown: 'Refusée',
  bidding: '{who, select, you {Vous donniez} other {{name} donnait}}.',
  playing:
    '{who, select, you {Vous aviez} other {{name} avait}} pris à {trump, select, C {trèfle} D {carreau} H {cœur} S {pique} other {sans-atout}}{alone, select, true {, en solo} other {}}.',
  tricks: 'Levées jusque-là : {ours} pour nous, {theirs} pour eux.',
  asAtStart:
    'Dans le défi du jour, je joue chaque donne comme si une partie commençait à 0–0 : ces chances valent pour une telle partie.',
  ownOdds: 'Les chances selon {name}',
  coachOdds: 'Les chances selon le coach',
  moot: 'Selon le coach, cela ne changeait rien.',
  agrees: 'Le coach est d’accord.',
  close: 'Le coach penche pour {best}, mais c’est trop serré pour trancher.',
  hair: 'Le coach préfère {best}, mais d’un cheveu.',
  disagrees:
    'Le coach n’est pas d’accord, et préfère {best} : {bestChance} de chances de gagner la partie, contre {playedChance}.',
  disagreesInPoints: 'Le coach n’est pas d’accord, et préfère {best}, avec un écart de {loss, number, ::.0} en points.',
  advice: 'Son conseil à {name} : « {advice} »',
} satisfies typeof english;
