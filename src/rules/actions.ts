/**
 * An action is its own notation, so actions compare with `===` and store as they are.
 *
 *     parseAction('Call ♥ alone');  // 'call H alone'
 *     partsOf('call H alone');      // { verb: 'call', trump: 'H', alone: true, cards: [] }
 */
import { CARDS, type Card, type MaybeCard, normalise, parseCard, SUITS, type Trump, UNSEEN } from './cards.ts';

export type Action =
  | 'pass'
  | 'order'
  | 'order alone'
  | `call ${Trump}`
  | `call ${Trump} alone`
  | `discard ${MaybeCard}`
  | `play ${Card}`
  | 'defend alone'
  | 'redeal'
  | `under ${string}`
  | `give ${MaybeCard}`;

export type Verb = 'pass' | 'order' | 'call' | 'discard' | 'play' | 'defend' | 'redeal' | 'under' | 'give';

export interface ActionParts {
  readonly verb: Verb;
  /** The trump that a `call` names. */
  readonly trump: Trump | null;
  readonly alone: boolean;
  readonly cards: readonly MaybeCard[];
}

export const TRUMPS: readonly Trump[] = [...SUITS, 'NT'];

/** How many cards a farmer swaps with the kitty. */
export const UNDER_CARDS = 3;

function split(action: Action): ActionParts {
  const [verb, ...words] = action.split(' ');
  const alone = words.at(-1) === 'alone';
  return {
    verb: verb as Verb,
    trump: verb === 'call' ? (words[0] as Trump) : null,
    alone,
    cards: verb === 'call' || alone ? [] : words.map((word) => parseCard(word) ?? UNSEEN),
  };
}

/** Every action but going under, whose forms are too many to list. */
const LISTED: ReadonlyMap<string, ActionParts> = new Map(
  (
    [
      ...(['pass', 'order', 'order alone', 'defend alone', 'redeal', 'discard ?', 'give ?'] as const),
      ...TRUMPS.flatMap((trump) => [`call ${trump}`, `call ${trump} alone`] as const),
      ...CARDS.flatMap((card) => [`play ${card}`, `discard ${card}`, `give ${card}`] as const),
    ] satisfies Action[]
  ).map((action) => [action, split(action)]),
);

export function partsOf(action: Action): ActionParts {
  return LISTED.get(action) ?? split(action);
}

/** Going under with three cards. They are put in deck order, so that one choice has one spelling. */
export function underAction(cards: readonly MaybeCard[]): Action {
  const order: readonly MaybeCard[] = CARDS;
  return `under ${[...cards].sort((a, b) => order.indexOf(a) - order.indexOf(b)).join(' ')}`;
}

/** The action as those see it who are not shown its cards. */
export function faceDown(action: Action): Action {
  const { verb, cards } = partsOf(action);
  return [verb, ...cards.map(() => UNSEEN)].join(' ') as Action;
}

export function parseAction(text: string): Action | undefined {
  if (LISTED.has(text)) return text as Action;
  const [first, ...words] = normalise(text).trim().split(/\s+/);
  const verb = first.toLowerCase();
  if (verb === 'under') {
    const cards = words.map((word) => (word === UNSEEN ? UNSEEN : parseCard(word)));
    return cards.length === UNDER_CARDS && cards.every((card) => card !== undefined) ? underAction(cards) : undefined;
  }
  const action = [verb, ...words].join(' ').replace(/ ALONE$/, ' alone');
  return LISTED.has(action) ? (action as Action) : undefined;
}
