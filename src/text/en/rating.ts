export default {
  title: 'Your rating',
  empty:
    'Finish a game for four, with 24 cards, without undo or hints. The coach will review it, and your rating will appear here.',
  reviewing:
    '{count, plural, one {The coach is reviewing one more game.} other {The coach is reviewing # more games.}}',
  margin: '± {margin}',
  range:
    'From {count, plural, one {# rated game} other {# rated games}}. Your true level is very likely between {low} and {high}.',
  provisional:
    'Provisional, from only {count, plural, one {# rated game} other {# rated games}}. Your true level may be anywhere from {low} to {high}.',
  change: '{way, select, up {Up {by}} down {Down {by}} other {Unchanged}} over your last {count} games',
  chart: 'A chart of your rating, which starts at {first} and ends at {last}.',
  chartCaption: 'Your rating after each of your last {count} rated games.',

  leaks: 'Where your points leak',
  leaksFrom:
    '{count, plural, one {From your one rated game.} other {From your last # rated games, the costliest first.}}',
  noLeaks:
    'Nothing stands out in {count, plural, one {your one rated game} other {your last # rated games}}. It takes several slips of one kind to show a habit.',
  leak: 'About {points, number, ::.0#} points a game. The coach marked {marked} of your {decisions} decisions.',
  practise: 'Practise with puzzles',
  mistakes: 'Learn from your mistakes',

  areas: 'Every part of your game',
  areasHelp:
    'The points that you give away in a game, and how many of your decisions were marked. Each leads to its puzzles.',
  bids: 'Bidding',
  round: 'Round {round}',
  seat: '{seat, select, 1 {First seat} 2 {Second seat} 3 {Third seat} other {Dealer}}',
  bidding: '{round, select, order {Ordering up} other {Calling in round 2}}: {seat}',
  others: 'Loners and card play',
  area: '{area, select, alone {Going alone} discard {The discard} lead {The opening lead} making {Card play as makers} defence {Card play in defence} other {Stopping a loner}}',
  points: '{points, number, ::.00}',
  tooFew: 'Too few decisions',
  marked: '{marked} of {decisions}',
  cell: '{figure} {count}. Puzzles for {area}',

  how: 'How it works',
  howRated:
    'The coach judges each decision on what you could see, and sets what you gave away against how much there was to get wrong. Good cards and wins earn nothing. Recent games count most, and play that the coach never faults comes close to {top}.',
  whatCounts:
    'Games against bots, games with friends and daily deals all count, unless you used undo or a hint. Lessons, practice hands, opened files and turns that were played for you never do.',
  whichGame:
    'The rating is for the game of four players with 24 cards, which the coach knows best. History keeps statistics for the other games.',
  'leftOut.shared':
    '{count, plural, one {# game does} other {# games do}} not count, because several people shared this device.',
  'leftOut.otherGame':
    '{count, plural, one {# game does} other {# games do}} not count, because of the number of players or the deck.',
  'leftOut.undo': '{count, plural, one {# game does} other {# games do}} not count, because undo was used.',
  'leftOut.hints': '{count, plural, one {# game does} other {# games do}} not count, because a hint was used.',
  'leftOut.unreviewed': '{count, plural, one {# game has} other {# games have}} not been reviewed yet.',
  'leftOut.noDecisions':
    '{count, plural, one {# game does} other {# games do}} not count, because you had nothing to get wrong.',
};
