/**
 * Mines the puzzles from self-play, and writes their file. The same seed and bots give the same file.
 *
 *     npm run puzzles -- --each 135 --seed 1
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { minBy } from '../../src/bots/best.ts';
import { DIFFICULTIES, FILE_VERSION, rowOf, THEMES, type Theme } from '../../src/coach/puzzles/puzzle.ts';
import { type Candidate, glanceAt, isConfirmed } from './examine.ts';
import { selfPlay } from './self-play.ts';
import { mayLeadTo, shapeOf } from './themes.ts';

const FILE = new URL('../../src/coach/puzzles/mined.json', import.meta.url);
/** For each puzzle wanted of a theme: the hands that are dealt, and the most candidates to choose it from. */
const HANDS_EACH = 120;
const CANDIDATES_EACH = 8;
/** What a theme is spread over, and how much each matters. */
const SPREAD: readonly [weight: number, trait: (candidate: Candidate) => unknown][] = [
  [3, ({ kind }) => kind],
  [3, ({ difficulty }) => difficulty],
  [2, ({ reason }) => reason.code],
  [1, ({ view }) => view.dealer],
];

/**
 * No two come from one hand, so that none gives another away, and no two have the same shape. The commonest sort of
 * answer may fill only half of a theme, so that the search goes on for the others.
 */
function candidatesIn(seed: number, each: number): Map<Theme, Candidate[]> {
  const found = new Map(THEMES.map((theme): [Theme, Candidate[]] => [theme, []]));
  const countOf = (theme: Theme): number => found.get(theme)?.length ?? 0;
  const hasRoom = ({ theme, kind }: Candidate): boolean =>
    (found.get(theme) ?? []).filter((one) => one.kind === kind).length < (each * CANDIDATES_EACH) / 2;
  const shapes = new Set<string>();
  for (let hand = 0; hand < each * HANDS_EACH; hand++) {
    const wanted = new Set(THEMES.filter((theme) => countOf(theme) < each * CANDIDATES_EACH));
    const fresh = selfPlay(`puzzles ${seed} ${hand}`, (position) => mayLeadTo(position, wanted))
      .flatMap((view) => glanceAt(view, wanted) ?? [])
      .filter((one) => hasRoom(one) && !shapes.has(shapeOf(one.view)));
    if (fresh.length === 0) continue;
    const scarcest = minBy(fresh, ({ theme }) => countOf(theme));
    found.get(scarcest.theme)?.push(scarcest);
    shapes.add(shapeOf(scarcest.view));
  }
  return found;
}

/** Confirming is the costly part, so it goes each time to the candidate that is least like those chosen so far. */
function chooseFrom(candidates: readonly Candidate[], count: number, seed: number): Candidate[] {
  const left = new Set(candidates);
  const chosen: Candidate[] = [];
  const counts = SPREAD.map(() => new Map<unknown, number>());
  const likeness = (one: Candidate): number =>
    SPREAD.reduce((sum, [weight, trait], at) => sum + weight * (counts[at].get(trait(one)) ?? 0), 0);
  while (chosen.length < count && left.size > 0) {
    const next = minBy([...left], likeness);
    left.delete(next);
    if (!isConfirmed(next, seed)) continue;
    chosen.push(next);
    SPREAD.forEach(([, trait], at) => {
      counts[at].set(trait(next), (counts[at].get(trait(next)) ?? 0) + 1);
    });
  }
  return chosen;
}

function summaryOf(candidates: readonly Candidate[], chosen: readonly Candidate[]): object {
  const tally = (traits: readonly unknown[], all: readonly unknown[]): string =>
    all.map((trait) => `${trait}: ${traits.filter((one) => one === trait).length}`).join(', ');
  const kinds = chosen.map(({ kind }) => kind);
  return {
    candidates: candidates.length,
    puzzles: chosen.length,
    difficulties: tally(
      chosen.map(({ difficulty }) => difficulty),
      DIFFICULTIES,
    ),
    answers: tally(kinds, [...new Set(kinds)]),
  };
}

const { values } = parseArgs({
  options: { each: { type: 'string', default: '135' }, seed: { type: 'string', default: '1' } },
});
const [each, seed] = [Number(values.each), Number(values.seed)];
const mined = [...candidatesIn(seed, each)].map(([theme, candidates]) => {
  const chosen = chooseFrom(candidates, each, seed);
  console.log(
    `${theme}: ${chosen.length} puzzles, after ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`,
  );
  return { theme, candidates, chosen };
});
const rows = mined.flatMap(({ chosen }) => chosen.map((puzzle) => JSON.stringify(rowOf(puzzle))));
writeFileSync(FILE, `{"version":${FILE_VERSION},"rows":[\n${rows.join(',\n')}\n]}\n`);
console.table(Object.fromEntries(mined.map(({ theme, candidates, chosen }) => [theme, summaryOf(candidates, chosen)])));
