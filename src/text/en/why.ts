/** The dialog in which the player asks their partner about a finished hand. */
export default {
  // A button's share of its row follows its longest unbroken part, and this much keeps it to one line on a phone.
  ask: 'Why did\u00a0you…?',
  question:
    '“Why did you {verb, select, pass {pass} order {{alone, select, true {go alone} other {{isDealer, select, true {pick it up} other {order it up}}}}} call {{alone, select, true {go alone} other {call that}}} discard {discard that} give {give me that} defend {defend alone} redeal {ask for a redeal} under {go under} other {play that}}?”',
  choose: 'Ask {name} about',
  decision: 'a real decision',
  starred: '★ marks a real decision.',
  when: '{phase, select, order {First round} call {Second round} play {Trick {trick}} other {Before the play}}',
  shows: '{name} shows you the hand',
  thinking: '{name} is thinking back…',
  failed: 'The answer could not be worked out. Close this, and ask again.',
  held: '{name} held',
  upCard: 'Up-card',
  turnedDown: 'Turned down',
  bidding: '{who, select, you {You} other {{name}}} dealt.',
  playing:
    '{who, select, you {You} other {{name}}} made {trump, select, C {clubs trump} D {diamonds trump} H {hearts trump} S {spades trump} other {it no trump}}{alone, select, true {, alone} other {}}.',
  tricks: 'Tricks so far: {ours} to us, {theirs} to them.',
  asAtStart:
    'In the daily deal I play every hand as if a game were starting at 0–0, so these odds are for such a game.',
  ownOdds: '{name}’s own odds',
  coachOdds: 'The coach’s odds',
  moot: 'The coach says that it made no difference.',
  agrees: 'The coach agrees.',
  close: 'The coach leans to {best}, but finds it too close to tell.',
  hair: 'The coach prefers {best}, but only by a hair.',
  disagrees:
    'The coach disagrees, and prefers {best}: the chance to win the game is {bestChance}, against {playedChance}.',
  disagreesInPoints: 'The coach disagrees, and prefers {best}, by {loss, number, ::.0} points.',
  advice: 'Its advice to {name}: “{advice}”',
};
