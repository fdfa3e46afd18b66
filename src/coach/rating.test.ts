import { expect, test } from 'vitest';
import { seededRandom } from '../search/random.ts';
import { ratingFrom } from './rating.ts';

const games = (count, share, risk = 5) => Array(count).fill({ lost: share * risk, risk });

test('the rating follows the share given away, however much the cards left to get wrong', () => {
  const [random, fair, perfect] = [1, 0.2, 0].map((share) => ratingFrom(games(200, share)).value);
  expect([random, fair, perfect]).toEqual([801, 1451, 2000]);
  expect(ratingFrom(games(200, 0.2, 2)).value).toBeCloseTo(fair, -1);
  expect(ratingFrom([])).toBeNull();
});

test('it starts as provisional, with a wide margin that narrows', () => {
  const [one, many] = [1, 20].map((count) => ratingFrom(games(count, 0.2)));
  expect([one.isProvisional, many.isProvisional]).toEqual([true, false]);
  expect(one.margin).toBeGreaterThan(3 * many.margin);
  expect(ratingFrom(games(1, 0, 0.3)).value).toBeLessThan(1500);
});

test('recent games count most, and the change is told once there is a settled rating to compare with', () => {
  const [poor, good] = [games(20, 0.4), games(10, 0.1)];
  const { value, change, trend } = ratingFrom([...poor, ...good]);
  expect(value).toBeGreaterThan(ratingFrom([...good, ...poor]).value + 50);
  expect(change).toBe(value - ratingFrom(poor).value);
  expect(trend.at(-1)).toBe(value);
  expect(ratingFrom(games(11, 0.2)).change).toBeNull();
});

test('the margin covers a steady player’s true rating about 19 times in 20', () => {
  const random = seededRandom('margin');
  const slip = () => (random() < 0.08 ? Math.min(0.1 + 0.5 * random(), 0.5) : 0);
  const game = () => ({ lost: Array.from({ length: 38 }, slip).reduce((sum, loss) => sum + loss), risk: 5 });
  const truth = ratingFrom(games(500, (38 * 0.08 * 0.34) / 5)).value;
  const runs = Array.from({ length: 400 }, () => ratingFrom(Array.from({ length: 20 }, game)));
  const covered = runs.filter(({ value, margin }) => Math.abs(value - truth) <= margin).length / runs.length;
  expect(covered).toBeGreaterThan(0.92);
  expect(covered).toBeLessThan(0.99);
});
