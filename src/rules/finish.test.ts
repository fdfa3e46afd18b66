import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../search/random.ts';
import { apply } from './apply.ts';
import { beats, suitOf } from './cards.ts';
import { claimingAction, finishOf } from './finish.ts';
import { recordsOf } from './game.ts';
import { legalActions } from './legal.ts';
import { playsByTrick, sitsOut, winningPlay } from './position.ts';
import { replay } from './record.ts';
import { resultOf } from './result.ts';
import { shapeOf } from './shape.ts';
import { ALL_PASS, anyRules, randomGame, recordOf } from './testing.ts';
import { viewOf } from './view.ts';

const without = (cards, card) => cards.filter((other) => other !== card);
const ordersOf = (cards) =>
  cards.length === 0 ? [[]] : cards.flatMap((card) => ordersOf(without(cards, card)).map((rest) => [card, ...rest]));

function* handsOf(cards, size) {
  if (size === 0) return yield [];
  for (const [index, card] of cards.entries()) {
    for (const rest of handsOf(cards.slice(index + 1), size - 1)) yield [card, ...rest];
  }
}

/** Every turn to play from two cards or more, in seeded random games under random rules. */
const TURNS = fc
  .sample(fc.tuple(anyRules, fc.nat()), { seed: 1, numRuns: 600 })
  .flatMap(([rules, seed]) => recordsOf(randomGame(rules, seed, seededRandom(String(seed)))))
  .flatMap((whole) => whole.actions.map((_, done) => ({ ...whole, actions: whole.actions.slice(0, done) })))
  .map((record) => ({ record, position: replay(record) }))
  .filter(({ position }) => position.phase === 'play' && position.tricks.length < 4)
  .map((turn) => ({ ...turn, finish: finishOf(viewOf(turn.record, turn.position.toAct)) }));

/** What another seat could be holding, worked out afresh: all that the seat to act has not seen, less its voids. */
function candidatesFor(other, { record, position }) {
  const { toAct: seat, contract, dealer, upCard, turns, rules } = position;
  const suit = (card) => suitOf(card, contract.trump);
  const own = turns.filter((turn) => turn.seat === seat || turn.phase === 'play');
  const seen = [...record.hands[seat], ...position.hands[seat], ...own.flatMap(({ action }) => action.split(' '))];
  const isPassedOn = rules.partnersBest && sitsOut(contract, dealer) && other === position.shape.partnerOf(dealer);
  if (!contract.pickedUp || (other !== dealer && !isPassedOn)) seen.push(upCard);
  const voids = playsByTrick(position)
    .filter((plays) => plays.some((play) => play.seat === other && suit(play.card) !== suit(plays[0].card)))
    .map((plays) => suit(plays[0].card));
  return shapeOf(rules).deck.filter((card) => !seen.includes(card) && !voids.includes(suit(card)));
}

/** Whether any legal way of playing `hand` takes a trick from `order`. */
function takesOne(hand, [own, ...order], trump, led = own) {
  if (!own) return false;
  const following = hand.filter((card) => suitOf(card, trump) === suitOf(led, trump));
  const legal = following.length > 0 ? following : hand;
  return legal.some((card) => beats(card, own, trump) || takesOne(without(hand, card), order, trump));
}

/** A trick is lost to one seat's card whatever the others add, so every hand of each seat covers every layout. */
function winsEverywhere(order, turn) {
  const { toAct: seat, contract, trick, hands } = turn.position;
  const { trump } = contract;
  if (!legalActions(turn.position).includes(`play ${order[0]}`)) return false;
  if (winningPlay([...trick, { seat, card: order[0] }], trump).seat !== seat) return false;
  return turn.position.shape.seats
    .filter((other) => other !== seat && !sitsOut(contract, other))
    .every((other) => {
      const candidates = candidatesFor(other, turn);
      const hasPlayed = trick.some((play) => play.seat === other);
      for (const hand of handsOf(candidates, hands[other].length)) {
        if (hasPlayed ? takesOne(hand, order.slice(1), trump) : takesOne(hand, order, trump, trick[0]?.card))
          return false;
      }
      return true;
    });
}

/** The end of every legal line of play, with the referee. `choices` may narrow a turn's. */
function endsOf(record, position, choices = () => null) {
  if (!position.toAct) return [position];
  return (choices(record, position) ?? legalActions(position)).flatMap((action) =>
    endsOf({ ...record, actions: [...record.actions, action] }, apply(position, action), choices),
  );
}

describe('over random games under every house rule', () => {
  const claims = TURNS.filter(({ finish }) => finish?.claim);

  test('a claim takes every trick, in every layout and against every play', () => {
    expect(claims.length).toBeGreaterThan(300);
    expect(new Set(claims.map(({ finish }) => finish.reason)).size).toBe(3);
    expect(claims.filter((turn) => !winsEverywhere(turn.finish.claim, turn))).toEqual([]);
  });

  test('the referee agrees on the real deal, and the claim still stands at each later turn', () => {
    for (const { record, position } of claims.filter((turn) => turn.position.tricks.length >= 2)) {
      const seat = position.toAct;
      const claimed = (now, { toAct }) => (toAct === seat ? [claimingAction(viewOf(now, seat))] : null);
      const later = endsOf(record, position, claimed).flatMap(({ tricks }) => tricks.slice(position.tricks.length));
      expect(new Set(later.map(({ winner }) => winner))).toEqual(new Set([seat]));
    }
  });

  test('where there is no claim, every order of the cards can lose a trick', () => {
    const isSure = (turn) =>
      ordersOf(turn.position.hands[turn.position.toAct]).some((order) => winsEverywhere(order, turn));
    const missed = TURNS.slice(0, 4000).filter((turn) => !turn.finish?.claim && isSure(turn));
    expect(missed.map(({ record }) => record)).toEqual([]);
  });

  test('settled points are the same after every line of play', () => {
    const settled = TURNS.filter(({ finish }) => finish?.reason === 'settled');
    expect(settled.length).toBeGreaterThan(300);
    for (const { record, position } of settled) {
      expect(new Set(endsOf(record, position).map((end) => String(resultOf(end).points))).size).toBe(1);
    }
  });
});

const BOWERS_AND_ACES = { N: 'JH JD AH AS AD', E: 'AC KC QC KH QD', kitty: '9H KD QH' };

test.each([
  ['the five top trumps', 'order, discard TS', {}, 'topTrumps'],
  ['the same with the joker unseen', 'order, discard TS', { rules: { joker: true } }, undefined],
  ['aces while four trumps may lie in one hand', 'order, discard TS', BOWERS_AND_ACES, undefined],
  ['aces once the bowers can draw the trumps', 'order, discard TS, JH, KH, 9C, TH', BOWERS_AND_ACES, 'drawsOut'],
  [
    'the top cards at no trump',
    `${ALL_PASS}, call NT`,
    { rules: { noTrump: true }, N: 'AH KH QH JH AS', kitty: '9H KD JD' },
    'topCards',
  ],
])('holding %s', (_, actions, sketch, reason) => {
  expect(finishOf(viewOf(recordOf(actions, sketch), 'N'))?.reason).toBe(reason);
});

test('only the seat to act is offered anything', () => {
  const record = recordOf('order, discard TS');
  expect(['E', 'S', 'W', null].map((seat) => finishOf(viewOf(record, seat)))).toEqual([null, null, null, null]);
});
