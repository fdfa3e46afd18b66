import type english from '../en/history.ts';

export default {
  title: 'Historique',
  openFile: 'Ouvrir un fichier',
  loading: 'Chargement de vos parties…',
  unavailable:
    'Impossible d’ouvrir votre historique. Le navigateur bloque peut-être le stockage, ou il faut recharger l’application.',
  empty: 'Chaque partie terminée est conservée ici, avec vos statistiques et l’analyse du coach.',
  play: 'Jouer une partie',

  number: '{count, number}',
  percent: '{share, number, percent}',
  outOf: '{part, number} sur {whole, number}',
  date: '{when, date, medium}',
  dateAndTime: '{when, date, medium}, {when, time, short}',
  rating: 'Votre cote, et où vous perdez des points',
  noRating: 'Vous n’avez pas encore de cote. Voyez comment en obtenir une.',
  kinds: 'Statistiques pour',
  kind: '{players, select, 2 {Deux} 3 {Trois} other {Quatre}} joueurs{deckSize, select, 24 {} other {, {deckSize} cartes}}',
  unrated: 'Seules les parties à quatre avec 24 cartes comptent pour votre cote, l’échelle et les exploits.',
  sharedLeftOut: 'Les parties jouées à plusieurs sur cet appareil ne comptent dans les statistiques de personne.',
  played: 'Parties',
  won: 'Victoires',
  accuracy: 'Précision',
  unaided: 'Exclure les parties avec annulation ou conseil',
  wonByLevel: 'Parties gagnées',
  against:
    '{against, select, easy {Robots faciles} mixed {Robots facile et moyen} medium {Robots moyens} hard {Robots forts} expert {Robots experts} daily {Défi du jour} other {Entre amis}}',
  calls: 'Quand vous avez choisi l’atout',
  made: 'Réussites',
  euchred: 'Euchres subis',
  loners: 'Solos',
  loneMarches: 'Voles en solo',
  standInsLeftOut:
    'Les tours qu’un robot ou une autre personne a joués à votre place ne comptent ni dans vos choix d’atout ni dans votre précision.',
  trend: 'Évolution de la précision',
  oldLeftOut:
    'Les précisions selon l’ancien barème, plus indulgent, sont exclues tant que ces parties n’ont pas été analysées à nouveau.',
  noTrend: 'Analysez une partie, et sa précision s’affichera ici.',
  chart: 'Un graphique de votre précision, qui va de {first, number, percent} à {last, number, percent}.',
  chartSingle:
    '{count, plural, one {Votre seule partie analysée.} other {Vos # parties analysées, en commençant par la plus ancienne.}}',
  chartGrouped:
    'Vos {count, number} parties analysées, en commençant par la plus ancienne. Chaque point est la moyenne {each, plural, one {d’une ou deux parties} other {d’environ # parties}}.',

  games: 'Vos parties',
  'outcome.won': 'Gagnée {score}',
  'outcome.lost': 'Perdue {score}',
  'outcome.tied': 'Nulle {score}',
  'daily.won': '{by} de plus que l’expert',
  'daily.lost': '{by} de moins que l’expert',
  'daily.tied': 'À égalité avec l’expert',
  with: 'Avec {names}',
  tally: '{names} {points}',
  shared: 'Appareil partagé',
  aided:
    '{aid, select, undo {Annulation} hints {Conseils} other {Annulation et conseils}}{isRatable, select, true { : non cotée} other {}}',
  hadStandIn: 'Jouée en partie à votre place',
  review: 'Analyser',
  accurate: 'Précision de {share, number, percent}',
  oldAccurate: '{share, number, percent} selon l’ancien barème',
  older: 'Voir les parties plus anciennes',

  data: 'Vos données',
  dataKept:
    'Vos parties, vos défis du jour et vos réglages ne sont que sur cet appareil, et le navigateur a accepté de les conserver. Exportez-les pour en garder une copie ou les transférer sur un autre appareil.',
  dataAtRisk:
    'Vos parties, vos défis du jour et vos réglages ne sont que sur cet appareil, et le navigateur peut les effacer s’il manque d’espace. Exportez-les pour en garder une copie ou les transférer sur un autre appareil.',
  dataInSafari:
    'Vos parties, vos défis du jour et vos réglages ne sont que dans ce navigateur. Exportez-les pour en garder une copie ou les transférer sur un autre appareil.',
  export: 'Tout exporter',
  import: 'Importer',
  working: 'En cours…',
  imported:
    '{added, plural, =0 {Aucune nouvelle partie n’a été importée} one {# partie a été importée} other {# parties ont été importées}}{known, plural, =0 {} one { ; # était déjà ici} other { ; # étaient déjà ici}}.',
  importLost:
    '{count, plural, one {# entrée du fichier, endommagée ou manquante, a été ignorée} other {# entrées du fichier, endommagées ou manquantes, ont été ignorées}}.',
  importedDays:
    '{count, plural, one {# résultat du défi du jour a été importé} other {# résultats du défi du jour ont été importés}}.',
  importedNights:
    '{count, plural, one {# soirée de euchre a été importée} other {# soirées de euchre ont été importées}}.',
  importedProgress: 'Votre progression dans les problèmes comprend désormais celle du fichier.',
  gameIn: '{slot, select, lesson {La leçon} other {Votre partie en cours}}',
  dailyOf: 'Le défi du {date, date, long}',
  'save.added': '{game} : l’importation est faite, vous pouvez continuer.',
  'save.advanced': '{game} : le fichier allait plus loin, vous reprendrez à partir de là.',
  'save.behind': '{game} : vous êtes plus loin ici que dans le fichier, rien ne change.',
  'save.finished': '{game} : la fin a été jouée sur un autre appareil, il n’y a donc plus rien à continuer ici.',
  'save.conflict': 'Le fichier contient une autre partie en cours, à {score}. La vôtre a été conservée.',
  takeSave: 'Abandonner la mienne et prendre celle du fichier',
  tookSave: 'La partie du fichier est maintenant celle à continuer.',
  importedSettings:
    '{count, plural, one {# réglage a été modifié} other {# réglages ont été modifiés}} d’après le fichier : {names}.',
  settingName:
    '{key, select, name {votre nom} portrait {votre portrait} partner {votre partenaire} opponents {vos adversaires} sharing {les personnes qui partagent cet appareil} rules {les règles maison} pace {le rythme} felt {le tapis} cardBack {le dos des cartes} language {la langue} other {« {label} »}}',
  keepSettings: 'Garder mes réglages',
  keptSettings: 'Vos propres réglages sont rétablis.',
  'import.unreadable': 'Rien n’a été importé : le navigateur n’a pas pu lire ce fichier.',
  'import.tooLarge': 'Rien n’a été importé : le fichier dépasse {megabytes} Mo.',
  'import.notOurs':
    'Rien n’a été importé : ce fichier n’a pas été exporté par Right Bower. Pour une partie .egn, utilisez « Ouvrir un fichier ».',
  'import.newer':
    'Rien n’a été importé : le fichier vient d’une version plus récente de Right Bower. Mettez d’abord l’application à jour.',
  clear: 'Supprimer l’historique',
  clearAsk:
    'Supprimer {count, plural, one {votre seule partie} other {vos # parties}} de cet appareil ? C’est irréversible, et votre cote, votre échelle et vos exploits repartent de zéro. Votre série de défis et vos réglages restent.',
  clearNo: 'Garder mes parties',
  clearYes: 'Supprimer',
} satisfies typeof english;
