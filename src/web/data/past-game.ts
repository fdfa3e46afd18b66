/** A finished game as the history keeps it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Decision, decisionsOf } from '../../coach/decisions.ts';
import { type Game, parseGame, standingOf } from '../../rules/game.ts';
import { LEVELS } from '../../rules/levels.ts';
import { type BySeat, SEATS, type Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { BOT_NAMES, PORTRAITS } from '../../table/cast.ts';
import type { StandIns } from '../../table/protocol.ts';
import type { Player } from '../../table/table.ts';
import { defineFormat } from './format.ts';
import { joinedReviews } from './kept-review.ts';

const KINDS = ['solo', 'online', 'daily'] as const;

export interface FinishedGame {
  readonly game: Game;
  readonly seat: Seat;
  readonly players: BySeat<Player>;
  readonly kind: (typeof KINDS)[number];
  readonly usedUndo?: boolean;
  readonly usedHints?: boolean;
  /** The id that it had as a save, by which an older copy of that save is known to be spent. */
  readonly saveId?: string;
  /** Absent where every seat's player took all of its turns. */
  readonly standIns?: StandIns;
  /** Several people played it on one device, so it counts for no rating, ladder, milestone or one person's statistics. */
  readonly isShared?: boolean;
}

export interface PastGame extends FinishedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  /** As it is stored: `kept-review.ts` reads it. */
  readonly review?: unknown;
  /** From an earlier release, whose scale was kinder. It is shown apart, until the game is reviewed again. */
  readonly accuracy?: number;
}

const ID_LENGTH = 20;

/** A game is named by what happened in it, so it has the same name on any device, however often it is added. */
export function idOf({ game, seat }: Pick<FinishedGame, 'game' | 'seat'>): string {
  const hands = game.hands.map(({ dealer, upCard, hands, actions }) => [
    dealer,
    upCard,
    shapeOf(game.rules).seats.map((each) => hands[each]),
    actions,
  ]);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([seat, hands])))).slice(0, ID_LENGTH);
}

/** The daily deal is judged as it is scored, by points. */
export function gameToJudge({ game, kind }: FinishedGame): Game {
  return kind === 'daily' ? { ...game, isForPoints: true } : game;
}

/** Whether someone other than the seat's player took `game.hands[hand].actions[index]`. */
export function isStandIn(standIns: StandIns | undefined, { hand, index }: { hand: number; index: number }): boolean {
  return standIns?.[hand]?.includes(index) ?? false;
}

/** Those that the player took themselves. */
export function ownDecisions({ game, seat, standIns }: FinishedGame): Decision[] {
  return decisionsOf(game).filter((decision) => decision.seat === seat && !isStandIn(standIns, decision));
}

/** Two copies of one game: the first is kept, with anything more that the second knows. */
export function merged(kept: PastGame, other: PastGame): PastGame {
  const standIns = kept.standIns ?? other.standIns;
  // A copy that did not know of stand-ins counted their turns in its accuracy.
  const accuracyIn = (copy: PastGame): number | undefined => (standIns && !copy.standIns ? undefined : copy.accuracy);
  return {
    ...kept,
    standIns,
    usedUndo: Boolean(kept.usedUndo || other.usedUndo),
    usedHints: Boolean(kept.usedHints || other.usedHints),
    accuracy: accuracyIn(kept) ?? accuracyIn(other),
    review: joinedReviews(kept.review, other.review),
    saveId: kept.saveId ?? other.saveId,
    isShared: kept.isShared || other.isShared,
  };
}

const TEXT = v.pipe(v.string(), v.maxLength(200));
const PLAYER = v.looseObject({
  name: v.nullable(TEXT),
  bot: v.nullable(v.picklist(LEVELS)),
  away: v.boolean(),
  // A later release may have more of these two.
  botName: v.fallback(v.optional(v.picklist(BOT_NAMES)), undefined),
  portrait: v.fallback(v.optional(v.picklist(PORTRAITS)), undefined),
});

/** Reading one referees it. */
export const PAST_GAME = defineFormat<PastGame>(
  v.pipe(
    v.looseObject({
      finishedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999))),
      game: v.pipe(
        v.unknown(),
        v.transform(parseGame),
        v.check((game) => standingOf(game).winner !== null),
      ),
      seat: v.picklist(SEATS),
      players: v.object({ N: PLAYER, E: PLAYER, S: PLAYER, W: PLAYER }),
      kind: v.picklist(KINDS),
      usedUndo: v.optional(v.boolean()),
      usedHints: v.optional(v.boolean()),
      saveId: v.optional(TEXT),
      standIns: v.optional(v.array(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))))),
      isShared: v.optional(v.boolean()),
      accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
    }),
    v.check(({ game, seat }) => shapeOf(game.rules).seats.includes(seat)),
    v.transform((past) => ({ ...past, id: idOf(past) })),
  ),
);
