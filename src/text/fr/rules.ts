import type english from '../en/rules.ts';

const points = '{value, plural, one {# point} other {# points}}';

export default {
  'preset.standard': 'Standard',
  'preset.tournament': 'Tournoi',
  'preset.canadian': 'Canadien',
  'preset.british': 'Britannique',
  'preset.clubRound': 'Manche de club',
  custom: 'Règles maison',
  forPlayers: '{name}{players, select, 2 { à deux} 3 { à trois} other {}}',
  'name.stickTheDealer': 'Donneur forcé',
  'name.pointsToWin': 'Points pour gagner',
  'name.handsToPlay': 'Nombre fixe de donnes',
  'name.canadianLoner': 'Solo canadien',
  'name.lonerLead': 'Entame à gauche du soliste',
  'name.redealPassed': 'Redonner si tous passent',
  'name.mustHoldTrump': 'Atout en main obligatoire',
  'name.lonerMarchPoints': 'Points d’une vole en solo',
  'name.lonerEuchredPoints': 'Points d’un euchre contre un solo',
  'name.defendAlone': 'Défense en solo',
  'name.farmersHand': 'Main du fermier',
  'name.partnersBest': 'Meilleure carte du partenaire',
  'name.joker': 'Joker',
  'name.noTrump': 'Sans-atout',
  'name.aceNoFace': 'As sans figure',
  'name.deckSize': 'Cartes du jeu',
  'name.players': 'Joueurs',
  'about.stickTheDealer': 'Le donneur ne peut pas passer au second tour : il y a donc toujours un atout.',
  'about.pointsToWin':
    '{players, select, 4 {La première équipe} other {Le premier joueur}} à atteindre {value, plural, one {# point} other {# points}} gagne{players, select, 3 {, mais on continue tant que deux sont en tête à égalité} other {}}.',
  'about.handsToPlay':
    'La partie finit après {value, plural, =0 {un nombre fixe de donnes} one {# donne} other {# donnes}}, y compris celles où tout le monde passe, et peut être nulle.',
  'about.canadianLoner': 'Le partenaire du donneur ne peut ordonner la carte qu’en solo.',
  'about.lonerLead': 'Contre un solo, c’est le joueur à gauche du soliste qui entame.',
  'about.redealPassed': 'Si tout le monde passe deux fois, le même donneur redonne, et cette donne ne compte pas.',
  'about.mustHoldTrump':
    'Pour choisir un atout, il faut en avoir une vraie carte en main : le bower gauche et la carte retournée ne comptent pas.',
  'about.lonerMarchPoints': `Faire les cinq levées en solo rapporte ${points}.`,
  'about.lonerEuchredPoints': `Les défenseurs qui euchrent un soliste marquent ${points}.`,
  'about.defendAlone': 'Un défenseur peut affronter un soliste en solo ; un euchre lui rapporte alors 4 points.',
  'about.farmersHand':
    '{value, select, redeal {Qui ne reçoit {deckSize, select, 24 {que des neuf et des dix} other {rien au-dessus du dix}} peut demander une redonne.} goUnder {Un joueur peut échanger trois {deckSize, select, 24 {neuf ou dix contre les trois} other {cartes inférieures au valet contre les trois premières}} cartes du talon.} other {Qui reçoit des {deckSize, select, 24 {neuf et des dix} other {cartes inférieures au valet}} peut demander une redonne, ou en échanger trois.}}',
  'about.partnersBest': 'Le soliste reçoit une carte de son partenaire, puis en écarte une.',
  'about.joker':
    'Un joker s’ajoute comme plus fort atout. S’il est retourné, le donneur choisit l’atout sans voir sa main.',
  'about.noTrump':
    'On peut annoncer sans atout au second tour : il n’y a pas de bowers, et la couleur demandée l’emporte toujours.',
  'about.aceNoFace': 'Qui reçoit un seul as et rien d’autre au-dessus du dix peut demander une nouvelle donne.',
  'about.deckSize':
    '{value, select, 28 {On ajoute les huit, soit 28 cartes.} 32 {On ajoute les sept et les huit, soit 32 cartes.} other {Le jeu habituel compte 24 cartes, du neuf à l’as.}}',
  'about.players':
    '{value, select, 2 {On joue à deux, l’un contre l’autre.} 3 {On joue à trois, chacun pour soi, et le preneur affronte les deux autres.} other {On joue à quatre, en deux équipes.}}',
} satisfies typeof english;
