/** Adds a match's pairs up. The legs of a pair share their cards, so together they are one sample. */
import { sharedByLeaders } from '../rules/game.ts';
import type { Rules } from '../rules/options.ts';
import { netPoints } from '../rules/result.ts';
import { shapeOf } from '../rules/shape.ts';
import { type Estimate, Samples } from './estimate.ts';
import type { Match, Pair, Side } from './match.ts';

export interface SideReport extends Side {
  /** The share of all hands in which this side made trump, for each team that it has. */
  readonly callRate: number;
  /** Shares of this side's calls: null if it never called. */
  readonly lonerRate: number | null;
  readonly marchRate: number | null;
  readonly euchreRate: number | null;
}

export interface Report {
  readonly unit: Match['unit'];
  readonly pairs: number;
  readonly hands: number;
  readonly seed: number;
  readonly rules: Rules;
  /** Side A's points, less side B's or the mean of its two players'. */
  readonly pointsPerHand: Estimate;
  /** Side A's share, with a tie shared. Null in a match of deals. */
  readonly gamesWon: Estimate | null;
  readonly a: SideReport;
  readonly b: SideReport;
}

const noCalls = () => ({ calls: 0, loners: 0, marches: 0, euchres: 0 });

export class Tally {
  readonly #points = new Samples();
  readonly #wins = new Samples();
  readonly #calls = { a: noCalls(), b: noCalls() };
  #hands = 0;

  add({ legs }: Pair): void {
    let [points, hands, wins] = [0, 0, 0];
    for (const leg of legs) {
      wins += sharedByLeaders(leg.score)[leg.a];
      hands += leg.hands.length;
      for (const { record, contract, result } of leg.hands) {
        points += netPoints(result.points, leg.a);
        if (!contract) continue;
        const counts = this.#calls[shapeOf(record.rules).teamOf(contract.maker) === leg.a ? 'a' : 'b'];
        counts.calls++;
        if (contract.alone) counts.loners++;
        if (result.outcome === 'march') counts.marches++;
        if (result.outcome === 'euchred') counts.euchres++;
      }
    }
    this.#hands += hands;
    this.#points.add(points, hands);
    this.#wins.add(wins, legs.length);
  }

  report(match: Match): Report {
    const { unit, pairs, seed, rules } = match;
    const hands = this.#hands;
    const teamsOf = { a: 1, b: shapeOf(rules).teams.length - 1 };
    const side = (name: 'a' | 'b'): SideReport => {
      const { calls, loners, marches, euchres } = this.#calls[name];
      const [lonerRate, marchRate, euchreRate] = [loners, marches, euchres].map((n) => (calls > 0 ? n / calls : null));
      return { ...match[name], callRate: calls / hands / teamsOf[name], lonerRate, marchRate, euchreRate };
    };
    const pointsPerHand = this.#points.average();
    const gamesWon = unit === 'games' ? this.#wins.share() : null;
    return { unit, pairs, hands, seed, rules, pointsPerHand, gamesWon, a: side('a'), b: side('b') };
  }
}
