/** Makes a chart fairer by simulated annealing. The work is counted and not timed, so every device finds the same chart. */
import type { Random } from '../../search/random.ts';
import type { Meetings, Row } from './meetings.ts';

export interface Chart {
  readonly rows: Row[];
  /** How many slots of each row are at tables. */
  readonly seated: number;
  /** Whether someone must stay at the table that they are at. */
  readonly isKept: (person: number) => boolean;
  /** For each row, how many rests those who sit out have had before. Two who are on the same rest may trade rounds. */
  readonly rests: readonly (readonly number[])[];
}

type Swap = readonly [row: Row, one: number, other: number];

/**
 * What a repeated match costs against `sameness`, and how much worse a chart may get in one step at the start. The first
 * stage is for the matches alone, and the last keeps them. That between can pass through repeats to a better chart.
 */
const STAGES = [
  { share: 0.3, forRepeat: 1, forSameness: 0, heat: 0.25 },
  { share: 0.4, forRepeat: 9, forSameness: 1, heat: 1.2 },
  { share: 0.3, forRepeat: 1000, forSameness: 1, heat: 1 },
];
const TRADES = 0.1;
const PAIR_SWAPS = 0.3;

/** Swaps that keep the byes even and everyone at a table that they must keep. */
function someSwaps({ rows, seated, isKept, rests }: Chart, meetings: Meetings, random: Random): Swap[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const [at, kind] = [below(rows.length), random()];
  const row = rows[at];
  if (kind < TRADES && row.length > seated) {
    const [otherAt, bye, otherBye] = [below(rows.length), below(row.length - seated), below(row.length - seated)];
    const other = rows[otherAt];
    const [resting, otherResting] = [row[seated + bye], other[seated + otherBye]];
    const slots = [row.indexOf(otherResting), other.indexOf(resting)];
    if (rests[at][bye] !== rests[otherAt][otherBye] || Math.max(...slots) >= seated) return [];
    if (isKept(resting) || isKept(otherResting)) return [];
    return [
      [row, slots[0], seated + bye],
      [other, slots[1], seated + otherBye],
    ];
  }
  const [one, other] = [below(seated), below(seated)];
  const swaps: Swap[] = [[row, one, other]];
  if (kind > 1 - PAIR_SWAPS) swaps.push([row, meetings.matchOf(one), meetings.matchOf(other)]);
  const isAtOneTable = (one ^ other) < meetings.tableSize;
  return isAtOneTable || swaps.every(([, a, b]) => !isKept(row[a]) && !isKept(row[b])) ? swaps : [];
}

function swap(meetings: Meetings, seated: number, [row, one, other]: Swap): void {
  const person = row[one];
  meetings.replace(row, one, row[other]);
  if (other < seated) meetings.replace(row, other, person);
  else row[other] = person;
}

/** Changes the rows in place, to the chart with the fewest repeats and then the least sameness. `meetings` counts them. */
export function improve(chart: Chart, meetings: Meetings, steps: number, random: Random): void {
  const { rows, seated } = chart;
  const now = () => ({ repeats: meetings.repeats, sameness: meetings.sameness, rows: rows.map((row) => [...row]) });
  let best = now();
  for (const { share, forRepeat, forSameness, heat } of STAGES) {
    const cost = (): number => forRepeat * meetings.repeats + forSameness * meetings.sameness;
    for (let left = share * steps; left > 0 && cost() > 0; left--) {
      // The wait for a head at coin tossing: as good here as a logarithm, whose last bit differs between browsers.
      const luck = Math.clz32(random() * 2 ** 32) + random();
      const limit = cost() + luck * heat * (0.4 + (0.6 * left) / (share * steps));
      const swaps = someSwaps(chart, meetings, random);
      for (const one of swaps) swap(meetings, seated, one);
      if (cost() > limit) for (const one of swaps.reverse()) swap(meetings, seated, one);
      else if ((meetings.repeats - best.repeats || meetings.sameness - best.sameness) < 0) best = now();
    }
    rows.forEach((row, at) => {
      meetings.add(row, seated, -1);
      row.splice(0, row.length, ...best.rows[at]);
      meetings.add(row, seated);
    });
  }
}
