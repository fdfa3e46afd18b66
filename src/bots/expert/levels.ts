/**
 * The two levels that have learned. The expert values every action by the chance of winning the game, and takes the
 * best. Hard is the same player with no search.
 */
import type { Contract } from '../../rules/position.ts';
import { sizeOf } from '../../search/bits.ts';
import { maxBy } from '../best.ts';
import { byTheBook, medium, thoughtThrough } from '../club/levels.ts';
import { advantages, choicesIn } from '../learned/card-policy.ts';
import { NETS } from '../learned/trained.ts';
import { after, type BotMove, because } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { estimateBids } from './bids.ts';
import { branchesOf, ownState } from './branches.ts';
import { marginFor } from './customs.ts';
import { bestMannered, mostNatural } from './manners.ts';
import { estimateByPlayouts } from './playouts.ts';
import { type Estimate, type Stakes, stakesFor } from './stakes.ts';

/** Layouts searched for an opening lead among four cards. The work is fixed, not timed, so a choice is repeatable. */
export const DEFAULT_SAMPLES = 120;
/** In points: leads that the net puts closer than this are taken to be equal. */
const EQUAL_UNSEARCHED = 0.01;
/** In standard errors: a player who has tried nothing out wants to be very sure before breaking a custom. */
const CLEARLY_UNSEARCHED = 4;

/** A move that was chosen by its figures. */
export interface Evaluation extends BotMove {
  readonly estimates: readonly Estimate[];
  readonly stakes: Stakes;
}

export function evaluationOf(situation: Situation, samples: number): Evaluation {
  const { contract } = situation.position;
  const stakes = stakesFor(situation, situation.seat);
  const estimates = contract
    ? estimateByPlayouts(situation, contract, stakes, samples)
    : estimateBids(situation, stakes, samples);
  return { ...bestMannered(situation, estimates), estimates, stakes };
}

/** No search can tell the cards apart once the score is settled, or if they all play alike. */
function formality(situation: Situation): 'settled' | 'alike' | false {
  const { contract, phase } = situation.position;
  if (!contract || phase !== 'play') return false;
  const own = ownState(situation, contract);
  return own.isSettled ? 'settled' : sizeOf(choicesIn(own)) === 1 && 'alike';
}

export function expert(situation: Situation): BotMove | Evaluation {
  const code = formality(situation);
  if (code) return because(mostNatural(situation, situation.legal).action, code);
  return evaluationOf(situation, DEFAULT_SAMPLES);
}

/** The lead that the net likes best. A feeling is never a clear enough gain to break a custom. */
function leadByFeel(situation: Situation, contract: Contract): BotMove {
  const own = ownState(situation, contract);
  const usual = byTheBook(situation);
  if (own.isSettled) return usual;
  const values = advantages(NETS, own, choicesIn(own));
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

/** A good player's instinct: learned bids and leads, and a club player's rules for the rest. */
export function hard(situation: Situation): BotMove | Evaluation {
  const { contract, phase, trick } = situation.position;
  if (!contract) {
    const stakes = stakesFor(situation, situation.seat);
    const estimates = estimateBids(situation, stakes, 0);
    return { ...bestMannered(situation, estimates, CLEARLY_UNSEARCHED), estimates, stakes };
  }
  if (phase !== 'play' || trick.length > 0) return medium(situation);
  return thoughtThrough(situation, leadByFeel(situation, contract));
}
