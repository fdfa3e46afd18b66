/** Whether a decision makes a puzzle: first by the nets' opinion, which is cheap, and then by playing it out. */
import { chooseAction } from '../../src/bots/choose.ts';
import { bidSearch } from '../../src/bots/expert/bids.ts';
import { branchesOf } from '../../src/bots/expert/branches.ts';
import { stakesFor } from '../../src/bots/expert/stakes.ts';
import { advantages, choicesIn } from '../../src/bots/learned/card-policy.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { advise, type Option } from '../../src/coach/advice.ts';
import type { Difficulty, Puzzle, Theme } from '../../src/coach/puzzles/puzzle.ts';
import { verdictOn } from '../../src/coach/verdict.ts';
import type { Action } from '../../src/rules/actions.ts';
import type { Contract, Position } from '../../src/rules/position.ts';
import { replay } from '../../src/rules/record.ts';
import { isSettled } from '../../src/rules/result.ts';
import type { View } from '../../src/rules/view.ts';
import { playStateOf } from '../../src/search/play-state.ts';
import { atLoveAll, bidTheme, cardTheme, kindOf, reasonIn } from './themes.ts';

/** The least by which the answer beats every other action: in points at the hand's stakes, and in standard errors. */
const MARGIN = { points: 0.1, errors: 3 };
/** In points: an action that is further behind than this, and that no level chooses, tempts nobody. */
const OBVIOUS = 0.35;
/** The second number is for an answer that leads by the margin on the first, but not surely. */
const CONFIRMING_DEALS = [400, 1200];
const LEVELS_TRIED = ['hard', 'medium', 'easy'] as const;

export interface Candidate extends Omit<Puzzle, 'id'> {
  readonly kind: string;
}

/** An action, and how many points it is behind the best. */
interface Ranked {
  readonly action: Action;
  readonly loss: number;
}

function ranked(values: readonly { action: Action; worth: number }[]): Ranked[] {
  const most = Math.max(...values.map(({ worth }) => worth));
  return values
    .map(({ action, worth }) => ({ action, loss: most - worth }))
    .sort((one, other) => one.loss - other.loss);
}

function rankedBids(view: View): Ranked[] {
  const situation = situationOf(view, 0);
  return ranked(bidSearch(situation, stakesFor(situation, situation.seat)).estimates());
}

function rankedCards(view: View, contract: Contract): Ranked[] {
  const situation = situationOf(view, 0);
  const own = playStateOf(situation.position, contract);
  const worths = advantages(situation.model, own, choicesIn(own));
  const branches = branchesOf(situation, own);
  return ranked(branches.flatMap(({ actions }, at) => actions.map((action) => ({ action, worth: worths[at] }))));
}

/** What the answer would be at 0–0, where the present answer is clearly wrong there. */
function usualBid(view: View, answer: Action): Action | null {
  const bids = rankedBids(atLoveAll(view));
  return bids.some(({ action, loss }) => action === answer && loss >= MARGIN.points / 2) ? bids[0].action : null;
}

function rankingOf(view: View, position: Position, wanted: ReadonlySet<Theme>): Ranked[] {
  if (!position.contract) return rankedBids(view);
  const theme = cardTheme(position);
  return theme && wanted.has(theme) && !isSettled(position) ? rankedCards(view, position.contract) : [];
}

/** The puzzle that a decision seems to make, if it is of a theme that is still wanted. */
export function glanceAt(view: View, wanted: ReadonlySet<Theme>): Candidate | null {
  const position = replay(view);
  const [best, runnerUp] = rankingOf(view, position, wanted);
  if (!runnerUp || runnerUp.loss < MARGIN.points) return null;
  const answer = best.action;
  const usual = position.contract ? null : usualBid(view, answer);
  if (position.phase === 'order' && !usual && !wanted.has('order') && !wanted.has('alone')) return null;
  const misses = LEVELS_TRIED.map((level) => chooseAction(view, level)).filter((action) => action !== answer);
  if (!usual && misses.length === 0 && runnerUp.loss > OBVIOUS) return null;
  const rival = usual ?? misses.at(0) ?? runnerUp.action;
  const theme = usual ? 'score' : position.contract ? cardTheme(position) : bidTheme(position, answer, rival);
  if (!theme || !wanted.has(theme)) return null;
  const reason = reasonIn(theme, view, answer, position.contract ? [rival, runnerUp.action] : [rival]);
  const difficulty = (1 + misses.length) as Difficulty;
  return reason ? { theme, difficulty, view, answer, rival, reason, kind: kindOf(theme, position, answer) } : null;
}

/** Whether the answer wins by the margin on fresh deals. It must gain as many points, unless the score is the theme. */
function winsClearly({ theme, view, answer }: Candidate, seed: number): boolean {
  for (const deals of CONFIRMING_DEALS) {
    const [best, ...others] = verdictOn(view, { deals, seed: seed + deals }).options;
    const isBehind = ({ loss, points }: Option): boolean =>
      loss >= MARGIN.points && (theme === 'score' || best.points - points >= MARGIN.points);
    if (best.action !== answer || !others.every(isBehind)) return false;
    if (others.every(({ loss, unit, error }) => loss * unit >= MARGIN.errors * error)) return true;
  }
  return false;
}

function isWrongAtLoveAll({ view, answer }: Candidate, seed: number): boolean {
  const { options } = verdictOn(atLoveAll(view), { deals: CONFIRMING_DEALS[0], seed });
  return options.some(({ action, isWorse }) => action === answer && isWorse);
}

export function isConfirmed(candidate: Candidate, seed: number): boolean {
  const { theme, view, answer } = candidate;
  return (
    winsClearly(candidate, seed) &&
    advise(view).options[0].action === answer &&
    (theme !== 'score' || isWrongAtLoveAll(candidate, seed))
  );
}
