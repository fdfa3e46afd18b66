/** Defenders who score apart still work together, unless the euchre would hand the other one the game. */
import { partsOf } from '../rules/actions.ts';
import { beats, type Card } from '../rules/cards.ts';
import { scoreAfter, winnerAt } from '../rules/game.ts';
import { allyOf, type Contract, tricksWon, winningPlay } from '../rules/position.ts';
import { makerPoints, pointsOf } from '../rules/result.ts';
import { TRICKS_TO_MAKE } from '../rules/shape.ts';
import { highest, lowest } from './club/hand.ts';
import { type BotMove, because } from './motive.ts';
import type { Situation } from './situation.ts';

/** In points: the least by which a defender prefers a euchre to a made call, whatever the score says. */
const LOYALTY = 0.5;

/** Whether the seat defends beside someone who is not its partner. */
function defendsWithRival({ position, seat }: Pick<Situation, 'position' | 'seat'>): boolean {
  const ally = allyOf(position, seat);
  return ally !== null && ally !== position.shape.partnerOf(seat);
}

/** Whether a euchre would win the game for the other defender, while the game would go on if the maker took a point. */
export function sparesMaker(
  situation: Pick<Situation, 'position' | 'seat' | 'score' | 'handsPlayed' | 'isForPoints'>,
): boolean {
  const { position, seat, score, handsPlayed, isForPoints } = situation;
  const { rules, shape, contract } = position;
  if (!contract || isForPoints || !defendsWithRival(situation)) return false;
  const winnerAfter = (tricks: number): unknown =>
    winnerAt(
      rules,
      scoreAfter(score, pointsOf(shape, contract.maker, makerPoints(rules, contract, tricks))),
      handsPlayed + 1,
    );
  const ifEuchred = winnerAfter(0);
  return ifEuchred !== null && ifEuchred !== shape.teamOf(seat) && winnerAfter(TRICKS_TO_MAKE) === null;
}

/** What the maker's fates are worth to the seat, which does not sell out its ally for a better place in the race. */
export function loyal(situation: Situation, [euchred, made, march]: readonly number[]): number[] {
  const isBound = defendsWithRival(situation) && !sparesMaker(situation);
  return [isBound ? Math.max(euchred, made + LOYALTY) : euchred, made, march];
}

/** A club player who spares the maker stops the march first, and then gets rid of every card that might win. */
export function sparingPlay(situation: Situation, { maker, trump }: Contract): BotMove | null {
  const { position, seat, legal } = situation;
  if (position.phase !== 'play' || !sparesMaker(situation)) return null;
  const { trick } = position;
  const cards = legal.map((action) => partsOf(action).cards[0] as Card);
  const makers = trick.find((play) => play.seat === maker);
  const isLostAlready = makers !== undefined && winningPlay(trick, trump) !== makers;
  if (tricksWon(position, seat) === 0 && !isLostAlready) return null;
  const harmless = cards.filter(
    (card) => isLostAlready || (trick.length > 0 && !beats(card, winningPlay(trick, trump).card, trump)),
  );
  if (harmless.length > 0) return because(`play ${highest(harmless, trump)}`, 'spareMaker');
  return because(`play ${(makers ? highest : lowest)(cards, trump)}`, 'spareMaker');
}
