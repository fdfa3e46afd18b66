/** Which of several equally good actions a partner would expect, and what is never done without good cause. */
import { type Action, partsOf } from '../../rules/actions.ts';
import { beats, type Card, strength } from '../../rules/cards.ts';
import { allyOf, winningPlay } from '../../rules/position.ts';
import { maxBy, minBy } from '../best.ts';
import { byTheBook } from '../club/levels.ts';
import { undominated } from '../dominance.ts';
import { againstGoingAlone } from '../loners.ts';
import { after, type BotMove, because, type Motive } from '../motive.ts';
import type { Situation } from '../situation.ts';
import { excusesFor, marginFor } from './customs.ts';
import type { Estimate } from './search.ts';

/** In points: actions closer than this are taken to be equal. */
export const EQUAL = 0.002;
/** In points: a smaller gain in playouts may be only a quirk of the nets' play. */
export const FLUKE = 0.02;
/** In standard errors: how sure a gain must be to excuse bad manners. */
const CLEARLY = 2;

function cardOf(action: Action): Card {
  return partsOf(action).cards[0] as Card;
}

/** Whether an action parts with a better card than another for no trick: a higher one of its suit, or a trump. */
function squanders({ position }: Situation, action: Action, instead: Action): boolean {
  const { contract, phase, trick } = position;
  if (!contract || !(phase === 'discard' || (phase === 'play' && trick.length > 0))) return false;
  const { trump } = contract;
  const [card, other] = [cardOf(action), cardOf(instead)];
  return beats(card, other, trump) && (phase === 'discard' || !beats(card, winningPlay(trick, trump).card, trump));
}

/** A club player's card if it is among them, since that is what a partner looks for; failing that, the cheapest. */
function breakTie(situation: Situation, equals: readonly Action[]): BotMove {
  const { position, seat } = situation;
  const { contract, trick, phase } = position;
  const usual = byTheBook(situation);
  if (equals.includes(usual.action)) return usual;
  if (equals.length === 1) return { action: equals[0], motives: [] };
  if (!contract || partsOf(equals[0]).cards.length === 0) return because(equals[0], 'first');
  const { trump } = contract;
  const rank = (action: Action): number => strength(cardOf(action), trump);
  if (phase === 'give') return because(maxBy(equals, rank), 'dearest');
  const best = trick.length > 0 ? winningPlay(trick, trump) : null;
  const overtakes = (card: Card): boolean => best?.seat === allyOf(position, seat) && beats(card, best.card, trump);
  const cost = (action: Action): number => rank(action) + (overtakes(cardOf(action)) ? 100 : 0);
  return because(minBy(equals, cost), 'cheapest');
}

/** One of the `open` actions. `equals` adds any that are as good, but that manners forbid. */
export function mostNatural(situation: Situation, open: readonly Action[], equals = open): BotMove {
  if (equals.length === 1) return { action: equals[0], motives: [] };
  const move = breakTie(situation, open);
  return after({ code: 'equals', rivals: equals.filter((action) => action !== move.action) }, move);
}

function actionsOf(estimates: readonly Estimate[]): Action[] {
  return estimates.map(({ action }) => action);
}

function bestOf(estimates: readonly Estimate[]): Estimate {
  return maxBy(estimates, ({ worth }) => worth);
}

/** The best action that good manners allow. Where they overruled the figures, or gave way to them, a motive says so. */
export function bestMannered(situation: Situation, estimates: readonly Estimate[], clearly = CLEARLY): BotMove {
  const sureGain = (one: Estimate, other: Estimate): number =>
    one.worth - other.worth - clearly * one.errorAgainst(other.action);
  const usual = byTheBook(situation);
  const margin = ({ action }: Estimate): number | null => marginFor(situation, usual, action);
  function objectionTo(one: Estimate): Motive | null {
    const isNeedless = estimates.some(
      (other) => squanders(situation, one.action, other.action) && sureGain(one, other) < 0,
    );
    return isNeedless ? { code: 'needless' } : againstGoingAlone(situation, one.action);
  }
  const sensible = estimates.filter((one) => !objectionTo(one));
  const customary = sensible.filter((one) => margin(one) === null);
  const isExcused = (one: Estimate): boolean => customary.every((other) => sureGain(one, other) >= (margin(one) ?? 0));
  const allowed = sensible.filter((one) => customary.includes(one) || isExcused(one));

  const { worth } = bestOf(allowed);
  const equals = estimates.filter((one) => Math.abs(one.worth - worth) <= EQUAL);
  const open = equals.filter((one) => allowed.includes(one));
  const move = mostNatural(situation, actionsOf(open), actionsOf(equals));
  const [chosen, top] = [open[actionsOf(open).indexOf(move.action)], bestOf(estimates)];
  const overruled: Motive[] =
    top.worth > worth + EQUAL ? [{ code: 'customary', ...objectionTo(top), rivals: [top.action] }] : [];
  const isException = customary.length > 0 && !customary.includes(chosen);
  const excuses: Motive[] = isException ? [...excusesFor(situation, usual, chosen), { code: 'clearGain' }] : [];
  return { action: move.action, motives: [...excuses, ...overruled, ...move.motives] };
}

/**
 * A search's few layouts are the likely ones, and may hide what a partner sees at once: that another card could only do
 * better. So the cards that it could not tell from its choice are tried on layouts of every kind. So are cheaper ones,
 * as a playout may prefer to throw an ace only because the nets would throw it wrongly later.
 */
export function secondLook(situation: Situation, move: BotMove, estimates: readonly Estimate[]): BotMove {
  if (situation.position.phase !== 'play') return move;
  const chosen = estimates.find(({ action }) => action === move.action) as Estimate;
  const usual = byTheBook(situation);
  const close = estimates.filter(
    (other) =>
      other !== chosen &&
      (chosen.worth - other.worth < FLUKE || squanders(situation, move.action, other.action)) &&
      marginFor(situation, usual, other.action) === null,
  );
  return close.length > 0 ? undominated(situation, move, actionsOf(close)) : move;
}
