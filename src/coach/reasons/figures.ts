/** Where no certain sentence tells two actions apart, their figures do: the one that most favours the better is given. */
import { maxBy } from '../../bots/best.ts';
import { sparesMaker } from '../../bots/cutthroat.ts';
import type { ActionValue } from '../../bots/evaluate.ts';
import { netPointsByFate } from '../../bots/learned/outcomes.ts';
import type { Action } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { onSameSide } from '../../rules/position.ts';
import type { Sight } from './sight.ts';

export type Valued = Pick<ActionValue, 'action' | 'win' | 'points' | 'scores'>;

/** The seat's part in the hand after an action: `sparing` for a defender who wants no euchre, and `open` where it is left to the bidding. */
type Role = 'making' | 'defending' | 'sparing' | 'open';

interface Outlook extends Valued {
  readonly role: Role;
  /** The makers' chances, whichever side they are. */
  readonly euchre: number;
  readonly march: number;
}

interface Figure {
  readonly roles: readonly Role[];
  readonly of: (outlook: Outlook) => number;
  /** -1 where less is better. */
  readonly sign: 1 | -1;
  /** It is rounded to so many parts of one, as its sentence shows it, so that the two shown always differ. */
  readonly parts: number;
  /** What a gap of 1 counts for, beside a certainty. */
  readonly weight: number;
}

const FOR_POINTS: readonly Role[] = ['making', 'defending', 'open'];
const CHANCE = { parts: 100, weight: 1 };

const FIGURES = {
  fewerEuchres: { ...CHANCE, roles: ['making'], sign: -1, of: ({ euchre }) => euchre },
  moreEuchres: { ...CHANCE, roles: ['defending'], sign: 1, of: ({ euchre }) => euchre },
  spareMaker: { ...CHANCE, roles: ['sparing'], sign: -1, of: ({ euchre }) => euchre },
  moreMarches: { ...CHANCE, roles: ['making'], sign: 1, of: ({ march }) => march },
  fewerMarches: { ...CHANCE, roles: ['defending', 'sparing'], sign: -1, of: ({ march }) => march },
  scoresMore: { ...CHANCE, roles: ['open'], sign: 1, of: ({ scores }) => scores },
  // From being euchred to a march is four points.
  morePoints: { parts: 10, weight: 1 / 4, roles: FOR_POINTS, sign: 1, of: ({ points }) => points },
  // This only restates the verdict, so it is given last of all.
  winsMore: { parts: 1000, weight: 0, roles: [...FOR_POINTS, 'sparing'], sign: 1, of: ({ win }) => win },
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

/** Once trump is made a hand can end in only three ways, so its points and its chance of scoring give all three. */
function outlookOf(sight: Sight, value: Valued): Outlook {
  const { position, seat } = sight;
  const { contract } = apply(position, value.action);
  if (!contract) return { ...value, role: 'open', euchre: 0, march: 0 };
  const isMaking = onSameSide({ ...position, contract }, seat, contract.maker);
  const [euchred, made, marched] = netPointsByFate(position, contract, seat);
  const euchre = isMaking ? 1 - value.scores : value.scores;
  const extra = value.points - euchre * euchred - (1 - euchre) * made;
  // A house rule may pay nothing extra for a march. Its chance is then unknown, and so never favours an action.
  const march = marched === made ? Number.NaN : extra / (marched - made);
  const role = isMaking ? 'making' : sparesMaker(sight) ? 'sparing' : 'defending';
  return { ...value, role, euchre, march: Math.min(Math.max(march, 0), 1 - euchre) };
}

/** A game for points has no chance to win. */
export function figureFor(sight: Sight, best: Valued, rival: Valued): Comparison & { code: FigureCode } {
  const actions = [best.action, rival.action] as const;
  const [better, worse] = [outlookOf(sight, best), outlookOf(sight, rival)];
  const role = better.role === worse.role ? better.role : 'open';
  const favouring = Object.entries<Figure>(FIGURES).flatMap(([code, { roles, of, sign, parts, weight }]) => {
    const shown = (outlook: Outlook): number => Math.round(of(outlook) * parts) / parts;
    const figures = [shown(better), shown(worse)] as const;
    const gap = sign * (figures[0] - figures[1]);
    const isTold = roles.includes(role) && !(sight.isForPoints && code === 'winsMore');
    return isTold && gap > 0 ? [{ code: code as FigureCode, figures, gap: gap * weight }] : [];
  });
  const common = { actions, isDealer: sight.seat === sight.position.dealer };
  if (favouring.length === 0) return { code: 'slightEdge', ...common };
  const { code, figures } = maxBy(favouring, ({ gap }) => gap);
  return { code, figures, ...common };
}
