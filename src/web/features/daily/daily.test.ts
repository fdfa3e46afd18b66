import { expect, test } from 'vitest';
import { chooseAction } from '../../../bots/choose.ts';
import { bestStreak, dateOf, dateOfGame, daysAfter, isDate, streakOn } from '../../data/day.ts';
import { dailyGame, expertGame, pointsByHand } from './daily-game.ts';
import { shareText } from './share-text.ts';

const daysOn = (...dates) => dates.map((date) => ({ date }));

test('a date has its own deal, the same for everyone and in every version', () => {
  const solo = dailyGame('2027-01-31');
  expect(dateOfGame(solo)).toBe('2027-01-31');
  expect(solo.game.hands[0].hands.S.join(' ')).toMatchInlineSnapshot(`"TS TD QC AC KS"`);
  expect(dailyGame('2027-02-01').game).not.toEqual(solo.game);
});

test('the expert plays eight hands from the player’s seat, and no bot is told the score or another’s cards', async () => {
  const asked = new Set();
  const solo = await expertGame('2027-01-31', async (view, level, seed) => {
    asked.add(`${Object.keys(view.hands)} ${level} ${view.score} ${view.rules.handsToPlay ?? 'to 10'}`);
    return chooseAction(view, 'medium', seed);
  });
  expect([...asked].sort()).toEqual(['E medium', 'N expert', 'S expert', 'W medium'].map((bot) => `${bot} 0,0 to 10`));
  expect(pointsByHand(solo).filter((points) => points !== 0)).toHaveLength(8);
});

test('the date is the player’s own, and days are counted across months and years', () => {
  expect([dateOf(new Date(2027, 0, 31, 0, 1)), dateOf(new Date(2027, 0, 31, 23, 59))]).toEqual([
    '2027-01-31',
    '2027-01-31',
  ]);
  expect([daysAfter('2028-03-01', -1), daysAfter('2026-12-31', 1)]).toEqual(['2028-02-29', '2027-01-01']);
  expect(['2027-02-28', '2027-02-30', '1', ''].map(isDate)).toEqual([true, false, false, false]);
});

test('a streak lasts until a whole day has been missed', () => {
  const days = daysOn('2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03', '2027-01-04');
  expect(['2027-01-04', '2027-01-05', '2027-01-06'].map((date) => streakOn(date, days))).toEqual([2, 2, 0]);
  expect([bestStreak(days), bestStreak([])]).toEqual([3, 0]);
});

test('the shared text tells only how the player compared with the expert', () => {
  const day = { date: '2027-01-31', player: [1, -2, 4, 1, 1, -1, 2, 1], expert: [1, 1, 2, 1, 1, -1, 2, 1] };
  const text = shareText(day, 3, 'link');
  expect(text).toBe('Right Bower daily deal, Jan 31, 2027\n●▼▲●●●●●\n1 point behind the expert\n3 days in a row\nlink');
});
