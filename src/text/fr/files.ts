import type english from '../en/files.ts';

export default {
  title: 'Ouvrir un fichier de partie',
  about:
    'Le coach peut analyser toute partie enregistrée en Euchre Game Notation : une partie seule (.egn) ou un match (.emn). Le fichier reste sur cet appareil.',
  choose: 'Choisir un fichier',
  drop: 'Vous pouvez aussi en déposer un ici.',
  paste: 'Ou collez le texte d’une partie',
  openPasted: 'Ouvrir la partie collée',
  fileFailed: 'Impossible d’ouvrir « {name} ».',
  textFailed: 'Impossible d’ouvrir le texte collé.',
  unreadable: 'Le navigateur n’a pas pu le lire. C’est peut-être un dossier, ou il a été déplacé.',
  save: 'Enregistrer',
  match: 'Match',
  chooseGame: 'Ce match compte {count} parties. Choisissez celle à analyser.',
  game: 'Partie {game}',
  titledGame: 'Partie {game} : {title}',
  teamOf: '{team} ({players})',
  gameFailed: 'Impossible d’ouvrir la partie {game}.',
  goImport: 'Aller l’importer dans l’historique',
  waitingToSave: 'En attente…',
  notSaved: 'Le fichier n’a pas été enregistré, car l’analyse a été arrêtée.',
  savedWithoutNotes: 'La partie est enregistrée sans nouvelles notes, car le coach a cessé de fonctionner.',
  rulesLeftOut:
    'La partie est enregistrée, mais les fichiers de partie ne peuvent pas noter {count, plural, one {cette règle} other {ces règles}} : {rules}.',

  'problem.empty': 'Le fichier est vide.',
  'problem.binary':
    'C’est un fichier binaire, et non du format Euchre Game Notation. Une partie compactée (.egnb ou .emnb) doit d’abord être décompactée.',
  'problem.notEgn': 'C’est un autre type de fichier, et non du format Euchre Game Notation.',
  'problem.otherKind': 'C’est un autre type de fichier ({kind}), et non du format Euchre Game Notation.',
  'problem.tooLarge': 'Le fichier est trop gros. La limite est de {megabytes} Mo.',
  'problem.tooDeep': 'Le fichier a plus de {limit} niveaux d’imbrication, ce qui n’arrive dans aucune partie.',
  'problem.tooManyDeals': 'Un fichier de partie contient au plus {limit} donnes.',
  'problem.tooManyNotes': 'Cette partie contient trop de notes. La limite est de {limit, number}, variantes comprises.',
  'problem.tooManyGames': 'Un fichier de match contient au plus {limit} parties.',
  'problem.noGames': 'Ce match ne contient aucune partie.',
  'problem.noSuchGame':
    'Il n’y a pas de partie {game}. Le fichier contient {games, plural, one {# partie} other {# parties}}.',
  'problem.dataExport':
    'C’est une exportation de vos données Right Bower, et non un fichier de partie. Dans l’historique, choisissez « Importer », puis ce fichier.',
  'problem.notJson': 'Ce n’est pas du format Euchre Game Notation.',
  'problem.cutShort': 'Le fichier est tronqué ou endommagé. Essayez d’en obtenir une copie complète.',
  'problem.damaged': 'Le fichier est endommagé. Essayez d’en obtenir une autre copie.',
  'problem.damagedLine': 'Le fichier est endommagé à la ligne {line}.',
  'problem.missingField': 'Il manque {field} dans le fichier.',
  'problem.badField': 'Le fichier contient {found} dans {field}, ce qui n’y est pas permis.',
  'problem.version': 'Le fichier utilise la version {version} de la notation. Seules les versions 1.x sont lisibles.',
  'problem.threeScores':
    'Une partie à trois doit commencer sans aucun point, car Euchre Game Notation ne permet pas de noter trois scores.',
  'problem.noSuchSeat':
    'La donne {deal} cite la place {index}, qui n’existe pas dans une partie à {players}. Les places sont numérotées à partir de 0.',
  'problem.noLoners':
    'La donne {deal} est notée comme un solo, mais on ne joue pas en solo dans une partie à deux ou à trois.',
  'problem.variant': 'La partie utilise une variante que Right Bower ne joue pas : {variant}.',
  'problem.packedDeal':
    'La donne {deal} est compactée, donc illisible. Enregistrez la partie avec ses donnes décompactées.',
  'problem.unknownUpCard': 'La donne {deal} ne dit pas quelle carte a été retournée.',
  'problem.badExchange': 'La donne {deal} contient un échange de cartes incompatible avec ses annonces et ses règles.',
  'problem.notInDeck': 'La donne {deal} contient la carte « {spelling} », qui ne fait pas partie de ce jeu.',
  'problem.dealtTwice': 'Dans la donne {deal}, on distribue deux fois {card}.',
  'problem.tooManyCards': 'Dans la donne {deal}, {seat} reçoit plus de cinq cartes.',
  'problem.trickSize':
    'Donne {deal} : la levée {trick} compte {cards, plural, one {# carte} other {# cartes}} au lieu de {expected}.',
  'problem.outOfPlay':
    'Donne {deal}, levée {trick} : on joue {card} avant le choix de l’atout ou après la fin de la donne.',
  'problem.illegalCall':
    'Donne {deal} : {seat} ne peut pas faire l’annonce « {call} », car {rule, select, stickTheDealer {le donneur doit choisir une couleur} canadianLoner {le partenaire du donneur doit jouer en solo} turnedDown {cette couleur a été refusée} noTrump {cette partie ne permet pas le sans-atout} notHeld {cette carte n’est pas dans sa main} farmersHand {aucune carte plus haute qu’un dix ne peut être échangée} other {ce n’est pas le moment}}.',
  'problem.illegalPlay':
    'Donne {deal}, levée {trick} : jouer {card} est interdit, car {seat} {rule, select, notHeld {ne peut pas avoir cette carte} other {doit fournir}}.',
  'problem.revoke':
    'Donne {deal}, levée {trick} : jouer {card} est interdit. {seat} devait fournir et avait encore {laterCard}, comme le montre la levée {laterTrick}.',
  'problem.unfinished': 'La donne {deal} est inachevée et ne rapporte rien.',
  'problem.unknownCall': 'La donne {deal} contient une annonce inconnue : elle s’arrête là et ne rapporte rien.',
  'problem.unknownCard':
    'La donne {deal} contient une carte inconnue à la levée {trick} : elle s’arrête là et ne rapporte rien.',
  'problem.dealerOutOfTurn': 'La donne {deal} est distribuée hors tour.',
  'problem.afterTheEnd': 'La donne {deal} vient après la fin de la partie. Ses points comptent quand même.',
  'problem.kittyIgnored': 'Le talon de la donne {deal} ne concorde pas avec les autres cartes : il est ignoré.',
  'problem.ownScoring':
    'Euchre Game Notation ne dit pas comment compter les points d’une partie à {players}. Celle-ci est donc comptée selon les règles de Right Bower.',
  'problem.finalScore': 'Le fichier indique un score final de {stated}, mais ses donnes totalisent {played}.',
} satisfies typeof english;
