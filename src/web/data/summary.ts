/** The little that the list and the statistics need of each game, so that they never load or replay one. */

import * as v from 'valibot';
import { partsOf } from '../../rules/actions.ts';
import { finishOf } from '../../rules/finish.ts';
import { standingOf } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import { resultOf } from '../../rules/result.ts';
import { leftOf, otherTeam, partnerOf, SEATS, teamOf } from '../../rules/seats.ts';
import { viewOf } from '../../rules/view.ts';
import { BOT_PAIRS } from '../../table/cast.ts';
import { defineFormat } from './format.ts';
import { type Quality, qualityOf, readReview } from './kept-review.ts';
import { type Feat, featsIn } from './milestones.ts';
import { isStandIn, ownDecisions, type PastGame } from './past-game.ts';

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
  readonly us: number;
  readonly them: number;
  readonly calls: Calls;
  readonly usedUndo: boolean;
  readonly usedHints: boolean;
  /** A bot or another person took some of the player's turns. */
  readonly hadStandIn?: boolean;
  /** Several people played it on one device, so it counts for no rating, ladder, milestone or one person's statistics. */
  readonly isShared?: boolean;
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
    us: v.number(),
    them: v.number(),
    calls: v.object({ made: v.number(), euchred: v.number(), loners: v.number(), loneMarches: v.number() }),
    usedUndo: v.boolean(),
    usedHints: v.boolean(),
    hadStandIn: v.optional(v.boolean()),
    isShared: v.optional(v.boolean()),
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

function opponentsIn({ kind, players, seat }: PastGame): Summary['against'] {
  if (kind !== 'solo') return kind === 'daily' ? 'daily' : 'friends';
  const left = leftOf(seat);
  return players[left].bot === players[partnerOf(left)].bot ? (players[left].bot ?? 'friends') : 'mixed';
}

function namesIn({ players, seat }: PastGame): string[] {
  const others = SEATS.filter((other) => other !== seat).map((other) => players[other]);
  return others.flatMap(({ name, bot }) => (name && !bot ? [name] : []));
}

export function summaryOf(past: PastGame): Summary {
  const { id, finishedAt, game, seat, standIns, accuracy } = past;
  const hands = game.hands.map((hand) => replay({ ...hand, rules: game.rules }));
  const { score } = standingOf(game);
  const review = readReview(past.review);
  const isMissed = (hand: number, index: number): boolean =>
    hands[hand]?.turns[index]?.seat === seat &&
    !isFormality({ ...game.hands[hand], rules: game.rules }, hands[hand], index);
  const missed = standIns?.map((indexes, hand) => indexes.some((index) => isMissed(hand, index)));
  return {
    id,
    finishedAt,
    against: opponentsIn(past),
    us: score[teamOf(seat)],
    them: score[otherTeam(teamOf(seat))],
    calls: callsOf(hands, past),
    usedUndo: Boolean(past.usedUndo),
    usedHints: Boolean(past.usedHints),
    hadStandIn: missed?.includes(true),
    isShared: past.isShared,
    feats: featsIn(past, hands, missed),
    names: past.kind === 'online' ? namesIn(past) : undefined,
    quality: review && qualityOf(review, ownDecisions(past), hands),
    accuracy,
  };
}
