/** What a game's findings come to for one seat. They may be only those that have been made so far. */
import { winChance } from '../bots/chances.ts';
import { isSeen, type Rank, rankOf } from '../rules/cards.ts';
import { type Game, recordsOf, standingsOf } from '../rules/game.ts';
import { startOf } from '../rules/record.ts';
import type { Score, Seat } from '../rules/seats.ts';
import { type Shape, shapeOf } from '../rules/shape.ts';
import { handsInGame } from './decisions.ts';
import { accuracyOf, isFault, tallyOf } from './grades.ts';
import type { Finding, Judged } from './review.ts';

/** The seat's chance to win once `done` actions of a hand have been taken. */
export interface Chance {
  readonly hand: number;
  readonly done: number;
  readonly win: number;
}

/**
 * How the chance to win got from `start` to `end`: the four changes add up to the difference. Each player's part is
 * what their decisions threw away, judged on their own view. Whatever no decision explains is the luck of the cards.
 */
export interface Split {
  readonly start: number;
  readonly luck: number;
  readonly own: number;
  /** 0 in a game without partners. */
  readonly partner: number;
  readonly opponents: number;
  readonly end: number;
}

export interface Summary {
  readonly accuracy: number | null;
  readonly judged: number;
  /** The seat's decisions that could not be judged, as its cards are not known. */
  readonly unknown: number;
  /** The marked decisions, the costliest first. */
  readonly faults: readonly Judged[];
  /** Before each deal, after each judged decision, and at the end. */
  readonly chances: readonly Chance[];
  /** It holds only once all seats' decisions have been looked at. */
  readonly split: Split;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each team's chance before each deal, and last of all after the last. */
function chancesByHand(game: Game, seat: Seat): number[][] {
  const { rules, hands } = game;
  const { leftOf, teams } = shapeOf(rules);
  return standingsOf(game)
    .slice(0, handsInGame(game) + 1)
    .map(({ score, handsPlayed, nextDealer }, hand) => {
      // A hand that was left unfinished has changed nothing, not even whose deal it is.
      const dealer = hands[hand]?.dealer ?? nextDealer ?? hands.at(-1)?.dealer ?? leftOf(seat);
      return teams.map((team) => winChance({ rules, score, handsPlayed, dealer }, team));
    });
}

function chancesOf(game: Game, byHand: readonly number[], own: readonly Judged[]): Chance[] {
  const last = byHand.length - 2;
  const deals = byHand.slice(0, -1).map((win, hand) => ({ hand, done: 0, win }));
  const decisions = own.flatMap(({ hand, index, played, options }) =>
    options.filter(({ action }) => action === played).map(({ win }) => ({ hand, done: index + 1, win })),
  );
  const end = last < 0 ? [] : [{ hand: last, done: game.hands[last].actions.length, win: byHand[last + 1] }];
  return [...deals, ...decisions, ...end].sort((a, b) => a.hand - b.hand || a.done - b.done);
}

/** What one opponent gives away goes to the other teams, each as it then stood to win. With two teams, all to the seat's. */
function splitOf(
  { teamOf, partnerOf }: Shape,
  byHand: readonly (readonly number[])[],
  judged: readonly Judged[],
  seat: Seat,
): Split {
  const team = teamOf(seat);
  const lostBy = (player: Seat | null): number =>
    sum(judged.filter((one) => one.seat === player).map(({ cost }) => cost));
  function gainFrom({ hand, seat: player, cost }: Judged): number {
    const others = byHand[hand].filter((_, other) => other !== teamOf(player));
    return cost * (sum(others) > 0 ? byHand[hand][team] / sum(others) : 1 / others.length);
  }
  const [start, end] = [byHand[0][team], byHand[byHand.length - 1][team]];
  const [own, partner] = [0 - lostBy(seat), 0 - lostBy(partnerOf(seat))];
  const opponents = sum(judged.filter((one) => teamOf(one.seat) !== team).map(gainFrom));
  return { start, luck: end - start - own - partner - opponents, own, partner, opponents, end };
}

/** From 0 to 100; null where none of the seat's decisions could be judged. */
export function accuracyIn(findings: readonly Finding[], seat: Seat): number | null {
  const own = findings.filter((one) => one.kind === 'judged').filter((one) => one.seat === seat);
  return own.length > 0 ? accuracyOf(tallyOf(own)) : null;
}

export function summarise(game: Game, findings: readonly Finding[], seat: Seat): Summary {
  const judged = findings.filter((finding) => finding.kind === 'judged');
  const own = judged.filter((finding) => finding.seat === seat);
  const shape = shapeOf(game.rules);
  const byHand = chancesByHand(game, seat);
  const ownByHand = byHand.map((chances) => chances[shape.teamOf(seat)]);
  return {
    accuracy: accuracyIn(findings, seat),
    judged: own.length,
    unknown: findings.filter((finding) => finding.kind === 'unknown' && finding.seat === seat).length,
    faults: own.filter(({ grade }) => isFault(grade)).sort((a, b) => b.loss - a.loss),
    chances: chancesOf(game, ownByHand, own),
    split: splitOf(shape, byHand, judged, seat),
  };
}

/** The split in whole points of chance. Luck takes up the rounding, so that the figures shown still add up. */
export function inWholePoints(split: Split): Split {
  const [start, own, partner, opponents, end] = [split.start, split.own, split.partner, split.opponents, split.end].map(
    (chance) => Math.round(100 * chance) || 0,
  );
  return { start, luck: end - start - own - partner - opponents, own, partner, opponents, end };
}

/**
 * How many cards of a rank each team was dealt in the whole game: a count that anyone can check, to set beside the
 * estimate of luck. Null where a hand is not known.
 */
export function dealtOf(game: Game, rank: Rank): Score | null {
  const deals = recordsOf(game).map((record) => startOf(record).hands);
  const { teams, seatsOf } = shapeOf(game.rules);
  const dealt = teams.map((team) => deals.flatMap((hands) => seatsOf(team).flatMap((seat) => hands[seat])));
  if (!dealt.flat().every(isSeen)) return null;
  return dealt.map((cards) => cards.filter(isSeen).filter((card) => rankOf(card) === rank).length);
}
