export default {
  title: 'Puzzles',
  puzzle: 'Puzzle',
  all: 'All puzzles',
  today: 'Puzzle of the day',
  'today.new': 'The same one for everyone',
  'today.done': '{isRight, select, true {Solved} other {Tried}} today. A new one comes tomorrow.',
  mixed: 'Puzzles at your level',
  'mixed.status': 'Your level: {level}{solved, plural, =0 {} other { · # solved}}',
  themes: 'Choose a theme',
  solved: '{solved, plural, =0 {{count, plural, one {# puzzle} other {# puzzles}}} other {# of {count} solved}}',
  start: 'Try the puzzles',
  lesson: 'Tips',
  notFound: 'There is no such puzzle',
  notFoundHelp: 'The link may have been cut short, or may come from another version of Right Bower.',

  difficulty: 'Level: {level}',
  task: 'What would you do here? Choose a bid or a card at the table.',
  story: 'So far, with the {card} turned up',
  themeIs: 'Theme: {theme}',
  led: 'led',
  won: 'took the trick',
  chose: 'You chose: {action}',
  right: 'That’s right',
  wrong: 'Not this time',
  best: 'Best: {action}.',
  alsoRight: 'Also good: {choices}.',
  figuring: 'Working out the figures…',
  noFigures: 'The figures could not be worked out. Reload to try again.',
  assumes: 'The figures assume that everyone plays as the expert bot does.',
  settle: 'Open in Settle it',
  next: 'Next',

  mistakes: 'Learn from your mistakes',
  'mistakes.status':
    '{count, plural, =0 {Nothing is waiting} one {# decision from your games} other {# decisions from your games}}',
  fromGame: 'Your game of {when, date, medium}',
  inGame: 'In the game you chose: {action}.',
  comesBack: 'This one comes back on {when, date, ::EEEEMMMMd}.',
  learned: 'You have learned this one, so it will not come back.',
  toReview: 'See it in the review',
  noMistakes:
    'There is nothing here yet. Finish a game, and the coach will look it over. Each decision that it marks is then asked again here, with the answer hidden.',
  reviewing: 'The coach is still looking over your latest games…',
  caughtUp: 'That is all for now. More will come from the games that you play.',
  nextDue: 'One that you missed comes back on {when, date, ::EEEEMMMMd}.',
  mistakeGone:
    'That decision is not among the games on this device. Your mistakes are kept only with your own history.',
  play: 'Play a game',

  'theme.order': 'Order or pass',
  'lesson.order':
    'You need three tricks, and can hope for one from your partner. Three trumps with a bower, or with an ace on the side, are usually enough.',
  'more.order':
    'Remember who gets the up-card. When your side deals it is one more trump for you, so bid lighter. When they deal you need more, above all in third seat, and think twice before giving them a bower.',
  'theme.next': 'Next and crossing',
  'lesson.next':
    'A dealer who turns a card down is unlikely to hold a jack of its colour. So on the dealer’s left, lean towards “next”, the other suit of that colour, even with a thin hand.',
  'more.next':
    'As the dealer’s partner, reason the other way and “cross” to the other colour, where your partner’s cards are more likely to be. A really good suit of your own comes before either rule.',
  'theme.alone': 'Going alone',
  'lesson.alone':
    'All five tricks score 4 alone, and only 2 with a partner. Three or four score 1 either way. So go alone when three tricks are safe without help, and five are possible.',
  'more.alone':
    'Look for top trumps, side aces and few suits. Keep your partner if you may need them for the third trick, or if 2 points would win the game.',
  'theme.discard': 'The discard',
  'lesson.discard':
    'Keep your trumps and your aces, and try to empty a suit. With no cards in it, you can trump the first time that it is led.',
  'more.discard':
    'So a single king is often a better discard than a nine from a suit of two. With only two suits left, you can draw trumps and then run the other suit.',
  'theme.lead': 'The opening lead',
  'lesson.lead':
    'When your side made trump, a trump lead is usually right. It draws their trumps, so that your side’s aces can win.',
  'more.lead':
    'When they made trump, leading it mostly helps them. Lead a side ace, best from a short suit, or else a single card, so that you can trump that suit later.',
  'theme.stopLoner': 'Stopping a loner',
  'lesson.stopLoner':
    'One trick cuts a loner from 4 points to 1, so play for that one trick. With two aces, lead one. With only one, it is often better to lead something else and keep it for the end.',
  'more.stopLoner':
    'Keep a guard beside a high trump. Watch what your partner throws away: hold on to the suit that they give up, and let go of one that the loner has shown to be out of.',
  'theme.secondHand': 'Second hand low',
  'lesson.secondHand':
    'When you play second, your partner plays last and sees every card first. So there is often no need to spend a good card on a low lead: give your partner a chance to win it cheaply.',
  'more.secondHand':
    'It is a habit and not a law. Take the trick when your card may not win later, when a small trump has no better use, or when you want the lead.',
  'theme.score': 'Playing to the score',
  'lesson.score':
    'The aim is to win the game, and not the hand. When they have 8, being euchred loses it. When they have 9, so does any call that they make, so a euchre costs no more and you should call light.',
  'more.score':
    'With 8 or 9 yourself, a loner has nothing extra to win. With a big lead, a thin call that risks 2 points can be worth it to keep them from a loner. When far behind, take more chances alone.',
  'theme.ending': 'Endings',
  'lesson.ending':
    'With two or three cards left, count. There are seven trumps: which have gone, and who failed to follow which suit? Did the dealer pick up a card that you have not seen since?',
  'more.ending':
    'Then ask what you still need: a third trick, all five, or one to stop a march. Picture where the cards must lie for that to happen, and play as if they do.',
};
