/** Dates, a day's result, and streaks. A date is written `2027-01-31`, and is the player's own, by their clock. */
import * as v from 'valibot';
import { defineFormat } from './format.ts';

export const DAILY_HANDS = 8;

export interface Day {
  readonly date: string;
  /** The player's side's points less the other side's, hand by hand. */
  readonly player: readonly number[];
  /** The same, with the expert bot in the player's seat. */
  readonly expert: readonly number[];
  /** The game in the history. */
  readonly gameId: string;
}

const POINTS = v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(-4), v.maxValue(4))), v.length(DAILY_HANDS));

export const DAY = defineFormat<Day>(
  v.looseObject({
    date: v.pipe(v.string(), v.check(isDate)),
    player: POINTS,
    expert: POINTS,
    gameId: v.pipe(v.string(), v.maxLength(200)),
  }),
);

const SEED_PREFIX = 'daily ';

export function dailySeed(date: string): string {
  return SEED_PREFIX + date;
}

export function dateOfGame({ seed }: { readonly seed: string }): string {
  return seed.slice(SEED_PREFIX.length);
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Dates are counted in UTC, where every day has 24 hours. */
function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dateOf(moment: Date): string {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** Noon on that date where the player is, for formatting. */
export function noonOf(date: string): Date {
  return new Date(`${date}T12:00`);
}

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dateAt(time) === text;
}

/** The days since 1970 began. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function daysAfter(date: string, count: number): string {
  return dateAt(Date.parse(date) + count * DAY_MS);
}

export function sum(points: readonly number[]): number {
  return points.reduce((total, each) => total + each, 0);
}

/** How far the player finished ahead of the expert. */
export function leadOf({ player, expert }: Day): number {
  return sum(player) - sum(expert);
}

/** The days played in a row up to `date`. A streak is not broken until a whole day has been missed. */
export function streakOn(date: string, days: readonly Pick<Day, 'date'>[]): number {
  const played = new Set(days.map((day) => day.date));
  const last = played.has(date) ? date : daysAfter(date, -1);
  let streak = 0;
  while (played.has(daysAfter(last, -streak))) streak++;
  return streak;
}

/** `days` are in order of date. */
export function bestStreak(days: readonly Day[]): number {
  let [best, run] = [0, 0];
  days.forEach(({ date }, index) => {
    run = days[index - 1]?.date === daysAfter(date, -1) ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return best;
}
