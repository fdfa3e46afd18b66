import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dealCards, randomSeed } from './deal.ts';
import { shapeOf } from './shape.ts';

const inOrder = ({ hands, upCard, kitty }) => [...hands.N, ...hands.E, ...hands.S, ...hands.W, upCard, ...kitty];

test.each([{}, { joker: true }])('a deal under %j is five each, an up-card and the rest of the deck', (rules) => {
  const deal = dealCards('any', 'E', rules);
  expect(Object.values(deal.hands).map((hand) => hand.length)).toEqual([5, 5, 5, 5]);
  expect(inOrder(deal).toSorted()).toEqual(shapeOf(rules).deck.toSorted());
  expect(deal.dealer).toBe('E');
});

test('a seed’s deal never changes, as shared deals and the daily deal depend on it', () => {
  expect(inOrder(dealCards('right bower', 'N')).join(' ')).toMatchInlineSnapshot(
    `"AC TH QH AD JC QC KS KH 9D AS QS QD AH 9H KD JH 9C TS JD KC TC JS 9S TD"`,
  );
  expect(inOrder(dealCards('right bower', 'N', { joker: true })).join(' ')).toMatchInlineSnapshot(
    `"KD KS TD 9S AD JD TH JK KC 9C JC AH 9H AS QC AC QD QS JS 9D KH QH TS JH TC"`,
  );
});

test('a fresh seed has 256 bits', () => {
  expect(randomSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(randomSeed()).not.toBe(randomSeed());
});

// The bias of a plain remainder is too slight for a quick statistical test, so the method itself is checked.
test('the shuffle is Fisher–Yates on ChaCha20 with rejection, as Node’s own cipher gives it', () => {
  for (let seed = 0; seed < 200; seed++) {
    const key = createHash('sha256').update(`seed ${seed}`).digest();
    const bytes = [...createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(128))];
    const cards = [...shapeOf().deck];
    for (let last = 23; last > 0; ) {
      const [byte, range] = [bytes.shift(), last + 1];
      if (Math.floor(byte / range) === Math.floor(256 / range)) continue;
      [cards[last], cards[byte % range]] = [cards[byte % range], cards[last]];
      last--;
    }
    expect(inOrder(dealCards(`seed ${seed}`, 'N'))).toEqual(cards);
  }
});

test('every card is as likely in every place', () => {
  const [deck, deals] = [shapeOf().deck, 12_000];
  const counts = Array(24 * 24).fill(0);
  for (let seed = 0; seed < deals; seed++) {
    for (const [place, card] of inOrder(dealCards(String(seed), 'N')).entries())
      counts[24 * place + deck.indexOf(card)]++;
  }
  const expected = deals / 24;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // A fair shuffle gives 24 × 23 on average, with a standard deviation of 34.
  expect(Math.abs(chiSquare - 552)).toBeLessThan(4 * 34);
});
