/** What a puzzle is, and how it is written in the file that `npm run puzzles` mines. */
import type { Action } from '../../rules/actions.ts';
import type { Card } from '../../rules/cards.ts';
import type { Seat } from '../../rules/seats.ts';
import type { View } from '../../rules/view.ts';
import type { Reason } from '../reasons/reason.ts';

export const THEMES = [
  'order',
  'next',
  'alone',
  'discard',
  'lead',
  'stopLoner',
  'secondHand',
  'score',
  'ending',
] as const;
export type Theme = (typeof THEMES)[number];

/** One more than the number of levels below expert that miss the puzzle. */
export const DIFFICULTIES = [1, 2, 3, 4] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Every puzzle is this seat's, under the standard rules. */
export const SOLVER: Seat = 'S';

export interface Puzzle {
  /** Made from the position alone, so that it outlasts a new mining. */
  readonly id: string;
  readonly theme: Theme;
  readonly difficulty: Difficulty;
  readonly view: View;
  readonly answer: Action;
  /** The most tempting of the wrong actions, which the reason tells from the answer. */
  readonly rival: Action;
  readonly reason: Reason;
}

export const FILE_VERSION = 1;

export type Row = readonly [
  theme: Theme,
  difficulty: Difficulty,
  dealer: Seat,
  ours: number,
  theirs: number,
  upCard: Card,
  hand: string,
  actions: string,
  answer: Action,
  rival: Action,
  reason: Reason,
];

/** A 32-bit FNV-1a hash, in base 36. */
function idOf({ dealer, score, upCard, hands, actions }: View): string {
  const text = [dealer, score, upCard, [...(hands[SOLVER] ?? [])].sort(), actions].join();
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

export function rowOf({ theme, difficulty, view, answer, rival, reason }: Omit<Puzzle, 'id'>): Row {
  const { dealer, score = [0, 0], upCard, hands, actions } = view;
  const hand = [...(hands[SOLVER] ?? [])].sort().join();
  return [theme, difficulty, dealer, score[0], score[1], upCard, hand, actions.join(), answer, rival, reason];
}

export function puzzleOf(row: Row): Puzzle {
  const [theme, difficulty, dealer, ours, theirs, upCard, hand, actions, answer, rival, reason] = row;
  const view: View = {
    seat: SOLVER,
    score: [ours, theirs],
    dealer,
    upCard,
    hands: { [SOLVER]: hand.split(',') },
    actions: actions ? (actions.split(',') as Action[]) : [],
  };
  return { id: idOf(view), theme, difficulty, view, answer, rival, reason };
}
