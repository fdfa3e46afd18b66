/** Turns each legal action, once trump is known, into something that can be done to a layout and then played out. */
import { type Action, partsOf } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import type { Card } from '../../rules/cards.ts';
import type { Contract } from '../../rules/position.ts';
import { makerPoints } from '../../rules/result.ts';
import { bitOf } from '../../search/bits.ts';
import { DISCARDS, type Layout } from '../../search/layouts.ts';
import { type PlayState, playStateOf } from '../../search/play-state.ts';
import { choiceFor, choicesIn, exchangeCards } from '../learned/card-policy.ts';
import { FATES, netPointsByFate } from '../learned/outcomes.ts';
import type { Situation } from '../situation.ts';

export interface Branch {
  /** The actions that come to the same thing, for all that the seat knows. */
  readonly actions: readonly Action[];
  /** For each fate of the makers: what it is worth to them, and the seat's net points. */
  readonly makerPoints: readonly number[];
  readonly points: readonly number[];
  /** The play as it stands after the action, and after any exchanges that come before the lead. */
  readonly stateIn: (layout: Layout) => PlayState;
}

/** The action is to take `card` at the `table`, or has already been taken there if it uses none. */
function branchFor(
  { position, seat, model }: Situation,
  contract: Contract,
  table: PlayState,
  actions: readonly Action[],
  card: number | null,
): Branch {
  function stateIn(layout: Layout): PlayState {
    const state = table.clone();
    for (let holder = 0; holder < state.hands.length; holder++) {
      state.hands[holder] |= layout[holder];
      state.buried[holder] = layout[DISCARDS + holder];
    }
    if (card !== null) state.take(card);
    exchangeCards(model, state);
    return state;
  }
  const byFate = FATES.map((tricks) => makerPoints(position.rules, contract, tricks));
  return { actions, stateIn, makerPoints: byFate, points: netPointsByFate(position, contract, seat) };
}

/** `own` is the play as the seat knows it. Cards come lowest bit first, as the card policy lists them. */
export function branchesOf(situation: Situation, own: PlayState): Branch[] {
  const { legal, position } = situation;
  if (partsOf(legal[0]).cards.length === 0) {
    return legal.map((action) => {
      const after = apply(position, action);
      const contract = after.contract as Contract;
      return branchFor(situation, contract, playStateOf(after, contract), [action], null);
    });
  }
  const choices = choicesIn(own);
  const bit = (action: Action): number => bitOf(own.terms.frame, partsOf(action).cards[0] as Card);
  const groups = new Map<number, Action[]>();
  for (const action of [...legal].sort((a, b) => bit(a) - bit(b))) {
    const choice = choiceFor(choices, bit(action));
    groups.set(choice, [...(groups.get(choice) ?? []), action]);
  }
  return [...groups].map(([card, actions]) => branchFor(situation, position.contract as Contract, own, actions, card));
}
