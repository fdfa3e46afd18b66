/** A match's report, as text for a terminal. */
import { shapeOf } from '../rules/shape.ts';
import type { Estimate } from './estimate.ts';
import type { Side } from './match.ts';
import type { Report, SideReport } from './tally.ts';

/** The intervals take the averages to be normally distributed, which needs about this many samples. */
const ENOUGH_PAIRS = 30;

const count = (value: number): string => value.toLocaleString('en');
const points = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(3)}`;
const percent = (value: number | null): string => (value === null ? '-' : `${(100 * value).toFixed(1)}%`);

function nameOf({ player, partner }: Side): string {
  return player === partner ? player : `${player}, partnered by ${partner}`;
}

function estimateLine(label: string, { mean, interval }: Estimate, format: (value: number) => string): string {
  const range = interval ? `  (95% confidence interval ${interval.map(format).join(' to ')})` : '';
  return `${label.padEnd(22)}${format(mean).padStart(8)}${range}`;
}

export function describeReport({ unit, pairs, hands, seed, rules, pointsPerHand, gamesWon, a, b }: Report): string {
  const { teams, hasPartners } = shapeOf(rules);
  const row = (label: string, cells: string[]): string => label.padEnd(22) + cells.map((c) => c.padStart(8)).join('');
  const rates = (label: string, rate: keyof SideReport & `${string}Rate`): string =>
    row(label, [a[rate], b[rate]].map(percent));
  const played = `${count(pairs)} duplicate ${pairs === 1 ? unit.slice(0, -1) : unit} (${count(hands)} hands)`;
  return [
    `A: ${nameOf(a)}`,
    `B: ${nameOf(b)}`,
    `${played}, seed ${seed}, ${Object.keys(rules).length > 0 ? `rules ${JSON.stringify(rules)}` : 'standard rules'}`,
    '',
    estimateLine("A's net points a hand", pointsPerHand, points),
    ...(gamesWon ? [estimateLine("A's games won", gamesWon, percent)] : []),
    ...(teams.length > 2
      ? ['A takes each seat in turn, against B in the other two. An equal A wins a third of the games.']
      : []),
    ...(pairs < ENOUGH_PAIRS ? [`With fewer than ${ENOUGH_PAIRS} ${unit}, these figures are rough.`] : []),
    '',
    row('', ['A', 'B']),
    rates('Calls, of all hands', 'callRate'),
    ...(hasPartners ? [rates('Loners, of its calls', 'lonerRate')] : []),
    rates('Marches, of its calls', 'marchRate'),
    rates('Euchred, of its calls', 'euchreRate'),
  ].join('\n');
}
