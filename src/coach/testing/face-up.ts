/** The table with every card face up, against which the tests check what the coach and the bots say. */
import { partsOf } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { beats, bowerOf, type Card, isSeen, strength, suitOf, type Trump } from '../../rules/cards.ts';
import { winnerAt } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { type Position, playsByTrick, winningPlay } from '../../rules/position.ts';
import { resultOf } from '../../rules/result.ts';
import type { Seat } from '../../rules/seats.ts';
import type { View } from '../../rules/view.ts';
import { solve } from '../../search/solve.ts';

/** What lies before the seat to act, if `trump` is trump. None of it comes from the coach's own deductions. */
export function factsAt(position: Position, view: View, trump: Trump) {
  const { dealer, upCard, contract, rules, trick, phase, hands, shape } = position;
  const me = position.toAct as Seat;
  const of = (cards: readonly Card[], suit: Trump): Card[] => cards.filter((card) => suitOf(card, trump) === suit);
  const picksUp = me === dealer && (phase === 'order' || phase === 'jokerOrder');
  const mine = [...hands[me].filter(isSeen), ...(picksUp ? [upCard] : [])];
  const myTrumps = of(mine, trump);
  const side = mine.filter((card) => !myTrumps.includes(card));
  const gone = playsByTrick(position).flatMap((plays) => plays.map(({ card }) => card));
  const best = trick.length > 0 ? winningPlay(trick, trump) : null;
  const legal = legalActions(position);
  const choices = legal.flatMap((action) => partsOf(action).cards).filter(isSeen);
  const { seats, leftOf, teamOf } = shape;
  return {
    ...{ position, view, me, dealer, upCard, contract, rules, phase, trump, seats, leftOf, teamOf },
    ...{ of, picksUp, mine, myTrumps, side, best, legal, choices },
    sideAces: side.filter((card) => card[0] === 'A'),
    bowersHeld: myTrumps.filter((card) => bowerOf(card, trump)).length,
    unseen: shape.deck.filter((card) => !gone.includes(card) && !mine.includes(card)),
    winners: choices.filter((card) => best && beats(card, best.card, trump)),
    rank: (card: Card): number => strength(card, trump),
  };
}

/** With the card and the suit that a sentence speaks of. */
type Facts = ReturnType<typeof factsAt> & { readonly card: Card; readonly suit: Trump };

export const isLow = (card: string): boolean => '789T'.includes(card[0]);
export const isLead = (f: Facts): boolean => f.phase === 'play' && !f.best;
export const isAceNoFace = (hand: readonly string[]): boolean =>
  /^A.$/.test(hand.filter((card) => !isLow(card)).join());

export function lowestOf(f: Facts, cards: readonly Card[]): boolean {
  return cards.includes(f.card) && cards.every((card) => f.rank(card) >= f.rank(f.card));
}

/** The card is the last of its side suit, in a hand that can then trump it. */
export function voidsSuit(f: Facts): boolean {
  return String(f.of(f.mine, f.suit)) === f.card && f.suit !== f.trump && f.myTrumps.length > 0;
}

/** The game's winner, if any, once the team of each of `scorers` has gained these points. */
export function winnerIf(f: Facts, scorers: readonly Seat[], gain: number): ReturnType<typeof winnerAt> {
  const { score = f.position.shape.noPoints, handsPlayed = 0 } = f.view;
  const after = score.map((points, team) => points + (scorers.map(f.teamOf).includes(team) ? gain : 0));
  return winnerAt(f.rules, after, handsPlayed + 1);
}

function endings(position: Position): string[] {
  if (!position.toAct) return [String(resultOf(position)?.points)];
  return legalActions(position).flatMap((action) => endings(apply(position, action)));
}

/** Every way of playing out the hand gives the same points. */
export const isDecided = ({ position }: Facts): boolean => new Set(endings(position)).size === 1;

/** With perfect play, every card gives the same tricks. */
export const areAlike = ({ position }: Facts): boolean => new Set(Object.values(solve(position))).size === 1;

/** No placeholder is left in it. */
export const isSentence = (text: string): boolean => /^[A-Z][^{}]*\.$/.test(text);
