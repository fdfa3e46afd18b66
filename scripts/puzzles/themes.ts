/** Which theme a decision belongs to, and which of the coach's reasons teach it. */
import { SOLVER, type Theme } from '../../src/coach/puzzles/puzzle.ts';
import { type Reason, type ReasonCode, reasonsFor } from '../../src/coach/reasons/reason.ts';
import { isLowest } from '../../src/coach/reasons/sight.ts';
import { type Action, partsOf } from '../../src/rules/actions.ts';
import { beats, type Card, isSeen, printedSuit, SAME_COLOUR, SUITS, type Suit, suitOf } from '../../src/rules/cards.ts';
import { legalActions } from '../../src/rules/legal.ts';
import { type Position, tricksWon } from '../../src/rules/position.ts';
import { STANDARD } from '../../src/rules/shape.ts';
import type { View } from '../../src/rules/view.ts';

/** From this many tricks on, a hand is in its ending. */
const ENDING = 2;

/** These are true, but so plain that a position which they explain is no puzzle. */
const TOO_PLAIN: readonly ReasonCode[] = ['cannotWin', 'throwLow', 'discardSpare', 'discardOnlySideCard', 'keepTrump'];

/** The reasons that a theme is about. They come before others that also hold. */
const TAUGHT: Partial<Record<Theme, readonly ReasonCode[]>> = {
  next: ['next', 'crossSuit', 'crossingHelpsThem', 'nextLacksHelp'],
  secondHand: ['leaveToPartner'],
};

export function atLoveAll(view: View): View {
  return { ...view, score: [0, 0] };
}

function goesAhead({ trick, contract }: Position, action: Action): boolean {
  return !!contract && beats(partsOf(action).cards[0] as Card, trick[0].card, contract.trump);
}

/** The theme of a choice among cards, which the position alone decides. */
export function cardTheme(position: Position): Theme | null {
  const { contract, phase, tricks, trick } = position;
  if (!contract) return null;
  if (phase === 'discard') return 'discard';
  const team = STANDARD.teamOf(SOLVER);
  if (contract.alone && STANDARD.teamOf(contract.maker) !== team)
    return tricksWon(position, SOLVER) === 0 ? 'stopLoner' : null;
  if (tricks.length + trick.length === 0) return 'lead';
  const mayDuck = (): boolean => new Set(legalActions(position).map((action) => goesAhead(position, action))).size > 1;
  if (trick.length === 1 && !contract.alone && mayDuck()) return 'secondHand';
  return tricks.length >= ENDING ? 'ending' : null;
}

/** Whether a hand may yet come to a decision of one of the themes. */
export function mayLeadTo({ contract, tricks, trick }: Position, themes: ReadonlySet<Theme>): boolean {
  if (!contract || tricks.length + trick.length === 0) return true;
  return (contract.alone && themes.has('stopLoner')) || themes.has('secondHand') || themes.has('ending');
}

/** What a bid does, in the terms in which a player would try to guess the answer. */
function bidKind({ upCard }: Position, action: Action): string {
  const { verb, trump, alone } = partsOf(action);
  if (alone) return 'alone';
  if (!trump || trump === 'NT') return verb;
  return SAME_COLOUR[trump] === printedSuit(upCard) ? 'next' : 'cross';
}

/** The theme of a bid that is right at 0–0 too, from what it is preferred to. */
export function bidTheme(position: Position, answer: Action, rival: Action): Theme | null {
  if (answer === `${rival} alone` || rival === `${answer} alone`) return 'alone';
  const kinds = [answer, rival].map((action) => bidKind(position, action));
  if (kinds.includes('alone')) return null;
  if (position.phase === 'order') return 'order';
  const convention = STANDARD.teamOf(position.dealer) === STANDARD.teamOf(SOLVER) ? 'cross' : 'next';
  return kinds.includes(convention) && kinds[0] !== kinds[1] ? 'next' : null;
}

/** The sort of answer. A theme has as many of each as can be found, so that no habit solves it. */
export function kindOf(theme: Theme, position: Position, answer: Action): string {
  const { contract, trick, hands } = position;
  if (!contract) return theme === 'alone' && !partsOf(answer).alone ? 'together' : bidKind(position, answer);
  if (trick.length > 0) return goesAhead(position, answer) ? 'ahead' : 'low';
  const { trump, alone, maker } = contract;
  const card = partsOf(answer).cards[0] as Card;
  if (theme === 'discard') return isLowest(card, hands[SOLVER].filter(isSeen), trump) ? 'lowest' : 'higher';
  if (theme === 'lead' && alone) return 'alone';
  const side = STANDARD.teamOf(maker) === STANDARD.teamOf(SOLVER) ? 'making' : 'defending';
  return `${suitOf(card, trump) === trump ? 'trump' : 'side card'} ${side}`;
}

/** Whether a reason is true, but does not teach the theme. */
function isBeside(theme: Theme, { code, card }: Reason, rival: Action): boolean {
  // Against a loner a ruff is seldom the point, and nobody discards the higher of two in a suit.
  if (code === 'leadSingleton') return theme === 'stopLoner';
  return code === 'discardLowest' ? rival.at(-1) === card?.at(-1) : TOO_PLAIN.includes(code);
}

/** A reason that tells the answer from each rival. Only the score's own theme has a position where the score is one. */
export function reasonIn(theme: Theme, view: View, answer: Action, [rival, other]: readonly Action[]): Reason | null {
  const among = (reasons: readonly Reason[]) => (one: Reason) => reasons.some(({ code }) => code === one.code);
  const all = reasonsFor(view, answer, rival);
  const isTimeless = among(partsOf(answer).cards.length > 0 ? all : reasonsFor(atLoveAll(view), answer, rival));
  const ofScore = all.filter((reason) => !isTimeless(reason));
  if (theme === 'score') return ofScore.at(0) ?? null;
  if (ofScore.length > 0) return null;
  const reasons = other && other !== rival ? all.filter(among(reasonsFor(view, answer, other))) : all;
  const reason = reasons.find(({ code }) => TAUGHT[theme]?.includes(code)) ?? reasons.at(0);
  return reason && !isBeside(theme, reason, rival) ? reason : null;
}

/** What positions have in common that differ only in the score, in which suit is which, or in others' cards. */
export function shapeOf({ dealer, upCard, hands, actions }: View): string {
  const cards = [...(hands[SOLVER] ?? [])].sort();
  const ranksIn = (suit: Suit): string => cards.flatMap((card) => (card[1] === suit ? card[0] : [])).join('');
  const up = printedSuit(upCard) as Suit;
  const others = SUITS.filter((suit) => suit !== up && suit !== SAME_COLOUR[up]);
  return [dealer, upCard[0], actions.length, ranksIn(up), ranksIn(SAME_COLOUR[up]), others.map(ranksIn).sort()].join();
}
