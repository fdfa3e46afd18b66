/**
 * The two levels that have learned. The expert values every action by the chance of winning the game, and takes the
 * best. Hard bids as it would with no search.
 */
import { sizeOf } from '../../search/bits.ts';
import { playStateOf } from '../../search/play-state.ts';
import { medium } from '../club/levels.ts';
import { choicesIn } from '../learned/card-policy.ts';
import { type BotMove, because } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { bidSearch } from './bids.ts';
import { bestMannered, mostNatural } from './manners.ts';
import { playSearch } from './playouts.ts';
import { type Effort, type Estimate, type Search, searchUntilClear } from './search.ts';
import { type Stakes, stakesFor } from './stakes.ts';

export const EXPERT: Effort = { least: 8, most: 400, price: 1e-4 };
/** In standard errors: a player who has tried nothing out wants to be very sure before breaking a custom. */
const CLEARLY_UNSEARCHED = 4;

/** A move that was chosen by its figures. */
export interface Evaluation extends BotMove {
  readonly estimates: readonly Estimate[];
  readonly stakes: Stakes;
}

export function searchOf(situation: Situation, stakes: Stakes): Search {
  const { contract } = situation.position;
  return contract ? playSearch(situation, contract, stakes) : bidSearch(situation, stakes);
}

export function evaluationOf(situation: Situation, effort: Effort): Evaluation {
  const stakes = stakesFor(situation, situation.seat);
  return { ...searchUntilClear(situation, searchOf(situation, stakes), effort), stakes };
}

/** No search can tell the cards apart once the score is settled, or if they all play alike. */
function formality(situation: Situation): 'settled' | 'alike' | false {
  const { contract, phase } = situation.position;
  if (!contract || phase !== 'play') return false;
  const own = playStateOf(situation.position, contract);
  return own.isSettled ? 'settled' : sizeOf(choicesIn(own)) === 1 && 'alike';
}

export function expert(situation: Situation): BotMove | Evaluation {
  const code = formality(situation);
  if (code) return because(mostNatural(situation, situation.legal).action, code);
  return evaluationOf(situation, EXPERT);
}

/** A good player's instinct for the bidding, and a club player's cards. */
export function hard(situation: Situation): BotMove | Evaluation {
  if (situation.position.contract) return medium(situation);
  const stakes = stakesFor(situation, situation.seat);
  const estimates = bidSearch(situation, stakes).estimates();
  return { ...bestMannered(situation, estimates, CLEARLY_UNSEARCHED), estimates, stakes };
}
