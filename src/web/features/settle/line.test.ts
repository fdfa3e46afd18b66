import { expect, test } from 'vitest';
import { withCardReplaced, withRules, withSeat } from './draft.ts';
import { lineOf, stepsAfter, withoutLastStep, withStep } from './line.ts';
import { read } from './testing.ts';

const draftOf = (query, hand = 'JD-AH-9H-AC-TS') => read(`${hand}?up=QH&${query}&score=0-0`).draft;
const nextIn = (draft) => stepsAfter(lineOf(draft).view);

test('the passes of earlier seats are implied, in both rounds', () => {
  expect(lineOf(draftOf('seat=3'))).toMatchObject({ state: 'decision', given: 0, view: { actions: ['pass', 'pass'] } });
  const second = draftOf('seat=3&after=pass.pass.pass');
  expect(lineOf(second)).toMatchObject({ state: 'decision', given: 3, position: { phase: 'call' } });
  for (const seat of [1, 2, 4]) {
    expect(lineOf(withSeat(second, seat))).toMatchObject({ state: 'decision', position: { phase: 'call' } });
  }
  expect(lineOf(withoutLastStep(second, lineOf(second))).position.phase).toBe('order');
});

test('another seat is offered no card that is in sight, turned down or in the dealer’s hand', () => {
  const ordered = nextIn(draftOf('seat=3&after=order'));
  expect(ordered).toHaveLength(18);
  expect(ordered).not.toContain('play QH');
  expect(nextIn(draftOf('seat=3&after=order.discard-x.KS.9S.TS'))).toContain('play QH');
  expect(nextIn(draftOf('seat=3&after=pass.pass.pass.pass.call-S.KS.9S.TS'))).not.toContain('play QH');
});

test('a seat that showed a void is offered none of that suit', () => {
  const next = nextIn(draftOf('seat=3&after=order.discard-x.KS.9C.TS.9S.KC'));
  expect(next).toContain('play QC');
  expect(next).not.toContain('play AS');
});

test('a seat must follow where no deal could leave it void', () => {
  // Five spades are unseen. With two seats void, the kitty's three places cannot hold them all.
  const next = nextIn(draftOf('seat=1&after=pass.pass.pass.pass.call-D.TS.9C.TH'));
  expect(next.sort()).toEqual(['play 9S', 'play AS', 'play JS', 'play KS', 'play QS']);
});

test('a change keeps the steps that still hold, and changing back restores the rest', () => {
  const draft = draftOf('seat=3&after=order.discard-x.KS.9S.TS.QS');
  expect(lineOf(withCardReplaced(draft, 'AC', 'KC')).dropped).toEqual([]);
  const changed = withCardReplaced(draft, 'AC', '9S');
  expect(lineOf(changed).view.actions).toEqual(['order', 'discard ?', 'play KS']);
  expect(lineOf(withCardReplaced(changed, '9S', 'AC')).view).toEqual(lineOf(draft).view);
});

test('changing an earlier step keeps the later ones only while the same seats take them', () => {
  const draft = draftOf('seat=3&after=order.discard-x.KS.9S.TS.QS.KC');
  const changed = (action) => withStep(draft, lineOf(draft), 3, action).actions.slice(3);
  expect(changed('play JS')).toEqual(['play JS', 'play TS', 'play QS', 'play KC']);
  expect(changed('play AS')).toEqual(['play AS', 'play TS', 'play QS']);
});

test('going under waits for the three cards taken', () => {
  const under = 'seat=1&rules=farmersHand-goUnder&after=under-9C-9H-TS';
  expect(lineOf(draftOf(`${under}&took=JH`, '9C-9H-TS-AC-AH')).state).toBe('taken');
  const { position } = lineOf(draftOf(`${under}&took=JH.JD.KH`, '9C-9H-TS-AC-AH'));
  expect(position.hands.S.toSorted()).toEqual(['AC', 'AH', 'JD', 'JH', 'KH']);
});

test('a dealer who turns up the joker names trump without the hand, and loses the card with the rule', () => {
  const { draft } = read('JD-AH-9H-AC-TS?up=JK&seat=4&rules=joker&score=0-0');
  expect(lineOf(draft).position.hands.S).toEqual(['?', '?', '?', '?', '?']);
  expect(withRules(draft, {}).upCard).toBeUndefined();
});

test('a loner’s partner has nothing to decide', () => {
  expect(lineOf(draftOf('seat=3&after=order-alone')).state).toBe('sittingOut');
  expect(lineOf(draftOf('seat=4&after=pass.order-alone')).state).toBe('sittingOut');
  expect(lineOf(draftOf('seat=3&rules=partnersBest&after=order-alone')).position.phase).toBe('give');
});
