export default {
  title: 'Daily deal',
  date: '{date, date, full}',
  number: '{count, number}',
  signed: '{points, number, ::sign-except-zero}',
  loading: 'One moment…',
  about:
    'Everyone plays the same {hands} hands today. The expert bot plays them too, from your seat, with the same partner and opponents. Can you make more of the cards than it does?',
  terms:
    'You get one try, with no undo or hints. The dealer must name trump if nobody else does. You can stop and come back.',
  play: 'Play today’s deal',
  resume: 'Continue: hand {hand} of {hands}',
  finishYesterday: 'Finish yesterday’s deal',
  toToday: 'Go to today’s deal',
  compare: 'Compare with the expert',
  comparing: 'Comparing with the expert…',
  notKept: 'Today’s result could not be kept: the browser’s storage may be full or blocked.',

  streak: 'Day streak',
  bestStreak: 'Best streak',
  daysPlayed: 'Days played',
  verdict:
    '{sign, plural, =0 {You matched the expert} =1 {You beat the expert by {points, plural, one {# point} other {# points}}} other {The expert did {points, plural, one {# point} other {# points}} better}}',
  handsAbout: 'The points won or lost on each hand.',
  hand: 'Hand',
  you: 'You',
  expert: 'Expert',
  total: 'Total',
  review: 'Review your game',
  tomorrow: 'There is a new deal every day at midnight.',

  shareHeading: 'Share it, without spoilers',
  share: 'Share…',
  copy: 'Copy result',
  copied: 'Your result is copied.',
  copyByHand: 'Your result is selected. Copy it as you would any text.',
  'share.title': 'Right Bower daily deal, {date, date, medium}',
  'share.lead':
    '{sign, plural, =0 {Level with the expert} =1 {{points, plural, one {# point} other {# points}} ahead of the expert} other {{points, plural, one {# point} other {# points}} behind the expert}}',
  'share.streak': '{count, plural, other {# days in a row}}',
};
