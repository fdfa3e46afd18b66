/** The reviews that are kept with the history's games: reading them back, adding to them, and making them unasked. */
import type { Option } from '../../coach/advice.ts';
import { decisionsOf } from '../../coach/decisions.ts';
import { COACH_VERSION, type Fault, gradeIn, isFault } from '../../coach/grades.ts';
import { upTo } from '../../coach/known.ts';
import type { Finding } from '../../coach/review.ts';
import type { Action } from '../../rules/actions.ts';
import { recordsOf } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import { replay } from '../../rules/record.ts';
import { type View, viewOf } from '../../rules/view.ts';
import { askCoach } from '../platform/workers.ts';
import { addReview, loadGame, loadSummaries } from './history.ts';
import { hasLookedAt, KEPT_REVIEW, type KeptReview, keptAt, readReview, writeReview } from './kept-review.ts';
import { gameToJudge, isStandIn, ownDecisions, type PastGame } from './past-game.ts';
import { Problem, valueOr } from './problems.ts';

/** What need not be looked at again. */
function upToDate(past: PastGame): KeptReview {
  const review = readReview(past.review);
  return review && review.coach >= COACH_VERSION ? review : { coach: COACH_VERSION, decisions: {} };
}

/** The findings for as many of a game's decisions as have been kept. The coach words them again, with no search. */
export async function loadFindings(past: PastGame): Promise<Finding[]> {
  const review = upToDate(past);
  const kept = decisionsOf(past.game)
    .filter((decision) => hasLookedAt(review, decision) && !isStandIn(past.standIns, decision))
    .map((decision) => ({ decision, options: keptAt(review, decision)?.options }));
  if (kept.length === 0) return [];
  return askCoach<Finding[]>((coach) => coach.reassess(gameToJudge(past), kept)).catch(() => []);
}

export function keepFindings(id: string, findings: readonly Finding[]): Promise<unknown> {
  return addReview(id, writeReview(findings));
}

/**
 * Has the coach look at the player's own decisions in each of these games, for as long as `mayWork` holds.
 * It asks for one at a time, so that whatever else needs the coach never waits long.
 */
export async function reviewOwn(ids: readonly string[], mayWork: () => boolean): Promise<void> {
  for (const id of ids) {
    const past = valueOr(await loadGame(id), undefined);
    // Nothing that this release finds could be added to a later one's review.
    if (!past || KEPT_REVIEW.isNewer(past.review) || upToDate(past).coach > COACH_VERSION) continue;
    const [review, records] = [upToDate(past), recordsOf(gameToJudge(past))];
    const findings: Finding[] = [];
    for (const decision of ownDecisions(past).filter((one) => !hasLookedAt(review, one))) {
      if (!mayWork()) return;
      findings.push(await askCoach<Finding>((coach) => coach.assess(records[decision.hand], decision)));
    }
    if ((await keepFindings(id, findings)) instanceof Problem) return;
  }
}

/** One of the player's own marked decisions. */
export interface Mistake {
  /** The same on every device. */
  readonly id: string;
  readonly gameId: string;
  readonly finishedAt: number;
  readonly hand: number;
  readonly index: number;
  readonly view: View;
  readonly played: Action;
  readonly grade: Fault;
  readonly loss: number;
  /** The best first. */
  readonly options: readonly Option[];
}

const MOST_MISTAKES = 200;

/** The costliest first. */
function mistakesIn(past: PastGame): Mistake[] {
  const { id: gameId, finishedAt, seat } = past;
  const [review, records] = [readReview(past.review), recordsOf(gameToJudge(past))];
  const mistakes = ownDecisions(past).flatMap(({ hand, index, played }) => {
    const options = (review && keptAt(review, { hand, index })?.options) ?? [];
    const { grade, loss } = gradeIn(options, played);
    if (!isFault(grade)) return [];
    const view = viewOf(upTo(records[hand], index), seat);
    // A review may have come from a file.
    if (!legalActions(replay(view)).includes(options[0].action)) return [];
    return [{ id: `${gameId}/${hand}/${index}`, gameId, finishedAt, hand, index, view, played, grade, loss, options }];
  });
  return mistakes.sort((a, b) => b.loss - a.loss);
}

/** From the newest game back. It needs no search. */
export async function loadMistakes(): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  for (const { id, quality } of valueOr(await loadSummaries(), [])) {
    if (mistakes.length >= MOST_MISTAKES) break;
    const past = quality?.lost ? valueOr(await loadGame(id), undefined) : undefined;
    if (past) mistakes.push(...mistakesIn(past));
  }
  return mistakes;
}
