/**
 * The bots' few words. They follow from what a watcher sees and from nothing else, so neither the words, nor the
 * speaker, nor the moment can tell anything of an unplayed card.
 */
import { partsOf } from '../../rules/actions.ts';
import { bowerOf, rankOf } from '../../rules/cards.ts';
import { scoreAfter } from '../../rules/game.ts';
import { allyOf, type Contract, onSameSide, type Position, tricksLost, tricksWon } from '../../rules/position.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import { resultOf } from '../../rules/result.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { viewOf } from '../../rules/view.ts';
import { seededRandom } from '../../search/random.ts';
import type { Beat } from '../../table/table.ts';
import type { Key } from '../../text/messages.ts';

type Occasion = Exclude<Key<'remarks'>, 'said'>;

export interface Remark {
  readonly seat: Seat;
  readonly occasion: Occasion;
  /** Which of the occasion's wordings. */
  readonly way: number;
}

export const WAYS = 3;

/** An occasion, who might speak to it, and the chance that one of them does. The common ones are mostly let pass. */
type Opening = readonly [Occasion, speakers: readonly Seat[], chance: number];

function opponentsOf(position: Position, seat: Seat): Seat[] {
  return position.shape.clockwiseFrom(seat).filter((other) => !onSameSide(position, seat, other));
}

/** Its partner or fellow defender, if it has one. */
function alliesOf(position: Position, seat: Seat): Seat[] {
  const ally = allyOf(position, seat);
  return ally ? [ally] : [];
}

function afterBid(position: Position): Opening[] {
  const last = position.turns.at(-1);
  if (!last || !partsOf(last.action).alone || last.phase === 'defend') return [];
  return [
    ['sitsOut', alliesOf(position, last.seat), 0.4],
    ['facesLoner', opponentsOf(position, last.seat), 0.3],
  ];
}

function afterTrick(position: Position, { trump }: Contract): Opening[] {
  // The last trick is left to the result.
  if (position.phase === 'over') return [];
  const { plays, winner } = position.tricks[position.tricks.length - 1];
  const [led] = plays;
  const opponents = opponentsOf(position, winner);
  const isSideAce = rankOf(led.card) === 'A' && led.card !== `A${trump}`;
  const openings: (Opening | false)[] = [
    isSideAce && !onSameSide(position, winner, led.seat) && ['aceTrumped', [led.seat], 0.2],
    plays.some(({ seat, card }) => seat === winner && rankOf(card) === '9') && [
      'nineWins',
      alliesOf(position, winner),
      0.15,
    ],
    plays.filter(({ card }) => bowerOf(card, trump)).length === 2 && ['bothBowers', opponents, 0.2],
    tricksWon(position, winner) === 2 && tricksLost(position, winner) === 2 && ['twoAll', opponents, 0.2],
  ];
  return openings.filter((opening) => opening !== false);
}

/** A bot cheers or consoles only a person who is on its side, so that none ever crows over one. */
function afterHand(position: Position, score: Score, bots: readonly Seat[]): Opening[] {
  const { contract, dealer, shape } = position;
  const result = resultOf(position);
  if (!contract || !result) return result?.outcome === 'passedOut' ? [['noTakers', [shape.leftOf(dealer)], 0.5]] : [];
  const { maker, alone } = contract;
  const [partner, defenders] = [alliesOf(position, maker), opponentsOf(position, maker)];
  const toPeople = (...seats: Seat[]): Seat[] =>
    seats.filter((seat) => alliesOf(position, seat).some((ally) => !bots.includes(ally)));
  if (result.outcome === 'march') {
    return [
      alone ? ['partnersLoner', toPeople(...partner), 1] : ['ourMarch', toPeople(maker, ...partner), 0.6],
      ['theirMarch', defenders, 0.5],
    ];
  }
  if (result.outcome === 'euchred') {
    return [
      ['worthATry', toPeople(...partner), 0.8],
      ['sorry', toPeople(maker), 0.8],
      [shape.hasPartners ? 'ourEuchre' : 'alliesEuchre', toPeople(...defenders), 0.5],
      ['caught', [maker], 0.6],
    ];
  }
  const isLevel = new Set(scoreAfter(score, result.points)).size === 1 && Math.min(...score) >= 4;
  return [
    ['level', isLevel ? defenders : [], 0.6],
    ['goodCall', toPeople(...partner), 0.35],
  ];
}

/** What one of `bots` would say as the record's last action is shown, if nobody has spoken in this hand. */
export function remarkOn(record: HandRecord, beat: Beat, bots: readonly Seat[]): Remark | null {
  const watched = viewOf(record, null);
  const position = replay(watched);
  const { score = position.shape.noPoints, handsPlayed = 0, upCard, actions } = watched;
  const openings = [
    ...(beat === 'turn' ? afterBid(position) : []),
    ...(beat === 'trick' && position.contract ? afterTrick(position, position.contract) : []),
    ...(beat === 'result' ? afterHand(position, score, bots) : []),
  ];
  const random = seededRandom([score, upCard, actions].join());
  for (const [occasion, speakers, chance] of openings) {
    const seat = speakers.find((speaker) => bots.includes(speaker));
    if (seat && random() < chance) return { seat, occasion, way: handsPlayed % WAYS };
  }
  return null;
}

interface Moment {
  /** An index into the game's hands. */
  readonly hand: number;
  readonly view: HandRecord;
  readonly beat: Beat;
  /** The screen came to it by a reload or an undo. */
  readonly jumped: boolean;
}

/** Follows one game, moment by moment, and lets through at most one remark a hand, never the same twice running. */
export function createRemarker(): (moment: Moment, bots: readonly Seat[]) => Remark | null {
  const quietHands = new Set<number>();
  let last: Remark | undefined;
  return ({ hand, view, beat, jumped }, bots) => {
    // The player may have been through this hand already, and heard its remark.
    if (jumped) quietHands.add(hand);
    const remark = quietHands.has(hand) ? null : remarkOn(view, beat, bots);
    if (!remark || (remark.occasion === last?.occasion && remark.way === last.way)) return null;
    quietHands.add(hand);
    last = remark;
    return remark;
  };
}
