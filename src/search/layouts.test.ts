import { expect, test } from 'vitest';
import { parseView } from '../rules/notation.ts';
import { replay } from '../rules/record.ts';
import { SEATS } from '../rules/seats.ts';
import { STANDARD } from '../rules/shape.ts';
import { viewOf } from '../rules/view.ts';
import { bitOf, frameOf, printedFrame, setOf, sizeOf } from './bits.ts';
import { DISCARDS, layoutSampler } from './layouts.ts';
import { seededRandom } from './random.ts';
import { randomHand } from './testing.ts';

const HEARTS = frameOf(STANDARD, 'H');

function draw(view, count) {
  const [sample, random] = [layoutSampler(replay(parseView(view)), HEARTS, SEATS), seededRandom(1)];
  return Array.from({ length: count }, () => sample(random));
}

const hands = { N: ['AC', 'KC', 'QC', '9S', 'TS'] };

test('under any rules a layout gives each seat its number of cards, none twice', () => {
  for (let seed = 0; seed < 150; seed++) {
    for (const record of randomHand(seed)) {
      const truth = replay(record);
      if (!truth.contract) continue;
      const layout = layoutSampler(
        replay(viewOf(record, truth.toAct)),
        printedFrame(truth.shape),
        SEATS,
      )(seededRandom(seed));
      expect(layout.slice(0, 4).map(sizeOf)).toEqual(SEATS.map((seat) => truth.hands[seat].length));
      expect(layout[SEATS.indexOf(truth.toAct)]).toBe(setOf(printedFrame(truth.shape), truth.hands[truth.toAct]));
      expect(sizeOf(layout.reduce((all, set) => all | set))).toBe(layout.reduce((sum, set) => sum + sizeOf(set), 0));
    }
  }
});

test('under any rules the true hands are among the layouts', () => {
  for (let seed = 0; seed < 150; seed++) {
    const record = randomHand(seed).at(-3);
    const truth = record && replay(record);
    if (truth?.phase !== 'play') continue;
    const seat = truth.toAct;
    const inPlay = (layout) =>
      layout
        .slice(0, 4)
        .map((set) => (sizeOf(set) === 1 ? set : 0))
        .join();
    const wanted = inPlay(SEATS.map((each) => setOf(printedFrame(truth.shape), truth.hands[each])));
    const [sample, random] = [
      layoutSampler(replay(viewOf(record, seat)), printedFrame(truth.shape), SEATS),
      seededRandom(seed),
    ];
    expect(
      Array.from({ length: 3000 }, () => inPlay(sample(random))),
      `seed ${seed}`,
    ).toContain(wanted);
  }
});

test('the up-card is in the dealer’s hand five times in six, and otherwise discarded', () => {
  const layouts = draw({ dealer: 'W', upCard: '9H', hands, actions: ['order', 'discard ?'] }, 6000);
  const share = (slot) => layouts.filter((layout) => layout[slot] & setOf(HEARTS, ['9H'])).length / layouts.length;
  expect(share(3)).toBeCloseTo(5 / 6, 1.5);
  expect(share(3) + share(DISCARDS + 3)).toBeCloseTo(1, 9);
});

test('a void shifts the other cards by just what counting says', () => {
  // East has no clubs. The one club unseen is with South, West or in the kitty: 4, 4 and 3 places in 11.
  const actions = ['pass', 'pass', 'pass', 'pass', 'call H', 'play AC', 'play AS', 'play 9C', 'play TC'];
  const layouts = draw({ dealer: 'W', upCard: '9D', hands, actions }, 20_000);
  const share = (seat, card) => layouts.filter((layout) => layout[seat] & (1 << bitOf(HEARTS, card))).length / 20_000;
  expect(share(1, 'JC')).toBe(0);
  expect(share(2, 'JC')).toBeCloseTo(4 / 11, 1.7);
  expect(share(1, 'JH')).toBeCloseTo(4 / 14, 1.7);
  expect(layouts.some((layout) => layout.some((set) => set & setOf(HEARTS, ['9D'])))).toBe(false);
});

test('with 32 cards for two, an unseen card is in the other hand five times in twenty-six', () => {
  const view = { rules: { players: 2, deckSize: 32 }, dealer: 'S', upCard: '9D', hands, actions: [] };
  const position = replay(parseView(view));
  const [frame, random] = [printedFrame(position.shape), seededRandom(1)];
  const sample = layoutSampler(position, frame, SEATS);
  const layouts = Array.from({ length: 10_000 }, () => sample(random));
  for (const card of ['7C', 'AS']) {
    expect(layouts.filter((layout) => layout[2] & setOf(frame, [card])).length / 10_000).toBeCloseTo(5 / 26, 1.7);
  }
});

test('a view that no deal fits is refused', () => {
  // Six trumps are unseen, nobody has one, and the kitty holds only three cards.
  const view = { dealer: 'W', upCard: '9D', hands: { N: ['9H', 'KC', 'QC', '9S', 'TS'] } };
  const actions = ['pass', 'pass', 'pass', 'pass', 'call H', 'play 9H', 'play AS', 'play 9C', 'play TC'];
  expect(() => draw({ ...view, actions }, 1)).toThrow('no deal fits');
});
