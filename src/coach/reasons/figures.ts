/** Where no certain sentence tells two actions apart, their figures do: the one that most favours the better is given. */
import { maxBy } from '../../bots/best.ts';
import type { ActionValue } from '../../bots/evaluate.ts';
import type { Action } from '../../rules/actions.ts';
import { teamOf } from '../../rules/seats.ts';
import type { Sight } from './sight.ts';

export type Valued = Pick<ActionValue, 'action' | 'win' | 'points' | 'scores'>;

/** Whose call both actions lead to: `open` where one of them leaves that to the bidding. */
type Role = 'making' | 'defending' | 'open';

interface Figure {
  readonly roles: readonly Role[];
  readonly of: (value: Valued) => number;
  /** -1 where less is better. */
  readonly sign: 1 | -1;
  /** It is rounded to so many parts of one, as its sentence shows it, so that the two shown always differ. */
  readonly parts: number;
  /** What a gap of 1 counts for, beside a certainty. */
  readonly weight: number;
}

const ANY: readonly Role[] = ['making', 'defending', 'open'];
const CHANCE = { parts: 100, weight: 1 };

const FIGURES = {
  fewerEuchres: { ...CHANCE, roles: ['making'], sign: -1, of: ({ scores }) => 1 - scores },
  moreEuchres: { ...CHANCE, roles: ['defending'], sign: 1, of: ({ scores }) => scores },
  scoresMore: { ...CHANCE, roles: ['open'], sign: 1, of: ({ scores }) => scores },
  // From being euchred to a march is four points.
  morePoints: { parts: 10, weight: 1 / 4, roles: ANY, sign: 1, of: ({ points }) => points },
  // This only restates the verdict, so it is given last of all.
  winsMore: { parts: 1000, weight: 0, roles: ANY, sign: 1, of: ({ win }) => win },
} satisfies Record<string, Figure>;

export type FigureCode = keyof typeof FIGURES | 'slightEdge';

/** What the sentence of a figure refers to. */
export interface Comparison {
  /** The better action, and its rival. */
  readonly actions?: readonly [Action, Action];
  readonly figures?: readonly [number, number];
  /** What others order up, the dealer picks up. */
  readonly isDealer?: boolean;
}

function roleIn({ position: { contract }, seat }: Sight, actions: readonly Action[]): Role {
  if (contract) return teamOf(contract.maker) === teamOf(seat) ? 'making' : 'defending';
  return actions.every((action) => /^(order|call)/.test(action)) ? 'making' : 'open';
}

/** A game for points has no chance to win. */
export function figureFor(
  sight: Sight,
  best: Valued,
  rival: Valued,
  isForPoints = false,
): Comparison & { code: FigureCode } {
  const actions = [best.action, rival.action] as const;
  const role = roleIn(sight, actions);
  const favouring = Object.entries<Figure>(FIGURES).flatMap(([code, { roles, of, sign, parts, weight }]) => {
    const shown = (value: Valued): number => Math.round(of(value) * parts) / parts;
    const figures = [shown(best), shown(rival)] as const;
    const gap = sign * (figures[0] - figures[1]);
    const isTold = roles.includes(role) && !(isForPoints && code === 'winsMore');
    return isTold && gap > 0 ? [{ code: code as FigureCode, figures, gap: gap * weight }] : [];
  });
  const common = { actions, isDealer: sight.seat === sight.position.dealer };
  if (favouring.length === 0) return { code: 'slightEdge', ...common };
  const { code, figures } = maxBy(favouring, ({ gap }) => gap);
  return { code, figures, ...common };
}
