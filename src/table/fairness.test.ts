import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { dealCards } from '../rules/deal.ts';
import { withAction, withDeal } from '../rules/game.ts';
import { hashOf, nextDeal, verifyDeals } from './fairness.ts';

const share = (value) => ({ person: 0, name: 'Ann', value });
const RECEIPT = { commitment: hashOf('secret'), share: 'mine', accepted: true };

/** Three hands, all passed out. */
function played(secret = 'secret', shares = [share('mine'), share('theirs')]) {
  let game = { rules: { handsToPlay: 3 }, hands: [] };
  while (game.hands.length < 3) {
    game = new Array(8).fill('pass').reduce(withAction, withDeal(game, nextDeal(game, secret, shares)));
  }
  return { game, secret, shares, commitment: hashOf(secret) };
}

test('honest deals are verified, and said to be unwitnessed by someone who came late', () => {
  expect(verifyDeals(played(), RECEIPT)).toBe('verified');
  expect(verifyDeals(played())).toBe('unwitnessed');
  expect(verifyDeals(played('another game'), RECEIPT)).toBe('unwitnessed');
  expect(verifyDeals(played(), { ...RECEIPT, share: 'too late', accepted: false })).toBe('unwitnessed');
});

test('each share changes the cards, and no two hands are alike', () => {
  const hands = [played(), played('secret', [share('mine'), share('other')])].flatMap(({ game }) => game.hands);
  expect(new Set(hands.map((hand) => JSON.stringify(hand.hands))).size).toBe(6);
});

test('a stacked deal, a changed secret and a dropped share are each caught', () => {
  const honest = played();
  const last = honest.game.hands[2];
  const hands = honest.game.hands.with(2, { ...last, ...dealCards('stacked', last.dealer) });
  expect(verifyDeals({ ...honest, game: { ...honest.game, hands } }, RECEIPT)).toBe('failed');
  expect(verifyDeals({ ...played('another'), commitment: honest.commitment }, RECEIPT)).toBe('failed');
  expect(verifyDeals(played('secret', [share('theirs')]), RECEIPT)).toBe('failed');
});

const firstDealer = (rules, secret) => nextDeal({ rules, hands: [] }, String(secret), []).dealer;

test('each secret has the first dealer that it always had, with four players', () => {
  expect(Array.from({ length: 12 }, (_, secret) => firstDealer({}, secret)).join('')).toBe('WESESWSWESES');
});

test('the first dealer of three is drawn from a byte that favours nobody', () => {
  const hashes = Array.from({ length: 3000 }, (_, secret) => sha256(utf8ToBytes(`${secret}:dealer`)));
  const redrawn = hashes.flatMap(([first, second], secret) => (first === 255 ? [[secret, second]] : []));
  expect(redrawn.length).toBeGreaterThan(5);
  for (const [secret, byte] of redrawn) expect(firstDealer({ players: 3 }, secret)).toBe('ESW'[byte % 3]);
  expect(new Set(Array.from({ length: 20 }, (_, secret) => firstDealer({ players: 2 }, secret)))).toEqual(
    new Set('NS'),
  );
});
