/** A game on this device: the game itself, who plays it, and the seed that its deals follow from. */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Deal, dealCards, randomSeed } from '../../rules/deal.ts';
import { type Game, parseGame, standingOf, standingsOf, withDeal } from '../../rules/game.ts';
import { LEVELS, type Level } from '../../rules/levels.ts';
import { parseRecord } from '../../rules/notation.ts';
import type { Rules } from '../../rules/options.ts';
import { type BySeat, bySeat, type Score, SEATS, type Seat, type Team } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { type BotPair, MIXED_LEVELS, PAIR_NAMES } from '../../table/cast.ts';
import { BEATS, type Bookmark, handsScored, type Player } from '../../table/table.ts';
import { settings } from './settings.ts';

/** Each one's name, by seat. */
export type People = Partial<BySeat<string>>;

export interface SoloGame {
  readonly id: string;
  /** Each deal follows from this and its place in the game, so an undo never brings other cards. */
  readonly seed: string;
  readonly seat: Seat;
  /** Where several people share the device. `seat` is then the first one's. */
  readonly people?: People;
  /** Of any bot whose partner is a person. */
  readonly partner: Level;
  readonly opponents: Level;
  /** The opponents are the mixed pair. A release that does not know them plays on with `opponents`. */
  readonly isMixed?: boolean;
  readonly game: Game;
  readonly usedUndo: boolean;
  readonly usedHints: boolean;
  /** The scene that the player last saw. The bots may have played on beyond it. */
  readonly shown?: Bookmark;
  /** Its rules came from a shared link, and not from the settings, so Play again keeps them. */
  readonly isFromLink?: boolean;
}

interface Setup extends Pick<SoloGame, 'partner'>, Partial<Pick<SoloGame, 'seed' | 'seat' | 'people' | 'game'>> {
  readonly opponents: BotPair;
  readonly rules: Rules;
}

export const MAX_SEED_LENGTH = 200;

export function newSoloGame(setup: Setup): SoloGame {
  const { rules, partner, opponents, people, seed = randomSeed(), seat = 'S', game = { rules, hands: [] } } = setup;
  const fresh = { id: randomSeed().slice(0, 16), usedUndo: false, usedHints: false };
  const level = opponents === 'mixed' ? MIXED_LEVELS.left : opponents;
  const solo = { ...fresh, seed, seat, ...(people && { people }), partner, opponents: level, game };
  // One bot is no mixture, and plays at the lower of the two levels.
  return opponents === 'mixed' && botsIn(solo).opponents.length > 1 ? { ...solo, isMixed: true } : solo;
}

export function isPerson({ seat: own, people }: SoloGame, seat: Seat | null): boolean {
  return seat !== null && (seat === own || people?.[seat] !== undefined);
}

/** The bots' seats, clockwise from the player: those with a person for a partner, and the rest. */
export function botsIn(solo: SoloGame): Record<'partners' | 'opponents', Seat[]> {
  const { clockwiseFrom, partnerOf } = shapeOf(solo.game.rules);
  const bots = clockwiseFrom(solo.seat).filter((seat) => !isPerson(solo, seat));
  const partners = bots.filter((seat) => isPerson(solo, partnerOf(seat)));
  return { partners, opponents: bots.filter((seat) => !partners.includes(seat)) };
}

/** Which of a pair of bots takes a seat. */
export function sideOf({ game, seat: own }: SoloGame, seat: Seat): 'left' | 'right' {
  return seat === shapeOf(game.rules).leftOf(own) ? 'left' : 'right';
}

/** A 32-bit number that tells nothing of the deals, nor of the number for another purpose. */
function numberFor(purpose: string, seed: string): number {
  return new DataView(sha256(utf8ToBytes(`${seed}/${purpose}`)).buffer).getUint32(0);
}

function firstDealer(seed: string, rules: Rules): Seat {
  const { seats } = shapeOf(rules);
  return seats[numberFor('dealer', seed) % seats.length];
}

export function botSeed({ seed }: SoloGame): number {
  return numberFor('bots', seed);
}

export function dealFor({ seed, game }: SoloGame, index: number, dealer: Seat | null): Deal {
  return dealCards(`${seed}/${index}`, dealer ?? firstDealer(seed, game.rules), game.rules);
}

/** A new game with its first hand dealt. */
export function dealt(solo: SoloGame): SoloGame {
  return { ...solo, game: withDeal(solo.game, dealFor(solo, 0, null)) };
}

export function pairIn({ opponents, isMixed }: SoloGame): BotPair {
  return isMixed ? 'mixed' : opponents;
}

function botIn(solo: SoloGame, seat: Seat): Pick<Player, 'botName'> & { readonly bot: Level } {
  if (isPerson(solo, shapeOf(solo.game.rules).partnerOf(seat))) return { bot: solo.partner };
  const side = sideOf(solo, seat);
  return solo.isMixed ? { bot: MIXED_LEVELS[side], botName: PAIR_NAMES.mixed[side] } : { bot: solo.opponents };
}

export function levelAt(solo: SoloGame, seat: Seat): Level {
  return botIn(solo, seat).bot;
}

export function playersOf(solo: SoloGame): BySeat<Player> {
  const { name, portrait } = settings.peek();
  return bySeat((seat) => {
    if (!isPerson(solo, seat)) return { name: null, ...botIn(solo, seat), away: false };
    return {
      name: solo.people?.[seat] ?? (name || null),
      ...(seat === solo.seat && { portrait }),
      bot: null,
      away: false,
    };
  });
}

export function isFinished({ game }: SoloGame): boolean {
  return standingOf(game).winner !== null;
}

/** Finished, and shown to its end. Until then the player has something to continue. */
export function isOver(solo: SoloGame): boolean {
  return isFinished(solo) && (solo.shown?.beat ?? 'end') === 'end';
}

/** The player's team, and then the others clockwise. */
export function teamsIn({ game, seat }: Pick<SoloGame, 'game' | 'seat'>): readonly Team[] {
  return shapeOf(game.rules).teamsFrom(seat);
}

/** In the order of `teamsIn`, as the screen last had it. */
export function shownScore(solo: SoloGame): Score {
  const { game, shown } = solo;
  const standings = standingsOf(game);
  const { score } = (shown && standings[handsScored(shown)]) ?? standings[game.hands.length];
  return teamsIn(solo).map((team) => score[team]);
}

/** Referees every action. Play cannot go on from a hand with unknown cards, so the last must be whole. */
function parsePlayable(input: unknown): Game {
  const game = parseGame(input);
  for (const hand of game.hands.slice(-1)) parseRecord({ ...hand, rules: game.rules });
  return game;
}

const TEXT = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const BOOKMARK = v.object({ hand: COUNT, actions: COUNT, beat: v.picklist(BEATS) });

/** The player, and everyone else who is named, has a seat in the game. */
function areSeated({ game, seat, people = { [seat]: '' } }: SoloGame): boolean {
  const { seats } = shapeOf(game.rules);
  return seat in people && SEATS.every((each) => seats.includes(each) || !(each in people));
}

const FIELDS: v.GenericSchema<unknown, SoloGame> = v.looseObject({
  id: TEXT,
  seed: TEXT,
  seat: v.picklist(SEATS),
  people: v.optional(v.record(v.picklist(SEATS), TEXT)),
  partner: v.picklist(LEVELS),
  opponents: v.picklist(LEVELS),
  isMixed: v.optional(v.boolean()),
  game: v.pipe(v.unknown(), v.transform(parsePlayable)),
  usedUndo: v.fallback(v.boolean(), false),
  usedHints: v.fallback(v.boolean(), false),
  shown: v.optional(BOOKMARK),
  isFromLink: v.optional(v.boolean()),
});

export const SOLO_GAME: v.GenericSchema<unknown, SoloGame> = v.pipe(FIELDS, v.check(areSeated));
