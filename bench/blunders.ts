/**
 * Scans each level's decisions, under each preset, for moves that would embarrass a partner. It prints how often each
 * kind comes up, and the worst of them. `--rules` scans under other rules, and `--no-coach` leaves out the slow part.
 *
 *     npm run bench:blunders -- --level medium --preset british --count 5000 --seed 2 --worst 10
 */
import { Command, InvalidArgumentError, Option } from 'commander';
import { chooseMove } from '../src/bots/choose.ts';
import { byTheBook } from '../src/bots/club/levels.ts';
import { dominatorOf } from '../src/bots/dominance.ts';
import { makesTrumpWithNone, marginFor } from '../src/bots/expert/customs.ts';
import { againstGoingAlone } from '../src/bots/loners.ts';
import { type Situation, situationOf } from '../src/bots/situation.ts';
import { type BotTurn, playOn } from '../src/bots/testing/hands.ts';
import { noChoice } from '../src/coach/reasons/reason.ts';
import { judge } from '../src/coach/review.ts';
import type { Action } from '../src/rules/actions.ts';
import { dealCards } from '../src/rules/deal.ts';
import { currentRecord, type Game, standingOf, withDeal } from '../src/rules/game.ts';
import { LEVELS, type Level } from '../src/rules/levels.ts';
import { PRESETS, parseRules, type Rules } from '../src/rules/options.ts';
import { playsByTrick } from '../src/rules/position.ts';
import { shapeOf } from '../src/rules/shape.ts';

const KINDS = ['pointless loner', 'passed bowers', 'no trumps', 'other custom', 'dominated', 'blunder'] as const;

interface Find {
  readonly kind: (typeof KINDS)[number];
  readonly turn: BotTurn;
  readonly better: Action;
  /** For a dominated card, the share of layouts in which it loses. For a blunder, its loss in points. */
  readonly harm: number;
}

/** A few layouts clear most cards. What they do not clear is tried on many. */
const LAYOUTS = { first: 100, second: 2000 };

/** The decisions of one game after another, in which a level plays every seat. */
function* decisions(level: Level, rules: Rules, seed: number): Generator<BotTurn> {
  const { seats, leftOf } = shapeOf(rules);
  let game: Game = { rules, hands: [] };
  for (let deals = 0; ; deals++) {
    const { winner, nextDealer } = standingOf(game);
    if (winner !== null) game = { rules, hands: [] };
    const deal = dealCards(`blunders ${seed} ${deals}`, nextDealer ?? leftOf(seats[0], deals), rules);
    const turns = [...playOn(currentRecord(withDeal(game, deal)), level, seed)];
    game = { rules, hands: [...game.hands, { ...deal, actions: turns.map(({ played }) => played) }] };
    yield* turns.filter(({ view }) => !noChoice(view));
  }
}

function badManners(turn: BotTurn, situation: Situation): Find[] {
  const usual = byTheBook(situation);
  const found = (kind: Find['kind']): Find[] => [{ kind, turn, better: usual.action, harm: 0 }];
  if (againstGoingAlone(situation, turn.played)) return found('pointless loner');
  if (marginFor(situation, usual, turn.played) === null) return [];
  if (makesTrumpWithNone(situation, turn.played)) return found('no trumps');
  const hasBowers = usual.motives.some(({ code }) => code === 'bothBowers' || code === 'rightBower');
  return found(hasBowers ? 'passed bowers' : 'other custom');
}

function dominated(turn: BotTurn, situation: Situation): Find[] {
  const { phase, contract, rules, turns } = situation.position;
  const isGiftDue = contract?.alone && rules.partnersBest && !turns.some((one) => one.phase === 'give');
  if (phase !== 'play' && (phase !== 'discard' || isGiftDue)) return [];
  const better =
    dominatorOf(situation, turn.played, LAYOUTS.first) && dominatorOf(situation, turn.played, LAYOUTS.second);
  return better ? [{ kind: 'dominated', turn, better: better.action, harm: better.share }] : [];
}

function blunders(turn: BotTurn): Find[] {
  const { grade, loss, options } = judge([turn.view], turn.played);
  return grade === 'blunder' ? [{ kind: 'blunder', turn, better: options[0].action, harm: loss }] : [];
}

function scan(level: Level, rules: Rules, { count, seed, coach }: Flags): Find[] {
  const finds: Find[] = [];
  let scanned = 0;
  for (const turn of decisions(level, rules, seed)) {
    if (scanned++ === count) break;
    // A seed of its own, or medium would be checked on the very layouts that it pictured.
    const situation = situationOf(turn.view, seed + 1);
    finds.push(...badManners(turn, situation), ...dominated(turn, situation), ...(coach ? blunders(turn) : []));
  }
  return finds;
}

function harmText(kind: Find['kind'], harm: number): string {
  if (kind === 'dominated') return `, which is better in ${(100 * harm).toFixed(1)}% of layouts`;
  return kind === 'blunder' ? `, which is ${harm.toFixed(2)} points better` : '';
}

function describe({ kind, turn: { view, level, seed, played }, better, harm }: Find): string {
  const { position, seat, hand, score } = situationOf(view, seed);
  const { dealer, upCard, rules, turns } = position;
  const bids = turns.filter(({ phase, action }) => phase !== 'play' && action !== 'pass');
  const tricks = playsByTrick(position).map((plays) => plays.map((play) => `${play.seat}:${play.card}`).join(' '));
  const motives = chooseMove(view, level, seed).motives.map(({ code }) => code);
  const ours = position.shape.teamOf(seat);
  const scores = [score[ours], ...score.toSpliced(ours, 1)];
  return [
    `  ${seat} holds ${hand.join(' ')} at ${scores.join('-')}. ${dealer} turned up ${upCard}. ${JSON.stringify(rules)}`,
    `    ${[bids.map((bid) => `${bid.seat}: ${bid.action}`).join(', ') || `${turns.length} passes`, ...tricks].join(' | ')}`,
    `    ${played} (${motives.join(', ')}), not ${better}${harmText(kind, harm)}`,
  ].join('\n');
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

interface Flags {
  readonly level: readonly Level[];
  readonly preset: readonly (keyof typeof PRESETS)[];
  readonly rules?: Rules;
  readonly count: number;
  readonly seed: number;
  readonly worst: number;
  readonly coach: boolean;
}

const flags = new Command('npm run bench:blunders --')
  .addOption(new Option('--level <levels...>').choices(LEVELS).default(LEVELS))
  .addOption(new Option('--preset <presets...>').choices(Object.keys(PRESETS)).default(Object.keys(PRESETS)))
  .option('--rules <json>', 'house rules, in place of the presets', (text) => parseRules(JSON.parse(text)))
  .option('--count <n>', 'decisions for each level under each preset', wholeNumber, 5000)
  .option('--seed <n>', 'seeds the deals and the bots', wholeNumber, 1)
  .option('--worst <n>', 'how many of each kind to print for each level', wholeNumber, 3)
  .option('--no-coach', 'do not ask the coach for blunders')
  .parse()
  .opts<Flags>();

const ruleSets = flags.rules
  ? { house: flags.rules }
  : Object.fromEntries(flags.preset.map((name) => [name, PRESETS[name]]));
const rates: Record<string, Record<string, number>> = {};
for (const level of flags.level) {
  const finds = Object.entries(ruleSets).flatMap(([name, rules]) => {
    const found = scan(level, rules, flags);
    const rate = (kind: Find['kind']): number =>
      (1000 * found.filter((find) => find.kind === kind).length) / flags.count;
    const kinds = KINDS.filter((kind) => flags.coach || kind !== 'blunder');
    rates[`${level}, ${name}`] = Object.fromEntries(kinds.map((kind) => [kind, Number(rate(kind).toFixed(1))]));
    return found;
  });
  for (const kind of KINDS) {
    const worst = finds
      .filter((find) => find.kind === kind)
      .sort((a, b) => b.harm - a.harm)
      .slice(0, flags.worst);
    if (worst.length > 0) console.log(`${level}, ${kind}:\n${worst.map(describe).join('\n')}\n`);
  }
}
console.log(`In a thousand decisions, of ${flags.count} for each row:`);
console.table(rates);
