/**
 * The two levels that have learned. The expert values every action by the chance of winning the game, and takes the
 * best. Hard is the same player with no search.
 */

import type { Contract } from '../../rules/position.ts';
import { sizeOf } from '../../search/bits.ts';
import { playStateOf } from '../../search/play-state.ts';
import { maxBy } from '../best.ts';
import { byTheBook, medium, thoughtThrough } from '../club/levels.ts';
import { advantages, choicesIn } from '../learned/card-policy.ts';
import { type ModelName, modelNameOf } from '../learned/models.ts';
import { after, type BotMove, because } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { bidSearch } from './bids.ts';
import { branchesOf } from './branches.ts';
import { marginFor } from './customs.ts';
import { bestMannered, mostNatural } from './manners.ts';
import { playSearch } from './playouts.ts';
import { type Effort, type Estimate, type Search, searchUntilClear } from './search.ts';
import { type Stakes, stakesFor } from './stakes.ts';

export const EXPERT: Effort = { least: 8, most: 400, price: 1e-4 };
/** A layout is more work in some games than in others, and a move should take no longer than a standard one. */
const EFFORT_SCALES: Readonly<Record<ModelName, number>> = { standard: 1, large: 0.42, three: 1.15, two: 1.7 };
/** In points: leads that the net puts closer than this are taken to be equal. */
const EQUAL_UNSEARCHED = 0.01;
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
  const scale = EFFORT_SCALES[modelNameOf(situation.position.shape)];
  const { least, most, price } = EXPERT;
  return evaluationOf(situation, { least: least * scale, most: most * scale, price: price / scale });
}

/** The lead that the net likes best. A feeling is never a clear enough gain to break a custom. */
function leadByFeel(situation: Situation, contract: Contract): BotMove {
  const own = playStateOf(situation.position, contract);
  const usual = byTheBook(situation);
  if (own.isSettled) return usual;
  const values = advantages(situation.model, own, choicesIn(own));
  const leads = branchesOf(situation, own)
    .map(({ actions }, index) => ({ actions, value: values[index] }))
    .filter(({ actions }) => marginFor(situation, usual, actions[0]) === null);
  if (leads.length === 1) return usual;
  const best = Math.max(...leads.map(({ value }) => value));
  const worse = leads.filter(({ value }) => value < best - EQUAL_UNSEARCHED);
  const move = mostNatural(
    situation,
    leads.flatMap((lead) => (worse.includes(lead) ? [] : lead.actions)),
  );
  if (worse.length === 0) return move;
  const next = maxBy(worse, ({ value }) => value);
  const { value } = maxBy(leads, ({ actions }) => Number(actions.includes(move.action)));
  return after({ code: 'instinct', rivals: next.actions.slice(0, 1), points: value - next.value }, move);
}

/** Learned bids and opening leads, and a club player's rules for the rest: halfway from medium to expert. */
export function hard(situation: Situation): BotMove | Evaluation {
  const { contract, phase, trick, tricks } = situation.position;
  if (!contract) {
    const stakes = stakesFor(situation, situation.seat);
    const estimates = bidSearch(situation, stakes).estimates();
    return { ...bestMannered(situation, estimates, CLEARLY_UNSEARCHED), estimates, stakes };
  }
  if (phase !== 'play' || trick.length + tricks.length > 0) return medium(situation);
  return thoughtThrough(situation, leadByFeel(situation, contract));
}
