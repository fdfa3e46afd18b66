/** The eight hands of a date, and what the expert bot makes of them. Changing any of this changes everyone's deals. */
import type { Action } from '../../../rules/actions.ts';
import { currentRecord, type Game, recordsOf, standingOf, withAction, withDeal } from '../../../rules/game.ts';
import type { Level } from '../../../rules/levels.ts';
import type { Rules } from '../../../rules/options.ts';
import { replay } from '../../../rules/record.ts';
import { netPoints, resultOf } from '../../../rules/result.ts';
import { STANDARD } from '../../../rules/shape.ts';
import { type View, viewOf } from '../../../rules/view.ts';
import { DAILY_HANDS, dailySeed } from '../../data/day.ts';
import { botSeed, dealFor, dealt, isFinished, levelAt, newSoloGame, type SoloGame } from '../../data/solo-game.ts';

export type Bot = (view: View, level: Level, seed: number) => Promise<Action>;

/** The dealer is stuck, so that none of the eight hands is thrown in. */
const HAND_RULES: Rules = { stickTheDealer: true };

export function dailyGame(date: string): SoloGame {
  const rules = { ...HAND_RULES, handsToPlay: DAILY_HANDS };
  return dealt(newSoloGame({ rules, partner: 'expert', opponents: 'medium', seed: dailySeed(date) }));
}

/** Bots play every hand as if at 0–0, so that one hand's result never changes how they meet the next. */
export function asAtStart(view: View): View {
  return { ...view, rules: HAND_RULES, score: [0, 0], handsPlayed: 0 };
}

export function scoreBlind(bot: Bot): Bot {
  return (view, level, seed) => bot(asAtStart(view), level, seed);
}

/** The player's side's points less the other side's, for each finished hand. */
export function pointsByHand({ game, seat }: SoloGame): number[] {
  return recordsOf(game).flatMap((record) => {
    const points = resultOf(replay(record))?.points;
    return points ? [netPoints(points, STANDARD.teamOf(seat))] : [];
  });
}

async function step(solo: SoloGame, bot: Bot): Promise<Game> {
  const { game } = solo;
  const record = currentRecord(game);
  const { toAct } = replay(record);
  if (!toAct) return withDeal(game, dealFor(solo, game.hands.length, standingOf(game).nextDealer));
  const level = toAct === solo.seat ? 'expert' : levelAt(solo, toAct);
  return withAction(game, await scoreBlind(bot)(viewOf(record, toAct), level, botSeed(solo)));
}

/** The date's game with the expert bot in the player's seat, and the same bots in the others. */
export async function expertGame(date: string, bot: Bot): Promise<SoloGame> {
  let solo = dailyGame(date);
  while (!isFinished(solo)) solo = { ...solo, game: await step(solo, bot) };
  return solo;
}
