export default {
  title: 'Players’ phones',
  about:
    'Each player’s phone can show where to sit next and with whom, and each table can send its own score. You have the last word on every score.',
  aboutServer:
    'The names and scores go to this site’s server, where anyone with the link can see them and send a score. This device keeps a copy, so you can carry on if the connection fails.',
  serve: 'Let phones join',
  invite: 'Players open this link and pick their name. The projector shows it too.',
  who: 'Which is your name?',
  notListed: 'If yours is missing, ask the organiser to add it.',
  isOrganiser: 'I am the organiser',
  notYou: 'Not {name}? Pick another name',
  seat: 'Table {table}, with {name}',
  noSeat: 'You sit out',
  next: 'Next, in round {round}',
  nextByWinners: 'Your next seat will show here once every table has finished.',
  nextUnknown: 'Your next seat will show here once the organiser has seated the round.',
  lastRound: 'This is the last round.',
  gone: 'You are down as having left. Tell the organiser if you want to play again.',
  howDid: 'How did table {table} finish?',
  oneSends: 'One of you sends it for the table. The organiser can correct it later.',
  scoreIn: 'Table {table}’s score is in',
  correct: 'Correct it',
  late: 'Your table’s score for round {round} is missing.',
  sendLate: 'Send it now',
  noServer:
    'Phones need a server, and this copy of Right Bower has none behind it. The night works as well without them.',
  unreachable:
    'Phones need the server, which cannot be reached just now. The night works as well without them, and you can try again later.',
};
