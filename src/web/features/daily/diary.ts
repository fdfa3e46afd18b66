/** The player's daily deals: the results, and the games still to finish. A finished game is scored here. */
import { messagesOf } from '../../../text/messages.ts';
import { type Day, dateOfGame } from '../../data/day.ts';
import { addDay, addSoloGame, loadDays } from '../../data/history.ts';
import { idOf } from '../../data/past-game.ts';
import { Problem, valueOr } from '../../data/problems.ts';
import { dailySlot, loadDailySaves } from '../../data/saves.ts';
import { isOver, type SoloGame } from '../../data/solo-game.ts';
import { askBot } from '../../platform/workers.ts';
import { notify } from '../../ui/Notices.tsx';
import { expertGame, pointsByHand } from './daily-game.ts';

const t = messagesOf('daily');

const experts = new Map<string, Promise<number[]>>();

/** Asked for when play begins, so that the expert has finished long before the player has. */
export function expertPoints(date: string): Promise<number[]> {
  const points = experts.get(date) ?? expertGame(date, askBot).then(pointsByHand);
  experts.set(date, points);
  points.catch(() => experts.delete(date));
  return points;
}

/** Where storage fails, the result is still shown. */
export async function score(solo: SoloGame): Promise<Day> {
  const date = dateOfGame(solo);
  const day = { date, player: pointsByHand(solo), expert: await expertPoints(date), gameId: idOf(solo) };
  const kept = [await addSoloGame(solo, 'daily'), await addDay(day)];
  if (kept.some((result) => result instanceof Problem)) notify('notKept', t('notKept'), { problem: true });
  else await dailySlot(solo).save(undefined);
  return day;
}

export interface Diary {
  /** Oldest first. */
  readonly days: readonly Day[];
  readonly unfinished: readonly SoloGame[];
}

/** A game that ended just as the page closed is scored now. */
export async function loadDiary(): Promise<Diary> {
  const saves = await loadDailySaves();
  const days = valueOr(await loadDays(), []);
  const unscored = saves.filter((solo) => !days.some(({ date }) => date === dateOfGame(solo)));
  const scored = await Promise.all(unscored.filter(isOver).map(score));
  return {
    days: [...days, ...scored].sort((a, b) => a.date.localeCompare(b.date)),
    unfinished: unscored.filter((solo) => !isOver(solo)),
  };
}
