/** The little that the list and the statistics need of each game, so that they never load or replay one. */

import * as v from 'valibot';
import { partsOf } from '../../rules/actions.ts';
import { finishOf } from '../../rules/finish.ts';
import { standingOf } from '../../rules/game.ts';
import { DECK_SIZES, DEFAULTS, type DeckSize, PLAYER_COUNTS, type PlayerCount } from '../../rules/options.ts';
import type { Position } from '../../rules/position.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import { resultOf } from '../../rules/result.ts';
import { shapeOf } from '../../rules/shape.ts';
import { viewOf } from '../../rules/view.ts';
import { BOT_PAIRS, botAt } from '../../table/cast.ts';
import { seatName } from '../../text/words.ts';
import { defineFormat } from './format.ts';
import { type Quality, qualityOf, readReview } from './kept-review.ts';
import { type Feat, featsIn } from './milestones.ts';
import { isStandIn, ownDecisions, type PastGame } from './past-game.ts';
import { teamsIn } from './solo-game.ts';

export const OPPONENTS = [...BOT_PAIRS, 'friends', 'daily'] as const;

/** The hands in which the player made trump, and not someone who stood in for them. */
export interface Calls {
  readonly made: number;
  readonly euchred: number;
  readonly loners: number;
  readonly loneMarches: number;
}

export interface Summary {
  readonly id: string;
  readonly finishedAt: number;
  readonly against: (typeof OPPONENTS)[number];
  /** Which game it was, as its rules say. Each is absent where it is the standard one. */
  readonly players?: PlayerCount;
  readonly deckSize?: DeckSize;
  readonly us: number;
  /** The highest of the other teams' scores. */
  readonly them: number;
  /** Every team's, the player's first and then clockwise. Absent from a summary that an earlier release wrote. */
  readonly score?: readonly number[];
  readonly calls: Calls;
  readonly usedUndo: boolean;
  readonly usedHints: boolean;
  /** A bot or another person took some of the player's turns. */
  readonly hadStandIn?: boolean;
  /** Several people played it on one device, so it counts for no rating, ladder, milestone or one person's statistics. */
  readonly isShared?: boolean;
  /** Who was in each team of a shared game, in the order of `score`. */
  readonly teams?: readonly (readonly string[])[];
  /** Absent from a summary that an earlier release wrote. */
  readonly feats?: readonly Feat[];
  /** The other people at an online table. */
  readonly names?: readonly string[];
  /** Once the player's own decisions have been reviewed. */
  readonly quality?: Quality;
  /** On an earlier release's scale. */
  readonly accuracy?: number;
}

export const SUMMARY = defineFormat<Summary>(
  v.looseObject({
    id: v.string(),
    finishedAt: v.number(),
    against: v.picklist(OPPONENTS),
    players: v.optional(v.picklist(PLAYER_COUNTS)),
    deckSize: v.optional(v.picklist(DECK_SIZES)),
    us: v.number(),
    them: v.number(),
    score: v.optional(v.array(v.number())),
    calls: v.object({ made: v.number(), euchred: v.number(), loners: v.number(), loneMarches: v.number() }),
    usedUndo: v.boolean(),
    usedHints: v.boolean(),
    hadStandIn: v.optional(v.boolean()),
    isShared: v.optional(v.boolean()),
    teams: v.optional(v.array(v.array(v.string()))),
    feats: v.optional(v.array(v.object({ milestone: v.string(), hand: v.optional(v.number()) }))),
    names: v.optional(v.array(v.string())),
    quality: v.optional(
      v.object({
        coach: v.number(),
        lost: v.number(),
        risk: v.number(),
        areas: v.record(v.string(), v.tuple([v.number(), v.number(), v.number()])),
      }),
    ),
    accuracy: v.optional(v.number()),
  }),
);

type Kind = Pick<Summary, 'players' | 'deckSize' | 'isShared'>;

/** The rating, the ladder and the milestones are one person's, at the game for four with the usual deck. */
export function isMainGame({ players = DEFAULTS.players, deckSize = DEFAULTS.deckSize, isShared }: Kind): boolean {
  return players === DEFAULTS.players && deckSize === DEFAULTS.deckSize && !isShared;
}

function callsOf(hands: readonly Position[], { seat, standIns }: PastGame): Calls {
  const own = hands.filter(({ contract, turns }, hand) => {
    const index = turns.findIndex(({ action }) => ['order', 'call'].includes(partsOf(action).verb));
    return contract?.maker === seat && !isStandIn(standIns, { hand, index });
  });
  const loners = own.filter(({ contract }) => contract?.alone);
  const euchred = own.filter((position) => resultOf(position)?.outcome === 'euchred').length;
  return {
    made: own.length - euchred,
    euchred,
    loners: loners.length,
    loneMarches: loners.filter((position) => resultOf(position)?.outcome === 'march').length,
  };
}

/** Whether, by this action, someone could have had the hand played out. A card played then replaces no absent player's. */
function isFormality(record: HandRecord, { turns }: Position, index: number): boolean {
  return turns
    .slice(0, index + 1)
    .some(({ seat }, done) => finishOf(viewOf({ ...record, actions: record.actions.slice(0, done) }, seat)));
}

function opponentsIn({ game, kind, players, seat }: PastGame): Summary['against'] {
  if (kind !== 'solo') return kind === 'daily' ? 'daily' : 'friends';
  const others = shapeOf(game.rules).clockwiseFrom(seat).slice(1);
  const [left, right] = [others[0], others[others.length - 1]].map((other) => players[other].bot);
  return left === right ? (left ?? 'friends') : 'mixed';
}

function namesIn({ game, players, seat }: PastGame): string[] {
  const others = shapeOf(game.rules)
    .seats.filter((other) => other !== seat)
    .map((other) => players[other]);
  return others.flatMap(({ name, bot }) => (name && !bot ? [name] : []));
}

function teamNamesIn(past: PastGame): string[][] {
  const shape = shapeOf(past.game.rules);
  return teamsIn(past).map((team) =>
    shape
      .clockwiseFrom(past.seat)
      .filter((seat) => shape.teamOf(seat) === team)
      .map((seat) => {
        const { name, bot, botName } = past.players[seat];
        return name ?? botName ?? (bot ? botAt(seat, bot, shape) : seatName(seat));
      }),
  );
}

export function summaryOf(past: PastGame): Summary {
  const { id, finishedAt, game, seat, standIns, accuracy, isShared } = past;
  const kind = { players: game.rules.players, deckSize: game.rules.deckSize, isShared };
  const hands = game.hands.map((hand) => replay({ ...hand, rules: game.rules }));
  const score = teamsIn(past).map((team) => standingOf(game).score[team]);
  const review = isShared ? undefined : readReview(past.review);
  const isMissed = (hand: number, index: number): boolean =>
    hands[hand]?.turns[index]?.seat === seat &&
    !isFormality({ ...game.hands[hand], rules: game.rules }, hands[hand], index);
  const missed = standIns?.map((indexes, hand) => indexes.some((index) => isMissed(hand, index)));
  return {
    id,
    finishedAt,
    against: opponentsIn(past),
    ...kind,
    us: score[0],
    them: Math.max(...score.slice(1)),
    score,
    calls: callsOf(hands, past),
    usedUndo: Boolean(past.usedUndo),
    usedHints: Boolean(past.usedHints),
    hadStandIn: missed?.includes(true),
    teams: isShared ? teamNamesIn(past) : undefined,
    feats: isMainGame(kind) ? featsIn(past, hands, missed) : [],
    names: past.kind === 'online' ? namesIn(past) : undefined,
    quality: review && qualityOf(review, ownDecisions(past), hands),
    accuracy,
  };
}
