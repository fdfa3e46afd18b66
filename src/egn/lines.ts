/** A deal's alternative lines, as hands that can be stepped through. Each is refereed only once it is asked for. */

import { partsOf } from '../rules/actions.ts';
import { isSeen, UNSEEN } from '../rules/cards.ts';
import { type GameHand, recordsOf } from '../rules/game.ts';
import { playsByTrick } from '../rules/position.ts';
import { replay } from '../rules/record.ts';
import { bySeat } from '../rules/seats.ts';
import { biddingOf, type EgnBidding, type EgnDeal, type EgnPlay, playOf } from './document.ts';
import { type Note, readNotes, stepsOf } from './notes.ts';
import { EgnError } from './problems.ts';
import { type GameFile, handOf } from './read.ts';
import { only, scriptOf } from './script.ts';

export interface FileLine {
  /** From the deal on, so it begins as the hand that was played. */
  readonly hand: GameHand;
  /** How many actions it shares with that hand. */
  readonly shared: number;
  readonly notes: readonly Note[];
}

type Annotations = EgnBidding['callAnnotations'];

/** A line counts its calls and cards from where it branches. */
function shifted(annotations: Annotations = {}, by: number): Annotations {
  return Object.fromEntries(Object.entries(annotations).map(([step, texts]) => [Number(step) + by, texts]));
}

/** The whole bidding of a line, and its own cards. `cardsBefore` of the deal's cards were played before it branches. */
function phasesOf(deal: EgnDeal, line: number): { phases: EgnDeal['phases']; cardsBefore: number } {
  const { branchIndex = 0, phases = [] } = deal.alternativeLines?.[line] ?? {};
  const [real, own, play] = [biddingOf(deal.phases), biddingOf(phases), playOf(phases)];
  const calls = real?.calls.slice(0, branchIndex) ?? [];
  const cardsBefore = branchIndex - calls.length;
  const bidding: EgnBidding = {
    type: 'EUCHRE_BIDDING',
    phaseNumber: 0,
    cardExchanges: real?.cardExchanges,
    ...(own ?? (real && { ...real, isAlone: real.isAlone || playOf(deal.phases)?.isAlone })),
    calls: [...calls, ...(own?.calls ?? [])],
    callAnnotations: shifted(own?.callAnnotations, calls.length),
  };
  const rest: EgnPlay[] = play ? [{ ...play, playAnnotations: shifted(play.playAnnotations, cardsBefore) }] : [];
  return { phases: [bidding, ...rest], cardsBefore };
}

function follow({ document, game }: GameFile, index: number, line: number): FileLine | null {
  const real = recordsOf(game)[index];
  const { phases, cardsBefore } = phasesOf(document.deals[index], line);
  const deal = { initialState: document.deals[index].initialState, phases };
  const { cards, discard } = stepsOf(replay(real));
  if (cardsBefore > cards.length) return null;

  const branch = replay({ ...real, actions: real.actions.slice(0, cards[cardsBefore]) });
  const script = scriptOf(deal, index + 1, game.rules);
  const [first = [], ...later] = script.tricks;
  const played = playsByTrick(branch).map((plays) => plays.map(({ card }) => [card]));
  const isNew = (written: (typeof first)[number]): boolean => !branch.trick.some(({ card }) => card === only(written));
  const tricks = [
    ...played.slice(0, branch.tricks.length),
    [...branch.trick.map(({ card }) => [card]), ...first.filter(isNew)],
    ...later,
  ];
  // What the whole hand proves of the cards holds in its lines too.
  const listed = bySeat((seat) => real.hands[seat]?.filter(isSeen) ?? []);
  const isRebid = biddingOf(document.deals[index].alternativeLines?.[line].phases ?? []) !== undefined;
  const discarded = isRebid ? script.discard : (partsOf(real.actions[discard ?? -1] ?? 'pass').cards[0] ?? UNSEEN);
  const { hand, position } = handOf({ ...script, listed, tricks, discard: discarded });

  // A card that only one of the two names, such as the discard, is no difference between them.
  const differs = (action: string, at: number): boolean =>
    action !== real.actions[at] &&
    !(`${action}${real.actions[at]}`.includes(UNSEEN) && real.actions[at]?.[0] === action[0]);
  const shared = hand.actions.findIndex(differs);
  return shared < 0 ? null : { hand, shared, notes: readNotes(deal, index, position) };
}

/** Null where there is no such line, or it breaks the rules, does not fit the deal's cards, or adds nothing to it. */
export function lineOf(file: GameFile, hand: number, line: number): FileLine | null {
  try {
    return file.document.deals[hand]?.alternativeLines?.[line] ? follow(file, hand, line) : null;
  } catch (error) {
    if (error instanceof EgnError) return null;
    throw error;
  }
}
