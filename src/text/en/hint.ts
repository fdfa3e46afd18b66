import { messages } from '../messages.ts';

export const t = messages('hint', {
  thinking: 'The coach is thinking…',
  failed: 'The coach could not be started. Close this, and ask again.',
  tooClose: 'Too close to tell: {choices} may be as good.',
  same: '{count, plural, one {{choices} does} other {{choices} do}} just as well.',
  choice: 'Choice',
  'short.call': 'Call {suit}{alone, select, true { alone} other {}}',
  'short.order': '{alone, select, true {Alone} other {{isDealer, select, true {Pick up} other {Order}}}}',
  'short.redeal': 'Redeal',
  chance: 'Chance to win the game',
  points: 'Points',
  netPoints: '{points, number, ::sign-except-zero .0}',
  'standing.best': '{played, select, true {best, chosen} other {best}}',
  'standing.same': '{played, select, true {same, chosen} other {same}}',
  'standing.close': '{played, select, true {close, chosen} other {close}}',
  'standing.worse': '{played, select, true {chosen} other {}}',
});
