/** Who is seen at a table: the bots' names and faces, and the portraits that a person may choose from. */
import type { Level } from '../rules/levels.ts';
import type { Seat } from '../rules/seats.ts';
import type { Shape } from '../rules/shape.ts';

/** They are bots, and wherever one is seated the screen says so. */
export const BOT_NAMES = [
  'Ruth',
  'Hank',
  'Mei',
  'Sam',
  'Dot',
  'Walt',
  'Gloria',
  'Otis',
  'Helen',
  'Raj',
  'June',
] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** These are stored and sent, so a number keeps its face for good. */
export const PORTRAITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type PortraitNumber = (typeof PORTRAITS)[number];

/** A seat's own face is the first portrait in other colours. */
export type Face = BotName | PortraitNumber | Exclude<Seat, 'S'>;

/** People who have not chosen are told apart by their seats' colours, which guess nothing about them. */
export function personFace(chosen: PortraitNumber | undefined, seat: Seat | null): Face {
  return chosen ?? (seat && seat !== 'S' ? seat : PORTRAITS[0]);
}

/** A solo game's opponents, weakest first. Each level has a pair, and a mixed one halves the gap between the lowest two. */
export const BOT_PAIRS = ['easy', 'mixed', 'medium', 'hard', 'expert'] as const;
export type BotPair = (typeof BOT_PAIRS)[number];

type LeftAndRight<T> = { readonly left: T; readonly right: T };

/** As they sit, on the player's left and right. */
export const PAIR_NAMES: Readonly<Record<BotPair, LeftAndRight<BotName>>> = {
  easy: { left: 'Sam', right: 'Dot' },
  mixed: { left: 'Hank', right: 'Mei' },
  medium: { left: 'Walt', right: 'Gloria' },
  hard: { left: 'Otis', right: 'Helen' },
  expert: { left: 'Raj', right: 'June' },
};

export const MIXED_LEVELS: LeftAndRight<Level> = { left: 'easy', right: 'medium' };

/**
 * A player who sits South always has Ruth for a partner, and meets a different pair at each level. Face to face, they
 * meet the first of that pair.
 */
export function botAt(seat: Seat, level: Level, shape: Shape): BotName {
  if (seat === 'S') return 'Hank';
  if (seat === shape.partnerOf('S')) return 'Ruth';
  return PAIR_NAMES[level][seat === shape.leftOf('S') ? 'left' : 'right'];
}
