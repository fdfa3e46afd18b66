export default {
  pairs: 'Five pairs of bots',
  about:
    'Each pair is stronger than the last. Beat one to move up. You may play any of them, and a loss costs you nothing.',
  atTop: 'You have beaten the top pair. All five will gladly play you again.',
  whatCounts:
    'A win counts when your side scores {points} or more, in a game for four that has no sevens or eights and no other person, wherever you started it. A win with undo or hints counts too, and is marked “with help” until you win without.',
  shortRules: 'With your rules, a game can end before {points} points, and then it does not count here.',
  changeRules: 'Change the rules',
  step: 'Step {step} · {bots}',
  next: 'Your next step',
  beaten: 'Beaten {us}–{them} on {when, date, medium}',
  beatenWithHelp: 'Beaten with help, {us}–{them} on {when, date, medium}',
  play: 'Play',
  playPair: 'Play {left} and {right}',

  milestones: 'Milestones',
  'euchre.name': 'A first euchre',
  'euchre.about': 'Take three tricks with your partner when the other side made trump.',
  'march.name': 'A first march',
  'march.about': 'Make trump yourself, and take all five tricks with your partner.',
  'loner.name': 'A first loner',
  'loner.about': 'Go alone, and take all five tricks.',
  'stoppedLoner.name': 'A stopped loner',
  'stoppedLoner.about': 'Win a trick yourself against an opponent who went alone.',
  'comeback.name': 'A comeback',
  'comeback.about': 'Win a game in which you were {behind} or more points behind.',
  'euchredLoner.name': 'A euchred loner',
  'euchredLoner.about': 'Hold an opponent who went alone to two tricks or fewer.',
  'shutout.name': 'A shutout',
  'shutout.about': 'Win with {points} or more points to none.',
  seeHand: 'See the hand, from {when, date, medium}',
  seeGame: 'See the game, from {when, date, medium}',
  whereFrom:
    'Milestones come from every game for four that you finish with bots or with friends online, unless it has sevens or eights.',
  fromHistory:
    'The ladder and the milestones are worked out from your history, so they are exported and deleted with it.',

  'news.stepUp': 'You beat {left} and {right}, and move up the ladder.',
  'news.top': 'You beat {left} and {right}, the top pair of the ladder.',
  'news.beaten': 'You beat {left} and {right} for the first time.',
  'news.milestones': '{count, plural, one {Milestone} other {Milestones}}: {names}',
};
