export default {
  title: 'How to play',
  lesson: 'Learn by playing a few guided hands',
  aim: 'The aim',
  aimText:
    '{players, select, 2 {You play against one opponent. Each hand, one of you} 3 {Three play, each for themselves. Each hand, one player takes on the other two. That player} other {You and the partner across from you play against the other two. Each hand, one team}} chooses the trump suit, and must then take at least three of the five tricks.',
  toPoints:
    'The first {players, select, 4 {team} other {player}} to {points, plural, one {# point} other {# points}} wins.{players, select, 3 { If two get there level, play goes on until one player leads.} other {}}',
  toHands:
    'The {players, select, 4 {team that} other {player who}} is ahead after {hands, plural, one {# deal} other {# deals}} wins.',
  cards: 'The cards',
  deck: 'The deck has {cards} cards: {lowest, select, 7 {seven} 8 {eight} other {nine}} to ace in each suit{joker, select, true {, and a joker} other {}}. Everyone gets five, and one more is turned up.',
  trumps:
    '{joker, select, true {The joker is the highest trump. Next comes} other {The highest trump is}} the jack of trumps, the right bower. Then comes the other jack of the same colour, the left bower, which counts as a trump and no longer as a card of its own suit.',
  trumpOrder: 'When hearts are trump, from high to low',
  plainSuits:
    'In the other suits the ace is high, then the king, queen, jack, ten{lowest, select, 7 {, nine, eight and seven} 8 {, nine and eight} other { and nine}}.',
  bidding: 'Choosing trump',
  roundOne:
    'Starting on the dealer’s left, each player may pass, or order up the turned-up card to make its suit trump. The dealer then takes that card, and discards one.',
  roundTwo:
    'If {players, select, 2 {both} 3 {all three} other {all four}} pass, the card is turned down, and each may call {noTrump, select, true {any other suit, or no trump} other {any other suit}}. {stuck, select, true {The dealer, who speaks last, must call.} other {If all pass again, {again, select, true {the same dealer} other {the next player}} deals afresh.}}',
  alone: 'Whoever makes trump may go alone for a chance of more points. Their partner then sits out the hand.',
  playing: 'Playing a hand',
  lead: '{fromLoner, select, true {The player on the dealer’s left leads any card; against a loner, the player on the loner’s left does.} other {The player on the dealer’s left leads any card.}} You must follow the suit that was led if you can. If you cannot, play anything.',
  trick: 'The highest trump wins the trick, or else the highest card of the led suit. The winner leads next.',
  scoring: 'Scoring',
  result: 'Result',
  points: 'Points',
  'score.made': '{players, select, 4 {The makers take} other {The maker takes}} 3 or 4 tricks',
  'score.march': '{players, select, 4 {The makers take} other {The maker takes}} all 5 (a march)',
  'score.loneMarch': 'A loner takes all 5',
  'score.euchre':
    '{players, select, 2 {The defender takes 3 or more (a euchre)} 3 {The defenders take 3 or more between them (a euchre): to each} other {The defenders take 3 or more (a euchre)}}',
  'score.loneEuchre': 'The defenders euchre a loner',
  'score.loneDefence': 'A lone defender euchres a loner',
  others: 'Two or three players, and larger decks',
  'other.three': 'Three players (cutthroat)',
  'other.threeText':
    'Each scores alone. Whoever makes trump plays against the other two, whose tricks count together. The maker scores 1 for three or four tricks and 3 for all five. A euchre gives each defender 2.',
  'other.two': 'Two players',
  'other.twoText':
    'Each gets five cards, so most of the deck stays out of play. The maker scores 1 for three or four tricks and 2 for all five, and a euchre gives the defender 2. With two or three players, nobody goes alone.',
  'other.deck': '28 or 32 cards',
  'other.deckText':
    'The eights, or the sevens and eights, rank below the nines. Hands are still five cards, so more cards stay out of play, and a bower is less often in anyone’s hand.',
  'other.device': 'Sharing one device',
  'other.deviceText':
    'Two to four people can take turns at this device, with bots in any other seats. Between turns every hand lies face down, and the table says whom to pass it to. A hand’s result stays until someone goes on.',
  chooseGame: 'Choose a new game',
  fair: 'Fair play',
  fairText:
    'No bot, at any level, sees a hidden card or gets better deals. Each is shown only what a person in its seat would know, and every deal is an unbiased shuffle that takes no notice of the score or the level.',
  controls: 'Controls',
  controlsText:
    'Tap or click a card to play it, or drag or flick it to the table. Cards that you may not play are dimmed: tap one to learn why. Your last card plays itself, and so does a card that you are forced to play. The next hand is dealt after a few seconds, unless you touch the table. Settings can leave forced cards and the deal to you.',
  keysText:
    'On a keyboard, move with Tab or the arrow keys, and choose with Enter. These keys are quicker, and Settings can turn them off.',
  key: 'Key',
  'key.does': 'Move',
  'key.card': 'Play a card, counting from the left',
  'key.order': 'Order it up, or pick it up',
  'key.alone': 'Go alone, or defend alone',
  'key.callAlone': 'Call a suit alone',
  'key.shift': 'Shift + its key',
  'key.under': 'Go under',
  'key.finish': 'Take the rest, or finish the hand',
  'key.nextHand': 'Deal the next hand',
  credits: 'Credits',
  free: 'Right Bower is free software under the MIT licence. It has no accounts, no advertising and no tracking.',
  art: 'The court cards are from Adrian Kennard’s public-domain deck (CC0), by way of the react-playing-cards package.',
  portraits: 'The portraits are Pablo Stanley’s public-domain Open Peeps (CC0), put together with DiceBear.',
  libraries: 'It is built with {libraries}. Thanks to their authors.',
  licences: 'Licences',
  modelTranslated: 'Languages other than English are model-translated.',
};
