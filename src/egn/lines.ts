/** A deal's alternative lines, as hands that can be stepped through. Each is refereed only once it is asked for. */

import { type Action, faceDown, partsOf } from '../rules/actions.ts';
import { type Card, isSeen, UNSEEN } from '../rules/cards.ts';
import { type GameHand, recordsOf } from '../rules/game.ts';
import type { Play, Position } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import { bySeat } from '../rules/seats.ts';
import { biddingOf, type EgnBidding, type EgnDeal, type EgnPlay, playOf } from './document.ts';
import { type Note, readNotes, stepsOf } from './notes.ts';
import { EgnError } from './problems.ts';
import { type GameFile, handOf } from './read.ts';
import { only, type Script, scriptOf } from './script.ts';

export interface FileLine {
  /** From the deal on, so it begins as the hand that was played. */
  readonly hand: GameHand;
  /** How many actions it shares with that hand. */
  readonly shared: number;
  readonly notes: readonly Note[];
}

type Written = NonNullable<EgnDeal['alternativeLines']>[number];
type Annotations = EgnBidding['callAnnotations'];

/** A line counts its calls and cards from where it branches. */
function shifted(annotations: Annotations = {}, by: number): Annotations {
  return Object.fromEntries(Object.entries(annotations).map(([step, texts]) => [Number(step) + by, texts]));
}

/** The whole bidding of a line, and its own cards. `cardsBefore` of the deal's cards were played before it branches. */
function phasesOf(deal: EgnDeal, line: Written): { phases: EgnDeal['phases']; cardsBefore: number } {
  const [real, own, play] = [biddingOf(deal.phases), biddingOf(line.phases), playOf(line.phases)];
  const calls = real?.calls.slice(0, line.branchIndex) ?? [];
  const cardsBefore = line.branchIndex - calls.length;
  const bidding: EgnBidding = {
    type: 'EUCHRE_BIDDING',
    phaseNumber: 0,
    cardExchanges: real?.cardExchanges,
    ...(own ?? { ...real, isAlone: real?.isAlone || playOf(deal.phases)?.isAlone }),
    calls: [...calls, ...(own?.calls ?? [])],
    callAnnotations: shifted(own?.callAnnotations, calls.length),
  };
  const rest: EgnPlay[] = play ? [{ ...play, playAnnotations: shifted(play.playAnnotations, cardsBefore) }] : [];
  return { phases: [bidding, ...rest], cardsBefore };
}

/** The tricks up to a branch, and then a line's. Its first finishes the trick in play, which it may write out again. */
function tricksAfter({ tricks, trick }: Position, [first = [], ...later]: Script['tricks']): Script['tricks'] {
  const spelled = (plays: readonly Play[]): Card[][] => plays.map(({ card }) => [card]);
  const rest = first.filter((written) => !trick.some(({ card }) => card === only(written)));
  return [...tricks.map(({ plays }) => spelled(plays)), [...spelled(trick), ...rest], ...later];
}

/** A card that only one of them names, such as the discard, is no difference between two actions. */
function areSame(one: Action, other: Action | undefined): boolean {
  return one === other || (!!other && `${one}${other}`.includes(UNSEEN) && faceDown(one) === faceDown(other));
}

function follow({ document, game }: GameFile, index: number, line: Written): FileLine | null {
  const real = recordsOf(game)[index];
  const { phases, cardsBefore } = phasesOf(document.deals[index], line);
  const { cards, discard } = stepsOf(replay(real));
  if (cardsBefore > cards.length) return null;

  const deal = { initialState: document.deals[index].initialState, phases };
  const script = scriptOf(deal, index + 1, game.rules);
  const keepsDiscard = discard !== undefined && !biddingOf(line.phases);
  const { hand, position } = handOf({
    ...script,
    // What the whole hand proves of the cards holds in its lines too.
    listed: bySeat((seat) => real.hands[seat]?.filter(isSeen) ?? []),
    discard: keepsDiscard ? partsOf(real.actions[discard]).cards[0] : script.discard,
    tricks: tricksAfter(replay({ ...real, actions: real.actions.slice(0, cards[cardsBefore]) }), script.tricks),
  });
  const shared = hand.actions.findIndex((action, at) => !areSame(action, real.actions[at]));
  return shared < 0 ? null : { hand, shared, notes: readNotes(deal, index, position) };
}

/** Null where there is no such line, or it breaks the rules, does not fit the deal's cards, or adds nothing to it. */
export function lineOf(file: GameFile, hand: number, lineIndex: number): FileLine | null {
  const line = file.document.deals[hand]?.alternativeLines?.[lineIndex];
  try {
    return line ? follow(file, hand, line) : null;
  } catch (error) {
    if (error instanceof EgnError) return null;
    throw error;
  }
}
