/**
 * A review as it is kept with its game. It holds only what is slow to find, the coach's figures for each action, as
 * whole numbers. Grades and reasons follow from those, so they are always this release's.
 */
import * as v from 'valibot';
import type { Option } from '../../coach/advice.ts';
import { type Area, areaOf } from '../../coach/areas.ts';
import type { Decision } from '../../coach/decisions.ts';
import { COACH_VERSION, gradeIn, isFault, PARTS, type Tally, tallyOf } from '../../coach/grades.ts';
import type { Finding } from '../../coach/review.ts';
import type { Action } from '../../rules/actions.ts';
import type { Position } from '../../rules/position.ts';
import { defineFormat } from './format.ts';
import { Problem } from './problems.ts';

const STANDINGS = ['same', 'close', 'worse'] as const;
const FIGURES = ['win', 'points', 'scores', 'error', 'loss'] as const;

/** An action, the index of its standing, and its figures. */
type Row = readonly [action: string, standing: number, ...figures: number[]];
/** Zero where there was nothing to judge. */
type Entry = 0 | readonly [risk: number, unit: number, ...options: Row[]];

export interface KeptReview {
  readonly coach: number;
  /** By `hand.index`, for the decisions that have been looked at. */
  readonly decisions: Readonly<Record<string, Entry>>;
}

const NUMBER = v.pipe(v.number(), v.finite());
const AMOUNT = v.pipe(NUMBER, v.minValue(0));
const ROW = v.tupleWithRest(
  [v.pipe(v.string(), v.maxLength(40)), NUMBER, NUMBER, NUMBER, NUMBER, AMOUNT, AMOUNT],
  NUMBER,
);

export const KEPT_REVIEW = defineFormat<KeptReview>(
  v.looseObject({
    coach: v.number(),
    decisions: v.record(v.string(), v.union([v.literal(0), v.tupleWithRest([AMOUNT, AMOUNT, ROW], ROW)])),
  }),
);

/** One that cannot be read costs only itself, as the coach can make it again. */
export function readReview(stored: unknown): KeptReview | undefined {
  const review = KEPT_REVIEW.read(stored);
  return review instanceof Problem ? undefined : review;
}

type Place = Pick<Decision, 'hand' | 'index'>;

function keyOf({ hand, index }: Place): string {
  return `${hand}.${index}`;
}

function entryOf(finding: Finding): Entry {
  if (finding.kind !== 'judged') return 0;
  const { risk, options } = finding;
  const rows = options.map(
    (option): Row => [
      option.action,
      STANDINGS.indexOf(option.isWorse ? 'worse' : option.isSame ? 'same' : 'close'),
      ...FIGURES.map((figure) => Math.round(option[figure] * PARTS[figure])),
    ],
  );
  return [Math.round(risk * PARTS.risk), Math.round(options[0].unit * PARTS.unit), ...rows];
}

/** The findings as they are stored. */
export function writeReview(findings: readonly Finding[]): unknown {
  const decisions = Object.fromEntries(findings.map((finding) => [keyOf(finding), entryOf(finding)]));
  return KEPT_REVIEW.write({ coach: COACH_VERSION, decisions });
}

/** Two stored reviews of one game. A better coach's replaces the other, and the same coach's are joined. */
export function joinedReviews(first: unknown, second: unknown): unknown {
  const newer = [first, second].find(KEPT_REVIEW.isNewer);
  const [one, other] = [readReview(first), readReview(second)];
  if (newer || !one || !other) return newer ?? (one ? first : other && second);
  if (one.coach !== other.coach) return one.coach > other.coach ? first : second;
  return KEPT_REVIEW.write({ ...one, decisions: { ...other.decisions, ...one.decisions } });
}

export function hasLookedAt(review: KeptReview, place: Place): boolean {
  return keyOf(place) in review.decisions;
}

/** Undefined where nothing was judged there. */
export function keptAt(review: KeptReview, place: Place): { risk: number; options: Option[] } | undefined {
  const entry = review.decisions[keyOf(place)];
  if (!entry) return undefined;
  const [risk, unit, ...rows] = entry;
  const options = rows.map(([action, standing, ...figures]): Option => {
    const [win, points, scores, error, loss] = FIGURES.map((figure, at) => figures[at] / PARTS[figure]);
    const [isSame, isWorse] = [STANDINGS[standing] === 'same', STANDINGS[standing] === 'worse'];
    return { action: action as Action, win, points, scores, error, loss, unit: unit / PARTS.unit, isSame, isWorse };
  });
  return { risk: risk / PARTS.risk, options };
}

export type AreaCount = readonly [decisions: number, marked: number, pointsLost: number];

/** What the review of a player's own decisions comes to. */
export interface Quality extends Tally {
  readonly coach: number;
  readonly areas: Readonly<Partial<Record<Area, AreaCount>>>;
}

/** Undefined until every one of `own` has been looked at. */
export function qualityOf(
  review: KeptReview,
  own: readonly Decision[],
  hands: readonly Position[],
): Quality | undefined {
  if (!own.every((decision) => hasLookedAt(review, decision))) return undefined;
  const judged = own.flatMap((decision) => {
    const kept = keptAt(review, decision);
    if (!kept) return [];
    const area = areaOf(hands[decision.hand], decision.index, kept.options[0].action);
    return [{ area, risk: kept.risk, ...gradeIn(kept.options, decision.played) }];
  });
  const areas: Partial<Record<Area, AreaCount>> = {};
  for (const { area, grade, loss } of judged) {
    const [decisions, marked, pointsLost] = areas[area] ?? [0, 0, 0];
    areas[area] = [decisions + 1, marked + Number(isFault(grade)), pointsLost + loss];
  }
  return { coach: review.coach, ...tallyOf(judged), areas };
}
